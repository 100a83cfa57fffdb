"""A font file as HarfBuzz sees it: coverage, shaping and outlines."""

from __future__ import annotations

from functools import lru_cache

import uharfbuzz as hb
from msgspec import Struct

from cardwright.drawing.face import Asset, Glyph


class Shaped(Struct, frozen=True):
    """Glyphs and their measures, in ems. `above` and `below` are how far the ink reaches from the baseline."""

    glyphs: tuple[Glyph, ...]
    advance: float
    above: float
    below: float


class _PathPen:
    """Collects an outline as SVG path data, with y pointing down."""

    def __init__(self) -> None:
        self.steps: list[str] = []

    def _step(self, letter: str, *points: tuple[float, float]) -> None:
        self.steps.append(letter + " ".join(f"{round(x, 1):g} {round(-y, 1) + 0:g}" for x, y in points))

    def moveTo(self, point: tuple[float, float]) -> None:
        self._step("M", point)

    def lineTo(self, point: tuple[float, float]) -> None:
        self._step("L", point)

    def qCurveTo(self, *points: tuple[float, float]) -> None:
        self._step("Q", *points)

    def curveTo(self, *points: tuple[float, float]) -> None:
        self._step("C", *points)

    def closePath(self) -> None:
        self.steps.append("Z")


class Font:
    def __init__(self, asset: Asset) -> None:
        self.asset = asset
        self.face = hb.Face(asset.read())
        self.harfbuzz = hb.Font(self.face)
        if asset.weight:
            self.harfbuzz.set_variations({"wght": asset.weight})
        self.units: int = self.face.upem
        self.characters = frozenset(map(chr, self.face.unicodes))
        capital = self.harfbuzz.get_nominal_glyph(ord("H"))
        self.cap_height: float = self.harfbuzz.get_glyph_extents(capital).y_bearing / self.units if capital else 0.7
        self.shape = lru_cache(maxsize=30_000)(self._shape)
        self.outline = lru_cache(maxsize=None)(self._outline)

    def _shape(self, text: str, tracking: float = 0, right_to_left: bool = False, language: str = "und") -> Shaped:
        buffer = hb.Buffer()
        buffer.add_codepoints([ord(character) for character in text])
        buffer.guess_segment_properties()
        buffer.direction = "rtl" if right_to_left else "ltr"
        # Otherwise HarfBuzz takes the language from the locale, and two machines draw different glyphs.
        buffer.language = language
        tracking = 0 if right_to_left else tracking  # Tracking would pull joined letters apart.
        hb.shape(self.harfbuzz, buffer, {"liga": not tracking})
        starts = sorted({info.cluster for info in buffer.glyph_infos})
        clusters = {start: text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=True)}
        glyphs, pen, above, below = [], 0.0, 0.0, 0.0
        shaped = list(zip(buffer.glyph_infos, buffer.glyph_positions, strict=True))
        spacing = {info.cluster for info, position in shaped if position.x_advance}
        for info, position in shaped:
            x, y = pen + position.x_offset / self.units, -position.y_offset / self.units
            # A letter's text goes with its body rather than its dots, which come first in right-to-left text.
            is_mark = not position.x_advance and info.cluster in spacing
            place = (round(x, 4) + 0, round(y, 4) + 0)  # Never -0.0, which equals 0.0 and is written otherwise.
            glyphs.append((info.codepoint, *place, "" if is_mark else clusters.pop(info.cluster, "")))
            pen += position.x_advance / self.units + (tracking if position.x_advance else 0)
            if ink := self.harfbuzz.get_glyph_extents(info.codepoint):
                above = max(above, ink.y_bearing / self.units - y)
                below = max(below, y - (ink.y_bearing + ink.height) / self.units)
        return Shaped(tuple(glyphs), pen, above, below)

    def _outline(self, glyph: int) -> str:
        """SVG path data in font units."""
        pen = _PathPen()
        self.harfbuzz.draw_glyph_with_pen(glyph, pen)
        return "".join(pen.steps)

    def advance(self, glyph: int) -> float:
        """A glyph's own width in ems, before kerning."""
        return float(self.harfbuzz.get_glyph_h_advance(glyph)) / self.units


@lru_cache(maxsize=128)
def load_font(asset: Asset) -> Font:
    return Font(asset)
