"""Sets the PDF's own words in the game's fonts."""

import re
from functools import partial
from itertools import groupby
from typing import Any, Literal

from msgspec import Struct, structs

from cardwright.core.content_keys import content_key
from cardwright.core.languages import is_right_to_left
from cardwright.core.messages import shortened
from cardwright.drawing.face import Box, GlyphRun, Mark, Pt
from cardwright.drawing.render.pdf import PdfCanvas
from cardwright.drawing.typeset.fitting import FittedText, typeset
from cardwright.drawing.typeset.lines import TextBox
from cardwright.drawing.typeset.words import ICON_DROP, Paragraph, StyledText, Typeface, ems_of
from cardwright.outputs.printing.kept_text import KeptText
from cardwright.outputs.printing.pdf_operators import moved
from cardwright.pack.common import Words
from cardwright.pack.contents import Pack
from cardwright.pack.print_notes import notes_of
from cardwright.pack.scenarios import PackVariant

INK, GREY = "#1b1d1f", "#555555"
_ENDLESS = 1e7
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")

Align = Literal["start", "center", "end"]
Text = str | Paragraph


class TextStyle(Struct, frozen=True):
    size: Pt = 9.5
    fill: str = INK
    align: Align = "start"
    leading: float = 1.3
    is_heading: bool = False

    @property
    def line(self) -> Pt:
        return self.size * self.leading

    def but(self, **changes: Any) -> "TextStyle":
        return structs.replace(self, **changes)


class LabelledText(StyledText, frozen=True):
    """Text whose page is looked up."""

    label: str = ""


def labels_in(text: Text) -> tuple[str, ...]:
    return tuple(piece.label for piece in as_paragraph(text) if isinstance(piece, LabelledText))


def bold(text: str, fill: str = "") -> StyledText:
    return StyledText(text, bold=True, fill=fill)


def as_paragraph(text: Text) -> Paragraph:
    return (StyledText(text),) if isinstance(text, str) else text


class PageText:
    def __init__(self, pack: Pack, canvas: PdfCanvas, document: str = "") -> None:
        self.pack, self.canvas, self.notes = pack, canvas, notes_of(pack)
        self.kept = KeptText(pack, document)
        self._fonts = content_key(ascii((pack.families, self.notes.heading_font, pack.meta.language)).encode())
        self.accent = self.notes.accent.lower()
        self.is_right_to_left = is_right_to_left(pack.meta.language)
        families = list(pack.families.values())
        self._body = Typeface(families, pack.assets, pack.meta.language)
        self._heading = Typeface(
            [pack.families.get(self.notes.heading_font, families[0]), *families], pack.assets, pack.meta.language
        )

    def marked_up(self, words: Words | PackVariant) -> Paragraph:
        """With its emphasis and icons."""
        pack = self.pack
        if words.text not in pack.markup:
            return (StyledText(words.plain),)
        return tuple(
            StyledText(
                run.text,
                run.bold or run.kind == "keyword",
                run.italic,
                self.accent if run.kind == "reference" else "",
                pack.assets[pack.icons[run.target]] if run.kind == "icon" else None,
            )
            for run in pack.markup[words.text]
        )

    def raised(self, number: int) -> str:
        """As the mark of a note, in brackets if the game's fonts have no raised figures."""
        figures = str(number).translate(_RAISED)
        return f"\u2060[{number}]" if self._body.prose((StyledText(figures),)).missing else figures

    def label(self, text: Text, box: Box, style: TextStyle, lines: int = 1) -> str:
        """Text in the middle of a box's height, made smaller if it has to be."""
        text_box = TextBox(box, style.size, 1, style.fill, style.align, "middle", style.leading, max_lines=lines)
        return self.canvas.marks(self._typeset(self._weighted(text, style), style, text_box).marks)

    def shortened_to(self, text: str, width: Pt, style: TextStyle, *, is_bold: bool = False) -> str:
        """With an ellipsis for as much as would not fit on one line."""
        text = shortened(text, max(1, int(width)))  # No letter is narrower than a point.
        while len(text) > 1 and (needed := self.widths((StyledText(text, is_bold),), style)[1]) > width:
            text = shortened(text, max(1, min(len(text) - 1, int(len(text) * width / needed))))
        return text

    def lines(self, text: Text, width: Pt, style: TextStyle) -> list[str]:
        """The operators of each line, drawn in a band from the origin that is `style.line` high."""
        text_box = TextBox(Box(0, 0, width, _ENDLESS), style.size, style.size, style.fill, style.align)
        # A web address may be wider than the column, so it gets invisible places to break.
        for longest in (0, 24, 1):
            paragraph = tuple(_breakable(piece, longest) for piece in self._weighted(text, style))
            block = self._typeset(paragraph, style, text_box)
            if not block.overflow:
                break
        else:
            return [self.label(text, Box(0, 0, width, style.line), style)]
        baseline = (style.line + style.size * 0.62) / 2

        def baseline_of(mark: Mark) -> Pt:
            return mark.y if isinstance(mark, GlyphRun) else mark.box.bottom - ICON_DROP * style.size

        rows: list[list[Mark]] = []
        for _, group in groupby(block.marks, baseline_of):
            marks = list(group)
            if rows and abs(baseline_of(rows[-1][0]) - baseline_of(marks[0])) < style.size / 2:
                rows[-1] += marks
            else:
                rows.append(marks)
        return [moved(0, baseline - baseline_of(row[0]), self.canvas.marks(row)) for row in rows]

    def widths(self, text: Text, style: TextStyle) -> tuple[Pt, Pt]:
        """Of the longest word, and of all on one line."""

        def measure() -> tuple[Pt, Pt]:
            words = self._typeface(style).prose(self._weighted(text, style)).words
            longest = max((word.width for word in words), default=0)
            return longest * style.size, ems_of(words) * style.size

        return self.kept.get((self._fonts, text, style), tuple[Pt, Pt], measure)

    def _typeset(self, paragraph: Paragraph, style: TextStyle, text_box: TextBox) -> FittedText:
        make = partial(typeset, [paragraph], self._typeface(style), text_box)
        return self.kept.get((self._fonts, paragraph, style.is_heading, text_box), FittedText, make)

    def _typeface(self, style: TextStyle) -> Typeface:
        return self._heading if style.is_heading else self._body

    def _weighted(self, text: Text, style: TextStyle) -> Paragraph:
        paragraph = as_paragraph(text)
        return tuple(structs.replace(piece, bold=True) for piece in paragraph) if style.is_heading else paragraph


def _breakable(piece: StyledText, longest: int) -> StyledText:
    if not longest or piece.icon:
        return piece
    return structs.replace(piece, text=re.sub(rf"\S{{{longest}}}(?=\S)", "\\g<0>\u200b", piece.text))
