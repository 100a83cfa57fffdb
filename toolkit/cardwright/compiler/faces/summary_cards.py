"""Makes a card of each summary in the rulebook, so that the two cannot differ."""

from collections.abc import Iterator

from msgspec import Struct

from cardwright.compiler.faces.token_designs import TokenDesign, look
from cardwright.compiler.rulebook.blocks import Aside, ListBlock, Paragraph, Rulebook
from cardwright.core.diagnostic import Span
from cardwright.core.rich_text import RichText, Run
from cardwright.drawing.face import Size

COLOUR = "#2b4a66"


class SummaryStyle(Struct, frozen=True):
    size: Size
    copies: int = 1
    colour: str = COLOUR


def summary_designs(book: Rulebook, style: SummaryStyle) -> Iterator[tuple[str, TokenDesign, Span]]:
    """Each with its id, and the place of its block."""
    blocks = (each for each in book.blocks if isinstance(each, Aside) and each.kind == "summary")
    for number, block in enumerate(blocks, start=1):
        name = block.title.plain if block.title else "Summary"
        shown = {"name": name, "lines": list(_lines(block))} | look(style.colour, 0, style.size)
        design = TokenDesign("summary", name, "", "rectangle", style.size, style.copies, None, (shown,))
        # No id in pieces.yaml has a dot.
        yield f"summary.{number}", design, block.span


def _lines(summary: Aside) -> Iterator[RichText]:
    for block in summary.blocks:
        if isinstance(block, Paragraph):
            yield block.text
        elif isinstance(block, ListBlock):
            for index, item in enumerate(block.items):
                sign = "• " if block.start is None else f"{block.start + index}. "
                yield RichText(sign + item.markup, (Run(sign, bold=True), *item.runs))
