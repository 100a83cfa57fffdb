"""Where a tile's squares, edges and exits lie once it is turned and placed."""

from collections.abc import Iterator

from cardwright.compiler.model.board import Between, Edge, Placement, Point, Tile

TURNS = (0, 90, 180, 270)
Box = tuple[int, int, int, int]
"""Left, top, and one past the right and the bottom."""


def turned(tile: Tile, turn: int, point: Point) -> Point:
    (x, y), right, bottom = point, tile.width - 1, tile.height - 1
    return ((x, y), (bottom - y, x), (right - x, bottom - y), (y, right - x))[turn // 90]


def laid(placement: Placement, point: Point) -> Point:
    x, y = turned(placement.tile, placement.turn, point)
    return x + placement.x, y + placement.y


def size_of(tile: Tile, turn: int) -> tuple[int, int]:
    return (tile.height, tile.width) if turn % 180 else (tile.width, tile.height)


def box_of(placement: Placement) -> Box:
    width, height = size_of(placement.tile, placement.turn)
    return placement.x, placement.y, placement.x + width, placement.y + height


def holds(box: Box, point: Point) -> bool:
    return box[0] <= point[0] < box[2] and box[1] <= point[1] < box[3]


def overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def fits(width: int, height: int, room: tuple[int, int] | None) -> bool:
    """A board may lie either way round."""
    return room is None or (min(width, height) <= min(room) and max(width, height) <= max(room))


def between(one: Point, other: Point) -> Between:
    return (one, other) if one < other else (other, one)


def neighbours(point: Point) -> tuple[Point, ...]:
    x, y = point
    return (x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)


def reading_order(point: Point) -> Point:
    return point[1], point[0]


def exits_of(placement: Placement) -> Iterator[tuple[Point, Point, Edge]]:
    """Each exit with the square inside it and the square beyond it."""
    for (one, other), edge in placement.tile.edges.items():
        if edge.exit:
            inside, beyond = (one, other) if one in placement.tile.cells else (other, one)
            yield laid(placement, inside), laid(placement, beyond), edge
