"""Finds the largest size at which text fits its box, and places the glyphs."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from math import ceil

from msgspec import Struct, structs

from cardwright.drawing.face import Box, GlyphRun, Layer, Mark, Pt
from cardwright.drawing.typeset.direction import visual_order
from cardwright.drawing.typeset.lines import Line, Overflow, TextBox, break_lines
from cardwright.drawing.typeset.words import (
    ICON_DROP,
    ICON_HEIGHT,
    ICON_MARGIN,
    Paragraph,
    ShapedText,
    Typeface,
    ems_of,
)

_SIZE_STEP = 0.25
_ALIGNMENT = {"start": 0.0, "center": 0.5, "end": 1.0}


class FittedText(Struct, frozen=True):
    """Typeset text. It has no marks if it overflows, so that nothing is ever drawn cut short."""

    marks: tuple[Mark, ...]
    size: Pt
    bottom: Pt
    overflow: Overflow | None
    missing: tuple[tuple[int, str], ...]
    """For each paragraph with characters that no font has, its index and those characters."""


def typeset(paragraphs: Sequence[Paragraph], typeface: Typeface, text_box: TextBox) -> FittedText:
    prose = [typeface.prose(paragraph, text_box.tracking) for paragraph in paragraphs]
    missing = tuple((index, each.missing) for index, each in enumerate(prose) if each.missing)
    size, lines = _largest_fit(prose, text_box)
    if isinstance(lines, Overflow):
        return FittedText((), size, text_box.box.bottom, _enough_to_cut(lines, prose, text_box), missing)
    lines, drop = _align_vertically(lines, prose, text_box, size, typeface.cap_height)
    marks = tuple(mark for line in lines for mark in _place(line, text_box, size, drop))
    return FittedText(marks, size, lines[-1].bottom + drop if lines else text_box.box.y, None, missing)


def _largest_fit(prose: list[ShapedText], text_box: TextBox) -> tuple[Pt, list[Line] | Overflow]:
    def attempt(steps: int) -> tuple[Pt, list[Line] | Overflow]:
        size = max(float(text_box.min_size), text_box.size - steps * _SIZE_STEP)
        return size, break_lines(prose, text_box, size, text_box.box.y)

    best = attempt(0)
    too_big, small_enough = 0, ceil((text_box.size - text_box.min_size) / _SIZE_STEP)
    if not isinstance(best[1], Overflow) or small_enough <= 0:
        return best
    best = attempt(small_enough)
    while small_enough - too_big > 1 and not isinstance(best[1], Overflow):
        middle = (too_big + small_enough) // 2
        if isinstance((tried := attempt(middle))[1], Overflow):
            too_big = middle
        else:
            small_enough, best = middle, tried
    return best


def _enough_to_cut(over: Overflow, prose: list[ShapedText], text_box: TextBox) -> Overflow:
    """What is left over is the end of the text. An author cuts its longest paragraph, which may have to lose more."""
    if over.word:
        return over
    longest = max(range(len(prose)), key=lambda index: sum(len(word.text) for word in prose[index].words))
    words = prose[longest].words

    def fits_without(last: int) -> bool:
        shorter = [*prose[:longest], structs.replace(prose[longest], words=words[:-last]), *prose[longest + 1 :]]
        return not isinstance(break_lines(shorter, text_box, text_box.min_size, text_box.box.y), Overflow)

    cut = 1 + bisect_left(range(1, len(words)), True, key=fits_without)
    if cut >= len(words):
        return over
    return structs.replace(over, characters=max(over.characters, sum(len(word.text) for word in words[-cut:])))


def _align_vertically(
    lines: list[Line], prose: list[ShapedText], text_box: TextBox, size: Pt, cap_height: float
) -> tuple[list[Line], Pt]:
    """The lines, and how far down to move them."""
    box = text_box.box
    if not lines or text_box.valign == "top":
        return lines, 0
    drop = spare = box.bottom - lines[-1].bottom
    if text_box.valign == "middle":
        # The eye centres capitals and figures, not descenders.
        middle = (lines[0].baseline - cap_height * size + lines[-1].baseline) / 2
        drop = max(0, min(spare, box.y + box.height / 2 - middle))
    if not text_box.keep_clear:
        return lines, drop
    for share in (1, 0.5):
        lowered = break_lines(prose, text_box, size, box.y + drop * share)
        if not isinstance(lowered, Overflow):
            return lowered, 0
    return lines, 0


def _place(line: Line, text_box: TextBox, size: Pt, drop: Pt) -> Iterator[Mark]:
    hanging = line.words[-1].space * size
    width = ems_of(line.words) * size - hanging
    share = _ALIGNMENT[text_box.align]
    x = line.left + (line.right - line.left - width) * (
        1 - share if line.right_to_left and not text_box.keeps_side else share
    )
    y = round(line.baseline + drop, 2)
    fragments = [fragment for word in line.words for fragment in word.fragments]
    if line.right_to_left or any(fragment.level for fragment in fragments):
        levels = [fragment.level for fragment in fragments]
        if fragments[-1].text.isspace():
            levels[-1] = int(line.right_to_left)
            x -= fragments[-1].shaped.advance * size if line.right_to_left else 0
        fragments = [fragments[index] for index in visual_order(levels)]
    for fragment in fragments:
        asset, shaped = fragment.asset, fragment.shaped
        if asset.kind == "font":
            fill = fragment.fill or text_box.fill
            yield GlyphRun(asset.key, size, fill, round(x, 2), y, shaped.glyphs, fragment.text, text_box.role)
        else:
            left, top = x + ICON_MARGIN * size, y - (ICON_HEIGHT - ICON_DROP) * size
            measures = (left, top, (shaped.advance - 2 * ICON_MARGIN) * size, ICON_HEIGHT * size)
            box = Box(*(round(measure, 2) for measure in measures))
            yield Layer(asset.key, box, Box(0, 0, asset.width, asset.height), text_box.role)
        x += shaped.advance * size
