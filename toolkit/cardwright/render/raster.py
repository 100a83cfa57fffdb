"""Draws a Face as pixels. Layers and words are rasterised once and then only pasted."""

from collections import OrderedDict
from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import assert_never

import uharfbuzz as hb
from PIL import Image, ImageColor

from cardwright.model.face import POINTS_PER_INCH, Asset, Assets, Box, Face, Glyph, GlyphRun, Layer
from cardwright.render.layers import for_pasting, round_corners
from cardwright.typeset.fonts import load_font

_PHASES = 4
"""A word starts on a quarter of a pixel, which no eye can tell from its exact place."""
_CACHED_PIXELS = 40_000_000

_Sprite = tuple[Image.Image, int, int]


class _Sprites:
    """The most recently used images, up to a number of pixels."""

    def __init__(self) -> None:
        self._held: OrderedDict[Hashable, _Sprite] = OrderedDict()
        self._pixels = 0

    def get(self, key: Hashable) -> _Sprite | None:
        if sprite := self._held.get(key):
            self._held.move_to_end(key)
        return sprite

    def put(self, key: Hashable, sprite: _Sprite) -> _Sprite:
        self._held[key] = sprite
        self._pixels += sprite[0].width * sprite[0].height
        while self._pixels > _CACHED_PIXELS:
            oldest = self._held.popitem(last=False)[1][0]
            self._pixels -= oldest.width * oldest.height
        return sprite


_sprites = _Sprites()
# Lets Pillow reuse the last face's memory for the next, instead of asking the system for it again.
Image.core.set_blocks_max(4)  # type: ignore[attr-defined]


def to_image(face: Face, assets: Assets, *, dpi: float, bleed: bool = False) -> Image.Image:
    canvas, scale = face.canvas(bleed), dpi / POINTS_PER_INCH
    pixels = Box(0, 0, max(1, round(canvas.width * scale)), max(1, round(canvas.height * scale)))
    layers = tuple(_leading_layers(face))
    image = _backdrop(layers, assets, canvas, pixels).copy()
    across, down = pixels.width / canvas.width, pixels.height / canvas.height
    for mark in face.marks[len(layers) :]:
        match mark:
            case GlyphRun():
                x, phase = divmod(round((mark.x - canvas.x) * across * _PHASES), _PHASES)
                if word := _word(assets[mark.asset], mark.size * scale, mark.glyphs, phase):
                    mask, left, top = word
                    image.paste(_colour(mark.fill), (x + left, round((mark.y - canvas.y) * down) + top), mask)
            case Layer():
                _paste(mark, assets[mark.asset], image, canvas, pixels)
            case _:
                assert_never(mark)
    return image


def _leading_layers(face: Face) -> Iterator[Layer]:
    for mark in face.marks:
        if not isinstance(mark, Layer) or mark.role == "text":
            return
        yield mark


def _backdrop(layers: tuple[Layer, ...], assets: Assets, canvas: Box, pixels: Box) -> Image.Image:
    """All that lies under the text, which cards with one frame and one picture share."""
    key = (layers, canvas, pixels)
    if sprite := _sprites.get(key):
        return sprite[0]
    image = Image.new("RGB", (int(pixels.width), int(pixels.height)), "white")
    for layer in layers:
        _paste(layer, assets[layer.asset], image, canvas, pixels)
    return _sprites.put(key, (image, 0, 0))[0]


def _paste(layer: Layer, asset: Asset, image: Image.Image, canvas: Box, pixels: Box) -> None:
    visible = layer.box.overlap(canvas)
    if visible is None:
        return
    target = visible.mapped(canvas, pixels)
    view = layer.view if visible == layer.box else visible.mapped(layer.box, layer.view)
    left, top = round(target.x), round(target.y)
    width, height = max(1, round(target.right) - left), max(1, round(target.bottom) - top)
    key = (asset.key, round(view.x, 4), round(view.y, 4), round(view.width, 4), width, height, layer.radius)
    if not (sprite := _sprites.get(key)):
        drawn = for_pasting(layer, asset, visible, width, height)
        if layer.radius:
            shape = layer.box.mapped(visible, Box(0, 0, width, height))
            drawn = round_corners(drawn, shape, layer.radius * width / visible.width)
        ink = (drawn.mode == "RGBA" and drawn.getbbox()) or (0, 0, width, height)
        sprite = _sprites.put(key, (drawn.crop(ink), ink[0], ink[1]))
    drawn, x, y = sprite
    image.paste(drawn, (left + x, top + y), drawn if drawn.mode == "RGBA" else None)


@lru_cache(maxsize=20_000)
def _word(asset: Asset, size: float, glyphs: tuple[Glyph, ...], phase: int) -> _Sprite | None:
    font, drawer = load_font(asset), hb.RasterDraw()
    scale = size / font.units
    for glyph, x, y, _ in glyphs:
        drawer.transform = (scale, 0, 0, -scale, x * size + phase / _PHASES, y * size)
        drawer.draw_glyph(font.harfbuzz, glyph)
    drawn = drawer.render()
    if drawn is None or not (extents := drawn.extents).width or not extents.height:
        return None
    mask = Image.frombytes("L", (extents.width, extents.height), drawn.buffer, "raw", "L", extents.stride)
    return mask, extents.x_origin, extents.y_origin


_colour = lru_cache(maxsize=256)(ImageColor.getrgb)
