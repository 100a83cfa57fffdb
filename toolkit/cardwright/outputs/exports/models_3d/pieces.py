"""A marker as a token, and a die as a cube."""

import itertools
import math

from manifold3d import CrossSection, Manifold, OpType

from cardwright.drawing.face import POINTS_PER_INCH
from cardwright.outputs.exports.models_3d.shapes import GAP, emblem_of, lettering, scaled, sturdy, without_slits
from cardwright.pack.contents import Pack
from cardwright.pack.pieces import PackDie, PackMarker

BODY, RELIEF, RIM = 2.4, 0.6, 1.0
"""The first two are whole numbers of 0.2 mm layers."""
SMALLEST_TOKEN = 19.0
"""On a smaller one, four letters run together."""
MM_PER_POINT = 25.4 / POINTS_PER_INCH
_SIDES, _APART, _ARROWS_SHARE = 128, 1.2, 1 / 6
_FACE_TURNS = ((180, 0, 0), (90, 0, 0), (90, 0, 90), (90, 0, 270), (90, 0, 180), (0, 0, 0))
"""What brings a cube's top to faces 1 to 6. Opposite faces add up to 7."""


def token(marker: PackMarker, pack: Pack) -> Manifold:
    """Tokens of one size share their underside, outline and height, and lie level on their rims when face down."""
    radius, face = marker.size.width * MM_PER_POINT / 2, pack.pieces[marker.front.face]
    disc, clear = CrossSection.circle(radius, _SIDES), radius - RIM - GAP
    # A frame draws its arrow at the top, and the token gets a bolder one of its own.
    emblem = emblem_of(face, pack, below=face.height * _ARROWS_SHARE if marker.facing else 0)
    height = clear * 0.52
    middle = 0 if emblem.is_empty() else clear * 0.12 if marker.facing else -clear * 0.2
    width = 2 * math.sqrt(clear**2 - (abs(middle) + height / 2) ** 2)
    label = lettering(marker.label, pack, height, width).translate((0, middle))
    bottom, top = (middle, middle) if label.is_empty() else label.bounds()[1::2]
    raised = disc - CrossSection.circle(radius - RIM, _SIDES) + label
    if marker.facing:
        raised += _fitted(_chevron(), max(top, clear * 0.3) + _APART, 1, clear)
        raised += _fitted(emblem, bottom - _APART, -1, clear)
    else:
        raised += _fitted(emblem, top + _APART, 1, clear)
    return disc.extrude(BODY + RELIEF) - (disc - raised).extrude(2 * RELIEF).translate((0, 0, BODY))


def _chevron() -> CrossSection:
    """Open at the back, so that nobody takes it for a triangular emblem."""
    arms = (CrossSection.hull_points([(0, 0.3), (0, 0), (x, -0.5), (x, -0.2)]) for x in (-0.6, 0.6))
    return CrossSection.batch_boolean(list(arms), OpType.Add)


def _fitted(emblem: CrossSection, edge: float, direction: int, radius: float) -> CrossSection:
    """The emblem, as large as fits in the circle above (1) or below (-1) the height `edge`."""
    size, circle = min(0.72 * radius, 1.25 * (radius - edge * direction)), CrossSection.circle(radius, _SIDES)
    while size > 2 and not emblem.is_empty():
        shape = sturdy(without_slits(scaled(emblem, size)))
        shape = shape.translate((0, edge - shape.bounds()[1 if direction > 0 else 3]))
        if (shape - circle).is_empty():
            return shape
        size *= 0.95
    return CrossSection()


def cube(die: PackDie, pack: Pack) -> Manifold:
    """Its faces are engraved, so that it rolls true, and its edges are bevelled, so that it needs no supports."""
    side = die.size.width * MM_PER_POINT
    half, flat = side / 2, side * 0.43
    corners = {
        tuple(sign * length for sign, length in zip(signs, lengths, strict=True))
        for signs in itertools.product((-1, 1), repeat=3)
        for lengths in itertools.permutations((half, flat, flat))
    }
    marks = [scaled(emblem_of(pack.pieces[face.face], pack), side * 0.72) for face in die.faces]
    if all(mark.is_empty() for mark in marks):
        names = ("".join(filter(str.isalnum, face.name)).upper()[:4] for face in die.faces)
        marks = [lettering(name, pack, side * 0.4, side * 0.76) for name in names]
    else:
        marks = [sturdy(without_slits(mark)) for mark in marks]
    cuts = [
        mark.extrude(2 * RELIEF).translate((0, 0, half - RELIEF)).rotate(turn)
        for mark, turn in zip(itertools.cycle(marks), _FACE_TURNS)
        if not mark.is_empty()
    ]
    return Manifold.batch_boolean([Manifold.hull_points(sorted(corners)), *cuts], OpType.Subtract).translate(
        (0, 0, half)
    )
