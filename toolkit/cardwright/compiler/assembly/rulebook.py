"""A rulebook as a pack has it."""

import re
from collections.abc import Callable
from itertools import count

from msgspec import convert, structs

from cardwright.compiler.faces.book_figures import BookFigures
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.rulebook.blocks import (
    Aside,
    Block,
    CardFigure,
    Diagram,
    Glossary,
    Heading,
    Index,
    ListBlock,
    Paragraph,
    Picture,
    RulingList,
    TableBlock,
)
from cardwright.core.languages import sort_key
from cardwright.core.rich_text import RichText
from cardwright.pack.common import Images, Words
from cardwright.pack.pieces import Side
from cardwright.pack.rulebook import (
    Alignment,
    CallOut,
    CardsBlock,
    ExampleBlock,
    GlossaryBlock,
    GlossaryEntry,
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
)

_ASIDES: dict[str, type[ExampleBlock | RulingBlock | SummaryBlock]] = {
    "example": ExampleBlock,
    "ruling": RulingBlock,
    "summary": SummaryBlock,
}


def pack_rulebook(
    loaded: LoadedGame, figures: BookFigures, words: Callable[[RichText], Words]
) -> tuple[PackBlock, ...]:
    game, reminders = loaded.game, loaded.reminders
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
                return _ASIDES[kind](words(title) if title else None, tuple(map(packed, blocks)))
            case RulingList():
                return RulingListBlock()
            case Index():
                return IndexBlock()
            case Picture(caption, path):
                name = figures.picture_names[path]
                return PictureBlock(words(caption) if caption else None, Side(name, Images.of(name)))
            case CardFigure(caption, cards, notes):
                placed = [each for each in notes if each.span in figures.places]
                call_outs = (
                    CallOut(*both(each.text), each.field, structs.astuple(figures.places[each.span])) for each in placed
                )
                return CardsBlock(words(caption) if caption else None, tuple(cards), tuple(call_outs))
            case Diagram(caption, drawn):
                return structs.replace(drawn, caption=words(caption) if caption else None)
            case Glossary():
                keywords = sorted(game.keywords.values(), key=lambda keyword: sort_key(keyword.name, game.language))
                return GlossaryBlock(
                    tuple(GlossaryEntry(*both(reminders[each.id]), each.id, each.name) for each in keywords)
                )

    # A review packs a game that has errors, and so perhaps a picture that could not be read.
    blocks = (
        each for each in loaded.rulebook.blocks if not isinstance(each, Picture) or each.path in figures.picture_names
    )
    return tuple(map(packed, blocks))
