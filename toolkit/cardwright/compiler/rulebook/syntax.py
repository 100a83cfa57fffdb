"""Cuts a rulebook into blocks. Markdown gives only its structure: the text inside is card markup."""

import re
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from cardwright.compiler.model.source import Source
from cardwright.compiler.rulebook.blocks import (
    Aside,
    Block,
    Glossary,
    Heading,
    Index,
    ListBlock,
    Paragraph,
    RulingList,
    TableBlock,
)
from cardwright.compiler.rulebook.excerpts import Excerpt
from cardwright.compiler.rulebook.figures import FigureReader
from cardwright.core.diagnostic import Diagnostic
from cardwright.core.messages import suggest
from cardwright.core.rich_text import RichText

DEEPEST_HEADING = 3

_FIGURES = ("[!PICTURE]", "[!CARD]", "[!BOARD]")
_ASIDES: dict[str, Literal["example", "ruling", "summary"]] = {
    "[!EXAMPLE]": "example",
    "[!RULING]": "ruling",
    "[!SUMMARY]": "summary",
}
_LISTS: dict[str, tuple[Block, str, str]] = {
    "[!GLOSSARY]": (Glossary(), "the glossary", "write each meaning under `keywords` in game.yaml"),
    "[!RULINGS]": (RulingList(), "the list of rulings", "mark each ruling in the text with ^[a note]"),
    "[!INDEX]": (Index(), "the index", "put each term in **bold** where the book explains it"),
}
_MARKS = (*_ASIDES, *_LISTS, *_FIGURES)
_MARK = re.compile(r"(\[![^\]]*\]) *")
_MAY_HOLD_A_BAR = re.compile(r"\\.|\{\{[^{}\n]*\}\}|\[\[[^\[\]\n]*\]\]")
_COMMENT = re.compile(r"<!--(?:(?!-->).)*-->\s*", re.DOTALL)
_UNSUPPORTED = {
    "code_block": ("an indented line is code in Markdown, and a rulebook has none", "remove the indent"),
    "fence": ("a rulebook has no code blocks", "write it as a paragraph, or as a block that starts `> [!EXAMPLE]`"),
    "hr": ("a rulebook has no dividing lines", "start the next part with a heading"),
    "html_block": ("a rulebook has no HTML", "write it as text; a comment stands alone, between `<!--` and `-->`"),
}


def parse_blocks(
    source: Source, read: Callable[[Excerpt], RichText], figures: FigureReader, found: list[Diagnostic]
) -> list[Block]:
    """`read` is given each piece of text, which for a table's cell may be empty."""
    return _Parser(source, read, figures, found).parse()


def _lines_of(node: Node) -> range:
    return range(*node.map or (0, 1))


class _Parser:
    def __init__(
        self, source: Source, read: Callable[[Excerpt], RichText], figures: FigureReader, found: list[Diagnostic]
    ) -> None:
        self._source, self._read, self._figures, self._found = source, read, figures, found
        # A filter's bar, or that of [[Name|shown]], must not end a table's cell. Text is taken from the source.
        masked = _MAY_HOLD_A_BAR.sub(lambda match: match[0].replace("|", "¦"), source.text)
        self._lines = masked.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self._lines)]

    def parse(self) -> list[Block]:
        # With link definitions on, a line such as `[Note]: text` would vanish.
        markdown = MarkdownIt("commonmark").enable("table").disable(["reference", "inline"])
        nodes = Node(markdown.parse("\n".join(self._lines))).children
        return [block for node in nodes if (block := self._block(node))]

    def _report(self, line: int, message: str, hint: str, rule: str = "bad-markup") -> None:
        start = self._starts[line]
        typed = self._source.text[start : start + len(self._lines[line])]
        span = self._source.span(start + len(typed) - len(typed.lstrip()), start + len(typed))
        self._found.append(Diagnostic(rule, span, message, hint))

    def _block(self, node: Node) -> Block | None:
        match node.type:
            case "heading":
                return self._heading(node)
            case "paragraph":
                return self._paragraph(node)
            case "bullet_list" | "ordered_list":
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                return ListBlock(start, [self._read(text) for item in node.children for text in self._item(item)])
            case "table":
                return self._table(node)
            case "blockquote":
                return self._aside(node)
        if not (node.type == "html_block" and _COMMENT.fullmatch(node.content)):
            self._report(_lines_of(node).start, *_UNSUPPORTED[node.type])
        return None

    def _excerpts(self, node: Node) -> list[Excerpt]:
        """Each line of a paragraph or a heading, without what Markdown puts before it."""
        excerpts = []
        for number, line in zip(_lines_of(node), node.children[0].content.split("\n"), strict=False):
            if text := line.strip():
                start = self._starts[number] + self._lines[number].rfind(text)
                excerpts.append(Excerpt.typed(self._source, start, start + len(text)))
        return excerpts

    def _text(self, lines: list[Excerpt]) -> RichText:
        return self._read(self._joined(lines))

    def _joined(self, lines: list[Excerpt]) -> Excerpt:
        parts = lines[:1]
        for line in lines[1:]:
            parts += [Excerpt.standing_for(" ", parts[-1].extent()[1], line.extent()[0]), line]
        return Excerpt.joined(parts)

    def _heading(self, node: Node) -> Heading:
        level, lines, line = int(node.tag[1]), self._excerpts(node), _lines_of(node).start
        if level > DEEPEST_HEADING:
            self._report(line, f"headings go only {DEEPEST_HEADING} deep", f"start it with `{'#' * DEEPEST_HEADING}`")
        elif not lines:
            self._report(line, "this heading is empty", "write its words after the `#`, or remove it")
        return Heading(level, self._text(lines))

    def _paragraph(self, node: Node) -> Paragraph | None:
        if not (lines := self._excerpts(node)):
            return None
        first, line = lines[0].text, _lines_of(node).start
        if first.startswith("|"):
            hint = "under its first row put a line such as `|---|---|`, with one `---` for each column"
            self._report(line, "this is not read as a table", hint)
        elif re.match(r"#+[^\W\d]", first):
            self._report(line, "this is not read as a heading", "put a space after the `#`")
        elif mark := _MARK.match(first):
            hint = "leave an empty line above it, and start it and each line of its block with `> `"
            self._report(line, f"`{mark[1]}` does not start a block here", hint)
        return Paragraph(self._text(lines))

    def _item(self, item: Node) -> Iterator[Excerpt]:
        first = item.children[0] if item.children else None
        if first and first.type == "paragraph":
            yield self._joined(self._excerpts(first))
        if odd := next(iter(item.children[1:]), None) if first and first.type == "paragraph" else item:
            hint = "give it one paragraph of text; for a list inside a list, use a heading"
            self._report(_lines_of(odd).start, "an item of a list is a single paragraph", hint)

    def _table(self, node: Node) -> TableBlock:
        header, *rows = (row for section in node.children for row in section.children)
        align = [str(cell.attrs.get("style", "left")).removeprefix("text-align:") for cell in header.children]
        return TableBlock(align, self._cells(header), [self._cells(row) for row in rows])

    def _cells(self, row: Node) -> list[RichText]:
        number = _lines_of(row).start
        line, at, cells = self._lines[number], 0, []
        # Markdown drops the cells past the last column in silence.
        typed = line.lstrip("> \t").rstrip().removeprefix("|").removesuffix("|").count("|") + 1
        if typed != len(row.children):
            message = f"the table has {len(row.children)} columns, and this row has {typed}"
            self._report(number, message, "give it one cell for each column; for a real bar, write \\|")
        for cell in row.children:
            text = cell.children[0].content
            start = max(line.find(text, at), at)
            at = start + len(text)
            cells.append(
                self._read(Excerpt.typed(self._source, self._starts[number] + start, self._starts[number] + at))
            )
        return cells

    def _aside(self, node: Node) -> Block | None:
        line, nodes = _lines_of(node).start, node.children
        lines = self._excerpts(nodes[0]) if nodes and nodes[0].type == "paragraph" else []
        if not (mark := _MARK.match(lines[0].text) if lines else None):
            self._report(line, "this block does not say what it is", "start it with `> [!EXAMPLE]` or `> [!RULING]`")
            return None
        if (kind := mark[1].upper()) not in _MARKS:
            self._report(line, f"there is no kind of block `{mark[1]}`", suggest(kind, _MARKS), "unknown-value")
            return None
        title = lines[0].part(mark.end())
        if kind in _FIGURES:
            return self._figure(lines[0].part(*mark.span(1)), title, lines[1:], nodes[1:])
        if kind in _LISTS:
            listing, name, source = _LISTS[kind]
            if title.text or lines[1:] or nodes[1:]:
                self._report(
                    line, f"{name} has no text of its own", f"leave `> {kind}` alone on its line, and {source}"
                )
            return listing
        if not lines[1:] and not nodes[1:]:
            self._report(line, "this block is empty", "write its text on the next lines, each starting with `> `")
        heading = self._read(title) if title.text else None
        blocks: list[Block] = [Paragraph(self._text(lines[1:]))] if lines[1:] else []
        for inner in nodes[1:]:
            if kind == "[!SUMMARY]" and inner.type == "table":
                self._report(_lines_of(inner).start, "a summary card has no room for a table", "write it as a list")
            elif inner.type in ("heading", "blockquote"):
                message = "an example or a ruling holds only paragraphs, lists and tables"
                self._report(_lines_of(inner).start, message, "end the block with an empty line first")
            elif block := self._block(inner):
                blocks.append(block)
        return Aside(_ASIDES[kind], heading, blocks, lines[0].span(self._source, *mark.span(1)))

    def _figure(self, mark: Excerpt, subject: Excerpt, caption: list[Excerpt], nodes: list[Node]) -> Block | None:
        items: list[Excerpt] = []
        for node in nodes:
            if node.type == "paragraph":
                caption += self._excerpts(node)
            elif node.type in ("bullet_list", "ordered_list"):
                items += (text for item in node.children for text in self._item(item) if text.text)
            else:
                message = "a picture holds only its caption and a list"
                self._report(_lines_of(node).start, message, "end the block with an empty line first")
        return self._figures.read(mark, subject, self._text(caption) if caption else None, items)
