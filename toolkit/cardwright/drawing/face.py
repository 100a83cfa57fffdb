"""The display list: everything about a face is decided here, and back ends only draw it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Literal

from msgspec import Struct

from cardwright.core.content_keys import content_key
from cardwright.core.errors import CardwrightError

Pt = float
Point = tuple[float, float]
Clip = tuple[tuple[Point, ...], ...]
"""An area, as polygons that are filled by the non-zero rule."""
Role = Literal["background", "art", "text", "emblem"]
POINTS_PER_INCH = 72
PRINT_DPI = 300


class Size(Struct, frozen=True):
    """Its size in points, 72 to the inch."""

    width: Pt
    """The trimmed width."""
    height: Pt
    """The trimmed height."""
    bleed: Pt
    """How far the artwork runs past the trim."""
    corner: Pt
    """The radius of the corners."""


class Box(Struct, frozen=True, array_like=True, gc=False):
    x: float
    """Its left edge."""
    y: float
    """Its top edge."""
    width: float
    """Its width."""
    height: float
    """Its height."""

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def grown(self, margin: float) -> Box:
        return Box(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)

    def overlap(self, other: Box) -> Box | None:
        x, y = max(self.x, other.x), max(self.y, other.y)
        width, height = min(self.right, other.right) - x, min(self.bottom, other.bottom) - y
        return Box(x, y, width, height) if width > 0 and height > 0 else None

    def mapped(self, source: Box, target: Box) -> Box:
        """Where this box lands when `source` is stretched over `target`."""
        across, down = target.width / source.width, target.height / source.height
        x, y = target.x + (self.x - source.x) * across, target.y + (self.y - source.y) * down
        return Box(x, y, self.width * across, self.height * down)


class Asset(Struct, frozen=True, omit_defaults=True):
    """A font, a sanitised drawing or a photograph, named by a hash of its content.

    Large ones stay on disk and are read when drawn, which keeps memory flat.
    """

    key: str
    kind: Literal["font", "drawing", "image"]
    suffix: str
    width: float = 0.0
    height: float = 0.0
    weight: float = 0.0
    """For a variable font, the weight to draw."""
    license: str = ""
    data: bytes = b""
    path: str = ""
    scratch: str = ""
    """The folder of a cache for its pixels, so that it is rasterised only once."""
    source: str = ""
    """The project's file that a drawing was made from, for messages."""
    is_shared: bool = False
    """Whether other languages will draw it too, which makes even a photograph's pixels worth caching."""
    is_on_one_face: bool = False
    """Of those being drawn. What is drawn from it is then not kept in memory, where it would crowd out what recurs."""

    def read(self) -> bytes:
        data = self.data or Path(self.path).read_bytes()
        if self.scratch and not self.data and self.key != self.key_for(data, self.kind, self.weight):
            # What is drawn from it would be remembered under the key of its old content.
            raise CardwrightError(f"{self.path} was saved during the build; run the command again")
        return data

    def published(self) -> bytes:
        """The bytes that may leave the project: for a photograph, only what is seen in it."""
        from cardwright.core.images import strip_unseen

        return strip_unseen(self.read(), is_inspected=True) if self.kind == "image" else self.read()

    @staticmethod
    def key_for(data: bytes, kind: str = "image", weight: float = 0) -> str:
        return content_key(data + str(float(weight)).encode() if kind == "font" else data)

    def __hash__(self) -> int:
        return hash(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Asset) and self.key == other.key


Assets = Mapping[str, Asset]


class Layer(Struct, frozen=True, array_like=True, tag="layer", gc=False):
    """The part `view` of a drawing or photograph, stretched over `box`."""

    asset: str
    box: Box
    view: Box
    role: Role
    radius: Pt = 0
    clips: tuple[Clip, ...] = ()
    """Only what lies in all of these is drawn."""

    @property
    def dpi(self) -> float:
        """For a photograph, whose view is in pixels."""
        return self.view.width / self.box.width * POINTS_PER_INCH


Glyph = tuple[int, float, float, str]
"""A glyph's id, its x and y in ems from the run's origin (y down), and the characters that it stands for."""


class GlyphRun(Struct, frozen=True, array_like=True, tag="glyphs", gc=False):
    """Glyphs of one font and colour on a baseline: usually a word and the space after it."""

    asset: str
    size: Pt
    fill: str
    x: Pt
    y: Pt
    glyphs: tuple[Glyph, ...]
    text: str
    role: Role = "text"
    turn: float = 0.0
    """Degrees clockwise, about its origin."""


Mark = Layer | GlyphRun


class Face(Struct, frozen=True):
    """One side of a piece, in points from its top-left trim corner."""

    title: str
    width: Pt
    height: Pt
    bleed: Pt
    corner: Pt
    marks: tuple[Mark, ...]
    """Back to front."""

    def canvas(self, bleed: bool) -> Box:
        return Box(0, 0, self.width, self.height).grown(self.bleed if bleed else 0)

    def asset_keys(self) -> Iterator[str]:
        return (mark.asset for mark in self.marks)


class Family(Struct, frozen=True):
    """The asset keys of a typeface's four styles."""

    regular: str
    bold: str
    italic: str
    bold_italic: str

    def pick(self, bold: bool, italic: bool) -> str:
        return (self.regular, self.bold, self.italic, self.bold_italic)[bold + 2 * italic]
