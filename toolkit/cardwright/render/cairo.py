"""Turns a drawing into vector PDF with CairoSVG, but only where CairoSVG is known to draw it correctly.

It gets masks, filters, patterns and several colour notations wrong without a word, so it is given nothing outside
the features below. The tests compare each of them with resvg.
"""

import re
from functools import cache
from types import ModuleType

from cardwright.model.face import Asset, Box
from cardwright.svg import tree
from cardwright.svg.drawing import cropped
from cardwright.svg.tree import Element

_ELEMENTS = tree.SHAPES | {"g", "defs", "use", "linearGradient", "radialGradient", "stop", "clipPath"}
_ATTRIBUTES = frozenset(
    """id href d points x y x1 y1 x2 y2 cx cy r rx ry width height transform fill fill-opacity fill-rule opacity stroke
    stroke-width stroke-opacity stroke-linecap stroke-linejoin stroke-miterlimit stroke-dasharray clip-path offset
    stop-color stop-opacity gradientUnits letter-spacing text-anchor""".split()  # noqa: SIM905
)
_COLOUR = re.compile(r"#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6}|none|black|white|url\(#[\w-]+\)")
_GRADIENTS = ("linearGradient", "radialGradient")


@cache
def _cairosvg() -> ModuleType | None:
    try:
        import cairosvg
    except (ImportError, OSError):  # The system has no Cairo, as is usual on Windows and macOS.
        return None
    module: ModuleType = cairosvg
    return module


def vector_pdf(drawing: Asset, view: Box, width: float, height: float) -> bytes | None:
    """A one-page PDF of that many points, or None if the drawing has to be rasterised instead."""
    if not within_tested_features(drawing) or not (cairosvg := _cairosvg()):
        return None
    try:
        return bytes(cairosvg.svg2pdf(bytestring=cropped(drawing, view, width, height).encode(), dpi=72))
    except Exception:  # It fails in many ways on malformed values that resvg, like a browser, skips.
        return None


def within_tested_features(drawing: Asset) -> bool:
    root = tree.parse(drawing.read())
    by_id = {element.get("id", ""): element for element in root.iter("*")}
    return all(_is_tested(element, by_id) for element in root.iterdescendants("*"))


def _is_tested(element: Element, by_id: dict[str, Element]) -> bool:
    if element.tag not in _ELEMENTS or not _ATTRIBUTES.issuperset(element.keys()):
        return False
    if not all(_COLOUR.fullmatch(element.get(name, "none")) for name in ("fill", "stroke", "stop-color")):
        return False
    if any(name not in by_id for name in tree.references(element)):
        return False
    if element.tag in _GRADIENTS:
        return element.get("href") is None
    if element.tag != "stop" and any(value.endswith(("%", "pt", "mm", "in", "em")) for value in element.values()):
        return False
    if element.tag == "clipPath":
        return len(element) == 1 and element[0].tag in tree.SHAPES and not element[0].get("transform")
    return _paint_is_tested(element, by_id)


def _paint_is_tested(element: Element, by_id: dict[str, Element]) -> bool:
    """A gradient sized by its shape is right only on a rectangle, since CairoSVG guesses the bounds of curves."""
    for name in ("fill", "stroke"):
        for target in tree.LOCAL_URL.findall(element.get(name, "")):
            if by_id[target].tag not in _GRADIENTS:
                return False
            if by_id[target].get("gradientUnits") != "userSpaceOnUse" and (element.tag, name) != ("rect", "fill"):
                return False
    return True
