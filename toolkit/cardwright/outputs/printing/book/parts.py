"""The pages that come before the game: contents, the parts list, what to bring, assembly notes and deck lists."""

from collections.abc import Iterator, Mapping, Sequence

from cardwright.core.languages import base_of, with_decimal_sign
from cardwright.core.translated_messages import current_language, say, say_count
from cardwright.drawing.face import POINTS_PER_INCH, Pt
from cardwright.drawing.typeset.words import StyledText
from cardwright.outputs.printing.book.flow import Anchor, Strip
from cardwright.outputs.printing.book.tables import table
from cardwright.outputs.printing.book.typesetter import BookTypesetter, changed
from cardwright.outputs.printing.dice import is_cube
from cardwright.outputs.printing.page_text import GREY, Text, bold
from cardwright.outputs.printing.print_list import PartsLine, PrintList
from cardwright.outputs.printing.printables import Printables
from cardwright.outputs.printing.settings import POINTS_PER_MM
from cardwright.outputs.printing.sheet_plan import SheetPlan, part_key


def contents(typesetter: BookTypesetter, entries: Sequence[Anchor], pages: Mapping[str, int]) -> list[Strip]:
    rows = [[entry.title, str(pages.get(entry.key, 0))] for entry in entries]
    return [
        *typesetter.heading(say("Contents")),
        *table(typesetter, [], rows, ["start", "end"], [entry.key for entry in entries]),
    ]


def parts_list(typesetter: BookTypesetter, print_list: PrintList, plan: SheetPlan, first_page: int) -> list[Strip]:
    named = [
        (parts_line.title, f"{len(parts_line.pieces):,}", _size(parts_line)) for parts_line in print_list.parts_lines
    ]
    named += [(die.name, "1", _measures(die.size.width)) for die in print_list.dice]
    rows = [[*row, _ranges(plan.pages_of(row[0], first_page))] for row in named]
    strips = typesetter.heading(say("Parts list"), Anchor("parts", say("Parts list"), 0))
    if not rows:
        return [*strips, *typesetter.paragraph(say("There is nothing to cut out yet."))]
    links = [part_key(title) for title, _, _ in named]
    strips += table(
        typesetter,
        [say("Part"), say("Count"), say("Size"), say("Pages")],
        rows,
        ["start", "center", "center", "end"],
        links,
    )
    if print_list.decks and print_list.opening == "cover":
        rule = say(
            "Each deck is printed whole, so that all can be played at once. The spares follow, and then every card "
            "that is in neither, so the game’s whole collection is here."
        )
        strips += typesetter.paragraph(rule, typesetter.body.but(size=8.5, fill=GREY))
    return strips


def _size(parts_line: PartsLine) -> str:
    sizes = {(piece.front.width, piece.front.height) for piece in parts_line.pieces}
    if len(sizes) > 1:
        return say("various")
    width, height = sizes.pop()
    return _measures(width) if parts_line.kind == "marker" else _measures(width, height)


def _measures(*lengths: Pt) -> str:
    """In inches for English readers, and in millimetres for all others."""
    if base_of(current_language()) == "en":
        return " × ".join(f"{round(each / POINTS_PER_INCH, 2):g}" for each in lengths) + " in"
    millimetres = (with_decimal_sign(f"{round(each / POINTS_PER_MM, 1):g}", current_language()) for each in lengths)
    return " × ".join(millimetres) + " mm"


def _ranges(spans: Sequence[tuple[int, int]]) -> str:
    return ", ".join(str(first) if first == last else f"{first}–{last}" for first, last in spans)


def what_to_bring(typesetter: BookTypesetter, print_list: PrintList) -> list[Strip]:
    bring = typesetter.page_text.notes.bring if print_list.has_game_notes else ()
    return [*typesetter.heading(say("What else to bring")), *typesetter.listing(bring)] if bring else []


def assembly_notes(typesetter: BookTypesetter, print_list: PrintList, plan: SheetPlan, first_page: int) -> list[Strip]:
    if not plan.sheets:
        return []
    steps = [
        *_steps(print_list, plan, first_page),
        *(typesetter.page_text.notes.assembly if print_list.has_game_notes else ()),
    ]
    return [*typesetter.heading(say("Assembly"), Anchor("assembly", say("Assembly"), 0)), *typesetter.listing(steps, 1)]


def _steps(print_list: PrintList, plan: SheetPlan, first_page: int) -> Iterator[Text]:
    settings, kinds = plan.settings, {parts_line.kind for parts_line in print_list.parts_lines}

    def step(name: str, text: str) -> Text:
        return bold(f"{name}. "), StyledText(text)

    last = first_page + plan.pages - 1
    pages = (
        say("pages {first} to {last}", first=first_page, last=last)
        if last > first_page
        else say("page {last}", last=last)
    )
    sides = say("on both sides ({flip})", flip=settings.flip) if settings.is_duplex else say("on one side")
    printables = say_count(
        "{n} sheet of {paper} card stock",
        "{n} sheets of {paper} card stock",
        len(plan.sheets),
        paper=settings.paper.capitalize(),
    )
    put = say("Put {pages} on {sheets}, {sides}.", pages=pages, sheets=printables, sides=sides)
    yield step(say("Print"), f"{put} " + say("The other pages are to read, so plain paper will do."))
    yield step(
        say("Measure"),
        say("Print at actual size (100%), never “fit to page”. Check the ruler at the foot of a sheet."),
    )
    if any(sheet.fold for sheet in plan.sheets):
        fold = say("Score a sheet’s dashed line, and fold it along that line with the print outside.")
        yield step(
            say("Fold"),
            f"{fold} "
            + say("Glue the halves together, and let them dry under a book. Each back is now behind its front."),
        )
    if kinds & {"card", "tile"}:
        yield step(
            say("Cut"),
            say("Follow the marks in the margins. Once a margin is gone, go by the crosses on the corners."),
        )
    if "marker" in kinds:
        yield step(
            say("Markers"),
            say("Cut round each thin circle, or use a punch. The colour runs past the line, so a slip will not show."),
        )
    if plan.has_split_tiles:
        yield step(
            say("Large tiles"),
            say(
                "Cut out each part with its tabs. Glue each tab under the part that it names, so that the arrows meet."
            ),
        )
    for die in print_list.dice:
        chits = say("Cut out its faces and put them in a cup. To roll it, draw one and put it back.")
        yield step(
            die.name, say("Cut out its net, fold it into a cube, and glue the tabs inside.") if is_cube(die) else chits
        )


def deck_lists(typesetter: BookTypesetter, print_list: PrintList) -> list[Strip]:
    printables, strips = Printables(typesetter.page_text.pack), list[Strip]()
    types = {each.id: each.name for each in printables.pack.contents.types}
    for deck in print_list.decks:
        counts = printables.pack.deck_counts(deck)
        by_type: dict[str, list[str]] = {}
        for card in (printables.cards[card_id] for card_id in printables.in_order(counts)):
            by_type.setdefault(card.type, []).append(f"{counts[card.id]}×\u00a0{card.name}")
        rows: list[list[Text]] = [[(bold(types[type_id]),), ", ".join(cards)] for type_id, cards in by_type.items()]
        strips += typesetter.heading(deck.name, Anchor(f"deck/{deck.id}", deck.name, 1))
        strips += changed(typesetter.paragraph(deck.description or ""), -1, keep=True)
        strips += table(typesetter, [], rows, ["start", "start"])
    return strips
