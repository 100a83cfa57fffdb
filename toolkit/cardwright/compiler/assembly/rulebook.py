"""A rulebook as a pack has it."""

import re
from collections.abc import Callable, Mapping
from itertools import count
from typing import Any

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

Json = dict[str, Any]


def pack_rulebook(
    book: Rulebook, game: Game, reminders: Mapping[str, RichText], text: Callable[[RichText], Json]
) -> tuple[Json, ...]:
    """`text` gives the {text, plain} of a piece of text."""
    taken: set[str] = set()

    def new_id(heading: str) -> str:
        stem = re.sub(r"\W+", "-", heading.casefold()).strip("-") or "section"
        name = next(each for n in count(1) if (each := stem if n == 1 else f"{stem}-{n}") not in taken)
        taken.add(name)
        return name

    def packed(block: Block) -> Json:
        match block:
            case Heading(level, words):
                return {"type": "heading", "level": level, "id": new_id(words.plain), **text(words)}
            case Paragraph(words):
                return {"type": "paragraph", **text(words)}
            case ListBlock(start, items):
                return {"type": "list", "start": start, "items": list(map(text, items))}
            case TableBlock(align, header, rows):
                cells = [list(map(text, row)) for row in rows]
                return {"type": "table", "align": align, "header": list(map(text, header)), "rows": cells}
            case Aside(kind, title, blocks):
                return {"type": kind, "title": text(title) if title else None, "blocks": list(map(packed, blocks))}
            case Glossary():
                keywords = sorted(game.keywords.values(), key=lambda keyword: keyword.name.casefold())
                entries = [{"id": each.id, "name": each.name, **text(reminders[each.id])} for each in keywords]
                return {"type": "glossary", "entries": entries}

    return tuple(map(packed, book.blocks))
