"""What a rulebook is made of."""

from typing import Literal

from msgspec import Struct

from cardwright.compiler.text.card_text import CardText
from cardwright.core.diagnostic import Span
from cardwright.core.rich_text import RichText
from cardwright.pack.rulebook import DiagramBlock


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
    kind: Literal["example", "ruling", "summary"]
    title: RichText | None
    blocks: list["Block"]
    span: Span
    """Its mark."""


class Glossary(Struct, frozen=True):
    """Where the game's keywords go."""


class RulingList(Struct, frozen=True):
    """Where the rulings that are marked in the text are listed."""


class Index(Struct, frozen=True):
    """Where the headings and the terms in bold are listed."""


class Picture(Struct, frozen=True):
    caption: RichText | None
    path: str
    span: Span


class CallOutNote(Struct, frozen=True):
    field: str
    point: tuple[float, float] | None
    """As shares of the card's width and height, for what is not in words on the card."""
    text: RichText
    span: Span


class CardFigure(Struct, frozen=True):
    caption: RichText | None
    cards: list[str]
    call_outs: list[CallOutNote]


class Diagram(Struct, frozen=True):
    caption: RichText | None
    drawn: DiagramBlock
    """All but its caption."""


Figure = Picture | CardFigure | Diagram
Block = Heading | Paragraph | ListBlock | TableBlock | Aside | Glossary | RulingList | Index | Figure


class Rulebook(Struct):
    """Empty for a game that has none."""

    blocks: list[Block] = []
    passages: list[CardText] = []
    """All of its text, for the linter."""
