"""What a rulebook is made of."""

from typing import Literal

from msgspec import Struct

from cardwright.model.text import RichText
from cardwright.text.reading import Passage


class Heading(Struct, frozen=True):
    level: int
    text: RichText


class Paragraph(Struct, frozen=True):
    text: RichText


class Listing(Struct, frozen=True):
    start: int | None
    """The first item's number; None for bullets."""
    items: list[RichText]


class Table(Struct, frozen=True):
    align: list[str]
    header: list[RichText]
    rows: list[list[RichText]]


class Aside(Struct, frozen=True):
    kind: Literal["example", "ruling"]
    title: RichText | None
    blocks: list["Block"]


class Glossary(Struct, frozen=True):
    """Where the game's keywords go."""


Block = Heading | Paragraph | Listing | Table | Aside | Glossary


class Rulebook(Struct):
    """Empty for a game that has none."""

    blocks: list[Block] = []
    passages: list[Passage] = []
    """All of its text, for the linter."""
