"""What the writer of a card needs to know, and a player does not. A pack leaves it out, so the pipeline brings it."""

from msgspec import Struct

from cardwright.core.formats import Schema

ISSUE_FORM = "card.yml"
"""In .github/ISSUE_TEMPLATE/."""


class KeywordRules(Struct, frozen=True):
    id: str
    name: str
    forms: tuple[str, ...]
    parameter: Schema | None
    parameter_required: bool
    types: tuple[str, ...] | None


class CardFormRules(Struct, frozen=True):
    schemas: dict[str, Schema]
    """The whole card of each type, with the built-in fields and those that are required."""
    keywords: tuple[KeywordRules, ...]
    names: dict[str, str]
    """Each card's name by its id, also in the sets that a narrowed pack leaves out."""
    former_ids: tuple[str, ...]
    are_names_unique: bool
    has_issue_form: bool
