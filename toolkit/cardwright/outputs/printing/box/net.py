"""The shape of a tuck box, laid flat: its panels, cuts and folds."""

from typing import Literal

from msgspec import Struct

from cardwright.core.errors import UsageError
from cardwright.drawing.face import Box, Point, Pt
from cardwright.drawing.render.pdf import numbers
from cardwright.outputs.printing.pdf_operators import Segment, path_of, polyline
from cardwright.outputs.printing.print_list import PrintList
from cardwright.outputs.printing.settings import POINTS_PER_MM as MM

_PLAY, _ROOM_FOR_RULES, _THINNEST = 1.5 * MM, 3 * MM, 8 * MM
_TUCK, _GLUE, _TAPER, _THUMB = 16 * MM, 11 * MM, 2.5 * MM, 8 * MM

Part = Literal["whole", "rear", "front"]
"""A box that is too large for the paper is made of a rear half and a front half."""


class TuckBox(Struct, frozen=True):
    width: Pt
    height: Pt
    depth: Pt
    cards: int

    def __str__(self) -> str:
        return " × ".join(f"{side / MM:.1f}" for side in (self.width, self.height, self.depth)) + " mm"


class BoxNet(Struct, frozen=True):
    box: TuckBox
    width: Pt
    height: Pt
    panels: list[tuple[str, Box]]
    """`rear`, `front`, `side`, `top`, `bottom`, `flap` or `glue`."""
    cut: str
    folds: str
    """These two are PDF paths."""


def box_for(print_list: PrintList, stock: float) -> TuckBox:
    """For every card of the order, standing upright, and a folded leaflet. A card is `stock` millimetres thick."""
    faces = [
        piece.front for parts_line in print_list.parts_lines if parts_line.kind == "card" for piece in parts_line.pieces
    ]
    if not faces:
        raise UsageError("there are no cards to make a box for")
    width, height = (max(pick(face.width, face.height) for face in faces) + _PLAY for pick in (min, max))
    return TuckBox(width, height, max(_THINNEST, len(faces) * stock * MM + _ROOM_FOR_RULES), len(faces))


def box_net(box: TuckBox, part: Part) -> BoxNet:
    """The top is hinged to the rear and the bottom to the front, so that each half has one of them."""
    glue, dust = min(_GLUE, box.depth - MM), min(box.depth, box.width / 2 - MM, _TUCK)
    top = dust if part == "front" else box.depth + _TUCK
    bottom, x = top + box.height, glue
    panels = [("glue", Box(0, top, glue, box.height))]
    folds: list[Segment] = [(x, top, x, bottom)]
    upper, lower = [polyline((0, top + _TAPER), (x, top))], list[str]()
    for name in ("rear", "front") if part == "whole" else (part,):
        side, end = x + box.width, x + box.width + box.depth
        panels += (name, Box(x, top, box.width, box.height)), ("side", Box(side, top, box.depth, box.height))
        panels += (("flap", Box(side, y, box.depth, dust)) for y in (top - dust, bottom))
        folds += (side, top, side, bottom), (side, top, end, top), (side, bottom, end, bottom), (end, top, end, bottom)
        lower += _lines((x, bottom))
        if name == "rear":
            lid = Box(x, top - box.depth, box.width, box.depth)
            panels += ("top", lid), ("flap", Box(x, lid.y - _TUCK, box.width, _TUCK))
            upper.append(_lid(x, side, top, lid.y, lid.y - _TUCK))
        else:
            lid = Box(x, bottom, box.width, box.depth)
            panels += ("bottom", lid), ("flap", Box(x, lid.bottom, box.width, _TUCK))
            upper.append(_thumb_notch(x + box.width / 2, top, min(_THUMB, box.width / 4)))
            lower.append(_lid(x, side, bottom, lid.bottom, lid.bottom + _TUCK))
        folds += ((x, y, side, y) for y in (lid.y, lid.bottom))
        for edge, y, tip in ((upper, top, top - dust), (lower, bottom, bottom + dust)):
            edge += _lines((side, y), (side + _TAPER, tip), (end - _TAPER, tip), (end, y))
        x = end
    cut = " ".join((*upper, *_lines((x, bottom)), polyline((0, top + _TAPER), (0, bottom - _TAPER)), *lower))
    height = max(panel.bottom for _, panel in panels)
    return BoxNet(box, x, height, panels, cut, path_of(fold for fold in folds if fold[0] != x))


def _lines(*points: Point) -> list[str]:
    return [f"{numbers(*point)} l" for point in points]


def _lid(left: Pt, right: Pt, hinge: Pt, crease: Pt, tip: Pt) -> str:
    """Its tongue is a little narrower than the box, and rounded, so that it slides in."""
    start, end, curve = left + MM / 2, right - MM / 2, min(_TUCK * 0.8, (right - left) / 3)
    steps = (
        *_lines((left, crease), (start, crease)),
        f"{numbers(start, tip, start + curve, tip)} v",
        *_lines((end - curve, tip)),
        f"{numbers(end, tip, end, crease)} y",
        *_lines((right, crease), (right, hinge)),
    )
    return " ".join(steps)


def _thumb_notch(middle: Pt, top: Pt, radius: Pt) -> str:
    left, right = middle - radius, middle + radius
    return f"{numbers(left, top)} l {numbers(left, top + radius, right, top + radius, right, top)} c"
