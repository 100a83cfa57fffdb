"""The SVG features that CairoSVG draws correctly.

It gets masks, filters, patterns and several colour notations wrong without a word, so it is given nothing outside
this list. The tests compare each feature with resvg.
"""

import re
from math import fsum

from PIL import ImageColor

from cardwright.core.errors import ContentError
from cardwright.drawing.face import Asset
from cardwright.drawing.svg import tree
from cardwright.drawing.svg.assets import weigh
from cardwright.drawing.svg.tree import Element

# CairoSVG takes a second for about 2,000 elements, and slows down further on a very long outline.
_MOST_WEIGHT, _PATH_CHARACTERS = 12_000, 100
_GRADIENTS = ("linearGradient", "radialGradient")
_ELEMENTS = tree.SHAPES | {"g", "defs", "use", "stop", "clipPath", *_GRADIENTS}
_LENGTHS = frozenset("x y x1 y1 x2 y2 cx cy fx fy r rx ry width height stroke-width stroke-dashoffset".split())  # noqa: SIM905
_OTHERS = frozenset(
    """id href d points transform fill-opacity fill-rule opacity stroke-opacity stroke-linecap stroke-linejoin
    stroke-miterlimit stroke-dasharray clip-path offset stop-opacity gradientUnits gradientTransform display
    letter-spacing text-anchor enable-background""".split()  # noqa: SIM905
)
# Drawing programs spell these defaults out.
_DEFAULTS = {
    "clipPathUnits": "userSpaceOnUse",
    "clip-rule": "nonzero",
    "paint-order": "normal",
    "spreadMethod": "pad",
    "vector-effect": "none",
    "visibility": "visible",
}
# CairoSVG cannot return to these once a group has left them.
_RESETS = {"stroke-linecap": "butt", "stroke-linejoin": "miter", "stroke-dasharray": "none"}
_COLOUR = re.compile(r"#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6}|none|rgb\(\d+, ?\d+, ?\d+\)|url\(#[\w-]+\)")
_LENGTH = re.compile(rf"{tree.NUMBER.pattern}(px)?")


def within_tested_features(drawing: Asset) -> bool:
    root = tree.parse(drawing.read())
    try:
        if weigh(root, _PATH_CHARACTERS) > _MOST_WEIGHT:
            return False
    except ContentError:
        return False
    by_id = {element.get("id", ""): element for element in root.iter()}
    for name, default in _RESETS.items():
        is_handed_down = any(group.get(name, default) != default for group in root.iter("g", "use"))
        if is_handed_down and any(element.get(name) == default for element in root.iter()):
            return False
    return all(_is_tested(element, by_id) for element in root.descendants())


def _is_tested(element: Element, by_id: dict[str, Element]) -> bool:
    if element.tag not in _ELEMENTS or not all(_value_is_tested(element, *pair) for pair in element.items()):
        return False
    if any(name not in by_id for name in tree.references(element)):
        return False
    if element.tag in _GRADIENTS:
        return _gradient_is_tested(element, by_id)
    if element.tag == "clipPath":
        is_simple = not any(each.get("clip-path") or each.get("display") for each in element.iter())
        return is_simple and [each.tag in tree.SHAPES and not each.get("transform") for each in element] == [True]
    if element.tag == "ellipse" and not (element.get("rx") and element.get("ry")):
        return False
    if element.tag == "use" and element.get("clip-path"):
        return False
    return _paint_is_tested(element, by_id)


def _value_is_tested(element: Element, name: str, value: str) -> bool:
    if name in ("fill", "stroke", "stop-color"):
        return bool(_COLOUR.fullmatch(value)) or value in ImageColor.colormap
    if name in _LENGTHS:
        return bool(_LENGTH.fullmatch(value.removesuffix("%") if element.tag in _GRADIENTS else value))
    if name == "stroke-dasharray":
        return value == "none" or all(map(_LENGTH.fullmatch, value.replace(",", " ").split()))
    if name.endswith("opacity"):
        return bool(tree.NUMBER.fullmatch(value))
    return name in _OTHERS or _DEFAULTS.get(name) == value


def _gradient_is_tested(gradient: Element, by_id: dict[str, Element]) -> bool:
    if link := gradient.get("href"):
        # Inkscape keeps the stops in a gradient of their own.
        stops = by_id[link[1:]]
        if len(gradient) or stops.tag not in _GRADIENTS or list(stops.attrib) != ["id"]:
            return False
    if gradient.get("gradientTransform") and gradient.get("gradientUnits") != "userSpaceOnUse":
        return False
    typed = (stop.get("offset", "0") for stop in gradient)
    offsets = [fsum(tree.numbers(offset)) / (100 if offset.endswith("%") else 1) for offset in typed]
    return offsets == sorted(offsets)


def _paint_is_tested(element: Element, by_id: dict[str, Element]) -> bool:
    """A gradient sized by its shape is right only on the plainest, since CairoSVG guesses the bounds of curves."""
    is_plain = element.tag in ("circle", "ellipse") or (element.tag == "rect" and not {"rx", "ry"} & {*element.attrib})
    for name in ("fill", "stroke"):
        for target in tree.LOCAL_URL.findall(element.get(name, "")):
            if by_id[target].tag not in _GRADIENTS:
                return False
            if by_id[target].get("gradientUnits") != "userSpaceOnUse" and not (is_plain and name == "fill"):
                return False
    return True
