"""Draws a face's boxes, trim and safe zone over it, for whoever is working on its frame."""

from collections.abc import Iterator
from html import escape

from msgspec import structs

from cardwright.compiler.faces.asset_library import AssetLibrary
from cardwright.compiler.faces.frames import FrameLayout
from cardwright.compiler.faces.slots import PictureSlot
from cardwright.core.messages import shortened
from cardwright.drawing.face import Box, Face, Layer, Pt
from cardwright.drawing.svg import tree
from cardwright.drawing.svg.geometry import path_data
from cardwright.drawing.svg.sanitiser import read_drawing

_TRIM, _SAFE_ZONE, _TEXT, _PICTURE, _KEEP_CLEAR = "#ff2020", "#00b341", "#e600d2", "#0090ff", "#ff9500"


def with_guides(face: Face, layout: FrameLayout | None, safe_zone: Pt, library: AssetLibrary) -> Face:
    trim, whole = face.canvas(False), face.canvas(True)
    shapes = [
        f'<path d="{_path(whole)}{_path(trim)}" fill="{_TRIM}" fill-opacity=".25" fill-rule="evenodd"/>',
        _line(_path(trim), _TRIM),
        _line(_path(trim.grown(-safe_zone)), _SAFE_ZONE),
        *(_slots(layout) if layout else ()),
    ]
    markup = f'<svg xmlns="{tree.NAMESPACE}" viewBox="{tree.box_text(whole)}">{"".join(shapes)}</svg>'
    asset = read_drawing(markup.encode(), "", library.surroundings)
    library.assets[asset.key] = asset
    guides = Layer(asset.key, whole, Box(0, 0, whole.width, whole.height), "text")
    return structs.replace(face, marks=(*face.marks, guides))


def _slots(layout: FrameLayout) -> Iterator[str]:
    for picture in layout.pictures:
        if isinstance(picture, PictureSlot):
            yield from (_line(path, _PICTURE) for path in (_path(picture.box), *map(path_data, picture.clips)))
    for slot in layout.texts:
        box = slot.text_box.box
        name = "".join(letter for letter in slot.expression if " " <= letter <= "~")
        place = f'x="{box.x + 0.6}" y="{box.y + 3.4}" font-size="3.6" font-weight="bold"'
        label = escape(shortened(name, max(4, int(box.width / 2.2))))
        yield from (_line(_path(each), _KEEP_CLEAR) for each in slot.text_box.keep_clear)
        yield (
            f'<g transform="rotate({slot.turn} {box.x + box.width / 2} {box.y + box.height / 2})">'
            f'{_line(_path(box), _TEXT)}<text {place} stroke="#fff" stroke-width=".9">{label}</text>'
            f'<text {place} fill="{_TEXT}">{label}</text></g>'
        )


def _path(box: Box) -> str:
    return f"M{box.x} {box.y}H{box.right}V{box.bottom}H{box.x}z"


def _line(path: str, colour: str) -> str:
    """On a white one, so that it shows on any frame."""
    strokes = (('#fff" stroke-opacity=".6', 0.9), (colour, 0.45))
    return "".join(f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width}"/>' for ink, width in strokes)
