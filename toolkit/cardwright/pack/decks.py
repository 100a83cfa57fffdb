"""Decks, and the limits that make one legal."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from cardwright.pack.common import Description, Id, Name, OpenStruct

SlotShape = Literal["one", "list", "counts"]


class SlotSize(Struct, frozen=True):
    """How many cards it holds."""

    least: int
    """The fewest."""
    most: int | None
    """The most; null for any number."""


class PackDeckSlot(Struct, frozen=True):
    description: Description
    shape: SlotShape
    """Whether a deck gives one id, a list of ids, or each id's copies."""
    types: tuple[str, ...]
    """The card types that it holds."""
    size: SlotSize
    copies: int | None
    """The most copies of one card; null for any number."""
    exceptions: dict[str, int | None]
    """The cards that have their own limit, by id."""
    name: str = ""
    """Its heading in a deck list; empty in an older pack."""


class PackDeckLimit(Struct, frozen=True):
    cards: str
    """What such cards are called."""
    where: str
    """The Jinja expression that is true of such a card."""
    most: int
    """The most that a deck may hold."""
    ids: tuple[str, ...] | None
    """Such cards; null where that depends on the deck."""


class PackDeckLimits(Struct, frozen=True):
    slots: dict[str, PackDeckSlot]
    """The parts of a deck, by the field that holds each."""
    limits: tuple[PackDeckLimit, ...]
    """Limits on kinds of card, over the whole deck."""


class PackDeck(OpenStruct, frozen=True):
    """A deck. Its other fields are the slots of `deck_limits`."""

    id: Id
    name: Name
    description: Description | None = None
    author: str | None = None
    """Who built it."""

    def cards_in(self, slot: str) -> Counter[str]:
        cards = self.fields.get(slot) or ()
        return Counter([cards] if isinstance(cards, str) else cards)
