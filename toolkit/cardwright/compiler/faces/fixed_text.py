"""Checks that a frame's plain <text> stays on the card."""

from collections.abc import Callable, Iterable, Iterator

from cardwright.core.errors import ContentError
from cardwright.core.messages import shortened
from cardwright.drawing.face import Box, Point, Pt
from cardwright.drawing.svg import tree
from cardwright.drawing.svg.geometry import bounds, matrix_of, stretching
from cardwright.drawing.svg.tree import Element

_SLACK = 0.5
_EDGES = ("left", "top", "right", "bottom")


def texts_off_the_card(
    texts: Iterable[tuple[Element, str]], view: Box, trim: Box, length: Callable[[Pt], str]
) -> Iterator[ContentError]:
    """Each text has been outlined, and comes with its words. One that is clipped is cut short on purpose."""
    for text, words in texts:
        owners = (text, *text.ancestors())
        if any(each.tag not in ("g", "svg") or each.get("clip-path") or each.get("mask") for each in owners):
            continue
        if owners[-1].tag != "svg" or any(each.get("display") == "none" for each in owners):
            continue
        points: list[Point] = []
        for path in text.iter("path"):
            matrix = matrix_of(path, *path.ancestors()).then(stretching(view, trim))
            numbers = tree.numbers(path.get("d", ""))
            points += map(matrix.point, numbers[::2], numbers[1::2])
        ink = bounds(points)
        past = (-ink.x, -ink.y, ink.right - trim.width, ink.bottom - trim.height)
        if max(past) > _SLACK:
            edge = _EDGES[past.index(max(past))]
            message = f"`{shortened(words, 30)}` runs {length(max(past))} past the card's {edge} edge"
            hint = "put it in a `data-text` box, which wraps and shrinks; if it is meant to be cut off, give it a clip"
            yield ContentError("text-overflow", message, hint, tree.line_of(text))
