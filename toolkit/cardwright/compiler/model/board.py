"""Boards of tagged cells, edges and regions."""

from typing import Any, Literal

from msgspec import Struct

from cardwright.compiler.model.source import Document
from cardwright.core.diagnostic import Span
from cardwright.pack.boards import DoorState

Point = tuple[int, int]
"""Squares across and down from the top left, starting at 0."""
Between = tuple[Point, Point]
"""The two squares that an edge parts, the upper or left one first."""


class Tag(Struct, frozen=True):
    """What a game says of one kind of cell, region or edge."""

    id: str
    name: str
    description: str
    data: dict[str, Any]
    solid: bool = False
    lockable: bool = False
    state: DoorState | None = None
    opens: str | None = None
    """An expression that is true of the cards that can open such an edge; None if all can."""
    chamber: bool = False
    remote: bool = False


class Cell(Struct, frozen=True):
    tags: tuple[str, ...]
    region_tags: tuple[str, ...]
    region_name: str
    span: Span


class Edge(Struct, frozen=True):
    tags: tuple[str, ...]
    level: int
    state: DoorState | None
    solid: bool
    lockable: bool
    exit: Literal["required", "optional"] | None
    """On a tile's rim, whether it must meet an exit of another tile."""
    span: Span


class Tile(Struct, frozen=True):
    id: str
    name: str
    width: int
    height: int
    cells: dict[Point, Cell]
    edges: dict[Between, Edge]


class Placement(Struct, frozen=True):
    tile: Tile
    x: int
    y: int
    turn: int
    """Degrees clockwise. `x` and `y` are of the top left square once the tile is turned."""
    span: Span


class Region(Struct, frozen=True):
    """Cells with the same region tags and nothing between them: a room, or a stretch of corridor."""

    id: str
    name: str
    tags: tuple[str, ...]
    cells: tuple[Point, ...]
    span: Span


class FloorPlan(Struct, frozen=True):
    """Tiles joined into one surface. Everything is in reading order."""

    width: int
    height: int
    cells: dict[Point, Cell]
    edges: dict[Between, Edge]
    regions: dict[str, Region]
    region_at: dict[Point, str]


class LayoutProblem(Struct, frozen=True):
    """Why a grid or a layout could not be put together. The lint rule of that kind reports it."""

    kind: Literal["ragged", "overlap", "unmet", "unjoinable"]
    span: Span
    message: str
    hint: str


class Layout(Struct, frozen=True):
    id: str
    name: str
    seed: int | None
    placements: tuple[Placement, ...]
    plan: FloorPlan
    span: Span
    is_sound: bool
    """False if its tiles do not fit together, which makes any other finding in it a guess."""


class Board(Struct, frozen=True):
    id: str
    name: str
    description: str
    document: Document
    tiles: dict[str, Tile]
    layout_ids: tuple[str, ...]
    """Every layout that the file declares, whether or not it could be assembled."""
    layouts: dict[str, Layout]
    flaws: tuple[LayoutProblem, ...]
