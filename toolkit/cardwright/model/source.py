"""A source file as text and as a tree whose every value remembers where it was typed."""

from __future__ import annotations

from msgspec import Struct

from cardwright.model.diagnostic import Span

KeyPath = tuple[str | int, ...]
"""The way to a value inside a file, such as ("abilities", 0, "text")."""

_ESCAPE_LENGTHS = {"x": 4, "u": 6, "U": 10}


class Source(Struct, frozen=True):
    """A file's text with plain newlines, and how to save it again as it was."""

    path: str
    text: str
    encoding: str = "utf-8"
    newline: str = "\n"

    def line_bounds(self, offset: int) -> tuple[int, int]:
        end = self.text.find("\n", offset)
        return self.text.rfind("\n", 0, offset) + 1, len(self.text) if end < 0 else end

    def span(self, start: int, end: int) -> Span:
        first, last = self.line_bounds(start)
        line = self.text.count("\n", 0, start) + 1
        return Span(self.path, line, start - first + 1, max(1, min(end, last) - start), self.text[first:last])

    def line_span(self, line: int) -> Span:
        lines = self.text.split("\n")
        line = min(max(line, 1), len(lines))
        text = lines[line - 1]
        return Span(self.path, line, len(text) - len(text.lstrip()) + 1, max(1, len(text.strip())), text)


class Scalar(Struct, frozen=True):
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
        typed = self.source.text
        at = typed.find("\n", node.start) + 1 if node.style in ("|", ">") else node.start + len(node.style)
        first = at
        for index, character in enumerate(node.text[: max(end, start + 1)]):
            while not character.isspace() and at < node.end and typed[at].isspace():
                at += 1
            if index == start:
                first = at
            if node.style == '"' and typed[at : at + 1] == "\\":
                at += _ESCAPE_LENGTHS.get(typed[at + 1], 2)
            else:
                at += 2 if node.style == character == "'" else 1
        return min(first, node.end), min(at, node.end)
