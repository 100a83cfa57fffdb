"""Boards, with their tiles and every layout assembled."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from cardwright.pack.common import Description, Id, Name, SourcePath

Square = tuple[int, int]
Between = Annotated[
    tuple[Square, Square],
    Meta(
        description="The two squares that it parts, as [x, y], the upper or left one first. One may be off the board."
    ),
]
Tags = Annotated[tuple[str, ...], Meta(description="Its tags, each of which is in the legend.")]
DoorState = Literal["open", "closed", "locked"]
_Positive = Annotated[int, Meta(ge=1)]


class LegendTag(Struct, frozen=True):
    id: Id
    name: Name
    description: str
    """Its rules in the map legend; may be empty."""
    data: dict[str, Any]
    """Whatever else the game says of it."""


class RegionTag(LegendTag, frozen=True):
    chamber: bool
    """Whether foes are contained in it."""
    remote: bool
    """Whether it is reached by a rule and not on foot."""


class EdgeTag(LegendTag, frozen=True):
    solid: bool
    """Whether nothing ever crosses it."""
    lockable: bool
    """Whether it can be locked."""
    state: DoorState | None
    """How such an edge starts unless it says otherwise."""


class Legend(Struct, frozen=True):
    """What the tags on this board mean."""

    cells: tuple[LegendTag, ...]
    """The tags of single squares."""
    regions: tuple[RegionTag, ...]
    """The tags of regions."""
    edges: tuple[EdgeTag, ...]
    """The tags of edges."""


class PackCell(Struct, frozen=True):
    at: Square
    """Squares across and down from the top left, starting at 0."""
    region: str
    """The id of its region."""
    tags: Tags


class PackEdge(Struct, frozen=True):
    between: Between
    tags: Tags
    level: int
    """The clearance that opens it."""
    state: DoorState | None
    """How it stands when set-up begins; null for what is not a door."""


class PackRegion(Struct, frozen=True):
    id: Id
    name: Name
    tags: Tags


class PackFloorPlan(Struct, frozen=True, kw_only=True):
    width: _Positive
    """Its width in squares."""
    height: _Positive
    """Its height in squares."""
    cells: tuple[PackCell, ...]
    """Its squares, in reading order. Nothing can stand where there is none."""
    edges: tuple[PackEdge, ...]
    """Its walls and doors, in reading order. Neighbouring cells with no edge between them are open to each other."""
    regions: tuple[PackRegion, ...]
    """Its rooms and other areas, in the reading order of their first cells."""


class TileExit(Struct, frozen=True):
    between: Between
    required: bool
    """Whether another tile's exit has to meet it."""


class BoardTile(PackFloorPlan, frozen=True):
    id: Id
    name: Name
    copies: _Positive
    """How many to print, which is the most that any layout lays."""
    exits: tuple[TileExit, ...]
    """The ways through its rim."""


class TilePlace(Struct, frozen=True):
    tile: str
    """The tile's id."""
    x: int
    """The column of its left side once it is turned."""
    y: int
    """The row of its top once it is turned."""
    turn: Annotated[int, Meta(ge=0, le=270, multiple_of=90)]
    """Degrees clockwise."""


class PackLayout(PackFloorPlan, frozen=True):
    id: Id
    name: Name
    seed: int | None
    """The seed that joined it; null if it was laid as written."""
    tiles: tuple[TilePlace, ...]
    """Where each tile lies."""


class PackBoard(Struct, frozen=True):
    id: Id
    name: Name
    description: Description
    path: SourcePath
    square: Annotated[float, Meta(gt=0)]
    """The side of a printed square in points, 72 to the inch."""
    legend: Legend
    tiles: tuple[BoardTile, ...]
    """The printed pieces, as drawn and not turned."""
    layouts: tuple[PackLayout, ...]
    """The assembled boards, the usual one first."""


def column_name(x: int) -> str:
    """A diagram names squares as a spreadsheet does: a1 is the top left one, and aa follows z."""
    return (column_name(x // 26 - 1) if x >= 26 else "") + chr(ord("a") + x % 26)
