"""Draws a Face as an SVG that needs no font and no other file."""

import base64
import re
from collections.abc import Callable
from functools import lru_cache
from html import escape
from itertools import groupby

from cardwright.core.content_keys import content_key
from cardwright.drawing.face import POINTS_PER_INCH, Asset, Assets, Face, GlyphRun, Layer
from cardwright.drawing.svg.geometry import path_data
from cardwright.drawing.svg.tree import NAMESPACE, box_text, short
from cardwright.drawing.typeset.fonts import load_font

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def to_svg(face: Face, assets: Assets, *, bleed: bool = False, link: Callable[[Asset], str] | None = None) -> str:
    """With `link`, which gives a photograph's address, photographs are linked and not embedded."""
    canvas = face.canvas(bleed)
    definitions: dict[str, str] = {}
    body: list[str] = []
    for style, marks in groupby(face.marks, _style):
        if style is None:
            body += (_layer(mark, assets[mark.asset], definitions, link) for mark in marks if isinstance(mark, Layer))
        else:
            body.append(_line([mark for mark in marks if isinstance(mark, GlyphRun)], assets[style[0]], definitions))
    width, height = (short(side / POINTS_PER_INCH, 4) for side in (canvas.width, canvas.height))
    return "\n".join(
        (
            f'<svg xmlns="{NAMESPACE}" width="{width}in" height="{height}in" viewBox="{box_text(canvas)}" role="img">',
            f"<title>{_xml(face.title)}</title>",
            f"<defs>{''.join(definitions.values())}</defs>",
            f'<path d="M{short(canvas.x)} {short(canvas.y)}H{short(canvas.right)}V{short(canvas.bottom)}'
            f'H{short(canvas.x)}z" fill="#fff"/>',
            *body,
            "</svg>\n",
        )
    )


def _xml(text: str) -> str:
    return escape(_NOT_XML.sub("", text))


def _style(mark: Layer | GlyphRun) -> tuple[str, float, str, float, float] | None:
    if isinstance(mark, Layer):
        return None
    return mark.asset, mark.size, mark.fill, mark.y, mark.turn and mark.x  # Turned words share no baseline.


def _line(runs: list[GlyphRun], asset: Asset, definitions: dict[str, str]) -> str:
    """Runs that share a font and a baseline, placed in font units."""
    font, first = load_font(asset), runs[0]
    uses = []
    for run in runs:
        start = (run.x - first.x) / first.size
        for glyph, x, y, _ in run.glyphs:
            if outline := font.outline(glyph):
                name = f"g{asset.key[:5]}-{glyph}"
                definitions.setdefault(name, f'<path id="{name}" d="{_relative(outline)}"/>')
                down = f' y="{round(y * font.units)}"' if y else ""
                uses.append(f'<use href="#{name}" x="{round((start + x) * font.units)}"{down}/>')
    turn = f" rotate({short(first.turn)})" if first.turn else ""
    place = f"translate({short(first.x)} {short(first.y)}){turn} scale({short(first.size / font.units, 7)})"
    label = _xml("".join(run.text for run in runs))
    return f'<g transform="{place}" fill="{first.fill}" aria-label="{label}">{"".join(uses)}</g>'


@lru_cache(maxsize=10_000)
def _relative(outline: str) -> str:
    """The same glyph in half the characters, which matters since letters are most of a face's file."""
    text, last, at, start, mirrored = "", "", 0j, 0j, None
    for letter, numbers in re.findall("([MLQCZ])([^MLQCZ]*)", outline):
        values = list(map(float, numbers.split()))
        points = [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
        is_smooth, mirrored = (
            letter == "Q" and points[0] == mirrored,
            2 * points[1] - points[0] if letter == "Q" else None,
        )
        offsets = [short(part, 1) for point in points for part in ((point - at).real, (point - at).imag)]
        if is_smooth:
            letter, offsets = "t", offsets[2:]
        elif letter == "L" and "0" in offsets:
            letter, offsets = ("v", offsets[1:]) if offsets[0] == "0" else ("h", offsets[:1])
        text += (" " if letter == last != "M" else letter.lower()) + " ".join(offsets)
        last, at = letter, points[-1] if points else start
        start = at if letter == "M" else start
    return text.replace(" -", "-")


def _layer(layer: Layer, asset: Asset, definitions: dict[str, str], link: Callable[[Asset], str] | None) -> str:
    box = layer.box
    place = f'x="{short(box.x)}" y="{short(box.y)}" width="{short(box.width)}" height="{short(box.height)}"'
    if asset.kind == "image" and link:
        whole = f'<image width="{short(asset.width)}" height="{short(asset.height)}" href="{escape(link(asset))}"/>'
        drawn = f'<svg {place} viewBox="{box_text(layer.view)}" preserveAspectRatio="none">{whole}</svg>'
    elif asset.kind == "image":
        drawn = f'<image {place} preserveAspectRatio="none" href="{_data_link(layer, asset)}"/>'
    else:
        name = f"d{asset.key[:10]}"
        definitions.setdefault(name, f'<g id="{name}">{asset.read().decode()}</g>')
        drawn = f'<svg {place} viewBox="{box_text(layer.view)}" preserveAspectRatio="none"><use href="#{name}"/></svg>'
    rounded = [f'<rect {place} rx="{short(layer.radius)}"/>'] if layer.radius else []
    for shape in (*rounded, *(f'<path d="{path_data(area)}"/>' for area in layer.clips)):
        clip = "c" + content_key(shape.encode())[:8]
        definitions[clip] = f'<clipPath id="{clip}">{shape}</clipPath>'
        drawn = f'<g clip-path="url(#{clip})">{drawn}</g>'
    return drawn


@lru_cache(maxsize=32)
def _data_link(layer: Layer, asset: Asset) -> str:
    from cardwright.drawing.render.layers import encoded  # It needs Pillow, which a browser lacks.

    media_type, data = encoded(layer, asset)
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"
