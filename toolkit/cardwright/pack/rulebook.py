"""The blocks of a rulebook."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from cardwright.pack.common import Id, Name, Words

Alignment = Literal["left", "center", "right"]


class HeadingBlock(Words, frozen=True, tag="heading"):
    level: Annotated[int, Meta(ge=1, le=3)]
    """Its depth. The book's title has 1."""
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


class GlossaryEntry(Words, frozen=True):
    id: Id
    name: Name


class GlossaryBlock(Struct, frozen=True, tag="glossary"):
    entries: tuple[GlossaryEntry, ...]
    """Each keyword and its meaning, in order of name."""


PackBlock = HeadingBlock | ParagraphBlock | ItemsBlock | RowsBlock | ExampleBlock | RulingBlock | GlossaryBlock


def split_title(blocks: tuple[PackBlock, ...]) -> tuple[HeadingBlock | None, tuple[PackBlock, ...]]:
    """The book's title, if it opens with one, and the rest."""
    if blocks and isinstance(first := blocks[0], HeadingBlock) and first.level == 1:
        return first, blocks[1:]
    return None, blocks
