"""The only door to a project's files. It refuses anything outside the project, and remembers what was read."""

import codecs
import os
import posixpath
import stat
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from cardwright.model import limits
from cardwright.model.diagnostic import Diagnostic, Edit, Span, located, warning
from cardwright.model.errors import ContentError
from cardwright.model.source import Source
from cardwright.support.wording import nearest

_CLUTTER = {"thumbs.db", "desktop.ini", "__macosx"}


class ProjectFiles:
    """Paths are relative to the project, with forward slashes."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.used: set[str] = set()
        self.sources: dict[str, Source] = {}
        self._listings: dict[str, dict[str, os.DirEntry[str]]] = {}

    def _entries(self, folder: str) -> dict[str, os.DirEntry[str]]:
        if folder not in self._listings:
            try:
                with os.scandir(self.root / folder) as entries:
                    found = {unicodedata.normalize("NFC", entry.name): entry for entry in entries}
            except (FileNotFoundError, NotADirectoryError):
                found = {}
            self._listings[folder] = {name: found[name] for name in sorted(found) if not _is_clutter(name)}
        return self._listings[folder]

    def _is_inside(self, entry: os.DirEntry[str]) -> bool:
        if not entry.is_symlink():
            return True
        target = Path(os.path.realpath(entry.path))
        return target.is_relative_to(self.root) and not any(map(_is_clutter, target.relative_to(self.root).parts))

    def folders(self, folder: str) -> list[str]:
        """A link to a folder counts as a file, which keeps every walk inside the project and free of loops."""
        if not self._is_folder(folder):
            return []
        return [name for name, entry in self._entries(folder).items() if entry.is_dir(follow_symlinks=False)]

    def files(self, folder: str) -> list[str]:
        if not self._is_folder(folder):
            return []
        return [name for name, entry in self._entries(folder).items() if not entry.is_dir(follow_symlinks=False)]

    def _is_folder(self, folder: str) -> bool:
        parent, name = posixpath.split(folder)
        entry = self._entries(parent).get(name)
        return not folder or (entry is not None and entry.is_dir(follow_symlinks=False) and self._is_folder(parent))

    def walk(self, folder: str) -> Iterator[str]:
        yield from (f"{folder}/{name}" for name in self.files(folder))
        for name in self.folders(folder):
            yield from self.walk(f"{folder}/{name}")

    def exists(self, path: str) -> bool:
        """Capitals must match on every system, so that what builds on a Mac also builds in CI."""
        folder, name = posixpath.split(path)
        return name in self._entries(folder) if self._is_folder(folder) else False

    def normalise(self, path: str) -> str:
        tidy = posixpath.normpath(unicodedata.normalize("NFC", path).replace("\\", "/"))
        if tidy.startswith(("/", "../")) or tidy == ".." or ":" in tidy or "\0" in tidy:
            raise _outside(path)
        return tidy

    def locate(self, path: str) -> Path:
        """A file's place on disk. Raises ContentError unless it is an ordinary file of the project."""
        path = self.normalise(path)
        folder, name = posixpath.split(path)
        if not self.exists(path):
            if not Path(os.path.realpath(self.root / path)).is_relative_to(self.root):
                raise _outside(path)
            similar = nearest(name, self.files(folder))
            hint = f"did you mean `{similar}`?" if similar else "add the file, or correct its name"
            raise ContentError("missing-file", f"there is no file `{path}`", hint)
        self.used.add(path)
        entry = self._entries(folder)[name]
        if not self._is_inside(entry):
            raise _outside(path)
        return Path(entry.path)

    def read(self, path: str, most: int = limits.FILE_BYTES) -> bytes:
        place = self.locate(path)
        try:
            status = place.stat()
            if not stat.S_ISREG(status.st_mode):
                raise ContentError("missing-file", f"`{path}` is not an ordinary file", "name a file instead")
            if status.st_size > most:
                raise ContentError("too-large", f"`{path}` is larger than {most:,} bytes", "make it smaller")
            return place.read_bytes()
        except OSError as error:
            message = f"`{path}` cannot be read: {error.strerror}"
            raise ContentError("missing-file", message, "check that it is there and may be read") from None

    def read_text(self, path: str, found: list[Diagnostic], most: int = limits.YAML_BYTES) -> Source | None:
        try:
            data = self.read(path, most)
            text, encoding = _decode(data)
        except ContentError as error:
            found.append(located(error, Span(path)))
            return None
        plain = text.replace("\r\n", "\n").replace("\r", "\n")
        source = Source(path, plain, "utf-8" if encoding == "cp1252" else encoding, "\r\n" if "\r\n" in text else "\n")
        self.sources[path] = source
        if encoding == "cp1252":
            at = next((index for index, letter in enumerate(plain) if not letter.isascii()), 0)
            message = "this file is not saved as UTF-8, so it was read as Windows-1252"
            hint = "if this letter is right, `cardwright check --fix` saves it as UTF-8; if not, do so in your editor"
            found.append(warning("file-encoding", source.span(at, at + 1), message, hint, Edit(at, at, "")))
        return source


def _is_clutter(name: str) -> bool:
    """What systems and editors leave behind; and hidden folders such as .git, which may hold secrets."""
    return name.startswith((".", "~$")) or name.endswith("~") or name.lower() in _CLUTTER


def _outside(path: str) -> ContentError:
    message = f"`{path}` leads outside the project's sources"
    return ContentError("outside-reference", message, "copy the file into the project, and name it by a relative path")


def _decode(data: bytes) -> tuple[str, str]:
    if b"\0" not in data:
        try:
            return data.decode("utf-8-sig"), "utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8"
        except UnicodeDecodeError:
            pass
    from charset_normalizer import from_bytes

    likely = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"] if b"\0" in data else ["cp1252"]
    match = from_bytes(data, cp_isolation=likely, threshold=1.0, enable_fallback=False).best()
    if match is None:
        raise ContentError("file-encoding", "this file is not text in a known encoding", "save it again as UTF-8 text")
    return str(match), "cp1252" if match.encoding == "cp1252" else "utf-16"
