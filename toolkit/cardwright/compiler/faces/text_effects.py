"""Turns typeset text, and puts an outline or a shadow under it."""

import base64
from collections.abc import Iterator, Sequence

from msgspec import structs

from cardwright.compiler.faces.asset_library import AssetLibrary
from cardwright.compiler.faces.slots import TextSlot
from cardwright.drawing.face import Asset, Box, GlyphRun, Layer, Mark
from cardwright.drawing.svg import tree
from cardwright.drawing.svg.geometry import bounds, corners, rotation
from cardwright.drawing.svg.sanitiser import read_drawing
from cardwright.drawing.typeset.fonts import load_font

_SHADOW_OPACITY = 0.6


class TextEffects:
    def __init__(self, library: AssetLibrary) -> None:
        self._library = library
        self._drawings: dict[str, Asset] = {}
        self.keys: set[str] = set()

    def applied(self, marks: Sequence[Mark], slot: TextSlot) -> Sequence[Mark]:
        if slot.turn:
            marks = [self._turned(mark, slot) for mark in marks]
        runs = [mark for mark in marks if isinstance(mark, GlyphRun)]
        return [*self._underlay(runs, slot), *marks] if runs and (slot.outline or slot.shadow) else marks

    def _turned(self, mark: Mark, slot: TextSlot) -> Mark:
        box = slot.text_box.box
        matrix = rotation(slot.turn, box.x + box.width / 2, box.y + box.height / 2)
        if isinstance(mark, GlyphRun):
            x, y = matrix.point(mark.x, mark.y)
            return structs.replace(mark, x=round(x, 2), y=round(y, 2), turn=float(slot.turn))
        icon, own = self._library.assets[mark.asset], Box(0, 0, mark.box.width, mark.box.height)
        link = f"data:image/{'svg+xml' if icon.kind == 'drawing' else 'png'};base64,"
        image = (
            f'<image transform="rotate({slot.turn})" width="{own.width}" height="{own.height}" '
            f'href="{link}{base64.b64encode(icon.read()).decode()}"/>'
        )
        view = bounds([rotation(slot.turn).point(*corner) for corner in corners(own)])
        return self._layer(image, view, *matrix.point(mark.box.x, mark.box.y), mark)

    def _underlay(self, runs: list[GlyphRun], slot: TextSlot) -> Iterator[Layer]:
        """Measured from the first word, so that the same words share one drawing wherever they lie.

        The words themselves stay text. This has the role of art, which a low-ink print leaves out.
        """
        first, paths, points = runs[0], [], []
        ink, width = slot.outline or ("", 0.0)
        for run in runs:
            font = load_font(self._library.assets[run.asset])
            matrix = rotation(run.turn)._replace(e=run.x - first.x, f=run.y - first.y)
            for glyph, x, y, _ in run.glyphs:
                if outline := font.outline(glyph):
                    left, base = matrix.point(x * run.size, y * run.size)
                    scale = run.size / font.units
                    place = f"translate({left:.2f} {base:.2f}) rotate({run.turn:g}) scale({scale:.6f})"
                    paths.append(f'<path transform="{place}" stroke-width="{2 * width / scale:.1f}" d="{outline}"/>')
                    points.append((left, base))
        shapes, reach = "", 1.5 * max(run.size for run in runs) + width
        if slot.shadow:
            shade, across, down = slot.shadow
            paint = f'fill="{shade}" stroke="{shade}" opacity="{_SHADOW_OPACITY}"'
            shapes += f'<g transform="translate({across} {down})" {paint}>{"".join(paths)}</g>'
            reach += max(abs(across), abs(down))
        if ink:
            shapes += f'<g fill="{ink}" stroke="{ink}">{"".join(paths)}</g>'
        if paths:
            yield self._layer(f'<g stroke-linejoin="round">{shapes}</g>', bounds(points).grown(reach), first.x, first.y)

    def _layer(self, shapes: str, view: Box, x: float, y: float, like: Layer | None = None) -> Layer:
        view = Box(*(round(measure, 2) for measure in structs.astuple(view)))
        markup = f'<svg xmlns="{tree.NAMESPACE}" viewBox="{tree.box_text(view)}">{shapes}</svg>'
        if markup not in self._drawings:
            asset = read_drawing(markup.encode(), "", self._library.surroundings)
            self._drawings[markup] = self._library.assets.setdefault(asset.key, asset)
            self.keys.add(asset.key)
        box = Box(round(x + view.x, 2), round(y + view.y, 2), view.width, view.height)
        return Layer(self._drawings[markup].key, box, Box(0, 0, view.width, view.height), like.role if like else "art")
