"""The only door to a project's files. It refuses anything outside the project, and remembers what was read."""

import hashlib
import os
import posixpath
import re
import stat
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec import Struct

from cardwright.compiler.model.source import Source
from cardwright.core import limits
from cardwright.core.decoding import decode_text
from cardwright.core.diagnostic import Diagnostic, Span, located, warning
from cardwright.core.errors import ContentError
from cardwright.core.messages import nearest

_CLUTTER = {"thumbs.db", "desktop.ini", "__macosx"}
# A card named `.45` is hidden by its dot, and would vanish in silence.
_HIDDEN_CARD = re.compile(r"\.[^._#].*\.ya?ml", re.IGNORECASE)

_MOST_HELD_BYTES = 1_000_000

_Listing = dict[str, os.DirEntry[str]]


class Reads(Struct, frozen=True):
    """What a ProjectFiles remembers of some reading."""

    used: set[str] = set()
    sources: dict[str, Source] = {}
    versions: set[tuple[str, str]] = set()


class ProjectFiles:
    """Paths are relative to the project, with forward slashes."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.used: set[str] = set()
        self.sources: dict[str, Source] = {}
        self.versions: set[tuple[str, str]] = set()
        """The path and SHA-256 of all that was read. A file that is saved between two reads has two."""
        self.closed: dict[str, str] = {}
        """The folders that could not be listed, and why."""
        self.log: list[str] = []
        """Every read, in order."""
        self._listings: dict[str, _Listing] = {}
        self._held: dict[str, bytes] = {}

    def _entries(self, folder: str) -> _Listing:
        """Goes down from the root through real folders only, so that nothing outside it is ever listed."""
        if (entries := self._listings.get(folder)) is not None:
            return entries
        entries, path = self._list("", str(self.root)), ""
        for name in folder.split("/") if folder else ():
            if name not in entries or not entries[name].is_dir(follow_symlinks=False):
                return {}
            path = posixpath.join(path, name)
            entries = self._list(path, entries[name].path)
        return entries

    def _list(self, folder: str, place: str) -> _Listing:
        if folder not in self._listings:
            try:
                with os.scandir(place) as entries:
                    found = {_readable(entry.name): entry for entry in entries}
            except OSError as error:
                found, self.closed[folder] = {}, error.strerror or "it cannot be opened"
            self._listings[folder] = {
                name: found[name]
                for name in sorted(found)
                if not _is_clutter(name) or (folder.startswith("cards/") and _HIDDEN_CARD.fullmatch(name))
            }
        return self._listings[folder]

    def _is_inside(self, entry: os.DirEntry[str]) -> bool:
        if not entry.is_symlink():
            return True
        target = Path(os.path.realpath(entry.path))
        return target.is_relative_to(self.root) and not any(map(_is_clutter, target.relative_to(self.root).parts))

    def folders(self, folder: str) -> list[str]:
        """A link to a folder counts as a file, which keeps every walk inside the project and free of loops."""
        return [name for name, entry in self._entries(folder).items() if entry.is_dir(follow_symlinks=False)]

    def files(self, folder: str) -> list[str]:
        return [name for name, entry in self._entries(folder).items() if not entry.is_dir(follow_symlinks=False)]

    def walk(self, folder: str) -> Iterator[str]:
        yield from (f"{folder}/{name}" for name in self.files(folder))
        for name in self.folders(folder):
            yield from self.walk(f"{folder}/{name}")

    def exists(self, path: str) -> bool:
        """Capitals must match on every system, so that what builds on a Mac also builds in CI."""
        folder, name = posixpath.split(path)
        return name in self._entries(folder)

    def normalise(self, path: str) -> str:
        tidy = posixpath.normpath(unicodedata.normalize("NFC", path).replace("\\", "/"))
        if tidy.startswith(("/", "../")) or tidy == ".." or ":" in tidy or "\0" in tidy:
            raise _outside(path)
        return tidy

    def refuse_escape(self, path: str) -> None:
        """Raises ContentError if a link on the way leads out of the project."""
        if not Path(os.path.realpath(self.root / path)).is_relative_to(self.root):
            raise _outside(path)

    def locate(self, path: str) -> Path:
        """A file's place on disk. Raises ContentError unless it is an ordinary file of the project."""
        if not self.exists(path):
            path = self.normalise(path)
        folder, name = posixpath.split(path)
        if not self.exists(path):
            self.refuse_escape(path)
            similar = nearest(name, self.files(folder))
            hint = f"did you mean `{similar}`?" if similar else "add the file, or correct its name"
            raise ContentError("missing-file", f"there is no file `{path}`", hint)
        self.used.add(path)
        entry = self._entries(folder)[name]
        if not self._is_inside(entry):
            raise _outside(path)
        return Path(entry.path)

    def read(self, path: str, most: int = limits.FILE_BYTES) -> bytes:
        return self.read_with_digest(path, most)[0]

    def read_with_digest(self, path: str, most: int = limits.FILE_BYTES) -> tuple[bytes, str]:
        place = self.locate(path)
        self.log.append(tidy := path if self.exists(path) else self.normalise(path))
        try:
            status = place.stat()
            if not stat.S_ISREG(status.st_mode):
                raise ContentError("missing-file", f"`{path}` is not an ordinary file", "name a file instead")
            if status.st_size > most:
                raise ContentError("too-large", f"`{path}` is larger than {most:,} bytes", "make it smaller")
            data = self._held[tidy] if tidy in self._held else place.read_bytes()
        except OSError as error:
            message = f"`{path}` cannot be read: {error.strerror}"
            raise ContentError("missing-file", message, "check that it is there and may be read") from None
        self.versions.add((tidy, digest := hashlib.sha256(data).hexdigest()))
        return data, digest

    def digest(self, folder: str) -> bytes:
        """A hash of a folder's files, which does not count as reading them.

        Later reads give the very bytes that were hashed, whatever is saved meanwhile.
        """
        digest, used = hashlib.sha256(), set(self.used)
        for path in self.walk(folder):
            with suppress(ContentError):
                data, own = self.read_with_digest(path)
                digest.update(f"{path!r} {own}".encode())
                if len(data) <= _MOST_HELD_BYTES:
                    self._held[path] = data
        self.used.intersection_update(used)
        return digest.digest()

    @contextmanager
    def noting_reads(self, so_far: Reads | None = None) -> Iterator[Reads]:
        """For work that may run in another process. What it reads is remembered only after `add_reads`."""
        earlier, reads = (self.used, self.sources, self.versions), so_far or Reads()
        self.used, self.sources, self.versions = reads.used, reads.sources, reads.versions
        try:
            yield reads
        finally:
            self.used, self.sources, self.versions = earlier

    def add_reads(self, reads: Reads) -> None:
        self.used |= reads.used
        self.sources |= reads.sources
        self.versions |= reads.versions

    def read_only_within(self, folder: str, since: int) -> bool:
        """Whether every read after the first `since` was of a file in `folder`."""
        return all(path.startswith(f"{folder}/") for path in self.log[since:])

    def read_text(self, path: str, found: list[Diagnostic], most: int = limits.YAML_BYTES) -> Source | None:
        try:
            decoded = decode_text(self.read(path, most))
        except ContentError as error:
            found.append(located(error, Span(path, error.line, 1) if error.line else Span(path)))
            return None
        text = decoded.text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        source = self.sources[path] = Source(path, text, None if decoded.is_guess else decoded.encoding, decoded.text)
        if decoded.is_guess:
            at = next((index for index, letter in enumerate(text) if not letter.isascii()), 0)
            message = "this file is not saved as UTF-8, so it was read as Windows-1252"
            hint = "save it as UTF-8 in your editor; until then, Cardwright will not change it"
            found.append(warning("file-encoding", source.span(at, at + 1), message, hint))
        return source


def game_of_path(path: str) -> str:
    """`cards/scp/core/guard.yaml` belongs to `scp`."""
    return path.split("/")[1] if "/" in path else ""


def _readable(name: str) -> str:
    """A Mac stores accents apart from their letters, and an old archive may hold names that are not UTF-8."""
    return unicodedata.normalize("NFC", os.fsencode(name).decode(errors="replace"))


def _is_clutter(name: str) -> bool:
    """What systems and editors leave behind; and hidden folders such as .git, which may hold secrets."""
    return name.startswith((".", "~$")) or name.endswith("~") or name.lower() in _CLUTTER


def _outside(path: str) -> ContentError:
    message = f"`{path}` leads outside the project's sources"
    return ContentError("outside-reference", message, "copy the file into the project, and name it by a relative path")
