"""The pack's rulebook, as strips."""

from collections.abc import Sequence

from cardwright.drawing.typeset.words import StyledText
from cardwright.outputs.printing.book.flow import Anchor, Strip
from cardwright.outputs.printing.book.tables import table
from cardwright.outputs.printing.book.typesetter import BookTypesetter, changed
from cardwright.outputs.printing.page_text import Align, bold
from cardwright.pack.rulebook import (
    ExampleBlock,
    GlossaryBlock,
    HeadingBlock,
    ItemsBlock,
    PackBlock,
    ParagraphBlock,
    RowsBlock,
    RulingBlock,
)

_ALIGNS: dict[str, Align] = {"left": "start", "center": "center", "right": "end"}
_EXAMPLE = "#4d5560"


def set_blocks(typesetter: BookTypesetter, blocks: Sequence[PackBlock]) -> list[Strip]:
    return [strip for block in blocks for strip in _block(typesetter, block)]


def _block(typesetter: BookTypesetter, block: PackBlock) -> list[Strip]:
    words = typesetter.page_text.marked_up
    match block:
        case HeadingBlock():
            is_minor = block.level > 2
            anchor = Anchor(f"rules/{block.id}", block.plain, 2 if is_minor else 1)
            return typesetter.heading(words(block), anchor, minor=is_minor)
        case ParagraphBlock():
            strips = typesetter.paragraph(words(block))
            return changed(strips, -1, keep=True) if block.plain.endswith(":") else strips
        case ItemsBlock():
            return typesetter.listing(map(words, block.items), block.start)
        case RowsBlock():
            rows = [list(map(words, row)) for row in block.rows]
            return table(typesetter, list(map(words, block.header)), rows, [_ALIGNS[each] for each in block.align])
        case ExampleBlock() | RulingBlock():
            name, colour = (
                ("Example", _EXAMPLE)
                if isinstance(block, ExampleBlock)
                else ("Our ruling", typesetter.page_text.accent)
            )
            title = words(block.title) if block.title else ()
            label = (
                bold(name + ": " * bool(title), colour),
                *(StyledText(each.text, True, each.italic, icon=each.icon) for each in title),
            )
            return typesetter.box(label, set_blocks(typesetter.inside_box(), block.blocks), colour)
        case GlossaryBlock():
            entries = ((bold(f"{entry.name}. ", typesetter.page_text.accent), *words(entry)) for entry in block.entries)
            return [strip for entry in entries for strip in typesetter.paragraph(entry, gap=3.5)]
