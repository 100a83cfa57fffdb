"""A game's files as they will be after a rename. Only the renamed words change: comments and layout stay."""

import json
import re
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

from cardwright.authoring.yaml.editing import end_of, parse, saved_like
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.source import Document, KeyPath, Mapping, Node, Scalar, Sequence, Source
from cardwright.compiler.sources.documents import yaml_stem
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.overlay import OverlaidFiles, Overlay
from cardwright.compiler.sources.unread_files import SOURCE_FOLDERS
from cardwright.core import limits
from cardwright.core.diagnostic import Edit
from cardwright.core.output_files import write
from cardwright.core.transaction import Writes

_NEEDS_NO_QUOTES = re.compile(r"[^\W_][\w -]*")


class Place(Struct, frozen=True):
    """A key or a value of a YAML file, or the whole of any other file."""

    file: str
    path: KeyPath
    text: str
    is_key: bool = False


Change = Callable[[Place], Iterable[Edit]]


class Draft:
    def __init__(self, loaded: LoadedGame) -> None:
        self._files = files = loaded.files
        paths = (path for folder in SOURCE_FOLDERS for path in files.walk(f"{folder}/{loaded.game.id}"))
        texts = (path for path in paths if _is_yaml(path) or _is_template(path))
        self._sources = {path: source for path in texts if (source := files.read_text(path, [], limits.SVG_BYTES))}
        self.texts = {path: source.text for path, source in self._sources.items()}
        """By the path that each file has now."""
        self.moves: dict[str, str] = {}
        self.other_files: dict[str, bytes] = {}
        self.notes: list[str] = []

    def change(self, change: Change, words: Iterable[str]) -> None:
        """Tries `change` on each place, in the files that have one of the `words` in any capitals."""
        wanted = [word.casefold() for word in words]
        for path, text in self.texts.items():
            folded = text.casefold()
            if any(word in folded for word in wanted):
                self.change_file(path, change)

    def change_file(self, path: str, change: Change) -> None:
        text = self.texts[path]
        if not _is_yaml(path):
            self.texts[path] = applied(text, change(Place(path, (), text)))
        elif document := parse(text, []):
            # An alias repeats the very node that it names.
            nodes = {node.start: (at, node, is_key) for at, node, is_key in _scalars(document.root, ())}
            edits = (
                edit
                for at, node, is_key in nodes.values()
                for edit in _in_file(document, node, list(change(Place(path, at, node.text.strip(), is_key))))
            )
            self.texts[path] = applied(text, edits)

    def line_of(self, place: Place, offset: int) -> int:
        text = self.texts[place.file]
        if place.path and (document := parse(text, [])):
            return document.text_span(place.path, offset, offset + 1).line
        return Source(place.file, text).span(offset, offset).line

    def writes(self) -> Writes:
        changed = {path: text for path, text in self.texts.items() if text != self._sources[path].text}
        writes: Writes = dict.fromkeys(self.moves)
        writes |= {new: self._files.locate(old) for old, new in self.moves.items()}
        writes |= {self.moves.get(path, path): saved_like(self._sources[path], text) for path, text in changed.items()}
        return writes | self.other_files

    @contextmanager
    def as_files(self) -> Iterator[ProjectFiles]:
        """The project as if the draft had been saved."""
        with tempfile.TemporaryDirectory(prefix="cardwright-rename-") as name:
            for path, content in self.writes().items():
                if content is not None:
                    write(Path(name, path), content.read_bytes() if isinstance(content, Path) else content)
            yield OverlaidFiles(self._files.root, Overlay(Path(name), tuple(self.moves)))


def applied(text: str, edits: Iterable[Edit]) -> str:
    """Of two edits that overlap, the first is made."""
    pieces, at = list[str](), 0
    for edit in sorted(edits):
        if edit.start >= at:
            pieces += text[at : edit.start], edit.replacement
            at = edit.end
    return "".join(pieces) + text[at:]


def whole(place: Place, replacement: str) -> list[Edit]:
    return [Edit(0, len(place.text), replacement)]


def _is_yaml(path: str) -> bool:
    return yaml_stem(path.rpartition("/")[2]) is not None


def _is_template(path: str) -> bool:
    return path.startswith("games/") and path.lower().endswith((".svg", ".jinja", ".j2", ".md"))


def _scalars(node: Node, path: KeyPath) -> Iterator[tuple[KeyPath, Scalar, bool]]:
    if isinstance(node, Mapping):
        for name, (key, value) in node.entries.items():
            yield (*path, name), key, True
            yield from _scalars(value, (*path, name))
    elif isinstance(node, Sequence):
        for index, item in enumerate(node.items):
            yield from _scalars(item, (*path, index))
    else:
        yield path, node, False


def _in_file(document: Document, node: Scalar, edits: list[Edit]) -> Iterator[Edit]:
    """A value is put in quotes if YAML would misread its new words."""
    if node.style in ("|", ">") or all(_NEEDS_NO_QUOTES.fullmatch(edit.replacement) for edit in edits):
        yield from (Edit(*document.offsets(node, edit.start, edit.end), edit.replacement) for edit in edits)
        return
    text, source = applied(node.text.strip(), edits), document.source.text
    start = document.offsets(node, 0, 1)[0] - len(node.style)
    is_plain = not node.style and not re.search(r"[:#,\[\]{}\n]|^\W", text)
    yield Edit(start, end_of(source, node), text if is_plain else json.dumps(text, ensure_ascii=False))
