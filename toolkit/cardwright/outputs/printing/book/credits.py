"""Who made what is printed, and under what licence."""

from collections.abc import Iterator

from cardwright.core.translated_messages import say
from cardwright.drawing.typeset.words import StyledText
from cardwright.outputs.printing.book.flow import Strip
from cardwright.outputs.printing.book.typesetter import BookTypesetter
from cardwright.outputs.printing.page_text import bold
from cardwright.outputs.printing.print_list import PrintList
from cardwright.pack.cards import PackCard
from cardwright.pack.scenarios import PackScenario


def credit_strips(typesetter: BookTypesetter, print_list: PrintList) -> Iterator[Strip]:
    pack, meta = typesetter.page_text.pack, typesetter.page_text.pack.meta
    shown = {piece.key for parts_line in print_list.parts_lines for piece in parts_line.pieces}
    shown |= {marker.card for marker in pack.contents.markers if marker.front.face in shown}
    printed = [pair for card_set in pack.contents.sets for pair in pack.printings(card_set.id)]
    printed = [(card, printing) for card, printing in printed if card.id in shown or printing.cardwright.face in shown]
    cards, printings = {card.id: card for card, _ in printed}.values(), [printing for _, printing in printed]
    version = say("version {version}", version=meta.version)
    yield from typesetter.paragraph((bold(meta.name), StyledText(f", {version}. {meta.description}")))
    if meta.credit:
        yield from typesetter.paragraph(meta.credit)
    for origin in meta.origins:
        lead, title = StyledText(f"{origin.lead} "), StyledText(origin.title, italic=True)
        yield from typesetter.paragraph((lead, title, StyledText(f"{origin.details}. {origin.url}")))
    lists: dict[str, list[str]] = {
        say("Licence"): [
            meta.license,
            *(each.license or "" for kind in (printings, print_list.scenarios) for each in kind),
        ],
        say("Cards by"): sorted(card.author or "" for card in cards),
        say("Scenarios by"): sorted(scenario.author or "" for scenario in print_list.scenarios),
        say("Pictures by"): sorted(printing.artist or "" for printing in printings),
    }
    for label, names in lists.items():
        distinct = list(dict.fromkeys(filter(None, names)))
        for start in range(0, len(distinct), 100):
            yield from typesetter.paragraph((bold(f"{label}: "), StyledText(", ".join(distinct[start : start + 100]))))
    sources: dict[str, list[str]] = {}
    credited: list[PackCard | PackScenario] = [*cards, *print_list.scenarios]
    for each in credited:
        if each.source:
            sources.setdefault(each.source, []).append(each.name)
    if sources:
        yield from typesetter.heading(say("Sources"), minor=True)
    for source, names in sources.items():
        more = " " + say("and {number} more", number=len(names) - 20) if len(names) > 20 else ""
        yield from typesetter.paragraph(
            (bold(", ".join(names[:20]) + more + ": "), StyledText(source)), typesetter.body.but(size=8), 2
        )
