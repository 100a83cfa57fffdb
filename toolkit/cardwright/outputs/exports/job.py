"""What every export is given, and how it says that a game does not suit it."""

from pathlib import Path

from msgspec import Struct

from cardwright.core.errors import CardwrightError
from cardwright.core.ledger import NO_LEDGER, Ledger
from cardwright.core.workers import Progress


class UnsupportedGame(CardwrightError):
    """This game cannot go to this target, though another might."""


class ExportOptions(Struct, frozen=True):
    base_url: str = ""
    """Where the images will be hosted, with a final slash."""
    name_suffix: str = ""
    profile: Path | None = None
    partial: bool = False
    icc: Path | None = None
    decks: tuple[str, ...] = ()
    box_stock: float | None = None
    """The thickness of a card in millimetres, if a box is wanted."""
    thumbnails: Path | None = None
    """A folder under `base_url` with a `<face>.webp` of each card, which a table then uses and does not draw.

    Only the wiki has one, so a table that cannot use it keeps its own images small.
    """


class ExportJob(Struct, frozen=True):
    draft: Path
    """The file or empty folder to write."""
    final: Path
    """Where the draft will end up."""
    scratch: Path
    options: ExportOptions
    progress: Progress
    ledger: Ledger = NO_LEDGER
    notes: list[str] = []
    """What the export wants its user to know, such as what it left out."""
