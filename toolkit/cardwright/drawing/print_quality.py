"""Measures what a print shop would get wrong on a face: art that is too coarse, and text too near the cut."""

from collections.abc import Iterator

from cardwright.drawing.face import Asset, Assets, Box, Face, Glyph, GlyphRun, Layer, Pt
from cardwright.drawing.svg.geometry import bounds, corners, rotation
from cardwright.drawing.typeset.fonts import load_font

COARSEST_DPI = 200
OVERHANG = 1.0
"""The points by which a letter such as an italic f may lean out of a box that lies exactly on the line."""
_EDGES = ("left", "top", "right", "bottom")

Inks = dict[tuple[str, int], Box | None]
"""By a word's font and the identity of its glyphs, which faces share."""


def coarsest_picture(face: Face, assets: Assets, *, only_art: bool = False) -> tuple[float, Asset] | None:
    """The dpi and picture of the face's coarsest photograph, if that is too coarse."""
    layers = (mark for mark in face.marks if isinstance(mark, Layer) and (mark.role == "art" or not only_art))
    shown = [(each.dpi, assets[each.asset]) for each in layers]
    coarse = [(dpi, picture) for dpi, picture in shown if picture.kind == "image" and dpi < COARSEST_DPI]
    return min(coarse, key=lambda pair: pair[0], default=None)


def text_near_edges(face: Face, least: Pt, assets: Assets, inks: Inks) -> Iterator[tuple[Box, Pt, str]]:
    """The ink of each word, or icon among words, that is nearer than that to an edge; how near; and to which."""
    for mark in face.marks:
        if isinstance(mark, GlyphRun):
            if (word := (mark.asset, id(mark.glyphs))) not in inks:
                inks[word] = ink_of(assets[mark.asset], mark.glyphs)
            if not (ems := inks[word]):
                continue
            left, top = mark.x + ems.x * mark.size, mark.y + ems.y * mark.size
            right, bottom = left + ems.width * mark.size, top + ems.height * mark.size
            if not mark.turn and left > least < top and face.width - right > least < face.height - bottom:
                continue
            ink = ems.mapped(Box(0, 0, 1, 1), Box(mark.x, mark.y, mark.size, mark.size))
            if mark.turn:
                ink = bounds([rotation(mark.turn, mark.x, mark.y).point(*corner) for corner in corners(ink)])
        elif mark.role == "text" and mark.box.width < face.width:  # A stretch of the frame covers the whole card.
            ink = mark.box
        else:
            continue
        gaps = (ink.x, ink.y, face.width - ink.right, face.height - ink.bottom)
        if (gap := min(gaps)) < least:
            yield ink, gap, _EDGES[gaps.index(gap)]


def ink_of(asset: Asset, glyphs: tuple[Glyph, ...]) -> Box | None:
    """In ems from the run's origin; None for spaces."""
    font, across, down = load_font(asset), list[float](), list[float]()
    for glyph, x, y, _ in glyphs:
        if (extents := font.harfbuzz.get_glyph_extents(glyph)) and extents.width:
            across += (x + (extents.x_bearing + part) / font.units for part in (0, extents.width))
            down += (y - (extents.y_bearing + part) / font.units for part in (0, extents.height))
    return Box(min(across), min(down), max(across) - min(across), max(down) - min(down)) if across else None
