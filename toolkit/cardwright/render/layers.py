"""Rasterises one layer: a drawing through resvg, a photograph through Pillow."""

import io
import math

from PIL import Image, ImageChops, ImageDraw

from cardwright.model.errors import CardwrightError
from cardwright.model.face import POINTS_PER_INCH, Asset, Box, Layer
from cardwright.support import images
from cardwright.svg.drawing import cropped

PRINT_DPI = 300
_FINEST_EMBEDDED_DPI = 450
_SUPERSAMPLING = 4


def rasterise(asset: Asset, view: Box, width: int, height: int) -> Image.Image:
    """The part `view` of an asset at exactly that many pixels: RGB if it is opaque, else RGBA."""
    if asset.kind == "image":
        photograph = images.decode(asset.read(), min(1, max(width / view.width, height / view.height)))
        whole = Box(0, 0, *photograph.size)
        crop = view.mapped(Box(0, 0, asset.width, asset.height), whole).overlap(whole) or whole
        edges = (crop.x, crop.y, min(crop.right, whole.width), min(crop.bottom, whole.height))
        return photograph.resize((width, height), Image.Resampling.LANCZOS, edges, reducing_gap=3)
    import resvg_py

    try:
        png = resvg_py.svg_to_bytes(svg_string=cropped(asset, view, width, height), skip_system_fonts=True, dpi=96)
    except ValueError as error:
        raise CardwrightError(f"a drawing could not be rasterised ({error}); save it again as plain SVG") from None
    return images.opaque_if_possible(Image.open(io.BytesIO(png)).convert("RGBA"))


def for_embedding(layer: Layer, asset: Asset) -> Image.Image:
    """A layer's pixels for an SVG or PDF: cropped, and no finer than a printer can use."""
    dpi: float = PRINT_DPI
    if asset.kind == "image":
        dpi = min(_FINEST_EMBEDDED_DPI, layer.view.width / layer.box.width * POINTS_PER_INCH)
    width, height = (max(1, round(side * dpi / POINTS_PER_INCH)) for side in (layer.box.width, layer.box.height))
    return rasterise(asset, layer.view, width, height)


def round_corners(image: Image.Image, shape: Box, radius: float) -> Image.Image:
    """Clears what lies outside a rounded rectangle, given in the image's pixels."""
    mask = Image.new("L", (image.width * _SUPERSAMPLING, image.height * _SUPERSAMPLING))
    left, top = (math.floor(edge * _SUPERSAMPLING) for edge in (shape.x, shape.y))
    right, bottom = (math.ceil(edge * _SUPERSAMPLING) - 1 for edge in (shape.right, shape.bottom))
    ImageDraw.Draw(mask).rounded_rectangle((left, top, right, bottom), radius * _SUPERSAMPLING, 255)
    rounded = image.convert("RGBA")
    rounded.putalpha(ImageChops.multiply(rounded.getchannel("A"), mask.reduce(_SUPERSAMPLING)))
    return rounded
