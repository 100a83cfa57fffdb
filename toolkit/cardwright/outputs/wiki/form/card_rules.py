"""What the writer of a card needs to know, and a player does not. A pack leaves it out, so the pipeline brings it."""

from typing import Any

from msgspec import Struct

from cardwright.core.formats import Schema

ISSUE_FORM = "card.yml"
"""In .github/ISSUE_TEMPLATE/."""


class KeywordRules(Struct, frozen=True):
    id: str
    name: str
    parameter: Schema | None
    types: tuple[str, ...] | None


class OriginalCard(Struct, frozen=True, rename="camel"):
    """A card as the form starts from it, to correct it or to make one like it."""

    path: str
    fields: dict[str, Any]
    """Those that its file gives, except private ones."""
    has_picture: bool
    is_whole: bool
    """False if it has private fields, which a file written by the form would lack."""


class DeckLimitCards(Struct, frozen=True):
    """Which cards a deck limit counts, worked out beforehand, since the gallery cannot run a game's expressions."""

    slots: tuple[str, ...]
    """The one-card slots that the answer depends on, such as a leader's."""
    ids: dict[str, list[str]] | None
    """By the ids in those slots, with spaces between. None if there are too many answers to list."""


class CardFormRules(Struct, frozen=True):
    schemas: dict[str, Schema]
    """The whole card of each type, with the built-in fields and those that are required."""
    keywords: tuple[KeywordRules, ...]
    names: dict[str, str]
    """Each card's name by its id, also in the sets that a narrowed pack leaves out."""
    former_ids: tuple[str, ...]
    has_issue_form: bool
    has_editor: bool
    """Whether the site holds the files with which the form runs Cardwright itself."""
    originals: dict[str, OriginalCard]
    """By id."""
    deck_limits: tuple[DeckLimitCards, ...]
    """For each of the pack's limits on kinds of card."""
