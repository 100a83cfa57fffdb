"""Says, before anything else, which pages a first game needs."""

from collections import Counter
from collections.abc import Mapping, Sequence

from cardwright.core.translated_messages import say, say_count, say_series
from cardwright.drawing.typeset.words import StyledText
from cardwright.outputs.printing.book.flow import Anchor, Strip, page_ranges
from cardwright.outputs.printing.book.typesetter import BookTypesetter
from cardwright.outputs.printing.page_text import Text, bold
from cardwright.outputs.printing.print_list import PrintList
from cardwright.outputs.printing.sheet_plan import SheetPlan
from cardwright.pack.rulebook import split_parts

TO_READ = "to-read/"
"""Starts the label of each chapter that a first game may need."""


def first_game(
    typesetter: BookTypesetter,
    print_list: PrintList,
    plan: SheetPlan,
    first_page: int,
    pages: Mapping[str, Sequence[int]],
) -> list[Strip]:
    """`first_page` is that of the first sheet."""
    kit = print_list if print_list.most_sheets else print_list.first_game
    if not kit or not (sheets := _sheets_for(kit, print_list, plan)):
        return []
    title = split_parts(typesetter.page_text.pack.contents.rulebook)[0][0]
    chapters = {"rules": title.plain if title else say("the rulebook")} | {each.id: each.name for each in kit.scenarios}
    chapters |= {"legend": say("the map legend")} if kit.scenarios else {"decks": say("the deck lists")}
    held = {key: pages[TO_READ + key] for key in chapters if TO_READ + key in pages}
    to_cut = [first_page + at * plan.pages_per_sheet + side for at in sheets for side in range(plan.pages_per_sheet)]
    cut = say_count(
        "Use card stock, and cut out the parts. That is {n} sheet.",
        "Use card stock, and cut out the parts. That is {n} sheets.",
        len(sheets),
    )
    steps: list[Text] = [(bold(say("Print {pages}", pages=_pages(to_cut)) + ". "), StyledText(cut))]
    if held:
        to_read = [page for each in held.values() for page in each]
        steps.append(
            (
                bold(say("Read {pages}", pages=_pages(to_read)) + ": "),
                StyledText(f"{say_series([chapters[key] for key in held])}."),
            )
        )
    about = "" if kit is print_list else kit.about
    heading = typesetter.heading(say("For a first game"), Anchor("first-game", say("For a first game"), 0))
    return [*heading, *typesetter.paragraph(about), *typesetter.listing(steps, 1)]


def _pages(numbers: list[int]) -> str:
    return say_count("page {numbers}", "pages {numbers}", len(set(numbers)), numbers=page_ranges(numbers))


def _sheets_for(kit: PrintList, print_list: PrintList, plan: SheetPlan) -> set[int]:
    """The indexes of the sheets that hold the kit's parts, some of which share a sheet with others."""
    sizes = {parts_line.title: len(parts_line.pieces) for parts_line in print_list.parts_lines}
    whole = {
        parts_line.title for parts_line in kit.parts_lines if sizes.get(parts_line.title) == len(parts_line.pieces)
    } | {die.name for die in kit.dice}
    found = {at for at, sheet in enumerate(plan.sheets) if whole.intersection(sheet.parts)}
    wanted = Counter(
        piece.key for parts_line in kit.parts_lines if parts_line.title not in whole for piece in parts_line.pieces
    )
    titles = {parts_line.title for parts_line in kit.parts_lines}
    # A spare is taken from among the spares, and from another deck only if it must be.
    places = [
        (title not in titles, at, key)
        for at, sheet in enumerate(plan.sheets)
        for title, key in sheet.pieces
        if title not in whole
    ]
    for _, at, key in sorted(places):
        if wanted[key] > 0:
            wanted[key] -= 1
            found.add(at)
    return found
