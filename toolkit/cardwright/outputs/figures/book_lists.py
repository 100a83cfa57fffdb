"""Gathers a rulebook's rulings and the terms of its index, for the PDF and the wiki."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from msgspec import Struct

from cardwright.core.languages import sort_key
from cardwright.core.rich_text import Run
from cardwright.pack.common import Words
from cardwright.pack.contents import Pack
from cardwright.pack.rulebook import (
    AsideBlock,
    CardsBlock,
    ExampleBlock,
    FigureBlock,
    GlossaryBlock,
    HeadingBlock,
    IndexBlock,
    ItemsBlock,
    PackBlock,
    ParagraphBlock,
    RowsBlock,
    RulingListBlock,
    SummaryBlock,
    split_title,
)

_LONGEST_TERM = 40


class Entry(Struct, frozen=True):
    name: str
    sections: dict[str, str]
    """The heading of each section that holds it, by that heading's id."""


def term_of(text: str) -> str:
    """Empty for what is no term, such as a number or a whole sentence."""
    term = text.strip(" .,:;")
    return term[0].upper() + term[1:] if term[:1].isalpha() and 1 < len(term) <= _LONGEST_TERM else ""


def term_in(run: Run) -> str:
    # An abbreviation keeps its last full stop.
    term = term_of(run.text) if run.bold else ""
    return term + "." * ("." in term and run.text.strip().endswith("."))


def is_indexed(block: PackBlock) -> bool:
    """Examples and summaries only repeat what is explained elsewhere."""
    return not isinstance(block, ExampleBlock | SummaryBlock)


class BookLists:
    def __init__(self, pack: Pack) -> None:
        self.rulings: dict[str, Entry] = {}
        """By their notes, in the order of their numbers."""
        self._terms: dict[str, Entry] = {}
        self._language = pack.meta.language
        section: dict[str, str] = {}
        blocks = split_title(pack.contents.rulebook)[1]
        lists = [at for at, block in enumerate(blocks) if isinstance(block, IndexBlock | RulingListBlock)]
        for at, block in enumerate(blocks):
            terms = [entry.name for entry in block.entries] if isinstance(block, GlossaryBlock) else []
            if isinstance(block, HeadingBlock):
                section = {block.id: block.plain}
                terms += [term_of(block.plain)] * (block.level > 1 and not {at + 1, at + 2}.intersection(lists))
            runs = [run for words in _words_in(block) for run in pack.markup.get(words.text, ())]
            for note in (run.target for run in runs if run.kind == "ruling"):
                self.rulings.setdefault(note, Entry(note, {})).sections.update(section)
            for term in filter(None, (*terms, *map(term_in, runs if is_indexed(block) else ()))):
                self._terms.setdefault(term.casefold(), Entry(term, {})).sections.update(section)
        self.numbers = {note: number for number, note in enumerate(self.rulings, start=1)}

    def index(self) -> Iterator[tuple[str, list[Entry]]]:
        """Each first letter, with its terms in order."""
        entries = sorted(self._terms.values(), key=self._sort_key)
        groups = groupby(entries, lambda entry: sort_key(entry.name[0], self._language)[0])
        for order, group in groups:
            yield _heading(order, own := list(group)), own

    def _sort_key(self, entry: Entry) -> tuple[str, str]:
        return sort_key("".join(each for each in entry.name if each.isalnum() or each == " "), self._language)


def _heading(order: str, entries: list[Entry]) -> str:
    """An accented letter comes with its plain one, unless the language counts it as a letter of its own."""
    return (order if len(order) == 1 else entries[0].name[0]).upper()


def _words_in(block: PackBlock) -> Iterable[Words]:
    match block:
        case HeadingBlock() | ParagraphBlock():
            return [block]
        case ItemsBlock():
            return block.items
        case RowsBlock():
            return [cell for row in (block.header, *block.rows) for cell in row]
        case AsideBlock():
            return [*filter(None, [block.title]), *(words for inner in block.blocks for words in _words_in(inner))]
        case FigureBlock():
            return [*filter(None, [block.caption]), *(block.call_outs if isinstance(block, CardsBlock) else ())]
    return []
