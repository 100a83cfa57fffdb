"""Writes a pack's rulebook as Markdown."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from cardwright.outputs.wiki.markdown import Markdown, TextWriter, address, escape

Block = dict[str, Any]

_LABELS = {"example": "Example", "ruling": "Our ruling"}
_RULES = {"left": "---", "center": ":-:", "right": "--:"}


class RulebookWriter:
    """For a page in the game's own folder."""

    def __init__(self, text: TextWriter) -> None:
        self._text = text

    def title(self, blocks: Sequence[Block]) -> Markdown:
        return self._words(blocks[0]) if _has_title(blocks) else Markdown("Rulebook")

    def sections(self, blocks: Sequence[Block]) -> list[Block]:
        return [block for block in blocks if block["type"] == "heading" and block["level"] == 2]

    def body(self, blocks: Sequence[Block]) -> Markdown:
        return Markdown(self._blocks(blocks[1:] if _has_title(blocks) else blocks))

    def _words(self, words: Block) -> Markdown:
        return self._text.write(words["text"], folder=".")

    def _blocks(self, blocks: Iterable[Block]) -> str:
        return "\n\n".join("\n".join(self._lines(block)) for block in blocks)

    def _lines(self, block: Block) -> Iterator[str]:
        match block["type"]:
            case "heading":
                yield f"{'#' * block['level']} {self._words(block)} {{#{block['id']}}}"
            case "paragraph":
                yield self._words(block)
            case "list":
                # As HTML, since Python-Markdown runs neighbouring lists together and numbers each from 1.
                tag, start = ("ul", "") if block["start"] is None else ("ol", f' start="{block["start"]}"')
                yield f"<{tag}{start} markdown>"
                yield from (f'<li markdown="span">{self._words(item)}</li>' for item in block["items"])
                yield f"</{tag}>"
            case "table":
                yield _row(map(self._words, block["header"]))
                yield _row(_RULES[each] for each in block["align"])
                yield from (_row(map(self._words, row)) for row in block["rows"])
            case "example" | "ruling" as kind:
                title = f": {self._words(block['title'])}" if block["title"] else ""
                yield f'<div class="admonition cw-{kind}" markdown>\n'
                yield f"{_LABELS[kind]}{title}\n{{.admonition-title}}\n"
                yield self._blocks(block["blocks"])
                yield "\n</div>"
            case "glossary" if block["entries"]:
                yield from (_row(("Keyword", "Meaning")), _row(("---", "---")))
                for entry in block["entries"]:
                    name = f"[{escape(entry['name'])}](keywords/{address(entry['id'])}.md){{.cw-keyword}}"
                    yield _row((name, self._words(entry)))


def _has_title(blocks: Sequence[Block]) -> bool:
    return bool(blocks[0]["type"] == "heading" and blocks[0]["level"] == 1)


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"
