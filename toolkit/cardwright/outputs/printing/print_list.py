"""What a PDF is to hold."""

from typing import Literal

from msgspec import Struct

from cardwright.drawing.face import Face
from cardwright.outputs.printing.settings import PrintSettings
from cardwright.pack.decks import PackDeck
from cardwright.pack.pieces import PackDie
from cardwright.pack.scenarios import PackScenario

Kind = Literal["card", "marker", "tile"]


class PrintPiece(Struct, frozen=True):
    key: str
    """The name of its face, which is the same in every version of the game."""
    front: Face
    back: Face | None = None
    is_face_down: bool = False
    """Whether play needs its back."""
    square: float = 0
    """For a tile, the side of its squares, which is where it is best split."""

    def printed_back(self, settings: PrintSettings) -> Face | None:
        is_wanted = self.is_face_down or settings.one_per_page or settings.sides != "auto"
        return self.back if is_wanted and settings.sides != "fronts" else None


class PartsLine(Struct, frozen=True):
    """A line of the parts list, with one entry for each copy."""

    kind: Kind
    title: str
    pieces: list[PrintPiece]


class PrintList(Struct, frozen=True, kw_only=True):
    title: str = ""
    """What part of the game this is; empty for all of it."""
    about: str = ""
    parts_lines: list[PartsLine] = []
    dice: tuple[PackDie, ...] = ()
    decks: tuple[PackDeck, ...] = ()
    scenarios: tuple[PackScenario, ...] = ()
    has_rulebook: bool = False
    opening: Literal["cover", "heading", ""] = ""
    """With one, the PDF has contents, a parts list and assembly notes."""
    has_game_notes: bool = True
    """What to bring, and the game's own assembly notes, which speak of a game that is ready to play."""
    take_out: tuple[str, ...] = ()
    """For an update: a line for each old piece that has to leave the box."""
    most_sheets: int = 0
    """For a first-game kit."""
    has_first_part_only: bool = False
    """Of a rulebook that has parts."""
    first_game: "PrintList | None" = None
    """For the whole game, the part of it that a first game needs."""

    @property
    def is_empty(self) -> bool:
        return not (self.parts_lines or self.dice or self.decks or self.scenarios or self.has_rulebook or self.take_out)
