"""The words of the PDF that are not on a card: its footer and its credits."""

import re
from collections.abc import Iterator

from msgspec import structs

from cardwright.model.face import Box, Mark
from cardwright.model.pack import Pack
from cardwright.printing.sheets import FOOTER, MARGIN
from cardwright.support.wording import shortened
from cardwright.typeset.fitting import typeset
from cardwright.typeset.lines import TextBox
from cardwright.typeset.words import Paragraph, Styled, Typeface

_GREY = "#555555"
_PAGE_MARGIN = 60


def footer(pack: Pack, typeface: Typeface, paper: Box, page: int) -> list[Mark]:
    meta = pack.meta
    top, width = paper.bottom - MARGIN - FOOTER + 2, paper.width - 2 * MARGIN - 18
    # The credits page has these in full.
    parts = (f"{shortened(meta.name)} {meta.version}", shortened(meta.credit, 80), shortened(meta.license, 40))
    about = " · ".join(filter(None, parts))
    left = TextBox(Box(MARGIN + 9, top, width * 0.72, FOOTER - 2), 7, 3, _GREY)
    right = TextBox(Box(MARGIN + 9 + width * 0.72, top, width * 0.28, FOOTER - 2), 7, 4, _GREY, "end")
    advice = f"Print at actual size (100%) · Page {page}"
    return [*typeset([(Styled(about),)], typeface, left).marks, *typeset([(Styled(advice),)], typeface, right).marks]


def credit_pages(pack: Pack, typeface: Typeface, paper: Box) -> Iterator[list[Mark]]:
    area = paper.grown(-_PAGE_MARGIN)
    marks: list[Mark] = []
    top = area.y
    for size, pieces in _credits(pack):
        paragraph = tuple(structs.replace(piece, text=_breakable(piece.text)) for piece in pieces)
        for is_fresh_page in (False, True):
            text_box = TextBox(
                Box(area.x, top, area.width, area.bottom - top), size, 3 if is_fresh_page else size, leading=1.3
            )
            block = typeset([paragraph], typeface, text_box)
            if not block.overflow or is_fresh_page:
                break
            yield marks
            marks, top = [], area.y
        marks += block.marks
        top = block.bottom + 9
    yield marks


def _breakable(text: str) -> str:
    """A web address may be wider than the page, so it gets invisible places to break."""
    return re.sub(r"[^\s/]{32}(?=[^\s/])", "\\g<0>\u200b", text)


def _credits(pack: Pack) -> Iterator[tuple[float, Paragraph]]:
    meta = pack.meta
    printed = [pair for card_set in pack.contents.sets for pair in pack.printings(card_set.id)]
    cards, printings = {card["id"]: card for card, _ in printed}.values(), [printing for _, printing in printed]
    yield 22, (Styled(meta.name, bold=True),)
    yield 10, (Styled(f"Version {meta.version}. {meta.description}"),)
    yield 14, (Styled("Credits", bold=True),)
    if meta.credit:
        yield 10, (Styled(meta.credit),)
    for origin in meta.origins:
        yield 10, (Styled("Based on "), Styled(origin.title, italic=True), Styled(f"{origin.details}. {origin.url}"))
    lists: dict[str, list[str]] = {
        "Licence": [meta.license, *(printing.get("license", "") for printing in printings)],
        "Cards by": sorted(str(card.get("author", "")) for card in cards),
        "Pictures by": sorted(str(printing.get("artist", "")) for printing in printings),
    }
    for label, names in lists.items():
        distinct = list(dict.fromkeys(map(str, filter(None, names))))
        for start in range(0, len(distinct), 100):
            yield 10, (Styled(f"{label}: ", bold=True), Styled(", ".join(distinct[start : start + 100])))
    sources: dict[str, list[str]] = {}
    for card in cards:
        if "source" in card:
            sources.setdefault(str(card["source"]), []).append(card["name"])
    if sources:
        yield 14, (Styled("Sources", bold=True),)
    for source, names in sources.items():
        more = f" and {len(names) - 20} more" if len(names) > 20 else ""
        yield 8.5, (Styled(", ".join(names[:20]) + more + ": ", bold=True), Styled(source))
