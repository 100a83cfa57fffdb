"""The map legend: each marking that has a rule, beside a sample cut from a tile."""

from collections.abc import Sequence

from cardwright.drawing.face import Box
from cardwright.drawing.typeset.words import StyledText
from cardwright.outputs.figures.legend import legend_groups, sample_of
from cardwright.outputs.printing import pdf_operators
from cardwright.outputs.printing.book.flow import Strip
from cardwright.outputs.printing.book.tables import Cell, CellPicture, table
from cardwright.outputs.printing.book.typesetter import BookTypesetter
from cardwright.outputs.printing.large_tiles import cropped
from cardwright.outputs.printing.page_text import bold
from cardwright.pack.boards import PackBoard

_SAMPLE = 34


def legend(typesetter: BookTypesetter, boards: Sequence[PackBoard]) -> list[Strip]:
    strips: list[Strip] = []
    for kind, heading, tags in legend_groups(boards):
        rows: list[list[Cell]] = [
            [_sample(typesetter, boards, kind, tag.id), (bold(f"{tag.name}. "), StyledText(tag.description))]
            for tag in tags
        ]
        strips += [*typesetter.heading(heading), *table(typesetter, [], rows, ["start", "start"])]
    return strips


def _sample(typesetter: BookTypesetter, boards: Sequence[PackBoard], kind: str, tag: str) -> Cell:
    if not (sample := sample_of(typesetter.page_text.pack, boards, kind, tag)):
        return ""
    (face, view), box = sample, Box(0, 0, _SAMPLE, _SAMPLE)
    scale, drawn = _SAMPLE / view.width, typesetter.page_text.canvas.face(cropped(face, view))
    moved = pdf_operators.moved(-view.x * scale, -view.y * scale, drawn, scale)
    return CellPicture(_SAMPLE, _SAMPLE, pdf_operators.clipped(box, moved, 3))
