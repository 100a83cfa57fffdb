"""Gives each card its picture, from a cell, `--art` or the project. It replaces only those that it brought."""

import posixpath
import unicodedata
from contextlib import suppress
from itertools import chain
from typing import Any

from cardwright.authoring.importing.import_state import ImportState
from cardwright.authoring.importing.merging.record import digest
from cardwright.authoring.importing.names import is_id, key
from cardwright.authoring.importing.understanding.card_rows import CardRow
from cardwright.authoring.importing.writing.art_folder import ArtFolder, read_picture
from cardwright.compiler.sources.art import ArtFinder, focus_of
from cardwright.core.errors import ContentError
from cardwright.core.images import strip_unseen

_SIGNATURES = {b"\x89PNG": ".png", b"\xff\xd8": ".jpg", b"RIFF": ".webp", b"<": ".svg"}


class ArtImporter:
    def __init__(self, state: ImportState) -> None:
        self._files, self._changes, self._report = state.existing.files, state.changes, state.report
        self._request, self._brought = state.request, state.source.pictures
        self.folder = ArtFolder(state.request.art, state.report)
        self._finders: dict[str, ArtFinder] = {}
        self._planned: dict[str, str] = {}
        """The digest of each picture that a row has asked for, by its path in small letters."""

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

    def settle(self, entry: CardRow, typed: Any, folder: str, card_id: str, *, by_name: bool = True) -> Any:
        """The card's `art`, given its row and what its file says now. Copies the picture in if there is one."""
        given, now = _parts(entry.fields.get("art", "")), _parts(typed)
        wanted, held, file = given.get("file", ""), self.current(folder, card_id, typed), now.get("file")
        if offered := self._offered(entry, wanted, card_id, entry.name if by_name else ""):
            name, data = offered
            if (path := self._place(data, f"{folder}/art/{name}", held, card_id, entry.place)) and path != held:
                name = posixpath.basename(path)
                is_own = _stem(path) == card_id and self._is_alone(self.current(folder, card_id, None), path)
                file = None if is_own else name
        elif wanted and wanted != posixpath.basename(held or "") and wanted != file:
            if found := self.current(folder, card_id, wanted):
                file = None if found == self.current(folder, card_id, None) else wanted
            else:
                remedy = "it is not in the --art folder" if self._request.art else "name its folder with --art"
                self._report.note(f"the picture that this names was left out; {remedy}", entry.place)
        has_picture = offered or file or self.current(folder, card_id, None)
        focus = given.get("focus") if has_picture else None
        crop = {name: value for name, value in now.items() if name != "file"}
        if focus and not (held and crop and self._same_focus(folder, card_id, now, focus)):
            crop = {name: value for name, value in crop.items() if name == "zoom"} | {"focus": focus}
        art = ({"file": file} if file else {}) | crop
        return typed if art == now else art if crop else file

    def _same_focus(self, folder: str, card_id: str, now: dict[str, str], focus: str) -> bool:
        try:
            held = self._finders[folder].find(card_id, now)
            return held is not None and held.focus(focus_of("center")) == focus_of(focus)
        except ValueError:
            return False

    def _offered(self, entry: CardRow, wanted: str, card_id: str, name: str) -> tuple[str, bytes] | None:
        """A picture keeps the name by which the sheet knows it. Any other takes its card's id, and needs no mention."""
        if entry.picture:
            with suppress(ContentError, StopIteration):
                suffix = next(each for start, each in _SIGNATURES.items() if entry.picture.startswith(start))
                return card_id + suffix, strip_unseen(entry.picture)
            self._report.note("the picture in this row was left out; put a PNG, JPEG or WebP there", entry.place)
        if not (source := self.folder.find(wanted, card_id, name, entry.place)):
            return None
        stem = unicodedata.normalize("NFC", source.stem)
        return (stem if wanted and is_id(stem, "picture") else card_id) + source.suffix.lower(), read_picture(
            source, "--art"
        )

    def _place(self, data: bytes, path: str, held: str | None, card_id: str, place: str) -> str | None:
        """Where the picture goes; None if the card keeps the one that it has."""
        new, old = digest(data), held and self._digest(held)
        if held and old == new:
            return held
        if held and not self._request.overwrite and old != (last_time := self._brought.get(held)):
            if not last_time:
                self._report.note(f"{held} did not come from this file, so it was kept; --overwrite replaces it", place)
            elif last_time != new:
                remedy = "make them agree, or add --overwrite to take the new one"
                self._report.problem(
                    f"{held} and this row's picture have both changed since the last import; {remedy}", place
                )
            return None
        if held and posixpath.basename(held) == posixpath.basename(path):
            path = held
        folder, suffix = posixpath.dirname(path), posixpath.splitext(path)[1]
        others = (f"{folder}/{card_id}.art{number or ''}{suffix}" for number in range(1000))
        path = next(each for each in chain([path], others) if self._is_free(each, new, held))
        if held and held != path and _stem(held) == card_id and old == self._brought.get(held):
            self.remove(held)
        self._planned[path.casefold()] = new
        if self._digest(path) != new:
            self._changes.write_picture(path, data)
            self._brought[path] = new
        return path

    def _is_alone(self, other: str | None, path: str) -> bool:
        """Whether `path` will be the picture with its card's id, where `other` is that now."""
        return other in (None, path) or self._changes.writes.get(other or "", b"") is None

    def _is_free(self, path: str, new: str, held: str | None) -> bool:
        if path.casefold() in self._planned:
            return self._planned[path.casefold()] == new
        return path == held or self._digest(path) in (None, new)

    def _digest(self, path: str) -> str | None:
        """Of what is seen, so that a copy made by hand counts as the same picture."""
        if not self._files.exists(path):
            return None
        with suppress(ContentError):
            data = self._files.read(path)
            return digest(data if digest(data) == self._brought.get(path) else strip_unseen(data))
        return "unreadable"

    def move(self, old: tuple[str, str], new: tuple[str, str], art: Any, place: str) -> None:
        """Each is a set's folder and a card's id. A picture that other cards may name is left behind as well."""
        writes, named = self._changes.writes, _parts(art).get("file")
        names = [named] if named else [old[1] + suffix for suffix in (".svg", ".png", ".jpg", ".jpeg", ".webp")]
        planned = (path for name in names if writes.get(path := f"{old[0]}/art/{name}"))
        if not (held := next(planned, None) or self.current(*old, art)) or not held.startswith(f"{old[0]}/"):
            return
        inside, name = posixpath.split(held.removeprefix(old[0]))
        path = posixpath.normpath(f"{new[0]}/{inside}/{name if named else new[1] + posixpath.splitext(name)[1]}")
        if path == held:
            return
        if self._digest(path) not in (None, self._digest(held)) and not self._request.overwrite:
            self._report.problem(f"its picture would replace {path}; move that away, or add --overwrite", place)
        self._changes.write(path, writes.get(held) or self._files.locate(held))
        if held in self._brought:
            self._brought[path] = self._brought[held]
        if _stem(held) == old[1]:
            self.remove(held)

    def remove(self, path: str) -> None:
        self._brought.pop(path, None)
        self._changes.writes[path] = None
        if not self._files.exists(path):
            self._changes.outcomes[:] = [each for each in self._changes.outcomes if each.path != path]

    def is_wanted(self, path: str) -> bool:
        return path.casefold() in self._planned

    def is_as_brought(self, path: str) -> bool:
        return path in self._brought and self._digest(path) == self._brought[path]


def _stem(path: str) -> str:
    return posixpath.splitext(posixpath.basename(path))[0]


def _parts(art: Any) -> dict[str, Any]:
    parts = art if isinstance(art, dict) else {"file": art[0] if isinstance(art, list) and art else art}
    return {key(name): value for name, value in parts.items() if value != "" and isinstance(value, str | int | float)}
