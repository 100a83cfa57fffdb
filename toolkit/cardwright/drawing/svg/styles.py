"""Turns CSS into attributes, so that one drawing's rules cannot reach another's, and references have one form."""

import re

import cssselect2
import tinycss2

from cardwright.core.errors import ContentError
from cardwright.drawing.svg.text_styles import TEXT_PROPERTIES
from cardwright.drawing.svg.tree import Element, bad_svg, line_of, remove

_PRESENTATION = frozenset(
    """clip-path clip-rule color color-interpolation color-interpolation-filters display dominant-baseline fill
    fill-opacity fill-rule filter flood-color flood-opacity font-family font-size font-style font-weight
    image-rendering letter-spacing lighting-color marker-end marker-mid marker-start mask mask-type opacity overflow
    paint-order shape-rendering stop-color stop-opacity stroke stroke-dasharray stroke-dashoffset stroke-linecap
    stroke-linejoin stroke-miterlimit stroke-opacity stroke-width text-anchor vector-effect visibility""".split()  # noqa: SIM905
)
# These work only as CSS.
_STYLE_ONLY = frozenset(("mix-blend-mode", "isolation", "transform", "transform-origin", "transform-box"))
_FONT = re.compile(r"(?P<words>(?:[\w-]+ ){0,4}?)(?P<size>[\d.]+(?:[a-z]+|%))(?: ?/ ?\S+)? (?P<family>.+)")

_Declaration = tuple[bool, str, str]


def inline_styles(root: Element) -> None:
    matcher = _read_sheets(root)
    from_sheets: dict[Element, list[_Declaration]] = {}
    if matcher:
        for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
            matches = matcher.match(wrapper)
            from_sheets[wrapper.etree_element] = [each for *_, pseudo, rule in matches if not pseudo for each in rule]
    for element in root.iter():
        style = element.attrib.pop("style", "")
        element.attrib.pop("class", "")
        declarations = [*from_sheets.get(element, ()), *(_declarations(style) if style else ())]
        kept = {}
        for _, name, value in sorted(declarations, key=lambda declaration: declaration[0]):
            if name in _PRESENTATION or name in TEXT_PROPERTIES:
                element.set(name, value)
            elif name == "marker":
                element.attrib.update({f"marker-{end}": value for end in ("start", "mid", "end")})
            elif name in _STYLE_ONLY and value not in ("normal", "auto"):
                kept[name] = value
        if kept:
            element.set("style", ";".join(f"{name}:{value}" for name, value in kept.items()))


def _read_sheets(root: Element) -> cssselect2.Matcher | None:
    matcher = None
    for sheet in list(root.iter("style")):
        matcher = matcher or cssselect2.Matcher()
        for rule in tinycss2.parse_stylesheet(sheet.text or "", skip_comments=True, skip_whitespace=True):
            if rule.type == "at-rule" and rule.lower_at_keyword == "import":
                message = "the SVG imports a style sheet from elsewhere"
                raise ContentError("outside-reference", message, "remove the `@import`", line_of(sheet))
            if rule.type != "qualified-rule":
                continue
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except cssselect2.SelectorError:
                selector = tinycss2.serialize(rule.prelude).strip()
                raise bad_svg(f"the style selector `{selector}` cannot be read", "simplify it", sheet) from None
            for selector in selectors:
                matcher.add_selector(selector, _declarations(rule.content))
        remove(sheet)
    return matcher


def _declarations(css: object) -> list[_Declaration]:
    return [
        (each.important, *longhand)
        for each in tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True)
        if each.type == "declaration"
        for longhand in _longhands(each.lower_name, tinycss2.serialize(each.value).strip())
    ]


def _longhands(name: str, value: str) -> list[tuple[str, str]]:
    if name != "font" or not (font := _FONT.fullmatch(value)):
        return [(name, value)]
    words = font["words"].split()
    return [
        ("font-style", "italic" if {"italic", "oblique"} & set(words) else "normal"),
        ("font-weight", next((word for word in words if word.startswith("bold") or word.isdecimal()), "normal")),
        ("font-variant", "small-caps" if "small-caps" in words else "normal"),
        ("font-stretch", next((word for word in words if word.endswith(("condensed", "expanded"))), "normal")),
        ("font-size", font["size"]),
        ("font-family", font["family"]),
    ]
