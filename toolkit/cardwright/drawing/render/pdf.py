"""Draws Faces into a PDF: vector text over layers that are each stored once."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import assert_never

from cardwright.core.errors import CardwrightError
from cardwright.core.messages import shortened
from cardwright.core.workers import Progress, silent, started_batches
from cardwright.drawing.face import Assets, Box, Clip, Face, GlyphRun, Layer, Mark, Pt
from cardwright.drawing.render import pdf_layers
from cardwright.drawing.render.pdf_file import PdfFile, PdfObject
from cardwright.drawing.render.pdf_fonts import EmbeddedFont
from cardwright.drawing.render.pdf_forms import Form
from cardwright.drawing.svg.geometry import rotation
from cardwright.drawing.svg.tree import short

_CIRCLE = 0.5523
"""How far along its tangents a quarter circle's control points lie."""


@lru_cache(maxsize=4_000)
def numbers(*values: float) -> str:
    return " ".join(short(value) for value in values)


def unit_square_to(box: Box) -> str:
    return f"{numbers(box.width, 0, 0, -box.height, box.x, box.bottom)} cm"


class PdfCanvas:
    """Pages are written as operators with y pointing down from the top left corner, as on a Face."""

    def __init__(self, assets: Assets, version: str = "1.7") -> None:
        self._assets = dict(assets)
        self._fonts: dict[str, EmbeddedFont] = {}
        self._named: dict[str, list[tuple[Layer, str]]] = {}
        """By their asset."""
        self._waiting: list[tuple[Layer, str]] = []
        self._embedded: dict[object, PdfObject] = {}
        self.pdf = PdfFile(version)
        self._resources = self.pdf.add(Font={}, XObject={})

    def add_assets(self, assets: Assets, marks: Iterable[Mark]) -> None:
        """Makes known those of `assets` that `marks` use."""
        self._assets.update({mark.asset: assets[mark.asset] for mark in marks})

    @contextmanager
    def preparing(self, faces: Iterable[Face], progress: Progress, task: str) -> Iterator[None]:
        """Converts the layers of these faces on every core, and begins while the block draws the pages."""
        for layer in pdf_layers.merged(mark for face in faces for mark in face.marks if isinstance(mark, Layer)):
            self._name(layer)
        with self._storing(progress, task):
            yield

    @contextmanager
    def _storing(self, progress: Progress = silent, task: str = "") -> Iterator[None]:
        wanted, self._waiting = self._waiting, []
        batches = pdf_layers.in_batches([layer for layer, _ in wanted], self._assets)
        with started_batches(pdf_layers.prepare, batches, len(batches)) as prepared:
            yield
            for done, ((layer, name), each) in enumerate(zip(wanted, chain.from_iterable(prepared), strict=True), 1):
                self._store(layer, name, each)
                progress(task, done, len(wanted))

    def _store(self, layer: Layer, name: str, prepared: Form | pdf_layers.Pixels) -> None:
        # Vectors serve at any size.
        key = (layer.asset, layer.view) if isinstance(prepared, Form) else name
        if key not in self._embedded:
            self._embedded[key] = pdf_layers.embed(self.pdf, prepared)
        self._resources["XObject"][name[1:]] = self._embedded[key]

    def add_object(self, drawable: PdfObject | None) -> str:
        """The name by which `Do` draws it."""
        name = f"L{len(self._resources['XObject'])}"
        self._resources["XObject"][name] = drawable
        return f"/{name}"

    def _name(self, layer: Layer) -> tuple[Layer, str]:
        """The part of an asset that the file will hold for this layer, and its name."""
        named = self._named.setdefault(layer.asset, [])
        if not (held := next((each for each in named if pdf_layers.serves(each[0], layer)), None)):
            held = pdf_layers.to_store(layer, self._assets[layer.asset]), self.add_object(None)
            named.append(held)
            self._waiting.append(held)
        return held

    def _layer(self, layer: Layer) -> str:
        stored, name = self._name(layer)
        is_whole = stored.view == layer.view
        box = layer.box if is_whole else stored.view.mapped(layer.view, layer.box)
        clip = "" if is_whole and not layer.radius else f"{outline(layer.box, layer.radius)} W n "
        clip += "".join(f"{_polygons(area)} W n " for area in layer.clips)
        return f"q {clip}{unit_square_to(box)} {name} Do Q"

    def face(self, face: Face, *, bleed: bool = False) -> str:
        """Operators that draw a face with its trim corner at the origin."""
        return f"q {outline(face.canvas(bleed), 0)} W n\n{self.marks(face.marks)}\nQ"

    def marks(self, marks: Sequence[Mark]) -> str:
        operators = []
        for mark in marks:
            match mark:
                case GlyphRun():
                    if not (shown := self._font(mark.asset).show(mark.glyphs)):
                        raise _missing_glyph(mark, marks)
                    place = f"{mark.size:g} 0 0 {-mark.size:g} {mark.x:g} {mark.y:g} cm"
                    if mark.turn:
                        place += f" {numbers(*rotation(-mark.turn))} cm"
                    operators.append(f"q {self.text_colour(mark)} {place} {shown} Q")
                case Layer():
                    operators.append(self._layer(mark))
                case _:
                    assert_never(mark)
        return "\n".join(operators)

    def text_colour(self, word: GlyphRun) -> str:
        return fill_colour(word.fill)

    def _font(self, key: str) -> EmbeddedFont:
        if key not in self._fonts:
            self._fonts[key] = EmbeddedFont(self.pdf, self._assets[key])
            self._resources["Font"][self._fonts[key].name[1:]] = self._fonts[key].dictionary
        return self._fonts[key]

    def add_page(self, width: Pt, height: Pt, operators: Iterable[str]) -> PdfObject:
        content = "\n".join((f"1 0 0 -1 0 {short(height)} cm", *operators))
        return self.pdf.add_page(
            MediaBox=[0, 0, round(width, 3), round(height, 3)],
            Resources=self._resources,
            Contents=self.pdf.add_stream(content.encode()),
        )

    def save(self, path: Path) -> None:
        with self._storing():
            for font in self._fonts.values():
                font.finish()
        self.pdf.save(path)


def _missing_glyph(word: GlyphRun, marks: Sequence[Mark]) -> CardwrightError:
    """`check` reports those on faces and in the rulebook. This catches every other word of the PDF."""
    character = next(text or "\ufffd" for glyph, _, _, text in word.glyphs if glyph == 0)[0]
    line = shortened("".join(mark.text for mark in marks if isinstance(mark, GlyphRun)).strip())
    return CardwrightError(
        f"missing-glyph: none of the game's fonts has `{character}` (U+{ord(character):04X}), which the PDF needs for "
        f"`{line}`; use another character, or add a font that has it under `fonts` in game.yaml"
    )


@lru_cache(maxsize=256)
def fill_colour(colour: str) -> str:
    return numbers(*(channel / 255 for channel in bytes.fromhex(colour[1:]))) + " rg"


def _polygons(area: Clip) -> str:
    steps = (f"{numbers(*point)} {'l' if at else 'm'}" for polygon in area for at, point in enumerate(polygon))
    return " ".join(steps) or "0 0 0 0 re"


def outline(box: Box, radius: Pt = 0) -> str:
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
