"""The book's typography: headings, paragraphs, lists and boxes, as strips of one width."""

from collections.abc import Iterable, Sequence
from math import fsum
from typing import Any

from msgspec import Struct, structs

from cardwright.drawing.face import Box, Pt
from cardwright.drawing.typeset.words import Paragraph
from cardwright.outputs.figures.sketch import FaceInFigure, Figure
from cardwright.outputs.printing import pdf_operators
from cardwright.outputs.printing.book.flow import Anchor, Strip
from cardwright.outputs.printing.page_text import GREY, LabelledText, PageText, Text, TextStyle, as_paragraph, bold

GAP = 5
_INDENT, _PADDING, _BAR = 15, 6, 2
_KEPT_WHOLE = 160
"""A box or table up to this height is never broken."""
_LIST_KEPT_WHOLE = 100


def changed(strips: Sequence[Strip], index: int, **changes: Any) -> list[Strip]:
    result = list(strips)
    if result:
        result[index] = structs.replace(result[index], **changes)
    return result


def kept_if_short(strips: list[Strip], most: Pt = _KEPT_WHOLE) -> list[Strip]:
    if fsum(strip.height + strip.gap for strip in strips) > most:
        return strips
    return [*(structs.replace(strip, keep=True) for strip in strips[:-1]), *strips[-1:]]


class BookTypesetter(Struct, frozen=True):
    page_text: PageText
    width: Pt
    body: TextStyle
    low_ink: bool

    def narrowed(self, by: Pt) -> "BookTypesetter":
        return structs.replace(self, width=self.width - by)

    def paragraph(self, text: Text, style: TextStyle | None = None, gap: Pt = GAP) -> list[Strip]:
        """Neither its first line nor its last is left alone in a column."""
        style = style or self.body
        lines = self.page_text.lines(text, self.width, style)
        strips = [
            Strip(style.line, line, 0 if index else gap, keep=index in (0, len(lines) - 2) and len(lines) > 1)
            for index, line in enumerate(lines)
        ]
        pieces = as_paragraph(text)
        for end, piece in enumerate(pieces, start=1):
            if strips and isinstance(piece, LabelledText):
                # The text up to it ends on its line.
                at = min(len(strips), len(self.page_text.lines(pieces[:end], self.width, style))) - 1
                strips = changed(strips, at, labels=(*strips[at].labels, piece.label))
        return strips

    def title(self, text: str, anchor: Anchor | None, under: str = "") -> list[Strip]:
        """A chapter's."""
        accent = self.page_text.accent
        strips = self.paragraph(text, TextStyle(24, accent, leading=1.15, is_heading=True), 22)
        strips += self.paragraph(under, self.body.but(size=10.5, fill=GREY), 0)
        strips.append(Strip(8, pdf_operators.block(Box(0, 0, self.width, 2), accent), 4))
        return changed([structs.replace(strip, keep=True) for strip in strips], 0, anchor=anchor)

    def heading(self, text: Text, anchor: Anchor | None = None, *, minor: bool = False) -> list[Strip]:
        accent = self.page_text.accent
        if minor:
            strips = self.paragraph(text, TextStyle(11, leading=1.15, is_heading=True), 9)
        else:
            strips = self.paragraph(text, TextStyle(14, accent, leading=1.15, is_heading=True), 13)
            strips.append(
                Strip(0.6, pdf_operators.block(Box(0, 0, self.width, 0.6), pdf_operators.tint(accent, 0.45)), 1)
            )
        return changed([structs.replace(strip, keep=True) for strip in strips], 0, anchor=anchor)

    def listing(self, items: Iterable[Text], start: int | None = None) -> list[Strip]:
        strips: list[Strip] = []
        accent, line = self.page_text.accent, self.body.line
        indent = 0 if self.page_text.is_right_to_left else _INDENT
        for index, item in enumerate(items):
            if start is None:
                sign = pdf_operators.block(self._mirrored(Box(4, line / 2 - 1.2, 3.2, 3.2)), accent, 1.6)
            else:
                number = (bold(f"{start + index}.", accent),)
                place = self._mirrored(Box(0, 0, _INDENT - 3, line))
                sign = self.page_text.label(number, place, self.body.but(align="end"))
            for row, strip in enumerate(self.narrowed(_INDENT).paragraph(item, gap=2.5 if index else GAP)):
                operators = f"{'' if row else sign} {pdf_operators.moved(indent, 0, strip.operators)}"
                strips.append(structs.replace(strip, operators=operators))
        return kept_if_short(strips, _LIST_KEPT_WHOLE)

    def figure(self, figure: Figure) -> Strip:
        """In the middle of the width."""
        canvas, drawn = self.page_text.canvas, []
        for part in figure.parts:
            if isinstance(part, FaceInFigure):
                face = pdf_operators.clipped(part.face.canvas(False), canvas.face(part.face), part.face.corner)
                drawn.append(pdf_operators.turned_into(part.box, part.turn, part.face, face, part.scale))
            else:
                canvas.add_assets(figure.assets, [part])
                drawn.append(canvas.marks([part]))
        whole = pdf_operators.clipped(figure.canvas(False), "\n".join(drawn))
        return Strip(figure.height, pdf_operators.moved((self.width - figure.width) / 2, 0, whole), GAP)

    def _mirrored(self, box: Box) -> Box:
        return structs.replace(box, x=self.width - box.right) if self.page_text.is_right_to_left else box

    def inside_box(self) -> "BookTypesetter":
        return self.narrowed(2 * _PADDING + _BAR)

    def box(self, label: Paragraph, inner: list[Strip], colour: str) -> list[Strip]:
        """`inner` was set by `inside_box`."""
        head = [structs.replace(strip, keep=True) for strip in self.inside_box().paragraph(label)]
        rows = [*head, *changed(inner, 0, gap=1.5)]

        def boxed(strip: Strip, above: Pt, below: Pt) -> Strip:
            height = above + strip.height + below
            # Strips overlap a little, or viewers would show a seam between them.
            tall = height + (0 if below else 0.5)
            ground = (
                ""
                if self.low_ink
                else pdf_operators.block(Box(0, 0, self.width, tall), pdf_operators.tint(colour, 0.08))
            )
            inset = pdf_operators.moved(_BAR + _PADDING, above, strip.operators)
            return Strip(
                height,
                f"{ground} {pdf_operators.block(self._mirrored(Box(0, 0, _BAR, tall)), colour)} {inset}",
                keep=strip.keep,
                labels=strip.labels,
            )

        strips = [
            boxed(strip, strip.gap if index else 4, 4 if index == len(rows) - 1 else 0)
            for index, strip in enumerate(rows)
        ]
        return kept_if_short(changed(strips, 0, gap=GAP + 1))
