"""Writes a pack's rulebook as Markdown."""

from collections.abc import Iterable, Iterator

from cardwright.core.translated_messages import say, to_say
from cardwright.outputs.figures.book_lists import Entry
from cardwright.outputs.wiki.markdown import Markdown, TextWriter, address, escape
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
    ParagraphBlock,
    PictureBlock,
    RowsBlock,
    RulingBlock,
    RulingListBlock,
    SummaryBlock,
    split_title,
)

_RULES = {"left": "---", "center": ":-:", "right": "--:"}
_ASIDES = {
    ExampleBlock: ("example", to_say("Example")),
    RulingBlock: ("ruling", to_say("Our ruling")),
    SummaryBlock: ("example", to_say("Summary")),
}


def figure_file(number: int) -> str:
    """From the game's folder. Figures are numbered from 1."""
    return f"figures/{number}.svg"


class RulebookWriter:
    """For a page in the game's own folder."""

    def __init__(self, text: TextWriter) -> None:
        self._text, self._figures, self._deeper = text, 0, 0

    def title(self, blocks: tuple[PackBlock, ...]) -> Markdown:
        return self._words(title) if (title := split_title(blocks)[0]) else escape(say("Rulebook"))

    def sections(self, blocks: tuple[PackBlock, ...]) -> list[HeadingBlock]:
        return [block for block in blocks if isinstance(block, HeadingBlock) and block.level == 2]

    def body(self, blocks: tuple[PackBlock, ...]) -> Markdown:
        rest = split_title(blocks)[1]
        # A page has one title, so in a book with parts every heading goes one step down.
        self._deeper = any(isinstance(block, HeadingBlock) and block.level == 1 for block in rest)
        return Markdown(self._blocks(rest))

    def _words(self, words: Words) -> Markdown:
        return self._text.write(words.text, folder=".")

    def _blocks(self, blocks: Iterable[PackBlock]) -> str:
        return "\n\n".join("\n".join(self._lines(block)) for block in blocks)

    def _lines(self, block: PackBlock) -> Iterator[str]:
        match block:
            case HeadingBlock():
                yield f"{'#' * (block.level + self._deeper)} {self._words(block)} {{#{block.id}}}"
            case ParagraphBlock():
                yield self._words(block)
            case ItemsBlock():
                # As HTML, since Python-Markdown runs neighbouring lists together and numbers each from 1.
                tag, start = ("ul", "") if block.start is None else ("ol", f' start="{block.start}"')
                yield f"<{tag}{start} markdown>"
                yield from (f'<li markdown="span">{self._words(item)}</li>' for item in block.items)
                yield f"</{tag}>"
            case RowsBlock():
                yield _row(map(self._words, block.header))
                yield _row(_RULES[each] for each in block.align)
                yield from (_row(map(self._words, row)) for row in block.rows)
            case RulingListBlock():
                yield '<ol class="cw-listing" markdown>'
                for number, entry in enumerate(self._text.lists.rulings.values(), start=1):
                    yield f'<li id="ruling.{number}" markdown="span">{_entry(entry)}</li>'
                yield "</ol>"
            case IndexBlock():
                yield '<ul class="cw-listing" markdown>'
                entries = (entry for _, entries in self._text.lists.index() for entry in entries)
                yield from (f'<li markdown="span">{_entry(entry)}</li>' for entry in entries)
                yield "</ul>"
            case ExampleBlock() | RulingBlock() | SummaryBlock():
                kind, label = _ASIDES[type(block)]
                title = f": {self._words(block.title)}" if block.title else ""
                yield f'<div class="admonition cw-{kind}" markdown>\n'
                yield f"{escape(say(label))}{title}\n{{.admonition-title}}\n"
                yield self._blocks(block.blocks)
                yield "\n</div>"
            case PictureBlock() | CardsBlock() | DiagramBlock():
                self._figures += 1
                about = (
                    escape(block.caption.plain)
                    if block.caption
                    else escape(say("Figure {number}", number=self._figures))
                )
                yield f'<div class="cw-figure" markdown>\n\n![{about}]({figure_file(self._figures)}){{loading=lazy}}\n'
                if block.caption:
                    yield f"{self._words(block.caption)}\n{{.cw-caption}}\n"
                if isinstance(block, CardsBlock) and block.call_outs:
                    yield from self._lines(ItemsBlock(1, block.call_outs))
                yield "\n</div>"
            case GlossaryBlock() if block.entries:
                yield from (_row((escape(say("Keyword")), escape(say("Meaning")))), _row(("---", "---")))
                for keyword in block.entries:
                    name = f"[{escape(keyword.name)}](keywords/{address(keyword.id)}.md){{.cw-keyword}}"
                    yield _row((name, self._words(keyword)))


def _entry(entry: Entry) -> str:
    links = ", ".join(f"[{escape(title)}](#{address(anchor)})" for anchor, title in entry.sections.items())
    return f"{escape(entry.name)} <small>{links}</small>"


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"
