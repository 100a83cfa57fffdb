"""Cards and sets, as read from their files."""

from typing import Any

from msgspec import Struct

from cardwright.compiler.model.source import Document, KeyPath


class Art(Struct, frozen=True):
    path: str
    x: float | None = None
    y: float | None = None
    """The point to keep in view, as fractions of the picture's width and height; None for the game's."""
    zoom: float = 1

    def focus(self, default: tuple[float, float]) -> tuple[float, float]:
        return default[0] if self.x is None else self.x, default[1] if self.y is None else self.y


class Printing(Struct, frozen=True):
    """A card's appearance in one set."""

    set: str
    face: str
    """The name of its face: the card's id, or `<id>.<set>` for a reprint."""
    changes: dict[str, Any]
    """The fields in which a reprint differs."""
    art: Art | None
    document: Document
    at: KeyPath = ()
    """Where in `document` the printing is declared."""


class Card(Struct, frozen=True):
    id: str
    type: str
    name: str
    fields: dict[str, Any]
    """Every field under its source name, defaults included."""
    printings: tuple[Printing, ...]
    """The original first."""

    @property
    def set(self) -> str:
        return self.printings[0].set

    @property
    def document(self) -> Document:
        return self.printings[0].document

    def place(self, printing: Printing, path: KeyPath) -> tuple[Document, KeyPath]:
        """The file and position in which a printing's field was typed."""
        if path and path[0] in printing.changes:
            return printing.document, (*printing.at, *path)
        return self.document, path


class CardSet(Struct, frozen=True):
    id: str
    name: str
    code: str
    released: str | None
    description: str
