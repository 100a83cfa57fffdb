"""The pack's rulebook, as strips."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from msgspec import structs

from cardwright.core.translated_messages import say, to_say
from cardwright.drawing.typeset.words import Paragraph, StyledText
from cardwright.outputs.figures.book_lists import BookLists, is_indexed, term_in, term_of
from cardwright.outputs.figures.rulebook_figures import figure_of
from cardwright.outputs.printing.book.flow import Anchor, Strip, labelled, page_ranges
from cardwright.outputs.printing.book.tables import table
from cardwright.outputs.printing.book.typesetter import BookTypesetter, changed
from cardwright.outputs.printing.page_text import GREY, Align, LabelledText, bold
from cardwright.pack.common import Words
from cardwright.pack.rulebook import (
    CardsBlock,
    DiagramBlock,
    ExampleBlock,
    GlossaryBlock,
    HeadingBlock,
    IndexBlock,
    ItemsBlock,
    PackBlock,
    PackFigure,
    ParagraphBlock,
    PictureBlock,
    RowsBlock,
    RulingBlock,
    RulingListBlock,
    SummaryBlock,
)

_ALIGNS: dict[str, Align] = {"left": "start", "center": "center", "right": "end"}
_ASIDES = {ExampleBlock: to_say("Example"), RulingBlock: to_say("Our ruling"), SummaryBlock: to_say("Summary")}
_EXAMPLE = "#4d5560"
_TALLEST_FIGURE = 1.0
"""As a share of the column's width."""

PagesByLabel = Mapping[str, Sequence[int]]


def _term_label(term: str) -> str:
    return f"term/{term.casefold()}"


class RulebookSetter:
    """The index and the list of rulings need page numbers, so a book is set again until those stay the same."""

    def __init__(self, typesetter: BookTypesetter) -> None:
        self._column, self._page_text = typesetter, typesetter.page_text
        self._lists = BookLists(typesetter.page_text.pack)
        self._set: dict[PackBlock, list[Strip]] = {}

    def strips(self, blocks: Sequence[PackBlock], pages: PagesByLabel) -> list[Strip]:
        """`pages` is from `pages_by_label` of the last attempt, and is empty at first."""
        strips: list[Strip] = []
        for block in blocks:
            if isinstance(block, RulingListBlock | IndexBlock):
                strips += self._index(pages) if isinstance(block, IndexBlock) else self._rulings(pages)
                continue
            if block not in self._set:
                self._set[block] = self._block(self._column, block, is_indexed(block))
            strips += self._set[block]
        return strips

    def _words(self, words: Words, has_terms: bool) -> Paragraph:
        page_text = self._page_text
        pieces = list(page_text.marked_up(words))
        for at, run in enumerate(page_text.pack.markup.get(words.text, ())):
            if run.kind == "ruling":
                mark = page_text.raised(self._lists.numbers[run.target])
                pieces[at] = LabelledText(mark, bold=True, fill=page_text.accent, label=f"ruling/{run.target}")
            elif has_terms and (term := term_in(run)):
                pieces[at] = LabelledText(**structs.asdict(pieces[at]), label=_term_label(term))
        return tuple(pieces)

    def _block(self, typesetter: BookTypesetter, block: PackBlock, has_terms: bool) -> list[Strip]:
        words, accent = partial(self._words, has_terms=has_terms), self._page_text.accent
        match block:
            case HeadingBlock():
                is_minor = block.level > 2
                anchor = Anchor(f"rules/{block.id}", block.plain, 2 if is_minor else 1)
                strips = typesetter.heading(words(block), anchor, minor=is_minor)
                return labelled(strips, _term_label(term_of(block.plain)))
            case ParagraphBlock():
                strips = typesetter.paragraph(words(block))
                return changed(strips, -1, keep=True) if block.plain.endswith(":") else strips
            case ItemsBlock():
                return typesetter.listing(map(words, block.items), block.start)
            case RowsBlock():
                rows = [list(map(words, row)) for row in block.rows]
                return table(typesetter, list(map(words, block.header)), rows, [_ALIGNS[each] for each in block.align])
            case ExampleBlock() | RulingBlock() | SummaryBlock():
                colour = _EXAMPLE if isinstance(block, ExampleBlock) else accent
                title = words(block.title) if block.title else ()
                name = bold(say(_ASIDES[type(block)]) + ": " * bool(title), colour)
                label = (name, *(structs.replace(each, bold=True, fill="") for each in title))
                inner = [
                    each for part in block.blocks for each in self._block(typesetter.inside_box(), part, has_terms)
                ]
                return typesetter.box(label, inner, colour)
            case PictureBlock() | CardsBlock() | DiagramBlock():
                return self._figure(block)
            case GlossaryBlock():
                names = (
                    LabelledText(f"{each.name}. ", True, fill=accent, label=_term_label(each.name))
                    for each in block.entries
                )
                entries = ((name, *words(entry)) for name, entry in zip(names, block.entries, strict=True))
                return [strip for entry in entries for strip in typesetter.paragraph(entry, gap=3)]
        return []

    def _figure(self, block: PackFigure) -> list[Strip]:
        typesetter, body, words = self._column, self._column.body, partial(self._words, has_terms=True)
        figure = figure_of(self._page_text.pack, block, (typesetter.width, typesetter.width * _TALLEST_FIGURE))
        strips = [typesetter.figure(figure)]
        if block.caption:
            strips += typesetter.paragraph(words(block.caption), body.but(size=body.size * 0.9, fill=GREY), 3)
        notes = typesetter.listing(map(words, block.call_outs), 1) if isinstance(block, CardsBlock) else []
        together = [structs.replace(strip, keep=True) for strip in (*strips, *notes)]
        return changed(together, -1, keep=False)

    def _small(self, pieces: list[StyledText], gap: float) -> list[Strip]:
        body = self._column.body
        return self._column.paragraph(tuple(pieces), body.but(size=max(7.5, body.size * 0.86)), gap)

    def _rulings(self, pages: PagesByLabel) -> Iterator[Strip]:
        for note, number in self._lists.numbers.items():
            place = say("p. {numbers}", numbers=page_ranges(pages.get(f"ruling/{note}", ())))
            where = StyledText("\u00a0" + place.replace(" ", "\u00a0", 1), fill=GREY)
            pieces = [bold(f"{number} ", self._page_text.accent), StyledText(note + "." * note[-1].isalnum()), where]
            yield from self._small(pieces, 5 if number == 1 else 0.6)

    def _index(self, pages: PagesByLabel) -> Iterator[Strip]:
        for letter, entries in self._lists.index():
            pieces = [bold(f"{letter}  ", self._page_text.accent)]
            for entry in entries:
                where = page_ranges(pages.get(_term_label(entry.name), ())).replace(" ", "\u00a0")
                end = "\u00a0· " * (entry is not entries[-1])
                pieces += [StyledText(entry.name), StyledText(f"\u00a0{where}{end}", fill=GREY)]
            yield from self._small(pieces, 2)
