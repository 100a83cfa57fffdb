"""Prepares a layer for a PDF: as vectors where that is safe, otherwise as an image."""

import io
import zlib
from collections.abc import Iterable
from itertools import accumulate
from pathlib import Path

from msgspec import Struct, msgpack, structs
from PIL import Image

from cardwright.core.cache import Cache
from cardwright.core.images import is_plain_jpeg
from cardwright.core.workers import Progress, map_batches
from cardwright.drawing.face import PRINT_DPI, Asset, Assets, Box, Face, Layer
from cardwright.drawing.render.layers import encoded, encoded_entry
from cardwright.drawing.render.pdf_file import PdfFile, PdfObject
from cardwright.drawing.render.pdf_forms import Form, as_form

_LAYERS_PER_BATCH = 8
_MOST_GROWTH = 9
_ROUNDING = 1e-6
_BYTES_A_PIXEL = 0.25
"""About what our own JPEGs take."""


class Pixels(Struct, frozen=True):
    width: int
    height: int
    colour: bytes
    """JPEG when there is no `alpha`; otherwise both are deflated."""
    alpha: bytes = b""


def merged(layers: Iterable[Layer]) -> list[Layer]:
    """As few layers as serve them all: one for each asset, unless a close crop would make that one enormous."""
    kept: dict[str, list[Layer]] = {}
    for layer in layers:
        others = kept.setdefault(layer.asset, [])
        if any(serves(other, layer) for other in others):
            continue
        for index, other in enumerate(others):
            both = _union(other, layer)
            if _area(both) <= _MOST_GROWTH * max(_area(other), _area(layer)):
                others[index] = both
                break
        else:
            others.append(layer)
    return [layer for others in kept.values() for layer in others]


def serves(stored: Layer, wanted: Layer) -> bool:
    """Whether `wanted` can be cut from `stored`, a layer of the same asset, with no loss of detail."""
    held, view = stored.view.grown(_ROUNDING), wanted.view
    is_inside = held.x <= view.x and held.y <= view.y and view.right <= held.right and view.bottom <= held.bottom
    return is_inside and _scale(wanted) <= _scale(stored) * 1.02


def _scale(layer: Layer) -> float:
    return layer.box.width / layer.view.width


def _area(layer: Layer) -> float:
    return layer.box.width * layer.box.height


def _union(one: Layer, other: Layer) -> Layer:
    finer = max(one, other, key=_scale)
    x, y = min(one.view.x, other.view.x), min(one.view.y, other.view.y)
    view = Box(x, y, max(one.view.right, other.view.right) - x, max(one.view.bottom, other.view.bottom) - y)
    return structs.replace(finer, box=view.mapped(finer.view, finer.box), view=view)


def in_batches(layers: list[Layer], assets: Assets) -> list[list[tuple[Layer, Asset]]]:
    """As `prepare` takes them."""
    work = [(layer, assets[layer.asset]) for layer in layers]
    return [work[start : start + _LAYERS_PER_BATCH] for start in range(0, len(work), _LAYERS_PER_BATCH)]


def prepare(work: list[tuple[Layer, Asset]]) -> list[Form | Pixels]:
    """The slow half, which runs in worker processes."""
    return [_prepare(layer, asset) for layer, asset in work]


def _prepare(layer: Layer, asset: Asset) -> Form | Pixels:
    if asset.kind == "drawing" and (form := _as_vectors(asset, layer.view)):
        return form
    if _is_best_as_it_is(layer, asset):
        return Pixels(round(asset.width), round(asset.height), asset.published())
    media_type, data = encoded(layer, asset)
    image = Image.open(io.BytesIO(data))
    if media_type == "image/jpeg":
        return Pixels(*image.size, data)
    colour, alpha = image.convert("RGB").tobytes(), image.getchannel("A").tobytes()
    return Pixels(*image.size, zlib.compress(colour), zlib.compress(alpha))


def _is_best_as_it_is(layer: Layer, asset: Asset) -> bool:
    """A JPEG that would hardly shrink. Compressing it again would only lose detail."""
    if asset.suffix != ".jpg":
        return False
    shown = layer.view.width * layer.view.height * min(1, PRINT_DPI / layer.dpi) ** 2
    size = len(asset.data) or Path(asset.path).stat().st_size
    return size <= _BYTES_A_PIXEL * shown and is_plain_jpeg(asset.read())


def to_store(layer: Layer, asset: Asset) -> Layer:
    """For a JPEG that goes in as it is, the layer that shows all of it at the same scale."""
    if not _is_best_as_it_is(layer, asset):
        return layer
    view = Box(0, 0, asset.width, asset.height)
    return structs.replace(layer, box=view.mapped(layer.view, layer.box), view=view)


def _vectors_entry(key: str, view: Box) -> str:
    return f"vectors of {key} {view}"


def _as_vectors(drawing: Asset, view: Box) -> Form | None:
    cache, name = Cache.named(drawing.scratch), _vectors_entry(drawing.key, view)
    if cache and (stored := cache.get(name)):
        return msgpack.decode(stored, type=Form | None)
    form = as_form(drawing, view)
    if cache:
        cache.put(name, msgpack.encode(form))
    return form


def fill_cache(faces: Iterable[Face], assets: Assets, progress: Progress, task: str) -> None:
    """Prepares on every core what several PDFs, written side by side, would each prepare again."""
    layers = merged(mark for face in faces for mark in face.marks if isinstance(mark, Layer))
    missing = [each for each in layers if _is_missing(each, assets[each.asset])]
    batches = in_batches(missing, assets)
    for done in accumulate(map_batches(_count_prepared, batches, len(batches))):
        progress(task, done, len(missing))


def _is_missing(layer: Layer, asset: Asset) -> bool:
    name = _vectors_entry(asset.key, layer.view) if asset.kind == "drawing" else encoded_entry(layer)
    cache = Cache.named(asset.scratch)
    return cache is not None and not cache.may_have(name) and not _is_best_as_it_is(layer, asset)


def _count_prepared(work: list[tuple[Layer, Asset]]) -> int:
    return len(prepare(work))


def embed(pdf: PdfFile, prepared: Form | Pixels) -> PdfObject:
    """An XObject that fills the unit square."""
    if isinstance(prepared, Form):
        return prepared.add_to(pdf)

    image = {"Type": "/XObject", "Subtype": "/Image", "BitsPerComponent": 8}
    image |= {"Width": prepared.width, "Height": prepared.height}
    if not prepared.alpha:
        return pdf.add_stream(prepared.colour, ColorSpace="/DeviceRGB", Filter="/DCTDecode", **image)
    mask = pdf.add_stream(prepared.alpha, ColorSpace="/DeviceGray", Filter="/FlateDecode", **image)
    return pdf.add_stream(prepared.colour, ColorSpace="/DeviceRGB", Filter="/FlateDecode", SMask=mask, **image)
