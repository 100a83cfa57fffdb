"""Puts the book's chapters in order, before and after the sheets of pieces."""

from collections.abc import Iterator, Mapping

from msgspec import structs

from cardwright.model.face import Box, Pt
from cardwright.printing.book import parts
from cardwright.printing.book.cover import cover, cover_pictures
from cardwright.printing.book.credits import credit_strips
from cardwright.printing.book.flow import Anchor, Page, Passage, column_width, paginate
from cardwright.printing.book.legend import legend
from cardwright.printing.book.rulebook import set_blocks
from cardwright.printing.book.scenarios import scenario_sheet
from cardwright.printing.book.setter import Setter
from cardwright.printing.lettering import Lettering, Style
from cardwright.printing.order import Order
from cardwright.printing.plan import Plan

_CREDITS = Anchor("credits", "Credits", 0)
_MARGIN, _FOOTER = 42, 26
_PASSES = 4


def section_anchor(title: str) -> Anchor:
    return Anchor(f"section/{title}", title, 0)


class Book:
    """`front` comes before the sheets, and `back` after them. A kit's book is set close, at `close_size`."""

    def __init__(self, lettering: Lettering, order: Order, plan: Plan, close_size: Pt) -> None:
        self._lettering, self._order, self._plan = lettering, order, plan
        self._is_close, settings = order.most_sheets > 0, plan.settings
        page = settings.page.grown(-max(settings.margin, _MARGIN - 8 * self._is_close))
        self.area = Box(page.x, page.y, page.width, page.height - _FOOTER + min(12, page.y - settings.margin))
        body = Style(close_size, leading=1.24) if self._is_close else Style()
        self._wide = Setter(lettering, self.area.width, body, settings.low_ink)
        self._column = structs.replace(self._wide, width=column_width(self.area))
        self._chapters = list(self._set_chapters())
        self.back = [] if self._is_close else paginate(self._credits(), self.area)
        self.front: list[Page] = []
        # The page numbers in the contents can change how long the contents are.
        for _ in range(_PASSES):
            length, self.front = len(self.front), self._paginated(self._page_numbers())
            if len(self.front) == length:
                break

    def _paginated(self, numbers: Mapping[str, int]) -> list[Page]:
        pages = paginate([*self._opening(numbers), *self._chapters], self.area)
        # A sheet's front has to be an odd page.
        return [*pages, Page("")] if self._plan.settings.is_duplex and len(pages) % 2 else pages

    def _page_numbers(self) -> dict[str, int]:
        first, plan = len(self.front) + 1, self._plan
        numbers = {_CREDITS.key: first + plan.pages}
        numbers |= {section_anchor(title).key: first + at * plan.pages_per_sheet for title, at in plan.sections.items()}
        for number, page in enumerate(self.front, start=1):
            numbers |= {strip.anchor.key: number for _, strip in page.placed if strip.anchor}
        return numbers

    def _opening(self, numbers: Mapping[str, int]) -> Iterator[Passage]:
        order, column, meta = self._order, self._column, self._lettering.pack.meta
        if not order.opening:
            return
        has_art = order.opening == "cover" and not self._wide.low_ink
        if pictures := cover_pictures(self._lettering.pack) if has_art else []:
            yield Passage([cover(self._lettering, pictures, self.area)])
            yield Passage(self._wide.title("Before you print", None), chapter="Before you print")
        else:
            edition = f"{order.title or 'Print-and-play edition'} · Version {meta.version}"
            title = self._wide.title(meta.name, Anchor("cover", "Cover", 0), edition)
            about = self._wide.paragraph(order.about or meta.description, self._wide.body.but(size=10.5), 0)
            yield Passage([*title, *about], chapter="Before you print")
        anchors = (strip.anchor for passage in self._chapters for strip in passage.strips)
        entries = [anchor for anchor in anchors if anchor and anchor.level == 0]
        entries += [*map(section_anchor, self._plan.sections), *([_CREDITS] if self.back else [])]
        first = len(self.front) + 1
        strips = [
            *parts.contents(column, entries, numbers),
            *parts.parts_list(column, order, self._plan, first),
            *parts.what_to_bring(column, order),
            *parts.assembly_notes(column, order, self._plan, first),
        ]
        yield Passage(strips, 2)

    def _title(self, name: str, key: str, *, is_new_page: bool) -> Passage:
        strips = self._wide.title(name, Anchor(key, name, 0))
        return Passage(strips, 1, name, is_new_page and not self._is_close, needs=230)

    def _set_chapters(self) -> Iterator[Passage]:
        order, column, contents = self._order, self._column, self._lettering.pack.contents
        if order.has_rulebook:
            # The chapter's title takes the place of the book's own.
            blocks = contents.rulebook[1:] if contents.rulebook[0].get("level") == 1 else contents.rulebook
            yield self._title("Rulebook", "rules", is_new_page=True)
            yield Passage(set_blocks(column, blocks), 2)
        if order.decks:
            yield self._title("Deck lists", "decks", is_new_page=False)
            yield Passage(parts.deck_lists(column, order), 2)
        for scenario in order.scenarios:
            yield from scenario_sheet(self._wide, column, scenario, self.area.height, self._is_close)
        used = {scenario["board"] for scenario in order.scenarios}
        boards = [board for board in contents.boards if order.opening == "cover" or board["id"] in used]
        if order.opening and (strips := legend(column, boards)):
            yield self._title("Map legend", "legend", is_new_page=True)
            yield Passage(strips, 2)
        if self._is_close:
            yield from self._credits()

    def _credits(self) -> Iterator[Passage]:
        yield Passage(self._wide.title("Credits", _CREDITS), 1, "Credits", needs=120)
        setter = self._column if self._is_close else self._wide
        yield Passage(list(credit_strips(setter, self._order)), 2 if self._is_close else 1)
