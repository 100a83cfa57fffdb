"""A die as the net of a cube, to fold and glue."""

from collections.abc import Iterator
from functools import partial

from cardwright.core.errors import CardwrightError
from cardwright.core.translated_messages import say
from cardwright.drawing.face import Box, Face, Pt
from cardwright.outputs.printing import pdf_operators
from cardwright.outputs.printing.imposition import PrintSheet, impose
from cardwright.outputs.printing.page_text import GREY, PageText, TextStyle
from cardwright.outputs.printing.print_list import PrintPiece
from cardwright.outputs.printing.settings import PrintSettings, inches
from cardwright.outputs.printing.sheets import room_for_pieces
from cardwright.pack.contents import Pack
from cardwright.pack.pieces import PackDie

_NET = ((1, 0), (0, 1), (1, 1), (2, 1), (1, 2), (1, 3))
"""The column and row of each face of a cross."""
_UP, _RIGHT, _DOWN, _LEFT = _SIDES = (0, -1), (1, 0), (0, 1), (-1, 0)
_TABS = {(0, 1): (_UP, _DOWN, _LEFT), (2, 1): (_UP, _DOWN, _RIGHT), (1, 0): (_UP,)}
"""Seven of the net's fourteen open edges, one of each pair that meets."""
_TAB, _HEADING = 0.28, 84


def is_cube(die: PackDie) -> bool:
    """Two or three faces can repeat evenly. Any other number is printed as chits to draw."""
    return len(_NET) % len(die.faces) == 0


def die_sheets(pack: Pack, die: PackDie, settings: PrintSettings) -> Iterator[PrintSheet]:
    faces = [pack.pieces[side.face] for side in die.faces]
    if not is_cube(die):
        yield from impose("card", [(die.name, PrintPiece(die.id, face)) for face in faces], settings)
        return
    side, room = faces[0].width, room_for_pieces(settings)
    if side * (3 + 2 * _TAB) > room.width or side * (4 + _TAB) > room.height - _HEADING:
        paper = settings.paper.capitalize()
        raise CardwrightError(f"the net of a {inches(side, side)} die does not fit on {paper} paper; make it smaller")
    yield PrintSheet((die.name,), say("cut the solid lines, fold the dashed ones"), partial(_net, die, faces, room))


def _net(die: PackDie, faces: list[Face], room: Box, page_text: PageText) -> str:
    side = faces[0].width
    left, top = room.x + (room.width - 3 * side) / 2, room.y + _HEADING + _TAB * side
    advice = say(
        "Cut round the outside, tabs included. Score the dashed lines and fold them away from you. "
        "Glue each tab inside the face that it meets."
    )
    drawn = [
        page_text.label(
            die.name,
            Box(room.x, room.y + 10, room.width, 30),
            TextStyle(20, page_text.accent, "center", is_heading=True),
        ),
        page_text.label(advice, Box(room.x + 90, room.y + 42, room.width - 180, 30), TextStyle(align="center"), 2),
    ]
    cuts, folds = [], []
    for index, (column, row) in enumerate(_NET):
        box = Box(left + column * side, top + row * side, side, side)
        drawn.append(pdf_operators.moved(box.x, box.y, page_text.canvas.face(faces[index % len(faces)])))
        for step in _SIDES:
            edge = pdf_operators.polyline(_beside(box, step, -0.5, 0), _beside(box, step, 0.5, 0))
            if step in _TABS.get((column, row), ()):
                corners = ((-0.5, 0), (_TAB - 0.45, _TAB), (0.45 - _TAB, _TAB), (0.5, 0))
                cuts.append(pdf_operators.polyline(*(_beside(box, step, *corner) for corner in corners)))
                folds.append(edge)
                x, y = _beside(box, step, 0, _TAB / 2)
                word = Box(x - _TAB * side / 2, y - 5, _TAB * side, 10)
                drawn.append(page_text.label("glue", word, TextStyle(6, GREY, "center")))
            elif (column + step[0], row + step[1]) not in _NET:
                cuts.append(edge)
            elif step in (_RIGHT, _DOWN):
                folds.append(edge)
    creases = " ".join(folds)
    lines = (
        pdf_operators.stroked(creases, pdf_operators.WHITE, 0.6),
        pdf_operators.stroked(creases, width=0.6, dashed=True),
    )
    return "\n".join((*drawn, *lines, pdf_operators.stroked(" ".join(cuts), width=0.5)))


def _beside(box: Box, step: tuple[int, int], along: float, out: float) -> tuple[Pt, Pt]:
    """A point by the middle of one edge, measured in sides."""
    across, down = step
    x, y = 0.5 + across * (0.5 + out) + abs(down) * along, 0.5 + down * (0.5 + out) + abs(across) * along
    return box.x + x * box.width, box.y + y * box.height
