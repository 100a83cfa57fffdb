"""Breaks words into lines at one size, inside a box and around whatever must be kept clear."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from cardwright.drawing.face import Box, Pt, Role
from cardwright.drawing.typeset.words import ShapedText, Word, ems_of

_SLACK = 0.01
"""Points by which rounding may let a line exceed its box."""
_LEAST_ABOVE, _LEAST_BELOW = 0.72, 0.0
_WIDEST_RAG = 0.2
"""The share of a line that may stay empty before the next word is hyphenated."""


class TextBox(Struct, frozen=True):
    box: Box
    size: Pt
    min_size: Pt
    fill: str = "#000000"
    align: Literal["start", "center", "end"] = "start"
    valign: Literal["top", "middle", "bottom"] = "top"
    leading: float = 1.15
    paragraph_gap: float = 0.35
    tracking: float = 0
    """These three are in ems."""
    max_lines: int = 0
    keep_clear: tuple[Box, ...] = ()
    role: Role = "text"
    keeps_side: bool = False
    """Whether `start` is the left even for text that runs from the right."""


class Line(Struct, frozen=True):
    words: Sequence[Word]
    left: Pt
    right: Pt
    baseline: Pt
    top: Pt
    bottom: Pt
    right_to_left: bool


class Overflow(Struct, frozen=True):
    characters: int
    """About how many are too many, or 0 when the box is too low for even one line."""
    paragraph: int
    word: str = ""
    """Set when one word is wider than the box."""


def break_lines(paragraphs: Sequence[ShapedText], text_box: TextBox, size: Pt, top: Pt) -> list[Line] | Overflow:
    box, lines = text_box.box, list[Line]()
    for number, prose in enumerate(paragraphs):
        words, index = prose.words, 0
        if not words:
            continue
        # One measure for the paragraph keeps its lines evenly spaced, whatever accents they carry.
        above = max(_LEAST_ABOVE, max(word.above for word in words)) * size
        below = max(_LEAST_BELOW, max(word.below for word in words)) * size
        step = max(text_box.leading * size, above + below)
        baseline = lines[-1].baseline + step + text_box.paragraph_gap * size if lines else top + above
        while index < len(words):
            if baseline + below > box.bottom + _SLACK or 0 < text_box.max_lines <= len(lines):
                if not lines and above + below > box.height + _SLACK:
                    return Overflow(0, number)
                return _left_over(words[index:], paragraphs[number + 1 :], number)
            left, right = _free_stretch(text_box, baseline - above, baseline + below)
            end = _line_end(words, index, (right - left + _SLACK) / size)
            may_divide = prose.divide and end < len(words)
            if may_divide and (halves := _divided(prose, words[index : end + 1], text_box, (right - left) / size)):
                words, end = (*words[:end], *halves, *words[end + 1 :]), end + 1
            if end > index:
                ink = (baseline - above, baseline + below)
                lines.append(Line(words[index:end], left, right, baseline, *ink, prose.right_to_left))
            elif (word := words[index]).width * size > box.width:
                return Overflow(_characters_past(word, box.width / size), number, word.text.strip())
            index, baseline = end, baseline + step
    return lines


def _line_end(words: Sequence[Word], start: int, room: float) -> int:
    for index in range(start, len(words)):
        word = words[index]
        if word.width > room:
            return index
        room -= word.width + word.space
    return len(words)


def _divided(prose: ShapedText, words: Sequence[Word], text_box: TextBox, room: float) -> tuple[Word, Word] | None:
    """The halves of the last word, if it does not fit. A title shrinks instead, unless no size would be enough."""
    left = room - ems_of(words[:-1])
    is_title = text_box.align == "center" or text_box.max_lines in (1, 2)
    could_fit = words[-1].width * text_box.min_size <= text_box.box.width
    if not prose.divide or left < _WIDEST_RAG * room or (is_title and could_fit):
        return None
    return None if text_box.max_lines == 1 else prose.divide(words[-1], left)


def _free_stretch(text_box: TextBox, top: Pt, bottom: Pt) -> tuple[Pt, Pt]:
    """The widest part of a line that no badge covers."""
    stretches = [(text_box.box.x, text_box.box.right)]
    for badge in text_box.keep_clear:
        if badge.y < bottom and badge.bottom > top:
            stretches = [
                part
                for left, right in stretches
                for part in ((left, min(right, badge.x)), (max(left, badge.right), right))
            ]
            stretches = [(left, right) for left, right in stretches if right > left] or [(badge.x, badge.x)]
    return max(stretches, key=lambda stretch: stretch[1] - stretch[0]) if stretches[1:] else stretches[0]


def _characters_past(word: Word, room: float) -> int:
    """How many of a word's characters end beyond `room`."""
    past, start = "", 0.0
    for fragment in word.fragments:
        glyphs = fragment.shaped.glyphs or ((0, 0.0, 0.0, fragment.text),)
        ends = [*(x for _, x, _, _ in glyphs[1:]), fragment.shaped.advance]
        past += "".join(glyph[3] for glyph, end in zip(glyphs, ends, strict=True) if start + end > room)
        start += fragment.shaped.advance
    return max(1, len(past.strip()))


def _left_over(rest: Sequence[Word], following: Sequence[ShapedText], number: int) -> Overflow:
    words = [*rest, *(word for prose in following for word in prose.words)]
    return Overflow(sum(len(word.text) for word in words), number)
