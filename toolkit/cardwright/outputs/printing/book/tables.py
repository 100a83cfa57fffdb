"""Tables whose columns suit their text, and whose header repeats in each column that they reach."""

from collections.abc import Sequence
from math import fsum

from msgspec import Struct, structs

from cardwright.drawing.face import Box, Pt
from cardwright.outputs.printing import pdf_operators
from cardwright.outputs.printing.book.flow import Strip
from cardwright.outputs.printing.book.typesetter import GAP, BookTypesetter, changed, kept_if_short
from cardwright.outputs.printing.page_text import Align, Text, as_paragraph, labels_in

_ACROSS, _DOWN = 4, 2.2
_LINES_PER_STRIP = 12
_SHORT_EMS = 8


class CellPicture(Struct, frozen=True):
    width: Pt
    height: Pt
    operators: str


Cell = Text | CellPicture


def table(
    typesetter: BookTypesetter,
    header: Sequence[Text],
    rows: Sequence[Sequence[Cell]],
    align: Sequence[Align],
    links: Sequence[str] = (),
) -> list[Strip]:
    """`header` may be empty. `links` has the key of an anchor for each row."""
    accent = typesetter.page_text.accent
    titles = [tuple(structs.replace(each, bold=True, fill=accent) for each in as_paragraph(cell)) for cell in header]
    if not header and not rows:
        return []
    widths = _widths(typesetter, [row for row in (titles, *rows) if row])
    head = _row(typesetter, titles, widths, align, accent, 0.9) if header else []
    strips = [structs.replace(strip, keep=True) for strip in head]
    for index, row in enumerate(rows):
        # A row is never alone with the header, nor at the end.
        changes = {"header": head[0] if len(head) == 1 else None, "link": links[index] if links else ""}
        keep = index in (0, len(rows) - 2) and len(rows) > 1
        drawn = [structs.replace(strip, **changes) for strip in _row(typesetter, row, widths, align, "#c8c8c8", 0.4)]
        strips += changed(drawn, -1, keep=keep)
    return kept_if_short(changed(changed(strips, 0, gap=GAP + 2), -1, keep=False))


def _widths(typesetter: BookTypesetter, rows: Sequence[Sequence[Cell]]) -> list[Pt]:
    """Each column has room for its longest word, and the wordier ones share what is left."""

    def measure(cell: Cell) -> tuple[Pt, Pt]:
        return (
            (cell.width, cell.width)
            if isinstance(cell, CellPicture)
            else typesetter.page_text.widths(cell, typesetter.body)
        )

    columns = [list(map(measure, column)) for column in zip(*rows, strict=True)]
    least, most = ([max(each[end] for each in column) + 2 * _ACROSS + 0.1 for column in columns] for end in (0, 1))
    if fsum(least) >= typesetter.width:
        return [typesetter.width * each / fsum(least) for each in least]
    if fsum(most) <= typesetter.width:
        widest = most.index(max(most))
        return [each + (typesetter.width - fsum(most)) * (index == widest) for index, each in enumerate(most)]
    # A short column is better unbroken.
    fair = max(typesetter.width / len(columns) * 0.6, _SHORT_EMS * typesetter.body.size)
    snug = [high if high <= fair else low for low, high in zip(least, most, strict=True)]
    least = snug if fsum(snug) < typesetter.width else least
    share = (typesetter.width - fsum(least)) / (fsum(most) - fsum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]


def _row(
    typesetter: BookTypesetter, cells: Sequence[Cell], widths: list[Pt], align: Sequence[Align], rule: str, weight: Pt
) -> list[Strip]:
    """One strip, unless the row is so tall that it may have to break."""
    line, x, tallest = typesetter.body.line, 0.0, 0.0
    columns: list[list[str]] = []
    for cell, width, side in zip(cells, widths, align, strict=True):
        inset = min(_ACROSS, width / 8)
        if isinstance(cell, CellPicture):
            drawn, tallest = [cell.operators], max(tallest, cell.height)
        else:
            drawn = typesetter.page_text.lines(cell, width - 2 * inset, typesetter.body.but(align=side))
        left = typesetter.width - x - width if typesetter.page_text.is_right_to_left else x
        columns.append([pdf_operators.moved(left + inset, 0, each) for each in drawn])
        x += width
    labels = tuple(label for cell in cells if not isinstance(cell, CellPicture) for label in labels_in(cell))
    count, strips = max(1, *map(len, columns)), []
    for start in range(0, count, _LINES_PER_STRIP):
        lines = min(_LINES_PER_STRIP, count - start)
        height = max(lines * line, 0 if start else tallest) + 2 * _DOWN
        parts = [
            pdf_operators.moved(0, _DOWN + index * line, each)
            for column in columns
            for index, each in enumerate(column[start : start + lines])
        ]
        if start + lines == count:
            parts.append(pdf_operators.block(Box(0, height - weight, typesetter.width, weight), rule))
        strips.append(Strip(height, "\n".join(parts), labels=() if start else labels))
    return strips
