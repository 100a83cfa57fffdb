"""What every export is given, and how it says that a game does not suit it."""

from pathlib import Path

from msgspec import Struct

from cardwright.model.errors import CardwrightError
from cardwright.support.workers import Progress


class Unfit(CardwrightError):
    """This game cannot go to this target, though another might."""


class Options(Struct, frozen=True):
    base_url: str = ""
    """Where the images will be hosted, with a final slash."""
    name_suffix: str = ""
    profile: Path | None = None
    partial: bool = False


class Request(Struct, frozen=True):
    draft: Path
    """The file or empty folder to write."""
    final: Path
    """Where the draft will end up."""
    scratch: Path
    options: Options
    progress: Progress
    notes: list[str] = []
    """What the export wants its user to know, such as what it left out."""
