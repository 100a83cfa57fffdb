"""Draws a rulebook's pictures, cards and board diagrams from the pack, for the PDF and the wiki."""

from collections.abc import Iterator
from itertools import accumulate
from math import fsum

from cardwright.drawing.face import Box, Pt
from cardwright.outputs.figures.diagrams import board_diagram
from cardwright.outputs.figures.sketch import Figure, Sketch
from cardwright.pack.contents import Pack
from cardwright.pack.print_notes import notes_of
from cardwright.pack.rulebook import CardsBlock, DiagramBlock, PackFigure, PictureBlock

_BADGE, _MARGIN, _GAP = 16, 26, 6
_LARGEST_CARD = 0.8
"""A share of its true size."""


def figure_of(pack: Pack, block: PackFigure, room: tuple[Pt, Pt]) -> Figure:
    match block:
        case PictureBlock():
            face, sketch = pack.pieces[block.picture.face], Sketch(pack)
            scale = min(room[0] / face.width, room[1] / face.height)
            sketch.face(face, Box(0, 0, face.width * scale, face.height * scale))
            return sketch.finish(block.caption.plain if block.caption else "", face.width * scale, face.height * scale)
        case CardsBlock():
            return _cards(pack, block, room)
        case DiagramBlock():
            return board_diagram(pack, block, room)


def _cards(pack: Pack, block: CardsBlock, room: tuple[Pt, Pt]) -> Figure:
    names = {card.id: card.cardwright.face for card in pack.contents.cards}
    faces, sketch = [pack.faces[names[card]] for card in block.cards if card in names], Sketch(pack)
    if not faces:
        return sketch.finish("", 1, 1)
    margin, tallest = _MARGIN if block.call_outs else 0, max(face.height for face in faces)
    across = (room[0] - 2 * margin - _GAP * (len(faces) - 1)) / fsum(face.width for face in faces)
    scale = min(_LARGEST_CARD, across, room[1] / tallest)
    lefts = accumulate((face.width * scale + _GAP for face in faces), initial=float(margin))
    boxes = [Box(left, 0, face.width * scale, face.height * scale) for face, left in zip(faces, lefts, strict=False)]
    for face, box in zip(faces, boxes, strict=True):
        sketch.face(face, box)
    page = Box(0, 0, boxes[-1].right + margin, tallest * scale + _GAP * bool(margin))
    targets = [Box(*each.box).mapped(faces[0].canvas(False), boxes[0]) for each in block.call_outs]
    _call_out(sketch, targets, page, notes_of(pack).accent)
    return sketch.finish(", ".join(face.title for face in faces), page.width, page.height)


def _call_out(sketch: Sketch, targets: list[Box], page: Box, colour: str) -> None:
    if not targets:
        return
    badges, lines, rings = dict(_badge_places(targets, page)), "", ""
    for index, badge in badges.items():
        ring = targets[index].grown(2.5)
        start_x, start_y = badge.x + _BADGE / 2, badge.y + _BADGE / 2
        # The nearest point of the ring, so that the leader covers none of what it points at.
        x, y = min(max(start_x, ring.x), ring.right), min(max(start_y, ring.y + 2), ring.bottom - 2)
        if start_y > ring.bottom and _is_blocked(targets, index, is_right=bool(badge.x)):
            edge = page.right - _MARGIN if badge.x else _MARGIN
            lines += (
                f"M{start_x:g} {start_y:g}L{edge:g} {ring.bottom + 3:g}H{ring.x + ring.width / 2:g}V{ring.bottom:g}"
            )
        else:
            lines += f"M{start_x:g} {start_y:g}L{x:g} {y:g}"
        rings += f'<rect x="{ring.x:g}" y="{ring.y:g}" width="{ring.width:g}" height="{ring.height:g}" rx="2.5"/>'
    shapes = f'<path d="{lines}"/>{rings}'
    strokes = (
        f'<g stroke="{ink}" stroke-width="{width}">{shapes}</g>' for ink, width in (("#fff", 2.2), (colour, 0.9))
    )
    sketch.shapes(page, f'<g fill="none" stroke-linejoin="round">{"".join(strokes)}</g>')
    for index, badge in badges.items():
        sketch.badge(str(index + 1), badge, colour)


def _is_blocked(targets: list[Box], index: int, *, is_right: bool) -> bool:
    """Whether another target lies between this one and that margin."""
    own = targets[index]
    level = (each for each in targets if each.y <= own.y + own.height / 2 <= each.bottom)
    return any(each.x >= own.right if is_right else each.right <= own.x for each in level if each is not own)


def _badge_places(targets: list[Box], page: Box) -> Iterator[tuple[int, Box]]:
    """Each lies in the nearer margin, as level with its target as its neighbours allow."""
    on_right = [page.right - target.right < target.x - 8 for target in targets]
    for is_right in (False, True):
        levels = {
            index: each.bottom + 3
            if _is_blocked(targets, index, is_right=is_right)
            else each.y + (each.height - _BADGE) / 2
            for index, each in enumerate(targets)
            if on_right[index] == is_right
        }
        free = 0.0
        for rank, index in enumerate(sorted(levels, key=levels.__getitem__)):
            top = max(free, min(levels[index], page.height - (len(levels) - rank) * _BADGE))
            yield index, Box(page.right - _BADGE if is_right else 0, top, _BADGE, _BADGE)
            free = top + _BADGE
