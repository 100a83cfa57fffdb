"""A picture made of whole faces, with shapes and words over them.

It needs drawings that its pack lacks, so draw it with its own assets: `to_svg(figure, figure.assets)`.
"""

from collections import ChainMap
from typing import Literal

from msgspec import Struct, structs

from cardwright.core.content_keys import content_key
from cardwright.drawing.face import Asset, Assets, Box, Face, Layer, Mark, Pt
from cardwright.drawing.render.vector import to_svg
from cardwright.drawing.svg.tree import NAMESPACE
from cardwright.drawing.typeset.fitting import typeset
from cardwright.drawing.typeset.lines import TextBox
from cardwright.drawing.typeset.words import StyledText, Typeface
from cardwright.pack.contents import Pack

INK = "#1b1d1f"


class FaceInFigure(Struct, frozen=True):
    face: Face
    box: Box
    turn: int = 0
    """Degrees clockwise."""

    @property
    def scale(self) -> float:
        return max(self.box.width, self.box.height) / max(self.face.width, self.face.height)


class Figure(Face, frozen=True):
    assets: Assets
    """The pack's assets and the figure's own."""
    parts: tuple[FaceInFigure | Mark, ...]
    """The same picture as `marks`, for a back end that can turn a face without copying it."""


def drawing(box: Box, body: str) -> Asset:
    """SVG shapes, in points from the corner of a page as large as `box`."""
    size = f'width="{box.width:g}" height="{box.height:g}" viewBox="0 0 {box.width:g} {box.height:g}"'
    data = f'<svg xmlns="{NAMESPACE}" {size}>{body}</svg>'.encode()
    return Asset(content_key(data), "drawing", ".svg", box.width, box.height, data=data)


class Sketch:
    """Collects the parts of a Figure, back to front."""

    def __init__(self, pack: Pack) -> None:
        self._assets, self.typeface = (
            pack.assets,
            Typeface(list(pack.families.values()), pack.assets, pack.meta.language),
        )
        self._scratch = next(iter(pack.assets.values())).scratch
        self._own: dict[str, Asset] = {}
        self._parts: list[FaceInFigure | Mark] = []

    def face(self, face: Face, box: Box, turn: int = 0) -> None:
        self._parts.append(FaceInFigure(face, box, turn))

    def shapes(self, box: Box, body: str) -> None:
        self._parts.append(self._layer(box, body))

    def text(
        self, text: str, box: Box, size: Pt, fill: str = INK, align: Literal["start", "center"] = "center"
    ) -> None:
        text_box = TextBox(box, size, min(size, 2), fill, align, "middle", max_lines=1)
        self._parts += typeset([(StyledText(text, bold=align == "center"),)], self.typeface, text_box).marks

    def badge(self, text: str, box: Box, colour: str, *, is_filled: bool = True) -> None:
        middle = box.width / 2
        fill, ink = (colour, "#ffffff") if is_filled else ("#ffffff", colour)
        circle = f'<circle cx="{middle:g}" cy="{middle:g}"'
        ring = f'{circle} r="{middle * 0.8:g}" fill="{fill}" stroke="{colour}" stroke-width="{middle * 0.18:g}"/>'
        self.shapes(box, f'{circle} r="{middle:g}" fill="#fff"/>{ring}')
        self.text(text, box, round(box.width * 0.6, 2), ink)

    def finish(self, title: str, width: Pt, height: Pt) -> Figure:
        marks = tuple(self._flattened(each) if isinstance(each, FaceInFigure) else each for each in self._parts)
        return Figure(title, width, height, 0, 0, marks, ChainMap(self._own, self._assets), tuple(self._parts))

    def _layer(self, box: Box, body: str, radius: Pt = 0) -> Layer:
        asset = structs.replace(drawing(box, body), scratch=self._scratch)
        self._own[asset.key] = asset
        return Layer(asset.key, box, Box(0, 0, box.width, box.height), "emblem", radius)

    def _flattened(self, part: FaceInFigure) -> Layer:
        face, box = part.face, part.box
        whole = to_svg(face, self._assets).partition("\n")[2]
        place = f"translate({box.width / 2:g} {box.height / 2:g}) rotate({part.turn}) scale({part.scale:g})"
        frame = f'x="{-face.width / 2:g}" y="{-face.height / 2:g}" width="{face.width:g}" height="{face.height:g}"'
        return self._layer(box, f'<g transform="{place}"><svg {frame}>{whole}</g>', face.corner * part.scale)
