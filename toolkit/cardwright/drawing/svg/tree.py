"""Parsing SVG, and reading its lengths and references."""

import math
import re
from collections.abc import Iterator

from cardwright.core import svg_metadata, svg_parser, xml_tree
from cardwright.core.errors import ContentError
from cardwright.drawing.face import Box

Element = xml_tree.Element

NAMESPACE, XLINK_HREF, remove = svg_metadata.NAMESPACE, svg_metadata.XLINK_HREF, svg_metadata.remove
SHAPES = frozenset(("path", "rect", "circle", "ellipse", "line", "polyline", "polygon"))
LOCAL_URL = re.compile(r"""url\(\s*['"]?#([^'")\s]+)['"]?\s*\)""", re.IGNORECASE)
NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")

_LENGTH = re.compile(rf"\s*({NUMBER.pattern})\s*(px|pt|pc|in|mm|cm|%|)\s*")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "mm": 96 / 25.4, "cm": 96 / 2.54}


def bad_svg(message: str, hint: str, element: Element | None = None) -> ContentError:
    return ContentError("bad-svg", message, hint, line_of(element))


def line_of(element: Element | None) -> int:
    return element.line if element is not None else 0


def parse(data: bytes | str) -> Element:
    """The root element. SVG's own elements lose their namespace, so that any tag with one is foreign."""
    root = svg_parser.parse(data)
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{NAMESPACE}}}")
    if root.tag != "svg":
        raise bad_svg("the file is not an SVG drawing", "save it again as SVG", root)
    return root


def numbers(text: str) -> list[float]:
    return [float(number) for number in NUMBER.findall(text)]


def length(element: Element, name: str, default: float = 0, whole: float | None = None) -> float:
    """An attribute in user units. A percentage needs `whole`."""
    text = element.get(name)
    if text is None or text == "auto":
        return default
    match = _LENGTH.fullmatch(text)
    if not match or (match[2] == "%" and whole is None) or not math.isfinite(float(match[1])):
        raise bad_svg(f"`{name}` is `{text}`, which is not a length that can be used here", "use a number", element)
    return float(match[1]) * ((whole or 0) / 100 if match[2] == "%" else _PIXELS[match[2]])


def view_box(root: Element) -> Box:
    values = numbers(root.get("viewBox", ""))
    if len(values) != 4:
        values = [0, 0, length(root, "width", whole=0), length(root, "height", whole=0)]
    if min(values[2:]) < 0.001 or max(map(abs, values)) > 1e7:
        raise bad_svg("the SVG does not say how big it is", 'add a size such as viewBox="0 0 900 600" to <svg>', root)
    return Box(*values)


def references(element: Element) -> Iterator[str]:
    """The ids that an element's own attributes point to."""
    for name, value in element.items():
        if name == "href" and value.startswith("#"):
            yield value[1:]
        elif "#" in value and "(" in value:
            yield from LOCAL_URL.findall(value)


def inherited(element: Element, name: str, default: str = "") -> str:
    for owner in (element, *element.ancestors()):
        if (value := owner.get(name)) not in (None, "inherit"):
            return str(value)
    return default


def short(number: float, places: int = 3) -> str:
    """A number for SVG or PDF: no exponent, and no needless digits."""
    text = f"{number:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def box_text(box: Box) -> str:
    return " ".join(short(value, 4) for value in (box.x, box.y, box.width, box.height))
