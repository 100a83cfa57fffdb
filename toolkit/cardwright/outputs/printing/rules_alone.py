"""The rulebook by itself: as pages, as a folded booklet, or as a leaflet that fits the box."""

from collections.abc import Iterator
from pathlib import Path

from cardwright.core.errors import CardwrightError
from cardwright.core.translated_messages import say
from cardwright.drawing.face import Box, Layer, Pt
from cardwright.drawing.render.pdf import PdfCanvas, outline
from cardwright.outputs.pack_language import in_language_of_pack
from cardwright.outputs.printing import pdf_operators
from cardwright.outputs.printing.book.cover import cover, cover_pictures
from cardwright.outputs.printing.book.credits import credit_strips
from cardwright.outputs.printing.book.flow import Page, TextSection, pages_by_label, paginate
from cardwright.outputs.printing.book.rulebook import RulebookSetter
from cardwright.outputs.printing.book.typesetter import BookTypesetter
from cardwright.outputs.printing.navigation import Navigation
from cardwright.outputs.printing.page_text import GREY, PageText, TextStyle
from cardwright.outputs.printing.print_list import PrintList
from cardwright.outputs.printing.printables import Printables
from cardwright.outputs.printing.settings import POINTS_PER_MM, PrintSettings
from cardwright.pack.contents import Pack
from cardwright.pack.rulebook import CardsBlock, split_parts

_BOOKLET_MARGIN, _LEAFLET_MARGIN, _FOOTER = 32, 9, 14
_PASSES = 3
"""The index needs page numbers, which its own length can change."""
_NUMBER = TextStyle(7, GREY, "center")


@in_language_of_pack
def write_rules(pack: Pack, binding: str, settings: PrintSettings, path: Path) -> None:
    page_text = PageText(pack, PdfCanvas(pack.assets))
    canvas = page_text.canvas
    sides = _leaflet(page_text, settings) if binding == "leaflet" else _booklet(page_text, binding, settings)
    for page, operators in sides:
        canvas.add_page(page.width, page.height, [operators])
    # Both are turned over like a book's page, which for a wide sheet is a flip on its short edge.
    flip = PrintSettings(sides="duplex-short" if page.width > page.height else "duplex-long")
    Navigation(canvas.pdf).finish(pack.meta, say("Rulebook"), flip)
    canvas.save(path)


def _pages(page_text: PageText, area: Box, body: TextStyle, settings: PrintSettings, *, has_cover: bool) -> list[Page]:
    pack, typesetter = page_text.pack, BookTypesetter(page_text, area.width, body, settings.low_ink)
    pictures = cover_pictures(pack) if has_cover and not settings.low_ink else []
    opening = (
        [cover(page_text, pictures, area, say("Rulebook"))] if pictures else typesetter.title(pack.meta.name, None)
    )
    credits = [*typesetter.heading(say("Credits")), *credit_strips(typesetter, _cards_shown(pack, pictures))]
    setter, parts, pages = RulebookSetter(typesetter), split_parts(pack.contents.rulebook), list[Page]()
    for _ in range(_PASSES):
        numbers, sections = pages_by_label(pages), [opening]
        for title, blocks in parts:
            heading = typesetter.title(title.plain, None) if title and len(parts) > 1 else []
            sections.append([*heading, *setter.strips(blocks, numbers)])
        pages = paginate(map(TextSection, (*sections, credits)), area)
        if pages_by_label(pages) == numbers:
            break
    return pages


def _cards_shown(pack: Pack, pictures: list[Layer]) -> PrintList:
    """Those on the cover and in the figures, whose artists need their credit."""
    shown = {card for block in pack.contents.rulebook if isinstance(block, CardsBlock) for card in block.cards}
    on_cover = {layer.asset for layer in pictures}
    shown |= {card.id for card in pack.contents.cards if on_cover & {*pack.faces[card.cardwright.face].asset_keys()}}
    return PrintList(parts_lines=[Printables(pack).counted("", dict.fromkeys(shown, 1))])


def _drawn(page_text: PageText, page: Page, number: int, area: Box) -> str:
    strips = (pdf_operators.moved(box.x, box.y, strip.operators) for box, strip in page.placed)
    foot = Box(area.x, area.bottom + 2, area.width, _FOOTER - 2)
    return "\n".join((*strips, page_text.label(str(number), foot, _NUMBER) if number > 1 and page.placed else ""))


def _within(page: Box, margin: Pt) -> Box:
    return Box(margin, margin, page.width - 2 * margin, page.height - 2 * margin - _FOOTER / 2)


def _booklet(page_text: PageText, binding: str, settings: PrintSettings) -> Iterator[tuple[Box, str]]:
    """Its pages are half of the paper."""
    page = Box(0, 0, settings.page.height / 2, settings.page.width)
    area = _within(page, max(_BOOKLET_MARGIN, settings.margin + _FOOTER))
    pages = _pages(page_text, area, TextStyle(), settings, has_cover=True)
    pages += [Page("")] * (-len(pages) % 4)
    drawn = [_drawn(page_text, each, number, area) for number, each in enumerate(pages, start=1)]
    if binding == "pages":
        yield from ((page, each) for each in drawn)
        return
    for index in range(len(drawn) // 2):
        left, right = (drawn[index], drawn[-1 - index]) if index % 2 else (drawn[-1 - index], drawn[index])
        yield Box(0, 0, 2 * page.width, page.height), f"{left}\n{pdf_operators.moved(page.width, 0, right)}"


def _leaflet(page_text: PageText, settings: PrintSettings) -> Iterator[tuple[Box, str]]:
    """Columns a little narrower than a card, on a sheet that folds like a map to a card's size."""
    sizes = [sorted((each.size.width, each.size.height)) for each in page_text.pack.contents.types]
    wide, high = (max(sides) - POINTS_PER_MM for sides in zip(*sizes, strict=True))
    papers = settings.page, Box(0, 0, settings.page.height, settings.page.width)
    grids = [(paper, paper.grown(-settings.margin)) for paper in papers]
    paper, room = max(grids, key=lambda grid: _panels(grid[1].width, wide) * _panels(grid[1].height, high))
    columns, rows = _panels(room.width, wide), _panels(room.height, high)
    if not columns * rows or wide < 100:
        raise CardwrightError("a leaflet cannot be made at the size of these cards; use --rules booklet")
    wide, high = min(wide, room.width / columns), min(high, room.height / rows)
    sheet = Box((paper.width - columns * wide) / 2, (paper.height - rows * high) / 2, columns * wide, rows * high)
    area = _within(Box(0, 0, wide, sheet.height), _LEAFLET_MARGIN)
    pages = _pages(page_text, area, TextStyle(7 if wide < 220 else 8, leading=1.22), settings, has_cover=False)
    ticks = [(x, y, x, y + 4) for x in _steps(sheet.x, wide, columns) for y in (sheet.y, sheet.bottom - 4)]
    ticks += [(x, y, x + 4, y) for y in _steps(sheet.y, high, rows) for x in (sheet.x, sheet.right - 4)]
    marks = pdf_operators.stroked(f"{outline(sheet)} {pdf_operators.path_of(ticks)}", GREY)
    for side, start in enumerate(range(0, len(pages), columns)):
        drawn = (
            pdf_operators.moved(sheet.x + at * wide, sheet.y, _drawn(page_text, page, start + at + 1, area))
            for at, page in enumerate(pages[start : start + columns])
        )
        yield paper, "\n".join((*drawn, "" if side % 2 else marks))


def _panels(room: Pt, side: Pt) -> int:
    """They may be a little smaller than a card, if one more fits that way."""
    return int(room / (side * 0.95))


def _steps(start: Pt, step: Pt, count: int) -> list[Pt]:
    return [start + step * index for index in range(1, count)]
