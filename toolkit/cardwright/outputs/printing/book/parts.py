"""The pages that come before the game: contents, the parts list, what to bring, assembly notes and deck lists."""

from collections.abc import Iterator, Mapping, Sequence

from cardwright.core.messages import count
from cardwright.drawing.face import POINTS_PER_INCH
from cardwright.drawing.typeset.words import StyledText
from cardwright.outputs.printing.book.flow import Anchor, Strip
from cardwright.outputs.printing.book.tables import table
from cardwright.outputs.printing.book.typesetter import BookTypesetter, changed
from cardwright.outputs.printing.dice import is_cube
from cardwright.outputs.printing.page_text import GREY, Text, bold
from cardwright.outputs.printing.print_list import PartsLine, PrintList
from cardwright.outputs.printing.printables import Printables
from cardwright.outputs.printing.settings import inches
from cardwright.outputs.printing.sheet_plan import SheetPlan, part_key


def contents(typesetter: BookTypesetter, entries: Sequence[Anchor], pages: Mapping[str, int]) -> list[Strip]:
    rows = [[entry.title, str(pages.get(entry.key, 0))] for entry in entries]
    return [
        *typesetter.heading("Contents"),
        *table(typesetter, [], rows, ["start", "end"], [entry.key for entry in entries]),
    ]


def parts_list(typesetter: BookTypesetter, order: PrintList, plan: SheetPlan, first_page: int) -> list[Strip]:
    named = [(lot.title, f"{len(lot.pieces):,}", _size(lot)) for lot in order.lots]
    named += [(die.name, "1", f"{round(die.size.width / POINTS_PER_INCH, 2):g} in") for die in order.dice]
    rows = [[*row, _ranges(plan.pages_of(row[0], first_page))] for row in named]
    strips = typesetter.heading("Parts list", Anchor("parts", "Parts list", 0))
    if not rows:
        return [*strips, *typesetter.paragraph("There is nothing to cut out yet.")]
    links = [part_key(title) for title, _, _ in named]
    strips += table(typesetter, ["Part", "Count", "Size", "Pages"], rows, ["start", "center", "center", "end"], links)
    if order.decks and order.opening == "cover":
        rule = (
            "Each deck is printed whole, so that all can be played at once. The spares follow, and then every card "
            "that is in neither, so the game’s whole collection is here."
        )
        strips += typesetter.paragraph(rule, typesetter.body.but(size=8.5, fill=GREY))
    return strips


def _size(lot: PartsLine) -> str:
    sizes = {(piece.front.width, piece.front.height) for piece in lot.pieces}
    if len(sizes) > 1:
        return "various"
    width, height = sizes.pop()
    return f"{round(width / POINTS_PER_INCH, 2):g} in" if lot.kind == "marker" else inches(width, height)[:-2]


def _ranges(spans: Sequence[tuple[int, int]]) -> str:
    return ", ".join(str(first) if first == last else f"{first}–{last}" for first, last in spans)


def what_to_bring(typesetter: BookTypesetter, order: PrintList) -> list[Strip]:
    bring = typesetter.page_text.notes.bring if order.has_game_notes else ()
    return [*typesetter.heading("What else to bring"), *typesetter.listing(bring)] if bring else []


def assembly_notes(typesetter: BookTypesetter, order: PrintList, plan: SheetPlan, first_page: int) -> list[Strip]:
    if not plan.sheets:
        return []
    steps = [*_steps(order, plan, first_page), *(typesetter.page_text.notes.assembly if order.has_game_notes else ())]
    return [*typesetter.heading("Assembly", Anchor("assembly", "Assembly", 0)), *typesetter.listing(steps, 1)]


def _steps(order: PrintList, plan: SheetPlan, first_page: int) -> Iterator[Text]:
    settings, kinds = plan.settings, {lot.kind for lot in order.lots}

    def step(name: str, text: str) -> Text:
        return bold(f"{name}. "), StyledText(text)

    last = first_page + plan.pages - 1
    pages = f"pages {first_page} to {last}" if last > first_page else f"page {last}"
    sides = f"on both sides ({settings.flip})" if settings.is_duplex else "on one side"
    printables = f"{count(len(plan.sheets), 'sheet')} of {settings.paper.capitalize()} card stock"
    yield step("Print", f"Put {pages} on {printables}, {sides}. The other pages are to read, so plain paper will do.")
    yield step(
        "Measure",
        "Print at actual size (100%), never “fit to page”. Check the ruler at the foot of a sheet.",
    )
    if any(sheet.fold for sheet in plan.sheets):
        fold = "Score a sheet’s dashed line, and fold it along that line with the print outside."
        yield step(
            "Fold",
            f"{fold} Glue the halves together, and let them dry under a book. Each back is now behind its front.",
        )
    if kinds & {"card", "tile"}:
        yield step(
            "Cut",
            "Follow the marks in the margins. Once a margin is gone, go by the crosses on the corners.",
        )
    if "marker" in kinds:
        yield step(
            "Markers",
            "Cut round each thin circle, or use a punch. The colour runs past the line, so a slip will not show.",
        )
    if plan.has_split_tiles:
        yield step(
            "Large tiles",
            "Cut out each part with its tabs. Glue each tab under the part that it names, so that the arrows meet.",
        )
    for die in order.dice:
        chits = "Cut out its faces and put them in a cup. To roll it, draw one and put it back."
        yield step(
            die.name, "Cut out its net, fold it into a cube, and glue the tabs inside." if is_cube(die) else chits
        )


def deck_lists(typesetter: BookTypesetter, order: PrintList) -> list[Strip]:
    printables, strips = Printables(typesetter.page_text.pack), list[Strip]()
    types = {each.id: each.name for each in printables.pack.contents.types}
    for deck in order.decks:
        counts = printables.pack.deck_counts(deck)
        by_type: dict[str, list[str]] = {}
        for card in (printables.cards[card_id] for card_id in printables.in_order(counts)):
            by_type.setdefault(card.type, []).append(f"{counts[card.id]}×\u00a0{card.name}")
        rows: list[list[Text]] = [[(bold(types[type_id]),), ", ".join(cards)] for type_id, cards in by_type.items()]
        strips += typesetter.heading(deck.name, Anchor(f"deck/{deck.id}", deck.name, 1))
        strips += changed(typesetter.paragraph(deck.description or ""), -1, keep=True)
        strips += table(typesetter, [], rows, ["start", "start"])
    return strips
