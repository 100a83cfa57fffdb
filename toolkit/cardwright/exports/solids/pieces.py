"""A marker as a token, and a die as a cube."""

import itertools
import math

from manifold3d import CrossSection, Manifold, OpType

from cardwright.exports.solids.shapes import GAP, emblem_of, grown, lettering, scaled, sturdy
from cardwright.model.face import POINTS_PER_INCH
from cardwright.model.pack import Pack, PackDie, PackMarker

BODY, RELIEF, RIM = 2.4, 0.6, 1.0
"""The first two are whole numbers of 0.2 mm layers."""
SMALLEST_TOKEN = 19.0
"""On a smaller one, four letters run together."""
MM_PER_POINT = 25.4 / POINTS_PER_INCH
_SIDES, _ARROWS_SHARE = 128, 1 / 6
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
        base = max(top + GAP, clear * 0.55)
        half = (radius - base) * 0.75
        corners = CrossSection.hull_points([(-half, base), (half, base), (0, clear + 0.4)])
        raised += sturdy(corners) + _fitted(emblem, bottom - GAP, -1, clear)
    else:
        raised += _fitted(emblem, top + GAP, 1, clear)
    return disc.extrude(BODY + RELIEF) - (disc - raised).extrude(2 * RELIEF).translate((0, 0, BODY))


def _fitted(emblem: CrossSection, edge: float, direction: int, radius: float) -> CrossSection:
    """The emblem, as large as fits in the circle above (1) or below (-1) the height `edge`."""
    size, circle = radius - edge * direction, CrossSection.circle(radius, _SIDES)
    while size > 2 and not emblem.is_empty():
        shape = sturdy(scaled(emblem, size))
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
        # What stands between the grooves has to be printable too.
        marks = [sturdy(grown(grown(mark, GAP / 2), -GAP / 2)) for mark in marks]
    cuts = [
        mark.extrude(2 * RELIEF).translate((0, 0, half - RELIEF)).rotate(turn)
        for mark, turn in zip(itertools.cycle(marks), _FACE_TURNS)
        if not mark.is_empty()
    ]
    return Manifold.batch_boolean([Manifold.hull_points(sorted(corners)), *cuts], OpType.Subtract).translate(
        (0, 0, half)
    )
