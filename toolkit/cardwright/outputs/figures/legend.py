"""The markings of a map that have a rule, and where on a tile each can be seen."""

from collections.abc import Iterator, Sequence

from cardwright.core.translated_messages import say
from cardwright.drawing.face import Box, Face
from cardwright.pack.boards import BoardTile, LegendTag, PackBoard
from cardwright.pack.contents import Pack


def legend_groups(boards: Sequence[PackBoard]) -> Iterator[tuple[str, str, list[LegendTag]]]:
    """Each kind of tag that has any, with its heading."""
    for kind, heading in (("edges", say("Between squares")), ("cells", say("Squares")), ("regions", say("Areas"))):
        if tags := {tag.id: tag for board in boards for tag in getattr(board.legend, kind) if tag.description}:
            yield kind, heading, list(tags.values())


def sample_of(pack: Pack, boards: Sequence[PackBoard], kind: str, tag: str) -> tuple[Face, Box] | None:
    """A tile's face, and the square part of it that shows the tag."""
    faces = {(tile.board, tile.tile): pack.pieces[tile.front.face] for tile in pack.contents.tiles}
    for board in boards:
        for tile in (tile for tile in board.tiles if (board.id, tile.id) in faces):
            if window := _window(tile, kind, tag):
                face = faces[board.id, tile.id]
                return face, window.mapped(Box(0, 0, tile.width, tile.height), face.canvas(False))
    return None


def _window(tile: BoardTile, kind: str, tag: str) -> Box | None:
    """In squares."""
    if kind == "edges":
        pairs = (edge.between for edge in tile.edges if tag in edge.tags)
        middles = [Box((one[0] + other[0]) / 2, (one[1] + other[1]) / 2, 1, 1) for one, other in pairs]
        inner = (box for box in middles if 0 <= box.x <= tile.width - 1 and 0 <= box.y <= tile.height - 1)
        return next(inner, middles[0] if middles else None)
    if kind == "cells":
        return next((Box(cell.at[0], cell.at[1], 1, 1) for cell in tile.cells if tag in cell.tags), None)
    region = next((region.id for region in tile.regions if tag in region.tags), None)
    squares = [cell.at for cell in tile.cells if cell.region == region]
    if not squares:
        return None
    (x, y), members = squares[0], set(squares)
    sides = (side for side in (3, 2, 1) if all((x + at % side, y + at // side) in members for at in range(side * side)))
    side = next(sides)
    return Box(x, y, side, side)
