"""A piece of a game's text that a translator is given."""

from typing import Literal, Self

from msgspec import Struct

from cardwright.core.diagnostic import Span

Key = tuple[str, str]
"""Whose text it is, and the text itself: gettext's msgctxt and msgid."""
Kind = Literal["plain", "markup", "rules", "book", "frame", "forms", "term", "sentence"]
FRAME = "frame"
SOURCE_OF = ""
"""The context under which a frame finds the source of a translated name."""


class Message(Struct, frozen=True):
    context: str
    text: str
    kind: Kind
    span: Span
    note: str = ""

    @property
    def key(self) -> Key:
        return self.context, self.text

    @property
    def is_printed(self) -> bool:
        """The others only help to check or to offer translations, and may be left empty."""
        return self.kind not in ("forms", "term", "sentence")


class Translated(str):
    """It reads as the translation, and still equals its source, so that a frame's conditions keep working."""

    source: str

    def __new__(cls, text: str, source: str) -> Self:
        translated = super().__new__(cls, text)
        translated.source = source
        return translated

    def __eq__(self, other: object) -> bool:
        return other in (self.source, str(self))

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.source)


def has_words(text: str) -> bool:
    return any(map(str.isalpha, text))
