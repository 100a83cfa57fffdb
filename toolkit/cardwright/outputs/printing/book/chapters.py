"""Puts the book's chapters in order, before and after the sheets of pieces."""

from collections.abc import Iterator

from msgspec import structs

from cardwright.core.translated_messages import say
from cardwright.drawing.face import Box, Pt
from cardwright.outputs.printing.book import parts
from cardwright.outputs.printing.book.cover import cover, cover_pictures, edition_line
from cardwright.outputs.printing.book.credits import credit_strips
from cardwright.outputs.printing.book.first_game import TO_READ, first_game
from cardwright.outputs.printing.book.flow import (
    Anchor,
    Page,
    TextSection,
    column_width,
    labelled,
    pages_by_label,
    paginate,
)
from cardwright.outputs.printing.book.legend import legend
from cardwright.outputs.printing.book.rulebook import PagesByLabel, RulebookSetter
from cardwright.outputs.printing.book.scenarios import scenario_sheet
from cardwright.outputs.printing.book.typesetter import BookTypesetter
from cardwright.outputs.printing.page_text import PageText, TextStyle
from cardwright.outputs.printing.print_list import PrintList
from cardwright.outputs.printing.sheet_plan import SheetPlan
from cardwright.pack.rulebook import split_parts

_CREDITS = "credits"
_MARGIN, _FOOTER = 42, 26
_PASSES = 5


def section_anchor(title: str) -> Anchor:
    return Anchor(f"section/{title}", title, 0)


class Book:
    """`front` comes before the sheets, and `back` after them. A kit's book is set close, at `close_size`."""

    def __init__(self, page_text: PageText, print_list: PrintList, plan: SheetPlan, close_size: Pt) -> None:
        self._page_text, self._order, self._plan = page_text, print_list, plan
        self._is_close, settings = print_list.most_sheets > 0, plan.settings
        page = settings.page.grown(-max(settings.margin, _MARGIN - 8 * self._is_close))
        self.area = Box(page.x, page.y, page.width, page.height - _FOOTER + min(12, page.y - settings.margin))
        body = TextStyle(close_size, leading=1.24) if self._is_close else TextStyle()
        self._wide = BookTypesetter(page_text, self.area.width, body, settings.low_ink)
        self._column = structs.replace(self._wide, width=column_width(self.area))
        self._rules, self._chapters = RulebookSetter(self._column), list(self._set_chapters())
        self.back = [] if self._is_close else paginate(self._credits(), self.area)
        self.front: list[Page] = []
        # The page numbers in the contents and the index can change how long those are.
        for _ in range(_PASSES):
            before = self._page_numbers()
            self.front = self._paginated(before)
            if self._page_numbers() == before:
                break

    def _paginated(self, numbers: PagesByLabel) -> list[Page]:
        chapters = [*self._rulebook(numbers), *self._chapters]
        pages = paginate([*self._opening(chapters, numbers), *chapters], self.area)
        # A sheet's front has to be an odd page.
        return [*pages, Page("")] if self._plan.settings.is_duplex and len(pages) % 2 else pages

    def _page_numbers(self) -> PagesByLabel:
        first, plan = len(self.front) + 1, self._plan
        starts = {section_anchor(title).key: [first + at * plan.pages_per_sheet] for title, at in plan.sections.items()}
        return {_CREDITS: [first + plan.pages]} | starts | pages_by_label(self.front)

    def _opening(self, chapters: list[TextSection], numbers: PagesByLabel) -> Iterator[TextSection]:
        print_list, column, meta = self._order, self._column, self._page_text.pack.meta
        if not print_list.opening:
            return
        has_art = print_list.opening == "cover" and not self._wide.low_ink
        if pictures := cover_pictures(self._page_text.pack) if has_art else []:
            yield TextSection([cover(self._page_text, pictures, self.area)])
            yield TextSection(self._wide.title(say("Before you print"), None), chapter=say("Before you print"))
        else:
            edition = edition_line(meta, print_list.title)
            title = self._wide.title(meta.name, Anchor("cover", say("Cover"), 0), edition)
            about = self._wide.paragraph(print_list.about or meta.description, self._wide.body.but(size=10.5), 0)
            yield TextSection([*title, *about], chapter=say("Before you print"))
        anchors = (strip.anchor for passage in chapters for strip in passage.strips)
        entries = [anchor for anchor in anchors if anchor and anchor.level == 0]
        entries += [
            *map(section_anchor, self._plan.sections),
            *([Anchor(_CREDITS, say("Credits"), 0)] if self.back else []),
        ]
        first = len(self.front) + 1
        strips = [
            *first_game(column, print_list, self._plan, first, numbers),
            *parts.contents(column, entries, {key: pages[0] for key, pages in numbers.items()}),
            *parts.parts_list(column, print_list, self._plan, first),
            *parts.what_to_bring(column, print_list),
            *parts.assembly_notes(column, print_list, self._plan, first),
        ]
        yield TextSection(strips, 2)

    def _title(self, name: str, key: str, *, is_new_page: bool) -> TextSection:
        strips = self._wide.title(name, Anchor(key, name, 0))
        return TextSection(strips, 1, name, is_new_page and not self._is_close, needs=230)

    def _rulebook(self, numbers: PagesByLabel) -> Iterator[TextSection]:
        print_list = self._order
        book = split_parts(self._page_text.pack.contents.rulebook) if print_list.has_rulebook else []
        for index, (title, blocks) in enumerate(book[: 1 if print_list.has_first_part_only else None]):
            # The chapter's title takes the place of the book's own.
            key = f"rules/{title.id}" if title and index else "rules"
            opening = self._title(title.plain if title else say("Rulebook"), key, is_new_page=not index)
            # A later part starts a page, unless that would leave the last one nearly empty.
            yield structs.replace(opening, needs=0.7 * self.area.height) if index and not self._is_close else opening
            strips = self._rules.strips(blocks, numbers)
            yield TextSection(strips if index else labelled(strips, TO_READ + key), 2)

    def _set_chapters(self) -> Iterator[TextSection]:
        print_list, column, contents = self._order, self._column, self._page_text.pack.contents
        if print_list.take_out:
            yield TextSection(
                self._wide.title(say("Take these out"), Anchor("old", say("Take these out"), 0), print_list.title)
            )
            yield TextSection(column.listing(print_list.take_out), 2)
        if print_list.decks:
            yield self._title(say("Deck lists"), "decks", is_new_page=False)
            yield TextSection(labelled(parts.deck_lists(column, print_list), TO_READ + "decks"), 2)
        for scenario in print_list.scenarios:
            for section in scenario_sheet(self._wide, column, scenario, self.area.height, self._is_close):
                yield structs.replace(section, strips=labelled(section.strips, TO_READ + scenario.id))
        used = {scenario.board for scenario in print_list.scenarios}
        boards = [board for board in contents.boards if print_list.opening == "cover" or board.id in used]
        if print_list.opening and (strips := legend(column, boards)):
            yield self._title(say("Map legend"), "legend", is_new_page=True)
            yield TextSection(labelled(strips, TO_READ + "legend"), 2)
        if self._is_close:
            yield from self._credits()

    def _credits(self) -> Iterator[TextSection]:
        yield TextSection(
            self._wide.title(say("Credits"), Anchor(_CREDITS, say("Credits"), 0)), 1, say("Credits"), needs=120
        )
        typesetter = self._column if self._is_close else self._wide
        yield TextSection(list(credit_strips(typesetter, self._order)), 2 if self._is_close else 1)
