"""What a rulebook is made of."""

from typing import Literal

from msgspec import Struct

from cardwright.compiler.text.card_text import CardText
from cardwright.core.rich_text import RichText


class Heading(Struct, frozen=True):
    level: int
    text: RichText


class Paragraph(Struct, frozen=True):
    text: RichText


class ListBlock(Struct, frozen=True):
    start: int | None
    """The first item's number; None for bullets."""
    items: list[RichText]


class TableBlock(Struct, frozen=True):
    align: list[str]
    header: list[RichText]
    rows: list[list[RichText]]


class Aside(Struct, frozen=True):
    kind: Literal["example", "ruling"]
    title: RichText | None
    blocks: list["Block"]


class Glossary(Struct, frozen=True):
    """Where the game's keywords go."""


Block = Heading | Paragraph | ListBlock | TableBlock | Aside | Glossary


class Rulebook(Struct):
    """Empty for a game that has none."""

    blocks: list[Block] = []
    passages: list[CardText] = []
    """All of its text, for the linter."""
