"""Cuts text down to a box that cannot refuse it, such as the name on a marker."""

from bisect import bisect_left
from collections.abc import Callable

from msgspec import structs

from cardwright.drawing.typeset.fitting import FittedText
from cardwright.drawing.typeset.words import Paragraph

Paragraphs = tuple[Paragraph, ...]


def shortened_to_fit(paragraphs: Paragraphs, typeset: Callable[[Paragraphs], FittedText]) -> FittedText:
    """The longest start of the text that fits with an ellipsis. It overflows only if the ellipsis alone does."""
    length = sum(len(piece.text) for paragraph in paragraphs for piece in paragraph)
    kept = bisect_left(range(1, length), True, key=lambda count: bool(typeset(_start(paragraphs, count)).overflow))
    return typeset(_start(paragraphs, kept))


def _start(paragraphs: Paragraphs, count: int) -> Paragraphs:
    for row, paragraph in enumerate(paragraphs):
        for column, piece in enumerate(paragraph):
            if count <= len(piece.text):
                words = "" if piece.icon else piece.text[:count].rstrip(" ,-")
                last = structs.replace(piece, text=words + "…", icon=None)
                return (*paragraphs[:row], (*paragraph[:column], last))
            count -= len(piece.text)
    return paragraphs
