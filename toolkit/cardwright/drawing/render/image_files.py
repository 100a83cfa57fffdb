"""Writes many faces as image files, on every core."""

import hashlib
import io
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Literal

from msgspec import Struct, msgpack, structs

from cardwright.core.ledger import NO_LEDGER, TRUSTS_DATES, Ledger
from cardwright.core.output_files import write
from cardwright.core.workers import Progress, map_batches
from cardwright.drawing.face import Asset, Assets, Face, Layer

ImageFormat = Literal["png", "svg", "webp"]
PngColours = Literal["exact", "rounded", "fewest"]
"""Each gives a smaller file than the one before."""
_LARGEST_BATCH, _SMALLEST_BATCH = 40, 2
_FACES_WORTH_SHARING, _FACES_WORTH_SHARING_LAYERS = 8, 96


class ImageFile(Struct, frozen=True):
    path: str
    """Empty to make only the layers' pixels, for later."""
    format: ImageFormat
    dpi: float = 300
    bleed: bool = False
    colours: PngColours = "exact"
    is_thumbnail: bool = False
    """Of an SVG that is drawn too."""


class FaceJob(Struct, frozen=True):
    face: Face
    outputs: tuple[ImageFile, ...]


class _Batch(Struct):
    jobs: Sequence[FaceJob]
    assets: dict[str, Asset]
    wants_digests: bool


def write_faces(
    jobs: Sequence[FaceJob],
    assets: Assets,
    progress: Progress,
    task: str,
    ledger: Ledger = NO_LEDGER,
    *,
    digests: bool = False,
) -> None:
    """An image that the ledger shows to be unchanged is kept from the last build.

    With `digests`, the workers also hash what they write, for `Ledger.digest_of`.
    """
    jobs = _merged(jobs)
    total = len(jobs)
    recipes = {path: recipe for job in jobs for path, recipe in _recipes(job) if ledger.covers(path)}
    kept = ledger.reuse(recipes)
    left = (FaceJob(job.face, tuple(each for each in job.outputs if each.path not in kept)) for job in jobs)
    jobs = [job for job in left if job.outputs]
    # Faces with the same frame go together, so that it is still in a worker's memory.
    ordered = sorted(jobs, key=lambda job: [mark.asset for mark in job.face.marks[:6] if mark.role == "background"])
    batches = list(_in_batches(ordered))
    if len(jobs) > _FACES_WORTH_SHARING_LAYERS:
        batches[:0] = ([job] for job in _shared_layers(batches[0], assets))
    if len(jobs) > 1:  # `serve` asks for one face after another, and they share their frames.
        uses = Counter(mark.asset for job in jobs for mark in job.face.marks if isinstance(mark, Layer))
        assets = {key: structs.replace(each, is_on_one_face=uses[key] == 1) for key, each in assets.items()}
    done = total - len(jobs)
    progress(task, done, total)
    packed = (_packed(batch, assets, bool(recipes) and (digests or not TRUSTS_DATES)) for batch in batches)
    for written, hashed in map_batches(_write_batch, packed, len(batches)):
        ledger.record({path: (recipes[path], digest) for path, digest in hashed.items() if path in recipes})
        done += written
        progress(task, done, total)


def _merged(jobs: Iterable[FaceJob]) -> list[FaceJob]:
    """One for each face, so that its pictures are still in memory for all its images."""
    merged: dict[int, FaceJob] = {}
    for job in jobs:
        earlier = merged.get(id(job.face))
        merged[id(job.face)] = FaceJob(job.face, earlier.outputs + job.outputs) if earlier else job
    return list(merged.values())


def _in_batches(jobs: list[FaceJob]) -> Iterator[list[FaceJob]]:
    """Smaller and smaller, so that no core is left with a long one at the end."""
    start, least = 0, _SMALLEST_BATCH if len(jobs) > _FACES_WORTH_SHARING else len(jobs)
    while start < len(jobs):
        size = max(least, min(_LARGEST_BATCH, (len(jobs) - start) // 32))
        yield jobs[start : start + size]
        start += size


def _shared_layers(first: Sequence[FaceJob], assets: Assets) -> Iterator[FaceJob]:
    """Each worker would begin by rasterising the same frame. Given a layer each, they share it through the cache."""
    face, rasters = first[0].face, [each for each in first[0].outputs if each.format != "svg"]
    for mark in face.marks if rasters else ():
        if isinstance(mark, Layer) and assets[mark.asset].scratch and mark in first[-1].face.marks:
            yield FaceJob(structs.replace(face, marks=(mark,)), (structs.replace(rasters[0], path=""),))


def _recipes(job: FaceJob) -> Iterator[tuple[str, bytes]]:
    """A face names its fonts and pictures by their content, so this is all that an image depends on."""
    face = hashlib.sha256(msgpack.encode(job.face)).digest()
    for output in job.outputs:
        yield output.path, hashlib.sha256(face + msgpack.encode(structs.replace(output, path=""))).digest()[:16]


def _packed(jobs: Sequence[FaceJob], assets: Assets, wants_digests: bool) -> _Batch:
    keys = {key for job in jobs for key in job.face.asset_keys()}
    return _Batch(jobs, {key: assets[key] for key in keys}, wants_digests)


def _write_batch(batch: _Batch) -> tuple[int, dict[str, str]]:
    digests = {}
    for job in batch.jobs:
        encoded = cache(partial(_encoded, job.face, batch.assets))  # A pack and the wiki have the same SVG.
        for output in job.outputs:
            if not output.path:
                from cardwright.drawing.render.raster import stamps_of

                stamps_of(job.face, batch.assets, dpi=output.dpi, bleed=output.bleed)
                return 0, {}
            write(Path(output.path), data := encoded(structs.replace(output, path="")))
            digests[output.path] = hashlib.sha256(data).hexdigest() if batch.wants_digests else ""
    return len(batch.jobs), digests


def _encoded(face: Face, assets: Assets, output: ImageFile) -> bytes:
    # Imported here, since a process that only hands out batches needs none of them.
    from cardwright.drawing.render.layers import as_embedded
    from cardwright.drawing.render.png import face_to_png, to_smallest_png
    from cardwright.drawing.render.raster import to_image
    from cardwright.drawing.render.vector import to_svg

    if output.format == "svg":
        return to_svg(face, assets, bleed=output.bleed).encode()
    if output.format == "png" and output.colours != "fewest":
        return face_to_png(face, assets, dpi=output.dpi, bleed=output.bleed, rounded=output.colours == "rounded")
    if output.is_thumbnail:
        face, assets = as_embedded(face, assets)
    image = to_image(face, assets, dpi=output.dpi, bleed=output.bleed)
    if output.format == "png":
        return to_smallest_png(image, dpi=output.dpi)
    buffer = io.BytesIO()
    image.save(buffer, "WEBP", quality=76, method=2)
    return buffer.getvalue()
