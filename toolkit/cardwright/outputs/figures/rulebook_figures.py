"""Draws a rulebook's pictures, cards and board diagrams from the pack, for the PDF and the wiki."""

from collections.abc import Iterator
from itertools import accumulate

from cardwright.drawing.face import Box, Pt
from cardwright.outputs.figures.diagrams import board_diagram
from cardwright.outputs.figures.sketch import Figure, Sketch
from cardwright.pack.contents import Pack
from cardwright.pack.print_notes import notes_of
from cardwright.pack.rulebook import CardsBlock, DiagramBlock, PackFigure, PictureBlock

_BADGE, _MARGIN, _GAP = 16, 26, 6
_LARGEST_CARD = 0.92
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
    across = (room[0] - 2 * margin - _GAP * (len(faces) - 1)) / sum(face.width for face in faces)
    scale = min(_LARGEST_CARD, across, room[1] / tallest)
    lefts = accumulate((face.width * scale + _GAP for face in faces), initial=float(margin))
    boxes = [Box(left, 0, face.width * scale, face.height * scale) for face, left in zip(faces, lefts, strict=False)]
    for face, box in zip(faces, boxes, strict=True):
        sketch.face(face, box)
    page = Box(0, 0, boxes[-1].right + margin, tallest * scale)
    targets = [each.box.mapped(faces[0].canvas(False), boxes[0]) for each in block.call_outs]
    _call_out(sketch, targets, page, notes_of(pack).accent)
    return sketch.finish(", ".join(face.title for face in faces), page.width, page.height)


def _call_out(sketch: Sketch, targets: list[Box], page: Box, colour: str) -> None:
    if not targets:
        return
    badges, lines, dots = dict(_badge_places(targets, page)), "", ""
    for index, badge in badges.items():
        target = targets[index].grown(2.5)
        x, y = target.right if badge.x else target.x, target.y + target.height / 2
        lines += f"M{badge.x + _BADGE / 2:g} {badge.y + _BADGE / 2:g}L{x:g} {y:g}"
        dots += f'<circle cx="{x:g}" cy="{y:g}" r="2.2"/>'
    leaders = f'<path d="{lines}" stroke="#fff" stroke-width="2.4"/><path d="{lines}" stroke="{colour}"/>'
    sketch.shapes(page, f'{leaders}<g fill="{colour}" stroke="#fff" stroke-width=".8">{dots}</g>')
    for index, badge in badges.items():
        sketch.badge(str(index + 1), badge, colour)


def _badge_places(targets: list[Box], page: Box) -> Iterator[tuple[int, Box]]:
    """Each lies in the nearer margin, as level with its target as its neighbours allow."""
    on_right = [page.right - target.right < target.x - 8 for target in targets]
    for is_right in (False, True):
        indexes = [index for index, each in enumerate(on_right) if each == is_right]
        indexes.sort(key=lambda index: targets[index].y + targets[index].height / 2)
        free = 0.0
        for rank, index in enumerate(indexes):
            level = targets[index].y + (targets[index].height - _BADGE) / 2
            top = max(free, min(level, page.height - (len(indexes) - rank) * _BADGE))
            yield index, Box(page.right - _BADGE if is_right else 0, top, _BADGE, _BADGE)
            free = top + _BADGE
