"""A game's definition, as read from its folder."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from cardwright.compiler.icons.everyday import IconDesign
from cardwright.compiler.model.look import Look
from cardwright.compiler.model.source import Document
from cardwright.core.formats import Schema
from cardwright.drawing.face import Pt, Size

POINTS = {"pt": 1, "in": 72, "mm": 72 / 25.4, "cm": 72 / 2.54}
_PLACES = {"pt": 1, "in": 3, "mm": 1, "cm": 2}
DEFAULT_FRAME, DEFAULT_BACK = "default-frame:", "default-back:"
"""With a type's id after them, the names of the frames that Cardwright draws for a type that names none."""


class Keyword(Struct, frozen=True):
    id: str
    name: str
    reminder: str
    parameter: Schema | None
    parameter_required: bool
    forms: tuple[str, ...]
    types: tuple[str, ...] | None
    """The card types that may list it under their keywords; None for any."""


class Icon(Struct, frozen=True):
    id: str
    file: str
    """Empty for one of the library's."""
    text: str
    design: IconDesign | None = None
    number: str = ""
    """What is written inside it."""


class OtherSide(Struct, frozen=True):
    """Where a card's back comes from, if each card has its own."""

    frame: str = ""
    card: str = ""
    """The field that names the card whose face it is."""


class CardType(Struct, frozen=True):
    id: str
    name: str
    description: str
    size: Size
    frame: str
    back: str | None
    placeholder: str | None
    fields: dict[str, Schema]
    """The game's own fields, without the built-in ones."""
    schema: Schema
    """The whole card, closed to other fields."""
    look: Look
    other_side: OtherSide


class Game(Struct, frozen=True):
    id: str
    root: Path
    """The folder of its project."""
    document: Document
    name: str
    version: str
    description: str
    language: str
    license: str
    artist: str
    credit: str
    playing_time: str
    origins: tuple[dict[str, str], ...]
    size: Size
    min_text_size: Pt
    fonts: dict[str, dict[str, Any]]
    languages: dict[str, dict[str, Any]]
    """What each translation has besides its words."""
    icons: dict[str, Icon]
    vocabularies: dict[str, dict[str, dict[str, Any]]]
    """For each vocabulary, each value's `name` and whatever else the game says of it."""
    keywords: dict[str, Keyword]
    types: dict[str, CardType]
    printing_fields: tuple[str, ...]
    banned: tuple[str, ...]
    data: dict[str, Any]
    safe_zone: Pt
    """How far inside the trim a card's text must stay."""
    look: Look
    has_look: bool
    """Whether game.yaml says anything of the look, for itself or for a type."""
    unit: str
    """The unit in which it gives its cards' size."""

    def length(self, points: Pt) -> str:
        """For a message."""
        return f"{round(points / POINTS[self.unit], _PLACES[self.unit]):g}{self.unit}"

    @property
    def folder(self) -> str:
        return f"games/{self.id}"
