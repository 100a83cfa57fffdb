"""Flat shapes that a 0.4 mm nozzle can draw, traced from a face's emblem or from letters."""

import unicodedata
from functools import lru_cache
from math import fsum

import numpy as np
from manifold3d import CrossSection, JoinType, OpType
from PIL import Image, ImageOps

from cardwright.drawing.face import POINTS_PER_INCH, Asset, Box, Face, GlyphRun, Layer
from cardwright.drawing.render.layers import rasterise
from cardwright.drawing.render.raster import to_image
from cardwright.drawing.typeset.fonts import load_font
from cardwright.pack.contents import Pack

STROKE, GAP = 0.8, 0.8
"""Two lines of the nozzle, for a ridge and for the space between two letters."""
_TRACED_PIXELS, _SEGMENTS, _TOLERANCE = 240, 24, 0.015
_SHARP_CORNERS, _GROWTH, _MOST_GROWTHS = 0.03, 0.03, 14
"""The share of a shape that may be too thin, since every sharp corner is."""


def grown(shape: CrossSection, distance: float) -> CrossSection:
    return shape.offset(distance, JoinType.Round, 2, _SEGMENTS)


def _traced(mask: Image.Image) -> CrossSection:
    """The bright pixels, with their steps smoothed away."""
    steps = np.diff(np.pad(np.asarray(mask) > 127, ((0, 0), (1, 1))).astype(np.int8))
    runs = zip(*np.nonzero(steps > 0), np.nonzero(steps < 0)[1], strict=True)
    rows = [CrossSection.square((end - start, 1)).translate((start, -y - 1)) for y, start, end in runs]
    return grown(grown(grown(CrossSection.batch_boolean(rows, OpType.Add), 1.5), -3), 1.5).simplify(0.6)


def size_of(shape: CrossSection) -> tuple[float, float]:
    left, bottom, right, top = shape.bounds()
    return right - left, top - bottom


def centred(shape: CrossSection) -> CrossSection:
    left, bottom, right, top = shape.bounds()
    return shape.translate((-(left + right) / 2, -(bottom + top) / 2))


def scaled(shape: CrossSection, factor: float) -> CrossSection:
    return shape.scale((factor, factor))


def sturdy(shape: CrossSection) -> CrossSection:
    """Made bolder until its strokes are thick enough, and then rid of any point that is still too thin."""
    for step in range(_MOST_GROWTHS + 1):
        bold = grown(shape, step * _GROWTH)
        core = grown(bold, -STROKE / 2)
        printable = grown(core, STROKE / 2)
        # A thin neck has little area, but the core falls apart there.
        if core.num_contour() == bold.num_contour() and printable.area() >= (1 - _SHARP_CORNERS) * bold.area():
            break
    return printable.simplify(_TOLERANCE)


def without_slits(shape: CrossSection) -> CrossSection:
    """Fills the gaps that the nozzle would smear shut anyway."""
    return grown(grown(shape, GAP / 2), -GAP / 2)


def emblem_of(face: Face, pack: Pack, *, below: float = 0) -> CrossSection:
    """The silhouette of the face's emblems, centred and one unit across. What lies above `below` points is ignored."""
    layers = [mark for mark in face.marks if isinstance(mark, Layer) and mark.role == "emblem"]

    def silhouette(view: Box, pixels: int) -> Image.Image:
        scale = pixels / max(view.width, view.height)
        whole = Box(0, 0, max(1, round(view.width * scale)), max(1, round(view.height * scale)))
        mask = Image.new("L", (int(whole.width), int(whole.height)))
        for layer in layers:
            if seen := layer.box.overlap(view):
                at = seen.mapped(view, whole)
                size = (max(1, round(at.width)), max(1, round(at.height)))
                drawn = rasterise(pack.assets[layer.asset], seen.mapped(layer.box, layer.view), *size)
                mask.paste(255, (round(at.x), round(at.y)), drawn.convert("RGBA").getchannel("A"))
        return mask

    # An emblem can be a speck on its face, so it is found first, and then drawn large.
    region = Box(0, below, face.width, face.height - below)
    rough = silhouette(region, _TRACED_PIXELS).point(lambda value: 255 * (value > 127))
    if not (ink := rough.getbbox()):
        return CrossSection()
    found = Box(ink[0], ink[1], ink[2] - ink[0], ink[3] - ink[1]).grown(2).mapped(Box(0, 0, *rough.size), region)
    shape = _traced(silhouette(found.overlap(region) or region, _TRACED_PIXELS))
    return shape if shape.is_empty() else scaled(centred(shape), 1 / max(size_of(shape)))


@lru_cache(maxsize=512)
def _letter(asset: Asset, character: str) -> CrossSection:
    """On its baseline, with capitals one unit high."""
    font = load_font(asset)
    run = GlyphRun(asset.key, _TRACED_PIXELS, "#000000", 60, 300, font.shape(character).glyphs, character)
    image = to_image(Face("", 420, 420, 0, 0, (run,)), {asset.key: asset}, dpi=POINTS_PER_INCH)
    shape = _traced(ImageOps.invert(image.convert("L"))).translate((0, run.y))
    return scaled(shape, 1 / (font.cap_height * run.size))


def font_for(character: str, pack: Pack) -> Asset | None:
    fonts = (pack.assets[family.bold] for family in pack.families.values())
    return next((font for font in fonts if character in load_font(font).characters), None)


def lettering(text: str, pack: Pack, height: float, width: float) -> CrossSection:
    """Centred, in the game's boldest plain letters, as near to `height` as fits in `width`."""
    letters = []
    is_right_to_left = any(unicodedata.bidirectional(character) in ("R", "AL") for character in text)
    for character in reversed(text) if is_right_to_left else text:
        if font := font_for(character, pack):
            letters.append(_letter(font, character))
    if not (letters := [letter for letter in letters if not letter.is_empty()]):
        return CrossSection()
    room = max(STROKE, width - GAP * (len(letters) - 1))
    height = min(height, room / fsum(size_of(letter)[0] for letter in letters))
    # Thickening widens them, so it can take a few tries.
    for shrinking in (1, 0.96, 0.92, 0.88, 0.84, 0.8):
        bold = [sturdy(scaled(letter, height * shrinking)) for letter in letters]
        if fsum(size_of(letter)[0] for letter in bold) <= room + _TOLERANCE:
            break
    word, x = CrossSection(), 0.0
    for letter in bold:
        word += letter.translate((x - letter.bounds()[0], 0))
        x += size_of(letter)[0] + GAP
    return centred(word)
