"""Cards and their printings."""

from typing import Annotated, Any

from msgspec import Meta, Struct, structs

from cardwright.core import limits
from cardwright.pack.common import Id, Images, Name, OpenStruct, SourcePath

Copies = Annotated[int, Meta(ge=0, le=limits.COPIES)]


class FaceFacts(Struct, frozen=True, omit_defaults=True):
    """What Cardwright adds to a printing's own fields."""

    face: str
    """The name of its face: the card's id, or <id>.<set> for a reprint."""
    images: Images
    focus: tuple[float, float] | None = None
    """How far across and down its art is the point kept in view, from 0 to 1. The game's unless given."""
    zoom: float | None = None
    """How many times closer than its window needs its art is cropped. 1 unless given."""
    back: str | None = None
    """For a card with two different sides, the id of its own back. Its type's unless given."""


class CardFacts(FaceFacts, frozen=True, kw_only=True):
    """What Cardwright adds to a card's own fields."""

    banned: bool
    """Whether the game bans it."""
    path: SourcePath


class Ruling(Struct, frozen=True, omit_defaults=True):
    text: str
    """The ruling, with its markup."""
    date: str | None = None
    """When it was made, as year-month-day."""


class Erratum(Struct, frozen=True, omit_defaults=True):
    date: str
    """When the card changed, as year-month-day."""
    was: str | None = None
    """What the card said before."""
    note: str | None = None
    """What changed, and why."""


class _Printed(OpenStruct, frozen=True, kw_only=True):
    """The built-in fields in which printings can differ."""

    flavor: str | None = None
    """A line of story, with its markup."""
    number: str | None = None
    """Its number as typed."""
    art: str | None = None
    """The file name of its source picture."""
    artist: str | None = None
    """Who made the picture."""
    license: str | None = None
    """Its licence."""
    copies: Copies
    """How many are printed."""

    def get(self, name: str, default: Any = None) -> Any:
        """A field whose name comes from data. It may be one of the game's own, or a built-in one."""
        is_built_in = name != "fields" and name in self.__struct_fields__
        value = getattr(self, name) if is_built_in else self.fields.get(name)
        return default if value is None else value


class PackPrinting(_Printed, frozen=True):
    """A card's appearance in one set. Its other fields are the game's `printing_fields`."""

    set: str
    """The id of the set."""
    cardwright: FaceFacts


class PackCard(_Printed, frozen=True):
    """A card. Its other fields are its game's own, under their source names.

    Rules text among them is an object with `text`, `plain` and `effects`, with `references` if it names other cards,
    and with an ability's `trigger` or `name`. A keyword is an object with `id` and `value`.
    """

    id: Id
    set: str
    """The id of the set that first printed it."""
    name: Name
    type: str
    """The id of its type."""
    printings: Annotated[tuple[PackPrinting, ...], Meta(min_length=1)]
    """Its appearances, the original first."""
    cardwright: CardFacts
    author: str | None = None
    """Who wrote it."""
    source: str | None = None
    """The page or work that it is based on."""
    rulings: tuple[str | Ruling, ...] = ()
    """Answers to questions about how it plays, with their markup."""
    errata: tuple[Erratum, ...] = ()
    """The changes made to it since it was first released."""
    former_ids: tuple[str, ...] = ()
    """The ids that it had before."""

    def as_printed(self, printing: PackPrinting) -> "PackCard":
        """The card with that printing's values in place of the original's."""
        own = {name: getattr(printing, name) for name in _Printed.__struct_fields__}
        return structs.replace(self, **own | {"set": printing.set, "fields": self.fields | printing.fields})
