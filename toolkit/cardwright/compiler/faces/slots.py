"""Reads a frame's marked rectangles: its text boxes, art windows, icon slots and badges."""

import math
from typing import Any, get_args

from msgspec import Struct

from cardwright.compiler.faces.clips import clips_of
from cardwright.core.colours import rgb
from cardwright.core.errors import ContentError
from cardwright.core.messages import listed, nearest, suggest
from cardwright.drawing.face import Box, Clip, Pt, Role
from cardwright.drawing.svg import tree
from cardwright.drawing.svg.geometry import bounds, corners, filled_area, matrix_of, rotation, stretching
from cardwright.drawing.svg.tree import Element
from cardwright.drawing.typeset.lines import TextBox

MARKS = ("data-text", "data-art", "data-icon", "data-keep-clear")
_TEXT_OPTIONS = "font size min-size color accent align valign leading gap tracking lines style role overflow"
OPTIONS = [f"data-{option}" for option in (*_TEXT_OPTIONS.split(), "outline", "shadow")]
_UNMARKED = (*OPTIONS, "data-zoom", "data-name")
"""Illustrator gives everything a `data-name`."""
_STYLES = ("bold", "italic", "caps")
_OUTLINES = ("path", "polygon")


class TextSlot(Struct, frozen=True):
    expression: str
    font: str
    text_box: TextBox
    accent: str
    """The colour of labels and listed keywords; empty for that of the text."""
    styles: frozenset[str]
    line: int
    shortens: bool = False
    """Whether text that cannot fit loses its end, instead of being an error."""
    turn: float = 0
    """Degrees clockwise, about the middle of the box."""
    outline: tuple[str, Pt] | None = None
    shadow: tuple[str, Pt, Pt] | None = None


class PictureSlot(Struct, frozen=True):
    """An art window, or with an expression, an icon slot."""

    box: Box
    radius: Pt
    role: Role
    line: int
    expression: str = ""
    zoom: float = 1
    clips: tuple[Clip, ...] = ()


def bad_frame(message: str, hint: str, element: Element) -> ContentError:
    return ContentError("bad-frame", message, hint, tree.line_of(element))


def role_of(element: Element, default: Role) -> Role:
    role: Any = tree.inherited(element, "data-role", default)
    if role not in get_args(Role):
        raise bad_frame(f"there is no role `{role}`", suggest(role, get_args(Role)), element)
    return role  # type: ignore[no-any-return]


def check_marks(root: Element) -> None:
    """Refuses marks that would otherwise be drawn as plain shapes, or in the wrong place."""
    for element in root.iter():
        if not any(mark in element.attrib for mark in MARKS):
            for name in (name for name in element.attrib if name.startswith("data-") and name not in _UNMARKED):
                if meant := nearest(name[5:], (mark[5:] for mark in MARKS)):
                    raise bad_frame(f"there is no mark `{name}`", f"did you mean `data-{meant}`?", element)
        elif holder := next((each.tag for each in element.ancestors() if each.tag != "g" and each is not root), ""):
            raise bad_frame(f"a slot cannot lie inside <{holder!s}>", "move it out; only <g> may hold one", element)
        elif any("transform" in each.get("style", "") for each in (element, *element.ancestors())):
            raise bad_frame("a slot cannot be moved by CSS", "use the `transform` attribute instead", element)


class SlotReader:
    def __init__(self, view: Box, trim: Box, fonts: list[str], min_size: Pt) -> None:
        self._view, self._trim, self._fonts, self._min_size = view, trim, fonts, min_size
        self._page = stretching(view, trim)

    def box(self, element: Element) -> Box:
        """Where a marked shape lies on the card, in points. For one that is turned, the upright box around it."""
        matrix = matrix_of(element, *element.ancestors())
        if element.tag in _OUTLINES and element.get("data-art") is not None:
            box = bounds([point for polygon in filled_area(element, matrix, "") for point in polygon])
        else:
            box = bounds([matrix.point(*corner) for corner in corners(self._own_box(element))])
        if box.width <= 0 or box.height <= 0:
            raise bad_frame("this slot has no width or no height", "give it both", element)
        box = box.mapped(self._view, self._trim)
        return Box(*(round(value, 3) for value in (box.x, box.y, box.width, box.height)))

    def _own_box(self, element: Element) -> Box:
        view = self._view

        def measure(name: str, whole: float, default: float = 0) -> float:
            return tree.length(element, name, default, whole)

        if element.tag == "rect":
            corner = (measure("x", view.width), measure("y", view.height))
            box = Box(*corner, measure("width", view.width), measure("height", view.height))
        elif element.tag in ("circle", "ellipse"):
            radius = measure("r", view.width)
            across, down = measure("rx", view.width, radius), measure("ry", view.height, radius)
            box = Box(measure("cx", view.width) - across, measure("cy", view.height) - down, 2 * across, 2 * down)
        else:
            raise bad_frame(f"a <{element.tag}> cannot mark a slot", "use a <rect> or a <circle>", element)
        return box if min(box.width, box.height) > 0 else Box(0, 0, 0, 0)

    def picture(self, element: Element) -> PictureSlot:
        box, expression = self.box(element), element.get("data-icon", "")
        matrix, clips = matrix_of(element, *element.ancestors()), tuple(clips_of(element, box, self._page))
        radius, is_turned = min(box.width, box.height) / 2, bool(matrix.b or matrix.c)
        if is_turned and expression:
            raise bad_frame("an icon slot cannot be turned", "keep it upright, or put the icon in a text box", element)
        is_oval = element.tag != "rect" and abs(box.width - box.height) > 0.01
        if not expression and (is_turned or is_oval or element.tag in _OUTLINES):
            own = filled_area(element, matrix.then(self._page), tree.inherited(element, "fill-rule"))
            radius, clips = 0, (*clips, own)
        elif element.tag == "rect":
            # Inkscape often writes only `ry`.
            typed = tree.length(element, "rx", tree.length(element, "ry", 0, self._view.height), self._view.width)
            radius = min(radius, max(0, typed) * box.width / tree.length(element, "width", 1, self._view.width))
        role = role_of(element, "emblem" if expression else "art")
        zoom = _number(element, "zoom", 1, least=1)
        return PictureSlot(box, round(radius, 3), role, tree.line_of(element), expression, zoom, clips)

    def _upright(self, element: Element, around: Box) -> tuple[Box, float]:
        """A text box as it is typeset, and how far it is then turned about its middle."""
        matrix = matrix_of(element, *element.ancestors())
        is_mirrored = matrix.a * matrix.d < matrix.b * matrix.c
        if not (turn := round(math.degrees(math.atan2(matrix.b, matrix.a)), 2)) or (is_mirrored and not matrix.b):
            turn = 0
        back = matrix.then(rotation(-turn))
        if abs(back.c) > 0.01 * abs(back.d):
            raise bad_frame("a text box cannot be skewed", "turn it with `rotate`, or use the style `italic`", element)
        if not turn:
            return around, 0
        own, page = self._own_box(element), self._page
        width, height = own.width * abs(back.a) * page.a, own.height * abs(back.d) * page.d
        return Box(around.x + (around.width - width) / 2, around.y + (around.height - height) / 2, width, height), turn

    def text(self, element: Element, keep_clear: list[Box]) -> TextSlot:
        for name in element.attrib:
            if name.startswith("data-") and name not in (*_UNMARKED, "data-text", "data-keep-clear"):
                raise bad_frame(f"a text box has no option `{name}`", suggest(name, OPTIONS), element)
        box, size = self.box(element), _number(element, "size", 9, least=1)
        if _sticks_out(box, self._trim):
            raise bad_frame("this text box runs off the card", "move it inside the page", element)
        box, turn = self._upright(element, box)
        styles = frozenset(element.get("data-style", "").split())
        for style in styles - set(_STYLES):
            raise bad_frame(f"there is no style `{style}`", f"use any of {listed(_STYLES, 'and')}", element)
        text_box = TextBox(
            box,
            size,
            min_size=min(size, _number(element, "min-size", self._min_size, least=1)),
            fill=_colour(element, "color") or "#000000",
            align=_choice(element, "align", ("start", "center", "end")),
            valign=_choice(element, "valign", ("top", "middle", "bottom")),
            leading=_number(element, "leading", 1.15, least=0.5),
            paragraph_gap=_number(element, "gap", 0.35),
            tracking=_number(element, "tracking", 0, least=-0.2),
            max_lines=int(_number(element, "lines", 0)),
            keep_clear=tuple(badge for badge in keep_clear if _is_in_the_way(badge, box) and not turn),
            role=role_of(element, "text"),
        )
        font, accent = _choice(element, "font", self._fonts), _colour(element, "accent")
        shortens = _choice(element, "overflow", ("error", "shorten")) == "shorten"
        effects = (turn, _effect(element, "outline", (0.75,)), _effect(element, "shadow", (0.6, 1.0)))
        expression, line = element.get("data-text", ""), tree.line_of(element)
        return TextSlot(expression, font, text_box, accent, styles, line, shortens, *effects)


def _is_in_the_way(badge: Box, text: Box) -> bool:
    """A box that lies wholly inside a badge is the badge's own text."""
    return bool(badge.overlap(text)) and _sticks_out(text, badge)


def _sticks_out(box: Box, outer: Box) -> bool:
    return min(box.x - outer.x, box.y - outer.y, outer.right - box.right, outer.bottom - box.bottom) < -0.01


def _effect(element: Element, option: str, defaults: tuple[float, ...]) -> Any:
    """A colour, and after it some lengths in points, as in `black 0.5`; None if the option is not there."""
    words, lengths = element.get(f"data-{option}", "").split(), list[float]()
    if not words:
        return None
    while len(words) > 1 and tree.NUMBER.fullmatch(words[-1].removesuffix("pt")):
        lengths.insert(0, float(words.pop().removesuffix("pt")))
    try:
        if len(lengths) in (0, len(defaults)) and all(abs(each) <= 20 for each in lengths):
            return (hex_colour(" ".join(words)), *(lengths or defaults))
    except ValueError:
        pass
    hint = f"write a colour, or a colour and its points, as in `black {' '.join(map(str, defaults))}`"
    raise bad_frame(f"`data-{option}` cannot be `{element.get(f'data-{option}')}`", hint, element)


def _number(element: Element, option: str, default: float, least: float = 0) -> float:
    typed = element.get(f"data-{option}", "").strip().removesuffix("pt")
    if typed and not (tree.NUMBER.fullmatch(typed) and least <= float(typed) <= 1000):
        raise bad_frame(f"`data-{option}` cannot be `{typed}`", f"use a number from {least} to 1000", element)
    return float(typed or default)


def _choice(element: Element, option: str, choices: tuple[str, ...] | list[str]) -> Any:
    typed = element.get(f"data-{option}") or choices[0]
    if typed not in choices:
        raise bad_frame(f"`data-{option}` cannot be `{typed}`", suggest(typed, choices), element)
    return typed


def hex_colour(colour: str) -> str:
    """Raises ValueError for what is not a colour."""
    return "#" + bytes(rgb(colour)).hex()


def _colour(element: Element, option: str) -> str:
    typed = element.get(f"data-{option}", "").strip()
    try:
        return typed and hex_colour(typed)
    except ValueError:
        raise bad_frame(f"`{typed}` is not a colour", "write it as #rrggbb", element) from None
