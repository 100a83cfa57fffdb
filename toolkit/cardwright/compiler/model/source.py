"""A source file as text and as a tree whose every value remembers where it was typed."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import lru_cache
from unicodedata import is_normalized, normalize

from msgspec import Struct

from cardwright.core.diagnostic import Span
from cardwright.core.errors import CardwrightError

KeyPath = tuple[str | int, ...]
"""The way to a value inside a file, such as ("abilities", 0, "text")."""

_ESCAPE_LENGTHS = {"x": 4, "u": 6, "U": 10}
_ANCHOR = re.compile(r"&\S+\s+")


def line_bounds(text: str, offset: int) -> tuple[int, int]:
    end = text.find("\n", offset)
    return text.rfind("\n", 0, offset) + 1, len(text) if end < 0 else end


@lru_cache(maxsize=8)
def _line(text: str, first: int, last: int) -> tuple[int, str]:
    """The many mistakes of one endless line share one copy of it."""
    return text.count("\n", 0, first) + 1, text[first:last]


class Source(Struct, frozen=True):
    """A file's text with plain newlines, and how to save it again as it was."""

    path: str
    text: str
    encoding: str | None = "utf-8"
    """None if it was guessed."""
    saved: str = ""
    """The text with its own line endings and byte order mark."""

    def encode(self, saved: str) -> bytes:
        """The bytes of a new version of this file."""
        if not self.encoding:
            raise CardwrightError(f"{self.path} is not saved as UTF-8, so it cannot be changed; save it as UTF-8 first")
        return saved.encode(self.encoding)

    def line_bounds(self, offset: int) -> tuple[int, int]:
        return line_bounds(self.text, offset)

    def span(self, start: int, end: int) -> Span:
        first, last = self.line_bounds(start)
        number, line = _line(self.text, first, last)
        return Span(self.path, number, start - first + 1, max(1, min(end, last) - start), line)

    def line_span(self, line: int) -> Span:
        lines = self.text.split("\n")
        line = min(max(line, 1), len(lines))
        text = lines[line - 1]
        return Span(self.path, line, len(text) - len(text.lstrip()) + 1, max(1, len(text.strip())), text)


class Scalar(Struct, frozen=True, gc=False):
    start: int
    end: int
    text: str
    style: str = ""
    """Empty for plain text, else the quote or block indicator."""


class Sequence(Struct, frozen=True):
    start: int
    end: int
    items: tuple[Node, ...]


class Mapping(Struct, frozen=True):
    start: int
    end: int
    entries: dict[str, tuple[Scalar, Node]]


Node = Scalar | Sequence | Mapping


class Document(Struct, frozen=True):
    """A file whose tree has the same shape as the values read from it."""

    source: Source
    root: Node
    doubtful: tuple[str, ...] = ()
    """Lines that were reported, and then left out or guessed at. What follows from that is no further mistake."""

    def doubts(self, field: str) -> bool:
        """Whether a doubtful line may have been meant to give this field."""
        return any(re.search(rf"^\W*{re.escape(field)}\b", lines, re.I | re.M) for lines in self.doubtful)

    def find(self, path: KeyPath) -> tuple[Scalar | None, Node]:
        """The key and value at `path`, or the nearest ones above it that were typed."""
        key, node = None, self.root
        for step in path:
            if isinstance(node, Mapping) and step in node.entries:
                key, node = node.entries[str(step)]
            elif isinstance(node, Sequence) and isinstance(step, int) and step < len(node.items):
                key, node = None, node.items[step]
            else:
                break
        return key, node

    def span(self, *path: str | int) -> Span:
        key, node = self.find(path)
        if key and not (isinstance(node, Scalar) and node.text):
            node = key
        return self.source.span(node.start, node.end)

    def key_span(self, *path: str | int) -> Span:
        key, node = self.find(path)
        return self.source.span((key or node).start, (key or node).end)

    def text_span(self, path: KeyPath, start: int, end: int) -> Span:
        """Where characters `start` to `end` of the text at `path` were typed."""
        _, node = self.find(path)
        if not isinstance(node, Scalar):
            return self.span(*path)
        return self.source.span(*self.offsets(node, start, end))

    def offsets(self, node: Scalar, start: int, end: int) -> tuple[int, int]:
        """Follows a value through its quotes, escapes and folded lines to offsets in the file."""
        typed, at = self.source.text, node.start
        start, end = _before_tidying(node.text, start), _before_tidying(node.text, max(end, start + 1))
        if not node.text.startswith("&") and (anchor := _ANCHOR.match(typed, at)):
            at = anchor.end()
        first = at = typed.find("\n", at) + 1 if node.style in ("|", ">") else at + len(node.style)
        for index, character in enumerate(node.text[:end]):
            if node.style == '"' and typed.startswith("\\\n", at):
                at += 2
            while not character.isspace() and at < node.end and typed[at].isspace():
                at += 1
            if index == start:
                first = at
            if node.style == '"' and typed.startswith("\\", at):
                at += _ESCAPE_LENGTHS.get(typed[at + 1 : at + 2], 2)
            else:
                at += 2 if node.style == character == "'" and typed.startswith("''", at) else 1
        return min(first, node.end), min(at, node.end)


def _before_tidying(text: str, index: int) -> int:
    """A value is stripped, and its accents composed, so its characters may lie further along in the node's text."""
    index += len(text) - len(text.lstrip())
    if is_normalized("NFC", text):
        return index
    return bisect_right(range(len(text) + 1), index, key=lambda at: len(normalize("NFC", text[:at]))) - 1
