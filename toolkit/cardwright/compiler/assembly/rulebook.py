"""A rulebook as a pack has it."""

import re
from collections.abc import Callable, Mapping
from itertools import count

from msgspec import convert

from cardwright.compiler.model.game import Game
from cardwright.compiler.rulebook.blocks import (
    Aside,
    Block,
    Glossary,
    Heading,
    ListBlock,
    Paragraph,
    Rulebook,
    TableBlock,
)
from cardwright.core.rich_text import RichText
from cardwright.pack.common import Words
from cardwright.pack.rulebook import (
    Alignment,
    ExampleBlock,
    GlossaryBlock,
    GlossaryEntry,
    HeadingBlock,
    ItemsBlock,
    PackBlock,
    ParagraphBlock,
    RowsBlock,
    RulingBlock,
)


def pack_rulebook(
    book: Rulebook, game: Game, reminders: Mapping[str, RichText], words: Callable[[RichText], Words]
) -> tuple[PackBlock, ...]:
    taken: set[str] = set()

    def new_id(heading: str) -> str:
        stem = re.sub(r"\W+", "-", heading.casefold()).strip("-") or "section"
        name = next(each for n in count(1) if (each := stem if n == 1 else f"{stem}-{n}") not in taken)
        taken.add(name)
        return name

    def both(text: RichText) -> tuple[str, str]:
        return words(text).text, text.plain

    def packed(block: Block) -> PackBlock:
        match block:
            case Heading(level, text):
                return HeadingBlock(*both(text), level, new_id(text.plain))
            case Paragraph(text):
                return ParagraphBlock(*both(text))
            case ListBlock(start, items):
                return ItemsBlock(start, tuple(map(words, items)))
            case TableBlock(align, header, rows):
                return RowsBlock(
                    convert(align, tuple[Alignment, ...]),
                    tuple(map(words, header)),
                    tuple(tuple(map(words, row)) for row in rows),
                )
            case Aside(kind, title, blocks):
                aside = ExampleBlock if kind == "example" else RulingBlock
                return aside(words(title) if title else None, tuple(map(packed, blocks)))
            case Glossary():
                keywords = sorted(game.keywords.values(), key=lambda keyword: keyword.name.casefold())
                return GlossaryBlock(
                    tuple(GlossaryEntry(*both(reminders[each.id]), each.id, each.name) for each in keywords)
                )

    return tuple(map(packed, book.blocks))
