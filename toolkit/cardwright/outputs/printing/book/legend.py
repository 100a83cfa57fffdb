"""The map legend: each marking that has a rule, beside a sample cut from a tile."""

from collections.abc import Sequence

from cardwright.core.own_words import say
from cardwright.drawing.face import Box
from cardwright.drawing.typeset.words import StyledText
from cardwright.outputs.printing import pdf_operators
from cardwright.outputs.printing.book.flow import Strip
from cardwright.outputs.printing.book.tables import Cell, CellPicture, table
from cardwright.outputs.printing.book.typesetter import BookTypesetter
from cardwright.outputs.printing.large_tiles import cropped
from cardwright.outputs.printing.page_text import bold
from cardwright.pack.boards import BoardTile, PackBoard

_SAMPLE = 34


def legend(typesetter: BookTypesetter, boards: Sequence[PackBoard]) -> list[Strip]:
    strips: list[Strip] = []
    for kind, heading, listed in (
        ("edges", say("Between squares"), [tag for board in boards for tag in board.legend.edges]),
        ("cells", say("Squares"), [tag for board in boards for tag in board.legend.cells]),
        ("regions", say("Areas"), [tag for board in boards for tag in board.legend.regions]),
    ):
        tags = {tag.id: tag for tag in listed if tag.description}
        rows: list[list[Cell]] = [
            [_sample(typesetter, boards, kind, tag.id), (bold(f"{tag.name}. "), StyledText(tag.description))]
            for tag in tags.values()
        ]
        if rows:
            strips += [*typesetter.heading(heading), *table(typesetter, [], rows, ["start", "start"])]
    return strips


def _sample(typesetter: BookTypesetter, boards: Sequence[PackBoard], kind: str, tag: str) -> Cell:
    pack = typesetter.page_text.pack
    faces = {(tile.board, tile.tile): pack.pieces[tile.front.face] for tile in pack.contents.tiles}
    for board in boards:
        for tile in (tile for tile in board.tiles if (board.id, tile.id) in faces):
            if window := _window(tile, kind, tag):
                face, whole = faces[board.id, tile.id], Box(0, 0, tile.width, tile.height)
                view, box = window.mapped(whole, face.canvas(False)), Box(0, 0, _SAMPLE, _SAMPLE)
                scale, drawn = _SAMPLE / view.width, typesetter.page_text.canvas.face(cropped(face, view))
                return CellPicture(
                    _SAMPLE,
                    _SAMPLE,
                    pdf_operators.clipped(box, pdf_operators.moved(-view.x * scale, -view.y * scale, drawn, scale), 3),
                )
    return ""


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
