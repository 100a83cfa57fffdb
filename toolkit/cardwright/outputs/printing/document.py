"""Writes a PDF: the book, the sheets of pieces and the credits."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

from msgspec import structs

from cardwright.core.errors import CardwrightError
from cardwright.core.translated_messages import say
from cardwright.core.workers import Progress
from cardwright.drawing.face import Box, Face
from cardwright.drawing.render.pdf import PdfCanvas, numbers
from cardwright.drawing.render.pdf_file import PdfObject
from cardwright.outputs.pack_language import in_language_of_pack
from cardwright.outputs.printing import pdf_operators
from cardwright.outputs.printing.book.chapters import Book, section_anchor
from cardwright.outputs.printing.book.flow import Anchor, Page
from cardwright.outputs.printing.calibration import calibration_sheet
from cardwright.outputs.printing.footers import Footers
from cardwright.outputs.printing.imposition import PrintSheet
from cardwright.outputs.printing.low_ink import with_plain_tiles
from cardwright.outputs.printing.low_ink_labels import with_colours_in_words
from cardwright.outputs.printing.navigation import Navigation
from cardwright.outputs.printing.page_text import PageText
from cardwright.outputs.printing.print_list import PrintList
from cardwright.outputs.printing.selection import Selection, select
from cardwright.outputs.printing.settings import PrintSettings
from cardwright.outputs.printing.sheet_plan import SheetPlan, part_key
from cardwright.outputs.printing.single_faces import add_single_faces
from cardwright.pack.contents import Pack
from cardwright.pack.rulebook import split_parts

_KIT_TYPE_SIZES = (8.8, 8.0)


def write_pdf(pack: Pack, path: Path, paper: str, progress: Progress) -> int:
    """The whole game, for a printer that does one side. Returns the number of pages."""
    return write_print_list(pack, select(pack, Selection()), PrintSettings(paper), path, progress)


@in_language_of_pack
def write_print_list(pack: Pack, print_list: PrintList, settings: PrintSettings, path: Path, progress: Progress) -> int:
    if settings.low_ink:
        pack, print_list = with_plain_tiles(*with_colours_in_words(pack, print_list))
    # Planned first, so that a piece that is too large is refused before the slow work.
    plan = None if settings.one_per_page else SheetPlan(pack, print_list, settings)
    canvas = _canvas(pack, settings)
    navigation = Navigation(canvas.pdf)
    with canvas.preparing(_faces(pack, print_list, settings), progress, f"{pack.meta.game}: PDF"):
        if plan:
            page_text = PageText(pack, canvas, f"{print_list.title} {settings}")
            _add_book_and_sheets(page_text, navigation, print_list, plan)
            page_text.kept.save()
        else:
            add_single_faces(canvas, navigation, pack, print_list, settings.sides != "fronts")
            if not canvas.pdf.pages:
                raise CardwrightError("there is no face to print; leave out --one-per-page")
    navigation.finish(pack.meta, print_list.title, settings)
    canvas.save(path)
    return len(canvas.pdf.pages)


def _add_book_and_sheets(page_text: PageText, navigation: Navigation, print_list: PrintList, plan: SheetPlan) -> None:
    book = _book_within_limit(page_text, print_list, plan)
    writer = _Writer(page_text, navigation, plan.settings, len(book.front) + plan.pages + len(book.back))
    writer.add_pages(book.front, book.area)
    sections = {index: title for title, index in plan.sections.items()}
    for index, sheet in enumerate(plan.sheets):
        writer.add_sheet(sheet, sections.get(index))
    writer.add_pages(book.back, book.area)


@in_language_of_pack
def write_calibration(pack: Pack, settings: PrintSettings, path: Path) -> None:
    """The pack lends its fonts."""
    canvas = PdfCanvas(pack.assets)
    navigation = Navigation(canvas.pdf)
    _Writer(PageText(pack, canvas), navigation, settings, 1 + settings.is_duplex).add_sheet(calibration_sheet(settings))
    navigation.finish(pack.meta, say("Calibration"), settings)
    canvas.save(path)


def _canvas(pack: Pack, settings: PrintSettings) -> PdfCanvas:
    if not settings.low_ink:
        return PdfCanvas(pack.assets)
    from cardwright.drawing.render.pdf_line_art import LineArtCanvas

    return LineArtCanvas(pack.assets)


def _faces(pack: Pack, print_list: PrintList, settings: PrintSettings) -> Iterator[Face]:
    pieces = {piece.key: piece for parts_line in print_list.parts_lines for piece in parts_line.pieces}.values()
    yield from (piece.front for piece in pieces)
    backs = (piece.printed_back(settings) for piece in pieces)
    yield from {id(back): back for back in backs if back}.values()
    yield from (pack.pieces[side.face] for die in print_list.dice for side in die.faces)


def _book_within_limit(page_text: PageText, print_list: PrintList, plan: SheetPlan) -> Book:
    """A kit that would be too long gets smaller type, then only the first part of its rulebook, and then none."""
    attempts = [print_list]
    if print_list.has_rulebook and len(split_parts(page_text.pack.contents.rulebook)) > 1:
        about = f"{print_list.about} " + say("The rest of the rulebook is in the PDF of the whole game.")
        attempts.append(structs.replace(print_list, has_first_part_only=True, about=about.strip()))
    if print_list.has_rulebook:
        about = f"{print_list.about} " + say("The rulebook is not in this kit: read it in the PDF of the whole game.")
        attempts.append(structs.replace(print_list, has_rulebook=False, about=about.strip()))
    for attempt, size in product(attempts, _KIT_TYPE_SIZES):
        book = Book(page_text, attempt, plan, size)
        sheets = len(plan.sheets) + len(book.front) // plan.pages_per_sheet
        if not print_list.most_sheets or sheets <= print_list.most_sheets:
            return book
    remedy = "name fewer parts under `first_game` in printing.yaml"
    if plan.settings.sides == "fold" or plan.settings.bleed:
        remedy = f"print it without --bleed or --sides fold, or {remedy}"
    raise CardwrightError(f"the first-game kit takes {sheets} sheets, and may take {print_list.most_sheets}; {remedy}")


class _Writer:
    def __init__(self, page_text: PageText, navigation: Navigation, settings: PrintSettings, pages: int) -> None:
        self._page_text, self._navigation, self._settings = page_text, navigation, settings
        self._footers, self._number = Footers(page_text, settings, pages), 1

    def _add(self, *operators: str) -> PdfObject:
        self._number += 1
        return self._page_text.canvas.add_page(self._settings.page.width, self._settings.page.height, operators)

    def add_pages(self, pages: list[Page], area: Box) -> None:
        for page in pages:
            drawn = (pdf_operators.moved(box.x, box.y, strip.operators) for box, strip in page.placed)
            added = self._add(*drawn, self._footers.of_book(page.chapter, area, self._number))
            for box, strip in page.placed:
                if strip.anchor:
                    self._navigation.add_anchor(strip.anchor, added, box.y - 12)
                if strip.link:
                    self._navigation.add_link(added, box, strip.link)

    def add_sheet(self, sheet: PrintSheet, section: str | None = None) -> None:
        settings, title = self._settings, ", ".join(sheet.parts)
        advice = f"{settings.flip}; {sheet.advice}" if settings.is_duplex else sheet.advice
        page = self._add(sheet.front(self._page_text), self._footers.of_sheet(title, advice, self._number))
        if section:
            self._navigation.add_anchor(section_anchor(section), page)
        for part in sheet.parts:
            self._navigation.add_anchor(Anchor(part_key(part), part, 1), page)
        if settings.is_duplex:
            # A flip on the short edge is one on the long edge, and half a turn.
            size = numbers(settings.page.width, settings.page.height)
            turn = f"-1 0 0 -1 {size} cm" if settings.sides == "duplex-short" else ""
            backs = pdf_operators.moved(*settings.offset, f"{turn} {sheet.back(self._page_text)}") if sheet.back else ""
            footer = self._footers.of_sheet(
                title, say("the backs") if sheet.back else say("this side is blank"), self._number
            )
            self._add(backs, f"q {turn} {footer} Q")
