"""Finds a card's picture in the `--art` folder, and reads pictures without what is not seen in them."""

import os
import posixpath
import unicodedata
from pathlib import Path

from cardwright.authoring.importing.names import key
from cardwright.authoring.importing.sheets import ImportRefused, ImportReport
from cardwright.core import limits
from cardwright.core.errors import ContentError, UsageError
from cardwright.core.images import strip_unseen
from cardwright.core.messages import count, listed

_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp")


def read_picture(path: Path, option: str) -> bytes:
    if path.suffix.lower() not in _SUFFIXES or not path.is_file():
        raise UsageError(f"{option} takes an SVG, PNG, JPEG or WebP file, and {path} is not one")
    if path.stat().st_size > limits.FILE_BYTES:
        raise UsageError(f"{path} has more than {limits.FILE_BYTES:,} bytes, which is the limit; make it smaller")
    try:
        return strip_unseen(path.read_bytes())
    except ContentError as error:
        raise ImportRefused(f"{path}: {error.message}; {error.hint}") from None


class ArtFolder:
    def __init__(self, folder: Path | None, report: ImportReport) -> None:
        self._folder, self._report = folder, report
        self._left: dict[Path, None] = {}
        self._by_name: dict[str, list[Path]] = {}
        self._by_stem: dict[str, list[Path]] = {}
        for path in sorted(folder.rglob("*")) if folder else ():
            self._index(path, folder or path)

    def _index(self, path: Path, folder: Path) -> None:
        name = unicodedata.normalize("NFC", path.relative_to(folder).as_posix()).casefold()
        if path.is_dir() or any(part.startswith(".") for part in name.split("/")):
            return
        self._left[path] = None
        is_inside = Path(os.path.realpath(path)).is_relative_to(folder.resolve())
        if path.suffix.lower() in _SUFFIXES and path.is_file() and is_inside:
            stem = posixpath.splitext(posixpath.basename(name))[0]
            for spelling in dict.fromkeys((name, posixpath.basename(name), stem)):
                self._by_name.setdefault(spelling, []).append(path)
            self._by_stem.setdefault(key(stem), []).append(path)

    def find(self, wanted: str, card_id: str, name: str, place: str) -> Path | None:
        """By its column if that is filled in; else by the card's id, and then by its name."""
        path = wanted.replace("\\", "/").casefold()
        spellings = (path, posixpath.basename(path)) if wanted else (card_id.casefold(), name.casefold())
        loose = (posixpath.splitext(spellings[1])[0],) if wanted else (card_id, name)
        tries = [*(self._by_name.get(each) for each in spellings), *(self._by_stem.get(key(each)) for each in loose)]
        if not (found := next(filter(None, tries), None)):
            return None
        if len(found) > 1:
            self._report.note(f"{listed((each.name for each in found), 'and')} all fit; the first was taken", place)
        self._left.pop(found[0], None)
        return found[0]

    def list_leftovers(self) -> None:
        if self._folder and self._left:
            names = ", ".join(path.relative_to(self._folder).as_posix() for path in self._left)
            self._report.note(f"{count(len(self._left), 'file')} left over in the --art folder: {names}")
