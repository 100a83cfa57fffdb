"""Images of an exact size in pixels, made of whole faces: a sheet, a die's net, a shop's canvas."""

import io
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct, msgpack

from cardwright.core.output_files import write
from cardwright.core.workers import Progress, map_batches
from cardwright.drawing.face import POINTS_PER_INCH, Asset, Assets, Face

_FACES_IN_A_BATCH, _JPEG_QUALITY, _LIGHT_QUALITY = 12, 90, 70


class PlacedFace(Struct, frozen=True):
    face: Face
    left: int
    top: int
    width: int
    height: int
    """The pixels that the trimmed face fills, once it is turned."""
    turn: int = 0
    """Degrees clockwise."""
    margin: tuple[int, int, int, int] = (0, 0, 0, 0)
    """How far its outermost pixels are carried on to the left, top, right and bottom."""


class CompositeImage(Struct, frozen=True):
    path: str
    """A PNG, unless it ends in `.jpg`."""
    width: int
    height: int
    parts: tuple[PlacedFace, ...]
    dpi: int = 300
    is_light: bool = False
    """A JPEG that is to be a third of the size."""


def pixels_of(face: Face, dpi: float, longest: int) -> tuple[int, int]:
    scale = min(dpi / POINTS_PER_INCH, longest / max(face.width, face.height))
    return max(1, round(face.width * scale)), max(1, round(face.height * scale))


def alone(face: Face, path: Path, width: int, height: int) -> CompositeImage:
    return CompositeImage(str(path), width, height, (PlacedFace(face, 0, 0, width, height),))


def write_pictures(pictures: Sequence[CompositeImage], assets: Assets, progress: Progress, task: str) -> None:
    batches, faces = list[list[CompositeImage]](), _FACES_IN_A_BATCH
    for picture in pictures:
        if faces >= _FACES_IN_A_BATCH:
            batches.append([])
            faces = 0
        batches[-1].append(picture)
        faces += len(picture.parts)

    def packed(batch: list[CompositeImage]) -> bytes:
        keys = {key for picture in batch for part in picture.parts for key in part.face.asset_keys()}
        return msgpack.encode((batch, {key: assets[key] for key in keys}))

    done = 0
    progress(task, done, len(pictures))
    for written in map_batches(_write_batch, map(packed, batches), len(batches)):
        done += written
        progress(task, done, len(pictures))


def _write_batch(packed: bytes) -> int:
    pictures, assets = msgpack.decode(packed, type=tuple[list[CompositeImage], dict[str, Asset]])
    for picture in pictures:
        write(Path(picture.path), _encoded(picture, assets))
    return len(pictures)


def _encoded(picture: CompositeImage, assets: Assets) -> bytes:
    # Imported here, since a process that only hands out batches needs none of them.
    import numpy as np
    from PIL import Image

    from cardwright.drawing.render.png import to_png
    from cardwright.drawing.render.raster import to_image

    canvas = Image.new("RGB", (picture.width, picture.height))
    for part in picture.parts:
        size = (part.height, part.width) if part.turn % 180 else (part.width, part.height)
        image = to_image(part.face, assets, dpi=POINTS_PER_INCH * max(size) / max(part.face.width, part.face.height))
        image = image.resize(size, Image.Resampling.LANCZOS).rotate(-part.turn, expand=True)
        left, top, right, bottom = part.margin
        if any(part.margin):
            image = Image.fromarray(np.pad(np.asarray(image), ((top, bottom), (left, right), (0, 0)), "edge"))
        canvas.paste(image, (part.left - left, part.top - top))
    if not picture.path.endswith(".jpg"):
        return to_png(canvas, dpi=picture.dpi)
    buffer = io.BytesIO()
    if picture.is_light:
        canvas.save(buffer, "JPEG", quality=_LIGHT_QUALITY, optimize=True)
    else:  # Subsampled colour smears small coloured text.
        canvas.save(buffer, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
    return buffer.getvalue()
