"""The pack's rulebook, as strips."""

from collections.abc import Sequence

from msgspec import structs

from cardwright.drawing.typeset.words import StyledText
from cardwright.outputs.figures.rulebook_figures import figure_of
from cardwright.outputs.printing.book.flow import Anchor, Strip
from cardwright.outputs.printing.book.tables import table
from cardwright.outputs.printing.book.typesetter import BookTypesetter, changed
from cardwright.outputs.printing.page_text import GREY, Align, bold
from cardwright.pack.rulebook import (
    CardsBlock,
    DiagramBlock,
    ExampleBlock,
    GlossaryBlock,
    HeadingBlock,
    ItemsBlock,
    PackBlock,
    PackFigure,
    ParagraphBlock,
    PictureBlock,
    RowsBlock,
    RulingBlock,
)

_ALIGNS: dict[str, Align] = {"left": "start", "center": "center", "right": "end"}
_EXAMPLE = "#4d5560"
_TALLEST_FIGURE = 1.1
"""As a share of the column's width."""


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
        case PictureBlock() | CardsBlock() | DiagramBlock():
            return _figure(typesetter, block)
        case GlossaryBlock():
            entries = ((bold(f"{entry.name}. ", typesetter.page_text.accent), *words(entry)) for entry in block.entries)
            return [strip for entry in entries for strip in typesetter.paragraph(entry, gap=3.5)]


def _figure(typesetter: BookTypesetter, block: PackFigure) -> list[Strip]:
    page_text, body = typesetter.page_text, typesetter.body
    figure = figure_of(page_text.pack, block, (typesetter.width, typesetter.width * _TALLEST_FIGURE))
    strips = [typesetter.figure(figure)]
    if block.caption:
        strips += typesetter.paragraph(page_text.marked_up(block.caption), body.but(size=body.size * 0.9, fill=GREY), 3)
    notes = typesetter.listing(map(page_text.marked_up, block.call_outs), 1) if isinstance(block, CardsBlock) else []
    together = [structs.replace(strip, keep=True) for strip in strips]
    return changed([*together, *notes], -1, keep=False)
