"""A finished game: all that the PDF builder, the wiki and any engine need."""

from collections import Counter
from typing import Annotated, Any, Literal

from msgspec import Meta as Constraint
from msgspec import Struct, structs

from cardwright.core.errors import UsageError
from cardwright.core.formats import Schema
from cardwright.core.rich_text import Run
from cardwright.drawing.face import Asset, Face, Family, Size

PackCard = dict[str, Any]
"""A card's fields are its game's own, so it stays a dictionary."""


class Origin(Struct, frozen=True, omit_defaults=True):
    title: str
    author: str = ""
    url: str = ""
    license: str = ""

    @property
    def details(self) -> str:
        """What follows the title in a credit."""
        return (f", by {self.author}" if self.author else "") + (f" ({self.license})" if self.license else "")


class Meta(Struct, frozen=True):
    format: int
    game: Annotated[str, Constraint(pattern=r"^\w[\w-]*$")]
    name: str
    version: str
    description: str
    language: str
    license: str
    credit: str
    origins: tuple[Origin, ...]
    banned: tuple[str, ...]
    only_set: Annotated[str, Constraint(pattern=r"^\w[\w-]*$")] | None = None
    """Set in a pack that holds only one set of its game."""


class PackSet(Struct, frozen=True):
    id: str
    name: str
    code: str
    released: str | None
    description: str


class PackKeyword(Struct, frozen=True):
    id: str
    name: str
    reminder: dict[str, Any]
    parameter: Schema | None


class Images(Struct, frozen=True):
    png: str
    svg: str

    @classmethod
    def of(cls, name: str) -> "Images":
        return cls(f"png/{name}.png", f"svg/{name}.svg")


class PackType(Struct, frozen=True):
    id: str
    name: str
    description: str
    size: Size
    fields: dict[str, Schema]
    back: str | None
    """The id of its back."""


class PackBack(Struct, frozen=True):
    id: str
    images: Images


class PackIcon(Struct, frozen=True):
    id: str
    text: str
    image: str


class Side(Struct, frozen=True):
    """One printed side of a marker, tile or die."""

    face: str
    """Its key in `Pack.pieces`."""
    images: Images


class PackMarker(Struct, frozen=True):
    id: str
    card: str
    shape: Literal["circle"]
    size: Size
    copies: int
    label: str
    """Up to four letters and figures, for a token too small for more."""
    facing: bool
    front: Side
    back: Side


class PackTile(Struct, frozen=True):
    id: str
    board: str
    tile: str
    shape: Literal["rectangle"]
    size: Size
    copies: int
    front: Side
    back: Side | None


class DieFace(Side, frozen=True):
    name: str
    description: str


class PackDie(Struct, frozen=True):
    id: str
    name: str
    description: str
    shape: Literal["square"]
    size: Size
    """The shape and size are those of one face."""
    faces: tuple[DieFace, ...]


class Contents(Struct, frozen=True):
    """pack.json."""

    meta: Meta
    sets: tuple[PackSet, ...]
    types: tuple[PackType, ...]
    vocabularies: dict[str, dict[str, dict[str, Any]]]
    keywords: tuple[PackKeyword, ...]
    icons: tuple[PackIcon, ...]
    backs: tuple[PackBack, ...]
    cards: tuple[PackCard, ...]
    ops: dict[str, str] = {}
    deck_limits: dict[str, Any] | None = None
    decks: tuple[dict[str, Any], ...] = ()
    scenarios: tuple[dict[str, Any], ...] = ()
    boards: tuple[dict[str, Any], ...] = ()
    rulebook: tuple[dict[str, Any], ...] = ()
    markers: tuple[PackMarker, ...] = ()
    tiles: tuple[PackTile, ...] = ()
    dice: tuple[PackDie, ...] = ()
    data: dict[str, Any] = {}
    phrasebook: dict[str, dict[str, Any]] = {}
    """For each slot of the house wording, what it is `about` and its `phrases`."""
    printing: dict[str, Any] = {}

    def sides(self) -> dict[str, Side]:
        """Each distinct side of the markers, tiles and dice, by the name of its face."""
        flat: list[PackMarker | PackTile] = [*self.markers, *self.tiles]
        sides = [side for piece in flat for side in (piece.front, piece.back) if side]
        return {side.face: side for side in (*sides, *(face for die in self.dice for face in die.faces))}


class Pack(Struct, frozen=True):
    contents: Contents
    faces: dict[str, Face]
    """By a printing's `cardwright.face`."""
    backs: dict[str, Face]
    assets: dict[str, Asset]
    families: dict[str, Family]
    """`body` first."""
    icons: dict[str, str]
    """Each icon's asset key."""
    markup: dict[str, tuple[Run, ...]]
    """What each piece of text in the contents was parsed into."""
    pieces: dict[str, Face] = {}
    """The sides of markers, tiles and dice, by their `face`."""

    @property
    def meta(self) -> Meta:
        return self.contents.meta

    def narrowed(self, game: str | None, set_id: str | None) -> "Pack":
        """The pack with only one of its sets listed. Raises UsageError if it does not hold that game and set."""
        sets = tuple(each for each in self.contents.sets if set_id in (None, each.id))
        if game not in (None, self.meta.game) or (set_id is not None and not sets):
            held = ", ".join(each.id for each in self.contents.sets)
            raise UsageError(f"this pack holds only the game {self.meta.game}, with the sets: {held}")
        meta = structs.replace(self.meta, only_set=set_id or self.meta.only_set)
        return structs.replace(self, contents=structs.replace(self.contents, meta=meta, sets=sets))

    def deck_slots(self, deck: dict[str, Any]) -> dict[str, Counter[str]]:
        """The copies of each card in each of a deck's slots."""
        held = {name: deck.get(name) or () for name in (self.contents.deck_limits or {}).get("slots", ())}
        return {name: Counter([cards] if isinstance(cards, str) else cards) for name, cards in held.items()}

    def deck_counts(self, deck: dict[str, Any]) -> Counter[str]:
        """The copies of each card, over all of a deck's slots."""
        return sum(self.deck_slots(deck).values(), Counter[str]())

    def barred_from_decks(self) -> set[str]:
        """The cards that a deck limit allows no copy of."""
        limits = (self.contents.deck_limits or {}).get("limits", ())
        return {card for limit in limits if not limit["most"] for card in limit["ids"] or ()}

    def all_printings(self) -> list[tuple[PackCard, dict[str, Any]]]:
        return [pair for card_set in self.contents.sets for pair in self.printings(card_set.id)]

    def printings(self, set_id: str) -> list[tuple[PackCard, dict[str, Any]]]:
        """A set's cards, each with its printing there, by type and then by number or name."""
        order = {card_type.id: index for index, card_type in enumerate(self.contents.types)}
        pairs = [(card, each) for card in self.contents.cards for each in card["printings"] if each["set"] == set_id]

        def position(pair: tuple[PackCard, dict[str, Any]]) -> tuple[int, str, str]:
            card, printing = pair
            return order[card["type"]], printing.get("number", "~" * 40).rjust(40, "0"), card["name"].casefold()

        return sorted(pairs, key=position)
