"""Draws a Face as pixels. Layers and words are rasterised once and then only pasted."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import count, groupby, takewhile
from typing import assert_never

import uharfbuzz as hb
from cachetools import LRUCache, cached
from msgspec import Struct
from PIL import Image

from cardwright.drawing.face import POINTS_PER_INCH, Asset, Assets, Box, Face, Glyph, GlyphRun, Layer, Mark
from cardwright.drawing.render.layers import clipped, for_pasting, round_corners
from cardwright.drawing.svg.geometry import rotation
from cardwright.drawing.typeset.fonts import load_font

_PHASES = 4
"""A word starts on a quarter of a pixel, which no eye can tell from its exact place."""


class Sprite(Struct, frozen=True):
    serial: int
    image: Image.Image
    """RGB, or RGBa: Pillow pastes twice as fast when the colours are already multiplied by their alpha."""
    left: int
    top: int
    inked_rows: bytes = b""
    """A byte for each row, which is zero if nothing shows in it. Empty if none need be looked at."""


class Stamp(Struct, frozen=True, gc=False):
    """A layer, or a line of words, at its place on a face."""

    identity: Hashable
    images: Sequence[tuple[Image.Image, int, int]]
    """Each with its x and y."""
    top: int
    bottom: int
    is_line: bool = True
    is_backdrop: bool = False
    """It lies under all the text, so other cards probably have it too."""
    may_recur: bool = True
    inked_rows: bytes = b""

    def shows_between(self, top: int, bottom: int) -> bool:
        """A frame's window spares most rows of the picture under it."""
        if bottom <= self.top or self.bottom <= top:
            return False
        return not self.inked_rows or 1 in self.inked_rows[max(0, top - self.top) : bottom - self.top]


_serials = count()
_sprites = LRUCache[Hashable, Sprite](24_000_000, getsizeof=lambda sprite: sprite.image.width * sprite.image.height)
_backdrops = LRUCache[Hashable, Image.Image](8_000_000, getsizeof=lambda image: image.width * image.height)


def to_image(face: Face, assets: Assets, *, dpi: float, bleed: bool = False) -> Image.Image:
    (width, height), stamps = stamps_of(face, assets, dpi=dpi, bleed=bleed)
    return painted(stamps, width, 0, height)


def stamps_of(face: Face, assets: Assets, *, dpi: float, bleed: bool) -> tuple[tuple[int, int], list[Stamp]]:
    """The face's size in pixels, and what to paste on it, back to front."""
    canvas, scale = face.canvas(bleed), dpi / POINTS_PER_INCH
    size = (max(1, round(canvas.width * scale)), max(1, round(canvas.height * scale)))
    stamps, is_backdrop, pixels = list[Stamp | None](), True, Box(0, 0, *size)
    for _, (mark, *rest) in groupby(face.marks, _line_of):
        match mark:
            case GlyphRun():
                stamps.append(_line(assets[mark.asset], canvas, pixels, scale, mark, *rest))
                is_backdrop = False
            case Layer():
                is_backdrop = is_backdrop and mark.role != "text"
                stamps.append(_layer(mark, assets[mark.asset], canvas, pixels, is_backdrop))
            case _:
                assert_never(mark)
    return size, [stamp for stamp in stamps if stamp]


def _line_of(mark: Mark) -> object:
    """A layer stands alone, even beside its twin."""
    return (mark.asset, mark.y) if isinstance(mark, GlyphRun) else object()


def painted(stamps: Sequence[Stamp], width: int, top: int, bottom: int) -> Image.Image:
    """The rows of a face from `top` to `bottom`."""
    under = list(takewhile(lambda stamp: stamp.is_backdrop and stamp.may_recur, stamps))
    return _pasted(stamps[len(under) :], _backdrop(under, width, top, bottom).copy(), top)


def strip_key(stamps: Sequence[Stamp], width: int, top: int, bottom: int) -> Hashable:
    return width, top, bottom, *[stamp.identity for stamp in stamps]


@cached(_backdrops, key=strip_key)
def _backdrop(stamps: Sequence[Stamp], width: int, top: int, bottom: int) -> Image.Image:
    return _pasted(stamps, Image.new("RGB", (width, bottom - top), "white"), top)


def _pasted(stamps: Sequence[Stamp], image: Image.Image, top: int) -> Image.Image:
    for stamp in stamps:
        for drawn, x, y in stamp.images:
            image.paste(drawn, (x, y - top), None if drawn.mode == "RGB" else drawn)
    return image


def _layer(layer: Layer, asset: Asset, canvas: Box, pixels: Box, is_backdrop: bool) -> Stamp | None:
    visible = layer.box.overlap(canvas)
    if visible is None:
        return None
    target = visible.mapped(canvas, pixels)
    left, top = round(target.x), round(target.y)
    width, height = max(1, round(target.right) - left), max(1, round(target.bottom) - top)
    sprite = (_sprite if asset.is_on_one_face else _kept_sprite)(layer, asset, visible, width, height)
    x, y = left + sprite.left, top + sprite.top
    images, bottom, may_recur = [(sprite.image, x, y)], y + sprite.image.height, not asset.is_on_one_face
    return Stamp((sprite.serial, x, y), images, y, bottom, False, is_backdrop, may_recur, sprite.inked_rows)


def _sprite_key(layer: Layer, asset: Asset, visible: Box, width: int, height: int) -> Hashable:
    """Pixels depend on nothing but the key, so a face comes out the same whatever was drawn before it."""
    cut = None if visible == layer.box and not layer.clips else (layer.box, visible, layer.clips)
    return (
        asset.key,
        layer.view,
        layer.role == "art",
        layer.box.width,
        layer.box.height,
        layer.radius,
        cut,
        width,
        height,
    )


def _sprite(layer: Layer, asset: Asset, visible: Box, width: int, height: int) -> Sprite:
    drawn = for_pasting(layer, asset, visible, width, height)
    if layer.radius:
        shape = layer.box.mapped(visible, Box(0, 0, width, height))
        drawn = round_corners(drawn, shape, layer.radius * width / visible.width)
    for area in layer.clips:
        drawn = clipped(drawn, area, visible)
    if drawn.mode == "RGB":
        return Sprite(next(_serials), drawn, 0, 0)
    drawn = drawn.crop(ink := drawn.getbbox() or (0, 0, 1, 1)).convert("RGBa")
    return Sprite(next(_serials), drawn, ink[0], ink[1], bytes(drawn.getchannel("a").getprojection()[1]))


_kept_sprite = cached(_sprites, key=_sprite_key)(_sprite)


@lru_cache(maxsize=1_000)
def _line(font: Asset, canvas: Box, pixels: Box, scale: float, *words: GlyphRun) -> Stamp | None:
    images, baseline = [], round((words[0].y - canvas.y) * (pixels.height / canvas.height))
    for word in words:
        x, phase = divmod(round((word.x - canvas.x) * (pixels.width / canvas.width) * _PHASES), _PHASES)
        if sprite := _word(font, word.size * scale, word.glyphs, word.fill, phase, word.turn):
            images.append((sprite.image, x + sprite.left, baseline + sprite.top))
    rows = [row for image, _, y in images for row in (y, y + image.height)]
    return Stamp(next(_serials), images, min(rows), max(rows)) if images else None


@lru_cache(maxsize=5_000)
def _word(asset: Asset, size: float, glyphs: tuple[Glyph, ...], fill: str, phase: int, turn: float) -> Sprite | None:
    font, drawer = load_font(asset), hb.RasterDraw()
    scale, turned = size / font.units, rotation(turn)
    for glyph, x, y, _ in glyphs:
        cos, sin, (left, base) = scale * turned.a, scale * turned.b, turned.point(x * size, y * size)
        drawer.transform = (cos, sin, sin, -cos, left + phase / _PHASES, base)
        drawer.draw_glyph(font.harfbuzz, glyph)
    drawn = drawer.render()
    if drawn is None or not (extents := drawn.extents).width or not extents.height:
        return None
    mask = Image.frombytes("L", (extents.width, extents.height), drawn.buffer, "raw", "L", extents.stride)
    (word := Image.new("RGB", mask.size, fill)).putalpha(mask)
    return Sprite(next(_serials), word.convert("RGBa"), extents.x_origin, extents.y_origin)
