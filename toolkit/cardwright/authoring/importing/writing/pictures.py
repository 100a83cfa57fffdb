"""Finds each card's picture, in the `--art` folder or in the project."""

import os
import posixpath
import unicodedata
from pathlib import Path
from typing import Any

from cardwright.authoring.importing.names import is_id, key
from cardwright.authoring.importing.sheets import Cell, ImportReport
from cardwright.authoring.importing.writing.changes import Changes
from cardwright.compiler.sources.art import ArtFinder
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.core import limits
from cardwright.core.errors import ContentError, UsageError
from cardwright.core.messages import count, listed

_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp")


def read_picture(path: Path, option: str) -> bytes:
    if path.suffix.lower() not in _SUFFIXES or not path.is_file():
        raise UsageError(f"{option} takes an SVG, PNG, JPEG or WebP file, and {path} is not one")
    if path.stat().st_size > limits.FILE_BYTES:
        raise UsageError(f"{path} has more than {limits.FILE_BYTES:,} bytes, which is the limit; make it smaller")
    return path.read_bytes()


class ArtImporter:
    def __init__(self, files: ProjectFiles, folder: Path | None, changes: Changes, report: ImportReport) -> None:
        self._files, self._folder, self._changes, self._report = files, folder, changes, report
        self._finders: dict[str, ArtFinder] = {}
        self._left: dict[Path, None] = {}
        self._by_name: dict[str, list[Path]] = {}
        self._by_stem: dict[str, list[Path]] = {}
        self._owners: dict[str, Path] = {}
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

    def current(self, folder: str, card_id: str, field: Any) -> str | None:
        """The path of the picture that a card with this `art` has."""
        if folder not in self._finders:
            self._finders[folder] = ArtFinder(self._files, folder)
        named = field.get("file") if isinstance(field, dict) else field
        try:
            art = self._finders[folder].find(card_id, named if isinstance(named, str) else None)
        except ContentError:
            return None
        return art.path if art else None

    def settle(self, cell: Cell, typed: Any, folder: str, card_id: str, name: str, place: str) -> Any:
        """The card's `art`, given its cell and what its file says now. Copies the picture in if there is one."""
        given, now = _parts(cell), _parts(typed)
        wanted, held = given.get("file", ""), self.current(folder, card_id, typed)
        file = now.get("file")
        if source := self._source(wanted, card_id, name, place):
            file = self._copy(source, folder, card_id, held, bool(wanted), file)
        elif wanted and wanted != posixpath.basename(held or "") and wanted != file:
            if found := self.current(folder, card_id, wanted):
                file = None if found == self.current(folder, card_id, None) else wanted
            else:
                remedy = "it is not in the --art folder" if self._folder else "name its folder with --art"
                self._report.note(f"the picture that this names was left out; {remedy}", place)
        has_picture = source or file or self.current(folder, card_id, None)
        focus = given.get("focus") if has_picture else None
        if not focus or (held and "focus" in now and self._same_focus(folder, card_id, now, focus)):
            focus = now.get("focus")
        art = {name: value for name, value in (("file", file), ("focus", focus)) if value}
        return typed if art == now else art if focus else file

    def _same_focus(self, folder: str, card_id: str, now: dict[str, str], focus: str) -> bool:
        try:
            return self._finders[folder].find(card_id, now) == self._finders[folder].find(
                card_id, now | {"focus": focus}
            )
        except ValueError:
            return False

    def _source(self, wanted: str, card_id: str, name: str, place: str) -> Path | None:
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

    def _copy(self, source: Path, folder: str, card_id: str, held: str | None, is_named: bool, file: Any) -> Any:
        """A picture keeps the name by which the sheet knows it. Any other takes its card's id, and needs no mention."""
        suffix, stem = source.suffix.lower(), unicodedata.normalize("NFC", source.stem)
        name = stem + suffix if is_named and is_id(stem, "picture") else card_id + suffix
        path = held if held and posixpath.basename(held) == name else f"{folder}/art/{name}"
        if self._owners.setdefault(path.casefold(), source) != source:
            name = f"{card_id}.art{suffix}"
            path = f"{folder}/art/{name}"
        self._changes.copy(path, source, read_picture(source, "--art"))
        if path == held:
            return file
        return None if name == card_id + suffix and self.current(folder, card_id, None) in (None, path) else name

    def list_leftovers(self) -> None:
        if self._folder and self._left:
            names = ", ".join(path.relative_to(self._folder).as_posix() for path in self._left)
            self._report.note(f"{count(len(self._left), 'file')} left over in the --art folder: {names}")


def _parts(art: Any) -> dict[str, str]:
    parts = art if isinstance(art, dict) else {"file": art[0] if isinstance(art, list) and art else art}
    return {key(name): value for name, value in parts.items() if value and isinstance(value, str)}
