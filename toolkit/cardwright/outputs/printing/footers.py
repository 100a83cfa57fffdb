"""The foot of every page: what it is, whose it is, its number, and on a sheet of pieces a ruler."""

from cardwright.core.messages import shortened
from cardwright.core.translated_messages import say
from cardwright.drawing.face import POINTS_PER_INCH, Box, Pt
from cardwright.drawing.typeset.words import StyledText
from cardwright.outputs.printing import pdf_operators
from cardwright.outputs.printing.page_text import GREY, PageText, TextStyle, bold
from cardwright.outputs.printing.settings import POINTS_PER_MM, PrintSettings
from cardwright.outputs.printing.sheets import FOOTER, printable

_SMALL = TextStyle(6.5, GREY)
_RULER, _NUMBER, _CLEAR, _SHORTEST = 172, 76, 14, 50
_SQUEEZE = 0.85
"""How much smaller the type may be made before words are left out."""


def _credit(page_text: PageText, width: Pt, style: TextStyle) -> str:
    """The credits have these in full."""
    meta = page_text.pack.meta
    game, terms, room = f"{shortened(meta.name, 40)} {meta.version}", shortened(meta.license, 40), width / _SQUEEZE
    left = room - page_text.widths(f"{game} · … · {terms}", style)[1]
    credit = page_text.shortened_to(meta.credit, left, style) if left >= _SHORTEST else ""
    return page_text.shortened_to(" · ".join(filter(None, (game, credit, terms))), room, style)


class Footers:
    def __init__(self, page_text: PageText, settings: PrintSettings, pages: int) -> None:
        self._page_text, self._pages = page_text, pages
        area, half = printable(settings), (FOOTER - 1) / 2
        top, words = area.bottom + 1, area.width - _RULER - _NUMBER - _CLEAR
        self._caption = Box(area.x, top, words, half)
        self._number = Box(area.right - _NUMBER, top + half, _NUMBER, half)
        scale = Box(area.right - _NUMBER, top, _NUMBER, half)
        self._constant = "\n".join(
            (
                page_text.label(_credit(page_text, words, _SMALL), Box(area.x, top + half, words, half), _SMALL),
                _ruler(page_text, area.right - _NUMBER - _RULER, top + half),
                page_text.label(say("Print at actual size (100%)"), scale, _SMALL.but(align="end")),
            )
        )

    def _page(self, number: int) -> str:
        return say("Page {number} of {pages}", number=number, pages=self._pages)

    def of_sheet(self, title: str, advice: str, number: int) -> str:
        page_text, label, advice = self._page_text, self._page_text.label, f" · {advice}"
        room = max(self._caption.width / _SQUEEZE - page_text.widths(advice, _SMALL)[1], _SHORTEST)
        title = page_text.shortened_to(title, room, _SMALL, is_bold=True)
        caption = label((bold(title), StyledText(advice)), self._caption, _SMALL)
        return "\n".join((caption, self._constant, label(self._page(number), self._number, _SMALL.but(align="end"))))

    def of_book(self, chapter: str, area: Box, number: int) -> str:
        label, top, style = self._page_text.label, area.bottom + 12, _SMALL.but(size=7.5)
        width = area.width * 0.63
        place = (
            bold(shortened(chapter, 36), self._page_text.accent),
            StyledText(f"{' · ' * bool(chapter)}{self._page(number)}"),
        )
        return "\n".join(
            (
                pdf_operators.stroked(pdf_operators.path_of([(area.x, top - 2, area.right, top - 2)]), "#bbbbbb"),
                label(_credit(self._page_text, width, style), Box(area.x, top, width, 11), style),
                label(place, Box(area.x + area.width * 0.65, top, area.width * 0.35, 11), style.but(align="end")),
            )
        )


def _ruler(page_text: PageText, x: Pt, y: Pt) -> str:
    """50 mm above the line, and 2 inches below it."""
    end = x + 2 * POINTS_PER_INCH
    ticks = [(x + mm * POINTS_PER_MM, -3 if mm % 10 else -5.5) for mm in range(0, 51, 5)]
    ticks += [(x + quarter * POINTS_PER_INCH / 4, 3 if quarter % 4 else 5.5) for quarter in range(9)]
    lines = pdf_operators.stroked(
        pdf_operators.path_of([(x, y, end, y), *((at, y, at, y + length) for at, length in ticks)])
    )
    labels = (page_text.label(text, Box(end + 3, top, 24, 8), _SMALL) for text, top in (("50 mm", y - 8), ("2 in", y)))
    return "\n".join((lines, *labels))
