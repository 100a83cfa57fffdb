"""Draws Faces into a PDF: vector text over layers that are each stored once."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import assert_never

import pikepdf
from pikepdf import Dictionary, Name

from cardwright.model.face import Assets, Box, Face, GlyphRun, Layer, Mark, Pt
from cardwright.render import pdf_layers
from cardwright.render.pdf_fonts import EmbeddedFont
from cardwright.support.workers import Progress, map_batches
from cardwright.svg.tree import short

_LAYERS_PER_BATCH = 8
_CIRCLE = 0.5523
"""How far along its tangents a quarter circle's control points lie."""


def numbers(*values: float) -> str:
    return " ".join(short(value) for value in values)


class PdfCanvas:
    """Pages are written as operators with y pointing down from the top left corner, as on a Face."""

    def __init__(self, assets: Assets) -> None:
        self.pdf = pikepdf.new()
        self._assets = assets
        self._fonts: dict[str, EmbeddedFont] = {}
        self._layers: dict[object, str] = {}
        self._resources = self.pdf.make_indirect(Dictionary(Font=Dictionary(), XObject=Dictionary()))

    def add_layers(self, faces: Iterable[Face], progress: Progress, task: str) -> None:
        """Stores the layers of the faces that are to be drawn, converting them on every core."""
        layers = (mark for face in faces for mark in face.marks if isinstance(mark, Layer))
        wanted = {self._identity(layer): (layer, self._assets[layer.asset]) for layer in layers}
        keys = [key for key in wanted if key not in self._layers]
        starts = range(0, len(keys), _LAYERS_PER_BATCH)
        batches = ([wanted[key] for key in keys[start : start + _LAYERS_PER_BATCH]] for start in starts)
        results = (each for batch in map_batches(pdf_layers.prepare, batches, len(starts)) for each in batch)
        for done, (key, prepared) in enumerate(zip(keys, results, strict=True), start=1):
            self._layers[key] = name = f"/L{len(self._layers)}"
            self._resources.XObject[name] = pdf_layers.embed(self.pdf, prepared)
            progress(task, done, len(keys))

    def _identity(self, layer: Layer) -> object:
        return pdf_layers.identity(layer, self._assets[layer.asset])

    def face(self, face: Face, *, bleed: bool = False) -> str:
        """Operators that draw a face with its trim corner at the origin."""
        return f"q {_outline(face.canvas(bleed), 0)} W n\n{self.marks(face.marks)}\nQ"

    def marks(self, marks: Sequence[Mark]) -> str:
        operators = []
        for mark in marks:
            match mark:
                case GlyphRun():
                    place = f"{mark.size:g} 0 0 {-mark.size:g} {mark.x:g} {mark.y:g} cm"
                    shown = self._font(mark.asset).show(mark.glyphs)
                    operators.append(f"q {_fill(mark.fill)} {place} {shown} Q")
                case Layer():
                    box = mark.box
                    clip = f"{_outline(box, mark.radius)} W n " if mark.radius else ""
                    place = numbers(box.width, 0, 0, -box.height, box.x, box.bottom)
                    operators.append(f"q {clip}{place} cm {self._layers[self._identity(mark)]} Do Q")
                case _:
                    assert_never(mark)
        return "\n".join(operators)

    def _font(self, key: str) -> EmbeddedFont:
        if key not in self._fonts:
            self._fonts[key] = EmbeddedFont(self.pdf, self._assets[key])
            self._resources.Font[self._fonts[key].name] = self._fonts[key].dictionary
        return self._fonts[key]

    def add_page(self, width: Pt, height: Pt, operators: Iterable[str]) -> None:
        content = "\n".join((f"1 0 0 -1 0 {short(height)} cm", *operators))
        page = Dictionary(
            Type=Name.Page,
            MediaBox=[0, 0, round(width, 3), round(height, 3)],
            Resources=self._resources,
            Contents=self.pdf.make_stream(content.encode()),
        )
        self.pdf.pages.append(pikepdf.Page(self.pdf.make_indirect(page)))

    def save(self, path: Path) -> None:
        for font in self._fonts.values():
            font.finish()
        with path.open("wb") as file:
            streams = pikepdf.ObjectStreamMode.generate
            self.pdf.save(file, min_version="1.7", deterministic_id=True, object_stream_mode=streams)


@lru_cache(maxsize=256)
def _fill(colour: str) -> str:
    return numbers(*(channel / 255 for channel in bytes.fromhex(colour[1:]))) + " rg"


def _outline(box: Box, radius: Pt) -> str:
    if not radius:
        return numbers(box.x, box.y, box.width, box.height) + " re"
    steps, pull = [numbers(box.x + radius, box.y) + " m"], radius * (1 - _CIRCLE)
    corners = (
        (box.right, box.y, 1, 0),
        (box.right, box.bottom, 0, 1),
        (box.x, box.bottom, -1, 0),
        (box.x, box.y, 0, -1),
    )
    for x, y, across, down in corners:
        steps.append(numbers(x - across * radius, y - down * radius) + " l")
        controls = (x - across * pull, y - down * pull, x - down * pull, y + across * pull)
        steps.append(numbers(*controls, x - down * radius, y + across * radius) + " c")
    return " ".join(steps) + " h"
