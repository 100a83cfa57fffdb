"""The blocks of a rulebook."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from cardwright.pack.boards import Square
from cardwright.pack.common import Id, Name, Words
from cardwright.pack.pieces import Side

Alignment = Literal["left", "center", "right"]


class HeadingBlock(Words, frozen=True, tag="heading"):
    level: Annotated[int, Meta(ge=1, le=3)]
    """Its depth. The book's title has 1, and so has the title of each of its parts."""
    id: str
    """Its anchor, unique in the book."""


class ParagraphBlock(Words, frozen=True, tag="paragraph"):
    pass


class ItemsBlock(Struct, frozen=True, tag="list"):
    start: int | None
    """The number of its first item; null for bullets."""
    items: tuple[Words, ...]
    """Its items."""


class RowsBlock(Struct, frozen=True, tag="table"):
    align: tuple[Alignment, ...]
    """How each column is aligned."""
    header: tuple[Words, ...]
    """Its first row."""
    rows: tuple[tuple[Words, ...], ...]
    """Its other rows. A cell may be empty."""


class AsideBlock(Struct, frozen=True):
    title: Words | None
    """Its title."""
    blocks: "tuple[PackBlock, ...]"
    """Its paragraphs, lists and tables."""


class ExampleBlock(AsideBlock, frozen=True, tag="example"):
    pass


class RulingBlock(AsideBlock, frozen=True, tag="ruling"):
    """A ruling that is not the original designer's."""


class SummaryBlock(AsideBlock, frozen=True, tag="summary"):
    """A summary that is also printed as a card, which is among the pack's `tokens`."""


class RulingListBlock(Struct, frozen=True, tag="rulings"):
    """The place for a list of the rulings. Each is marked in a block's `text` as ^[its note]."""


class IndexBlock(Struct, frozen=True, tag="index"):
    """The place for an index of the headings and the terms in bold."""


class GlossaryEntry(Words, frozen=True):
    id: Id
    name: Name


class GlossaryBlock(Struct, frozen=True, tag="glossary"):
    entries: tuple[GlossaryEntry, ...]
    """Each keyword and its meaning, in order of name."""


class FigureBlock(Struct, frozen=True):
    caption: Words | None
    """What is written under it."""


class PictureBlock(FigureBlock, frozen=True, tag="picture"):
    picture: Side
    """Its pictures."""


class CallOut(Words, frozen=True):
    field: str
    """The field that it explains."""
    box: tuple[float, float, float, float]
    """Where the card shows that field, as [x, y, width, height] in points from its top left corner."""


class CardsBlock(FigureBlock, frozen=True, tag="cards"):
    cards: tuple[str, ...]
    """The ids of the cards whose faces it shows, side by side."""
    call_outs: tuple[CallOut, ...]
    """Notes on the first card, numbered from 1."""


Facing = Literal["north", "east", "south", "west"]
LineKind = Literal["move", "sight", "no sight"]


class DiagramPiece(Struct, frozen=True):
    card: str | None
    """The id of the card whose marker it is; null for a plain label."""
    label: str
    """What is written on it, if there is no marker to draw."""
    at: Square
    """Its square."""
    facing: Facing | None
    """Which way it faces; north is up."""


class DiagramLine(Struct, frozen=True):
    kind: LineKind
    """What it shows."""
    squares: tuple[Square, ...]
    """The squares at which it starts, turns and ends."""


class DiagramBlock(FigureBlock, frozen=True, tag="diagram"):
    board: str
    """The id of its board."""
    layout: str
    """The id of one of that board's layouts."""
    first: Square
    """The top left square that it shows."""
    last: Square
    """The bottom right square that it shows."""
    pieces: tuple[DiagramPiece, ...]
    """What stands on it."""
    lines: tuple[DiagramLine, ...]
    """Its arrows and lines of sight."""


PackFigure = PictureBlock | CardsBlock | DiagramBlock
PackBlock = (
    HeadingBlock
    | ParagraphBlock
    | ItemsBlock
    | RowsBlock
    | ExampleBlock
    | RulingBlock
    | SummaryBlock
    | GlossaryBlock
    | RulingListBlock
    | IndexBlock
    | PackFigure
)


def split_title(blocks: tuple[PackBlock, ...]) -> tuple[HeadingBlock | None, tuple[PackBlock, ...]]:
    """The book's title, if it opens with one, and the rest."""
    if blocks and isinstance(first := blocks[0], HeadingBlock) and first.level == 1:
        return first, blocks[1:]
    return None, blocks


def split_parts(blocks: tuple[PackBlock, ...]) -> list[tuple[HeadingBlock | None, list[PackBlock]]]:
    """Each part's title and blocks, without the book's title. An introduction belongs to the first part."""
    parts: list[tuple[HeadingBlock | None, list[PackBlock]]] = [(None, [])]
    for block in split_title(blocks)[1]:
        title, held = parts[-1]
        if not (isinstance(block, HeadingBlock) and block.level == 1):
            held.append(block)
        elif title or any(isinstance(each, HeadingBlock) for each in held):
            parts.append((block, []))
        else:
            parts[-1] = block, held
    return parts
