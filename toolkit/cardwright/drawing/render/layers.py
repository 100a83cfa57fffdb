"""Rasterises one layer: a drawing through resvg, a photograph by scaling it."""

import io
import math
import sys
from functools import lru_cache
from typing import cast

from isal import isal_zlib
from msgspec import structs
from PIL import Image, ImageChops, ImageDraw

from cardwright.core import images
from cardwright.core.cache import Cache
from cardwright.core.content_keys import content_key
from cardwright.core.errors import CardwrightError, ContentError
from cardwright.drawing.face import POINTS_PER_INCH, PRINT_DPI, Asset, Assets, Box, Clip, Face, Layer
from cardwright.drawing.render import svg_process
from cardwright.drawing.svg.geometry import path_data

_SOFT_QUALITY, _FINE_QUALITY = 82, 86
_SUPERSAMPLING = 4


def rasterise(asset: Asset, view: Box, width: int, height: int) -> Image.Image:
    """The part `view` of an asset at exactly that many pixels: RGB if it is opaque, else RGBA."""
    if asset.kind == "image":
        photograph = _decoded(asset, min(1, max(width / view.width, height / view.height)))
        whole = Box(0, 0, *photograph.size)
        crop = view.mapped(Box(0, 0, asset.width, asset.height), whole).overlap(whole) or whole
        edges = (crop.x, crop.y, min(crop.right, whole.width), min(crop.bottom, whole.height))
        # Only line art that hardly shrinks, or a picture that grows, is the better for the slower Lanczos.
        if min(crop.width / width, crop.height / height) > (1 if asset.suffix == ".jpg" else 1.5):
            return _shrunk(photograph.crop(edges), (width, height))
        return photograph.resize((width, height), Image.Resampling.LANCZOS, edges)
    png = svg_process.convert(asset, view, width, height, "png")
    return images.opaque_if_possible(Image.open(io.BytesIO(png)).convert("RGBA"))


def _decoded(asset: Asset, scale: float) -> Image.Image:
    try:
        return images.decode(asset.read(), scale)
    except ContentError as error:
        raise CardwrightError(f"{asset.path or 'a picture in the pack'}: {error.message}; {error.hint}") from None


def _shrunk(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    if sys.version_info >= (3, 15):  # pyproject.toml says why.
        return image.resize(size, Image.Resampling.HAMMING, reducing_gap=3)
    import pic_scale

    return cast("Image.Image", pic_scale.resize(image, size, pic_scale.Resampling.BICUBIC))


def for_embedding(layer: Layer, asset: Asset) -> Image.Image:
    """A layer's pixels for an SVG or PDF: cropped, and no finer than a printer can use."""
    if asset.kind == "drawing" or layer.dpi >= PRINT_DPI:
        return _at_print_size(layer, asset)
    return rasterise(asset, layer.view, *_pixels(layer.box, layer.dpi))


def encoded_entry(layer: Layer) -> str:
    """Its name in the cache."""
    return f"embedded {layer.role} {layer.asset} {layer.view} {layer.box.width} {layer.box.height}"


def encoded(layer: Layer, asset: Asset) -> tuple[str, bytes]:
    """`for_embedding` as JPEG, or PNG where it has transparency; with its media type."""
    cache, name = Cache.named(asset.scratch), encoded_entry(layer)
    if not (data := cache and cache.get(name)):
        # Colour at 150 dpi is as fine as a printer's screen. It would blur a frame's hairlines, or a PNG's lettering.
        is_soft = asset.suffix == ".jpg" or (asset.kind == "drawing" and layer.role == "art")
        quality = _SOFT_QUALITY if is_soft else _FINE_QUALITY
        data = images.encode(for_embedding(layer, asset), quality, fine_colour=not is_soft)[1]
        if cache:
            cache.put(name, data)
    return "image/png" if data.startswith(b"\x89PNG") else "image/jpeg", data


def as_embedded(face: Face, assets: Assets) -> tuple[Face, Assets]:
    """The face with its photographs as its SVG holds them, so that a thumbnail need not decode the originals again."""
    marks, own = list(face.marks), dict[str, Asset]()
    for at, mark in enumerate(marks):
        if isinstance(mark, Layer) and (original := assets[mark.asset]).kind == "image":
            data = encoded(mark, original)[1]
            key, (suffix, width, height) = content_key(data), images.inspect(data, decode=False)
            own[key] = Asset(key, "image", suffix, width, height, data=data, is_on_one_face=original.is_on_one_face)
            marks[at] = structs.replace(mark, asset=key, view=Box(0, 0, width, height))
    return structs.replace(face, marks=tuple(marks)), {**assets, **own}


def for_pasting(layer: Layer, asset: Asset, visible: Box, width: int, height: int) -> Image.Image:
    """The part of a layer that lies in `visible`, at exactly that many pixels."""
    full_width, full_height = _pixels(layer.box, PRINT_DPI)
    part = visible.mapped(layer.box, Box(0, 0, full_width, full_height))
    is_finer, is_coarser = width > part.width + 1 or height > part.height + 1, width < part.width - 1
    if layer.role != "art" or is_finer or (is_coarser and asset.kind == "image"):
        view = layer.view if visible == layer.box else visible.mapped(layer.box, layer.view)
        return _remembered(asset, view, (width, height))
    # Art is slow to make, so a face and the PDF take theirs from one image. So does an illustration's thumbnail.
    across, down = (
        min(full, size if abs(size - exact) <= 1 else max(1, round(exact)))
        for full, size, exact in ((full_width, width, part.width), (full_height, height, part.height))
    )
    left, top = min(round(part.x), full_width - across), min(round(part.y), full_height - down)
    whole = _at_print_size(layer, asset)
    cut = whole if whole.size == (across, down) else whole.crop((left, top, left + across, top + down))
    return cut if cut.size == (width, height) else cut.resize((width, height), Image.Resampling.LANCZOS)


def _pixels(box: Box, dpi: float) -> tuple[int, int]:
    return max(1, round(box.width * dpi / POINTS_PER_INCH)), max(1, round(box.height * dpi / POINTS_PER_INCH))


@lru_cache(maxsize=2)
def _at_print_size(layer: Layer, asset: Asset) -> Image.Image:
    return _remembered(asset, layer.view, _pixels(layer.box, PRINT_DPI))


def _remembered(asset: Asset, view: Box, size: tuple[int, int]) -> Image.Image:
    """Reading a drawing's pixels back takes a tenth of the time of making them."""
    cache = Cache.named(asset.scratch) if asset.kind == "drawing" or asset.is_shared else None
    if not cache:
        return rasterise(asset, view, *size)
    name = f"pixels of {asset.key} {view} {size}"
    if stored := cache.get(name):
        pixels = isal_zlib.decompress(stored)
        return Image.frombytes("RGB" if len(pixels) == 3 * size[0] * size[1] else "RGBA", size, pixels)
    image = rasterise(asset, view, *size)
    cache.put(name, isal_zlib.compress(image.tobytes(), 1))
    return image


def clipped(image: Image.Image, area: Clip, shown: Box) -> Image.Image:
    """Clears what lies outside an area. The image covers `shown`."""
    shape = f'<path d="{path_data(area)}"/>'.encode()
    mask = rasterise(Asset(content_key(shape), "drawing", ".svg", data=shape), shown, *image.size)
    cut = image.convert("RGBA")
    cut.putalpha(ImageChops.multiply(cut.getchannel("A"), mask.convert("RGBA").getchannel("A")))
    return cut


def round_corners(image: Image.Image, shape: Box, radius: float) -> Image.Image:
    """Clears what lies outside a rounded rectangle, given in the image's pixels."""
    mask = Image.new("L", (image.width * _SUPERSAMPLING, image.height * _SUPERSAMPLING))
    left, top = (math.floor(edge * _SUPERSAMPLING) for edge in (shape.x, shape.y))
    right, bottom = (math.ceil(edge * _SUPERSAMPLING) - 1 for edge in (shape.right, shape.bottom))
    ImageDraw.Draw(mask).rounded_rectangle((left, top, right, bottom), radius * _SUPERSAMPLING, 255)
    rounded = image.convert("RGBA")
    rounded.putalpha(ImageChops.multiply(rounded.getchannel("A"), mask.reduce(_SUPERSAMPLING)))
    return rounded
