"""Splits a tile that is larger than the paper into parts to glue together."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from math import ceil

from cardwright.core.messages import shortened
from cardwright.core.translated_messages import say
from cardwright.drawing.face import Box, Face, GlyphRun, Pt
from cardwright.drawing.render.pdf import outline
from cardwright.outputs.printing import pdf_operators
from cardwright.outputs.printing.imposition import PrintSheet
from cardwright.outputs.printing.page_text import GREY, PageText, TextStyle, bold
from cardwright.outputs.printing.print_list import PrintPiece
from cardwright.outputs.printing.settings import PrintSettings
from cardwright.outputs.printing.sheets import Grid, printable, room_for_pieces

_TAB, _HEADING, _ARROW = 20, 14, 4


def split(title: str, piece: PrintPiece, settings: PrintSettings) -> Iterator[PrintSheet]:
    face, room = piece.front, room_for_pieces(settings)
    across, down = room.width - _TAB, room.height - _TAB - _HEADING

    def plan(turn: int) -> tuple[int, list[Pt], list[Pt]]:
        width, height = (face.height, face.width) if turn else (face.width, face.height)
        return turn, _cuts(width, across, piece.square), _cuts(height, down, piece.square)

    turn, xs, ys = min(plan(0), plan(90), key=lambda each: (len(each[1]) - 1) * (len(each[2]) - 1))
    whole = Box(0, 0, xs[-1], ys[-1])
    for row, (top, bottom) in enumerate(pairwise(ys)):
        for column, (left, right) in enumerate(pairwise(xs)):
            window = Box(left, top, right - left, bottom - top)
            draw = partial(_part, face, turn, whole, window, (row, column), (len(ys) - 1, len(xs) - 1), settings)
            yield PrintSheet((title,), say("cut out with the tabs, and glue so that the arrows meet"), draw)


def _cuts(length: Pt, most: Pt, square: Pt) -> list[Pt]:
    """Parts of about one size, which end between squares unless a square is itself too large."""
    unit = square if 0 < square <= most else length / ceil(length / most)
    units = max(1, round(length / unit))
    parts = ceil(units / max(1, int(most / unit)))
    return [*(unit * (units * part // parts) for part in range(parts)), length]


def _name(row: int, column: int) -> str:
    return f"{row + 1}-{column + 1}"


def _part(
    face: Face,
    turn: int,
    whole: Box,
    window: Box,
    place: tuple[int, int],
    parts: tuple[int, int],
    settings: PrintSettings,
    page_text: PageText,
) -> str:
    (row, column), room, small = place, room_for_pieces(settings), TextStyle(7, GREY, "center")
    box = Box(room.x, room.y + _HEADING, window.width, window.height)
    own = Box(window.y, face.height - window.right, window.height, window.width) if turn else window
    art = pdf_operators.turned_into(whole, turn, face, page_text.canvas.face(cropped(face, own)))
    drawn = [pdf_operators.clipped(box, pdf_operators.moved(box.x - window.x, box.y - window.y, art))]
    where = say(
        "row {row} of {rows}, column {column} of {columns}",
        row=row + 1,
        rows=parts[0],
        column=column + 1,
        columns=parts[1],
    )
    heading = say("{name}, part {part}", name=shortened(face.title), part=_name(row, column)) + f" ({where})"
    drawn.append(page_text.label((bold(heading),), Box(box.x + 6, room.y - 6, room.width - 6, _HEADING), TextStyle(9)))
    if column + 1 < parts[1]:
        tab = Box(box.right, box.y, _TAB, box.height)
        flat = Face("", box.height, _TAB, 0, 0, ())
        words = page_text.label(say("Glue under part {part}", part=_name(row, column + 1)), flat.canvas(False), small)
        drawn += [
            pdf_operators.stroked(outline(tab)),
            pdf_operators.turned_into(tab, 90, flat, words),
            _arrows(box, 1, 0),
        ]
    if row + 1 < parts[0]:
        tab = Box(box.x, box.bottom, box.width, _TAB)
        words = page_text.label(say("Glue under part {part}", part=_name(row + 1, column)), tab, small)
        drawn += [pdf_operators.stroked(outline(tab)), words, _arrows(box, 0, 1)]
    drawn += [_arrows(box, -1, 0) if column else "", _arrows(box, 0, -1) if row else ""]
    grid = Grid(settings.page, printable(settings), box, 0, 1, 1, 0, "")
    return "\n".join((*drawn, pdf_operators.on_any_colour(pdf_operators.path_of(grid.crosses(1)))))


def cropped(face: Face, window: Box) -> Face:
    """Without the words that lie well outside `window`, which a search would find and nobody could see."""

    def reaches(run: GlyphRun) -> bool:
        width = (max((glyph[1] for glyph in run.glyphs), default=0) + 1) * run.size
        return Box(run.x, run.y - run.size, width, 1.3 * run.size).overlap(window) is not None

    marks = tuple(mark for mark in face.marks if not isinstance(mark, GlyphRun) or reaches(mark))
    return Face(face.title, face.width, face.height, face.bleed, face.corner, marks)


def _arrows(box: Box, across: int, down: int) -> str:
    """Two that point at one edge. Those of the next part point back at them."""
    paths = []
    for share in (0.2, 0.8):
        x = box.x + box.width * (share if down else across > 0)
        y = box.y + box.height * (share if across else down > 0)
        base_x, base_y = x - across * _ARROW * 1.5, y - down * _ARROW * 1.5
        ends = ((base_x + side * down * _ARROW, base_y + side * across * _ARROW) for side in (-1, 1))
        paths.append(pdf_operators.polyline((x, y), *ends) + " h")
    path = " ".join(paths)
    return f"{pdf_operators.filled(path, pdf_operators.BLACK)} {pdf_operators.stroked(path, pdf_operators.WHITE, 0.5)}"
