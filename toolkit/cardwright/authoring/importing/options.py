"""What the user asked of an import."""

from pathlib import Path

from msgspec import Struct


class ImportOptions(Struct, frozen=True):
    file: Path
    game: str
    set: str | None = None
    mapped: dict[str, str] = {}
    """The column of each field."""
    ignored: list[str] = []
    art: Path | None = None
    size: str | None = None
    back: Path | None = None
    encoding: str | None = None
    sheet: str | None = None
    prune: bool = False
    overwrite: bool = False
    style: str | None = None
