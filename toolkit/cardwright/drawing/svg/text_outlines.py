"""Replaces <text> with outlines in the game's fonts, since no renderer may use the system's."""

import re
from collections.abc import Callable, Iterator

from cardwright.core import limits
from cardwright.core.errors import ContentError
from cardwright.drawing.svg.text_styles import CONVERT, refuse_undrawable_styles
from cardwright.drawing.svg.tree import Element, bad_svg, inherited, length, line_of, numbers, short
from cardwright.drawing.typeset.direction import visual_order
from cardwright.drawing.typeset.fonts import load_font
from cardwright.drawing.typeset.words import StyledText, Typeface

TypefaceFinder = Callable[[str], Typeface]
"""Given a CSS `font-family`, the game's closest typeface."""

_MEDIUM = 16.0
_ANCHORS = {"middle": 0.5, "end": 1.0}
_PLACEMENT = ("x", "y", "dx", "dy")
_SPAN_PAINT = (
    *("fill", "fill-opacity", "stroke", "stroke-width", "stroke-opacity", "display", "visibility"),
    *("stroke-dasharray", "stroke-linecap", "stroke-linejoin", "paint-order", "color"),
)


def outline_text(text: Element, find_typeface: TypefaceFinder) -> None:
    """Turns a <text> element into a group of paths, in place."""
    if len(text.all_text()) > limits.TEXT_CHARACTERS:
        message = f"a text in the SVG has more than {limits.TEXT_CHARACTERS:,} characters"
        raise ContentError("too-large", message, CONVERT, line_of(text))
    chunks: list[Element] = []
    x = y = chunk_start = 0.0
    anchor = 0.0
    for owner, words, opens in _stretches(text):
        if opens:
            if not chunks or owner.get("x") or owner.get("y"):
                chunks.append(Element("g"))
                x, y = length(owner, "x", x), length(owner, "y", y)
                chunk_start, anchor = x, _ANCHORS.get(inherited(owner, "text-anchor"), 0.0)
            x, y = x + _em_length(owner, "dx"), y + _em_length(owner, "dy")
        if words and (len(chunks[-1]) or (words := words.lstrip())):
            x = _draw(words, owner, text, chunks[-1], x, y, find_typeface)
            chunks[-1].set("transform", f"translate({short((chunk_start - x) * anchor)})")
    text.tag, text.text = "g", None
    text.replace_children(chunks)
    for name in _PLACEMENT:
        text.attrib.pop(name, "")


def _stretches(text: Element) -> list[tuple[Element, str, bool]]:
    """Each stretch of characters, the element that styles it, and whether it is that element's first."""

    def walk(element: Element) -> Iterator[tuple[Element, str, bool]]:
        spread = any(len(numbers(element.get(name, ""))) > 1 for name in _PLACEMENT)
        if element.tag not in ("text", "tspan", "g") or spread or element.get("rotate") or element.get("textLength"):
            raise bad_svg("text on a path, or placed letter by letter, cannot be drawn", CONVERT, element)
        for words in (element.text, *(child.tail for child in element)):
            if words and words.strip():
                refuse_undrawable_styles(text, element, words)
        yield element, re.sub(r"\s+", " ", element.text or ""), True
        for child in element:
            yield from walk(child)
            yield element, re.sub(r"\s+", " ", child.tail or ""), False

    stretches = list(walk(text))
    for index in reversed(range(len(stretches))):
        owner, words, opens = stretches[index]
        stretches[index] = (owner, words.rstrip(), opens)
        if words.strip():
            break
    return stretches


def _font_size(element: Element) -> float:
    size = _MEDIUM
    for owner in reversed((element, *element.ancestors())):
        typed = owner.get("font-size", "inherit")
        if typed == "medium":
            size = _MEDIUM
        elif typed.endswith("em") and numbers(typed):
            size *= numbers(typed)[0]
        elif typed != "inherit":
            size = length(owner, "font-size", whole=size)
    return size


def _em_length(element: Element, name: str) -> float:
    value = element.get(name, "")
    if value.endswith("em") and numbers(value):
        return numbers(value)[0] * _font_size(element)
    return 0 if value == "normal" else length(element, name)


def _draw(
    words: str, owner: Element, text: Element, chunk: Element, x: float, y: float, find_typeface: TypefaceFinder
) -> float:
    """Adds the outlines to `chunk`, and returns where the next character goes."""
    size, weight = _font_size(owner), inherited(owner, "font-weight", "400")
    if size <= 0:
        return x
    style = StyledText(
        words,
        bold=weight.startswith("bold") or (weight.isdecimal() and int(weight) >= 600),
        italic=inherited(owner, "font-style") in ("italic", "oblique"),
    )
    spaced = next((each for each in (owner, *owner.ancestors()) if each.get("letter-spacing")), owner)
    typeface = find_typeface(inherited(owner, "font-family"))
    prose = typeface.prose((style,), _em_length(spaced, "letter-spacing") / size)
    if prose.missing:
        message = f"none of the game's fonts has `{prose.missing}`, which the SVG's text uses"
        raise ContentError("missing-glyph", message, CONVERT, line_of(owner))
    fragments = [fragment for word in prose.words for fragment in word.fragments]
    if any(levels := [fragment.level for fragment in fragments]):
        if len(text):
            raise bad_svg("right-to-left text with a <tspan> in it cannot be drawn", CONVERT, owner)
        fragments = [fragments[index] for index in visual_order(levels)]
    if {inherited(owner, "dominant-baseline"), inherited(owner, "alignment-baseline")} & {"middle", "central"}:
        y += typeface.cap_height * size / 2
    paint = {name: value for name in _SPAN_PAINT if owner is not text and (value := inherited(owner, name))}
    if owner is not text:
        paint |= {name: own for name, own in owner.items() if name in ("opacity", "filter")}
    steps = []
    for fragment in fragments:
        font = load_font(fragment.asset)
        for glyph, across, down, _ in fragment.shaped.glyphs:
            steps.append(_moved(font.outline(glyph), size / font.units, x + across * size, y + down * size))
        x += fragment.shaped.advance * size
    Element("path", paint | {"d": "".join(steps)}, chunk)
    return x


def _moved(outline: str, scale: float, x: float, y: float) -> str:
    """Moves the points themselves, since a transform would also scale the text's stroke and gradient."""

    def point(match: re.Match[str]) -> str:
        return f"{short(x + float(match[1]) * scale)} {short(y + float(match[2]) * scale)}"

    return re.sub(r"(-?[\d.]+) (-?[\d.]+)", point, outline)
