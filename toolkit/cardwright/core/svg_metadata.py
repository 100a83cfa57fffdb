"""Takes out of an SVG what is not seen: titles, comments, an editor's own data, hidden layers and unused parts."""

import base64
import re
from collections.abc import Callable
from urllib.parse import unquote, unquote_to_bytes

from cardwright.core import limits
from cardwright.core.errors import ContentError
from cardwright.core.svg_parser import parse
from cardwright.core.time_limit import time_limit
from cardwright.core.xml_tree import Element, to_text

NAMESPACE = "http://www.w3.org/2000/svg"
XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
DEFINITIONS = frozenset(
    ("symbol", "linearGradient", "radialGradient", "pattern", "clipPath", "mask", "marker", "filter")
)
DRAWING_ATTRIBUTE = re.compile(
    r"""id|class|style|href|[cdfr]?[xy][12]?|d|f?r|z|k[1-4]|in2?|width|height|points|viewBox|version|offset|type|values
    |(fill|stroke|stop|flood|clip|font|text|marker|mask|color|transform|glyph|shape)(-[a-z-]+)?|opacity|display|filter
    |visibility|overflow|direction|rotate|isolation|(letter|word)-spacing|(dominant|alignment)-baseline|baseline-shift
    |paint-order|vector-effect|writing-mode|unicode-bidi|image-rendering|lighting-color|white-space|inline-size
    |(gradient|pattern)Transform|(gradient|pattern|mask)(Content)?Units|(clipPath|marker|filter|primitive)Units
    |preserveAspectRatio|spreadMethod|marker(Width|Height)|ref[XY]|orient|(path|text)Length|lengthAdjust|startOffset
    |required(Extensions|Features)|systemLanguage|result|mode|operator|radius|stdDeviation|scale|[xy]ChannelSelector
    |baseFrequency|numOctaves|seed|stitchTiles|tableValues|slope|intercept|amplitude|exponent|order|kernelMatrix|bias
    |divisor|target[XY]|edgeMode|kernelUnitLength|preserveAlpha|surfaceScale|(diffuse|specular)Constant|azimuth
    |specularExponent|elevation|pointsAt[XYZ]|limitingConeAngle""",
    re.VERBOSE,
)
XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_NOTES = frozenset(("title", "desc", "metadata", "script"))
_HOLDS_TEXT = frozenset(("text", "tspan", "textPath", "a", "style", "flowPara", "flowSpan", "foreignObject"))
_REFERENCE = re.compile(r"""#([^\s'"(){},;]+)""")
_ZERO = re.compile(r"0*\.?0*%?")


def _too_slow() -> ContentError:
    message = f"the SVG takes more than {limits.SVG_SECONDS:g} seconds to read, with the files that it links to"
    return ContentError("too-large", message, "simplify it, or save it as a PNG")


svg_time_limit = time_limit(lambda: limits.SVG_SECONDS, _too_slow)


@svg_time_limit
def stripped(data: bytes, strip_picture: Callable[[bytes], bytes]) -> bytes:
    """The file, still fit for a drawing program. `strip_picture` is given each picture that is embedded in it."""
    root = parse(data)
    for element in list(root.descendants()):
        name = element.tag.removeprefix(f"{{{NAMESPACE}}}")
        is_foreign = name.startswith("{") and all(_name(each) != "foreignObject" for each in element.ancestors())
        if is_foreign or name in _NOTES or element.get("requiredExtensions"):
            remove(element)
    remove_hidden(root, _styles(root))
    used = _used_ids(root)
    for element in root.iter():
        for name, value in element.items():
            if name in ("href", XLINK_HREF) and _name(element) == "a":
                del element.attrib[name]
            elif name in ("href", XLINK_HREF) and value.startswith("data:"):
                picture = strip_picture(embedded_bytes(value, element))
                element.set(
                    name, f"{re.split('[;,]', value, maxsplit=1)[0]};base64,{base64.b64encode(picture).decode()}"
                )
            elif name == "style":
                element.set(name, re.sub(r"/\*.*?\*/|(?<![^;\s])-inkscape-[^;]*;?", "", value, flags=re.DOTALL))
            elif value not in used if name == "id" else not _draws(name):
                del element.attrib[name]
        if _name(element) == "style":
            element.text = re.sub(r"/\*.*?\*/", "", element.text or "", flags=re.DOTALL)
        elif _name(element) not in _HOLDS_TEXT and element.tag.rpartition("}")[0] in ("", "{" + NAMESPACE):
            element.text = None if (element.text or "").strip() else element.text
            for child in element:
                child.tail = None if (child.tail or "").strip() else child.tail
    return to_text(root).encode() + b"\n"


def embedded_bytes(link: str, element: Element) -> bytes:
    """What a `data:` link holds."""
    header, _, payload = link.partition(",")
    try:
        return base64.b64decode(unquote(payload)) if header.endswith(";base64") else unquote_to_bytes(payload)
    except ValueError:
        raise ContentError("bad-svg", "an embedded picture is damaged", "embed it again", element.line) from None


def remove_hidden(root: Element, styles: dict[Element, dict[str, str]] | None = None) -> None:
    """Removes what is switched off or never used, except for the parts that something visible points to."""

    def value(element: Element, name: str) -> str:
        return (styles or {}).get(element, {}).get(name) or element.get(name, "").strip()

    def is_unseen(element: Element) -> bool:
        if _name(element) in DEFINITIONS or str(getattr(element.parent, "tag", "")).endswith("defs"):
            return True
        if not any(value(element, name) for name in ("display", "visibility", "opacity")):
            return False
        if any(_name(each) in ("clipPath", "filter") for each in element.ancestors()):
            return False  # Their parts count, whether or not they are painted.
        if value(element, "display") == "none":
            return True
        if _name(element) in ("tspan", "stop", "rect"):
            return False  # An unpainted word takes up room, and an unpainted rectangle sets a group's bounds.
        if value(element, "visibility") in ("hidden", "collapse"):
            return not any(value(each, "visibility") == "visible" for each in element.iter())
        return bool(opacity := value(element, "opacity")) and _ZERO.fullmatch(opacity) is not None

    by_id = {element.get("id"): element for element in reversed(list(root.iter()))}
    seen: set[Element] = set()
    waiting = [root, *_sheets(root)]
    while waiting:
        if (element := waiting.pop()) not in seen:
            seen.add(element)
            waiting += [child for child in element if not is_unseen(child)]
            waiting += [by_id[name] for name in _references(element) if name in by_id]
    kept = seen.union(*(element.ancestors() for element in seen if element.parent not in seen))
    for element in [each for each in root.descendants() if each not in kept and each.parent in kept]:
        remove(element)


def remove(element: Element) -> None:
    """Takes an element out, leaving the words that follow it."""
    parent = element.parent
    if parent is not None and element.tail and any(_name(each) in _HOLDS_TEXT for each in element.ancestors()):
        siblings = list(parent)
        if index := siblings.index(element):
            siblings[index - 1].tail = (siblings[index - 1].tail or "") + element.tail
        else:
            parent.text = (parent.text or "") + element.tail
    element.detach()


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _sheets(root: Element) -> list[Element]:
    return list(root.iter("style", f"{{{NAMESPACE}}}style"))


def _draws(attribute: str) -> bool:
    return attribute in (XLINK_HREF, XML_SPACE) or DRAWING_ATTRIBUTE.fullmatch(attribute) is not None


def _references(element: Element) -> list[str]:
    texts = [*element.attrib.values(), (element.text or "") if _name(element) == "style" else ""]
    return [name for text in texts if "#" in text for name in _REFERENCE.findall(text)]


def _used_ids(root: Element) -> set[str]:
    names = {name for element in root.iter() for name in _references(element)}
    return names | {re.split(r"[.:>+~\[]", name)[0] for name in names}  # A selector goes on after its id.


def _styles(root: Element) -> dict[Element, dict[str, str]]:
    """What CSS says of each element."""
    import cssselect2
    import tinycss2

    def declared(css: object) -> list[tuple[bool, str, str]]:
        found = tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True)
        rules = (each for each in found if each.type == "declaration")
        return [(each.important, each.lower_name, tinycss2.serialize(each.value).strip()) for each in rules]

    matcher = cssselect2.Matcher()
    for sheet in _sheets(root):
        for rule in tinycss2.parse_stylesheet(sheet.text or "", skip_comments=True, skip_whitespace=True):
            try:
                for selector in cssselect2.compile_selector_list(rule.prelude) if rule.type == "qualified-rule" else ():
                    matcher.add_selector(selector, declared(rule.content))
            except cssselect2.SelectorError:
                continue  # `check` reports it.
    styles = {}
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        found = [each for *_, pseudo, rule in matcher.match(wrapper) if not pseudo for each in rule]
        found += declared(wrapper.etree_element.get("style", ""))
        styles[wrapper.etree_element] = {name: value for _, name, value in sorted(found, key=lambda each: each[0])}
    return styles
