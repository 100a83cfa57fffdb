"""Draws Faces with little ink: black text over the outlines of the frame, and no art.

The outlines are traced from the frame's pixels. So any frame works, and what it shows by shape, such as a row of dots
or a wall, survives.
"""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import numpy as np
from msgspec import structs

from cardwright.core.workers import Progress, map_batches
from cardwright.drawing.face import PRINT_DPI, Asset, Assets, Face, GlyphRun, Layer, Mark
from cardwright.drawing.render.pdf import PdfCanvas, outline, unit_square_to
from cardwright.drawing.render.raster import to_image

_FRAMES_PER_BATCH = 6
_EDGE_CONTRAST = 40
"""Of 255, between pixels two apart. Fainter changes are texture."""


class LineArtCanvas(PdfCanvas):
    def __init__(self, assets: Assets) -> None:
        super().__init__(assets)
        self._traced: dict[Face, str] = {}

    @contextmanager
    def preparing(self, faces: Iterable[Face], progress: Progress, task: str) -> Iterator[None]:
        frames = [frame for frame in dict.fromkeys(map(_frame, faces)) if frame not in self._traced]
        starts = range(0, len(frames), _FRAMES_PER_BATCH)
        batches = (list(map(self._with_assets, frames[start : start + _FRAMES_PER_BATCH])) for start in starts)
        results = (each for batch in map_batches(_trace, batches, len(starts)) for each in batch)
        for done, (frame, traced) in enumerate(zip(frames, results, strict=True), start=1):
            self._keep(frame, *traced)
            progress(task, done, len(frames))
        yield

    def _with_assets(self, frame: Face) -> tuple[Face, dict[str, Asset]]:
        return frame, {key: self._assets[key] for key in frame.asset_keys()}

    def _keep(self, frame: Face, width: int, height: int, bits: bytes) -> None:
        size = {"Width": width, "Height": height, "ImageMask": True}
        mask = self.pdf.add_stream(bits, Type="/XObject", Subtype="/Image", Filter="/FlateDecode", **size)
        self._traced[frame] = self.add_object(mask)

    def face(self, face: Face, *, bleed: bool = False) -> str:
        frame, trim = _frame(face), face.canvas(False)
        if frame not in self._traced:
            self._keep(frame, *_trace([self._with_assets(frame)])[0])
        text: list[Mark] = [
            structs.replace(mark, fill="#000000") if isinstance(mark, GlyphRun) else mark
            for mark in face.marks
            if isinstance(mark, GlyphRun) or mark.role == "text"
        ]
        lines = f"q .25 g {unit_square_to(trim)} {self._traced[frame]} Do Q .6 G .4 w {outline(trim, face.corner)} S"
        return f"q {outline(trim)} W n {lines}\n{self.marks(text)}\nQ"


def _frame(face: Face) -> Face:
    """What is traced, which many faces share."""
    layers = tuple(mark for mark in face.marks if isinstance(mark, Layer) and mark.role in ("background", "emblem"))
    return Face("", face.width, face.height, 0, 0, layers)


def _trace(work: list[tuple[Face, dict[str, Asset]]]) -> list[tuple[int, int, bytes]]:
    traced = []
    for frame, assets in work:
        image = to_image(frame, assets, dpi=PRINT_DPI)
        is_edge = np.zeros((image.height, image.width), bool)
        for channel in image.split():
            levels = np.asarray(channel, np.int16)
            is_edge[1:-1] |= abs(levels[2:] - levels[:-2]) > _EDGE_CONTRAST
            is_edge[:, 1:-1] |= abs(levels[:, 2:] - levels[:, :-2]) > _EDGE_CONTRAST
        traced.append((image.width, image.height, zlib.compress(np.packbits(~is_edge, axis=1).tobytes())))
    return traced
