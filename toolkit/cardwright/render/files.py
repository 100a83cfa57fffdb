"""Writes many faces as image files, on every core."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct, msgpack

from cardwright.model.face import Asset, Assets, Face
from cardwright.support.outputs import write
from cardwright.support.workers import Progress, map_batches

ImageFormat = Literal["png", "svg", "webp"]
_LARGEST_BATCH, _SMALLEST_BATCH = 40, 8


class Output(Struct, frozen=True):
    path: str
    format: ImageFormat
    dpi: float = 300
    bleed: bool = False


class Job(Struct, frozen=True):
    face: Face
    outputs: tuple[Output, ...]


def write_faces(jobs: Sequence[Job], assets: Assets, progress: Progress, task: str) -> None:
    # Faces with the same frame go together, so that it is still in a worker's memory.
    ordered = sorted(jobs, key=lambda job: [mark.asset for mark in job.face.marks[:6] if mark.role == "background"])
    size = max(_SMALLEST_BATCH, min(_LARGEST_BATCH, len(jobs) // 32))
    batches = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    done = 0
    progress(task, done, len(jobs))
    for written in map_batches(_write_batch, (_packed(batch, assets) for batch in batches), len(batches)):
        done += written
        progress(task, done, len(jobs))


def _packed(jobs: Sequence[Job], assets: Assets) -> bytes:
    """MessagePack crosses to a worker several times as fast as pickle."""
    keys = {key for job in jobs for key in job.face.asset_keys()}
    return msgpack.encode((jobs, {key: assets[key] for key in keys}))


def _write_batch(packed: bytes) -> int:
    jobs, assets = msgpack.decode(packed, type=tuple[list[Job], dict[str, Asset]])
    for job in jobs:
        for output in job.outputs:
            write(Path(output.path), _encoded(job.face, assets, output))
    return len(jobs)


def _encoded(face: Face, assets: Assets, output: Output) -> bytes | str:
    # Imported here, since a process that only hands out batches needs none of them.
    from cardwright.render.png import to_png
    from cardwright.render.raster import to_image
    from cardwright.render.vector import to_svg

    if output.format == "svg":
        return to_svg(face, assets, bleed=output.bleed)
    image = to_image(face, assets, dpi=output.dpi, bleed=output.bleed)
    if output.format == "png":
        return to_png(image, dpi=output.dpi)
    buffer = io.BytesIO()
    image.save(buffer, "WEBP", quality=82, method=2)
    return buffer.getvalue()
