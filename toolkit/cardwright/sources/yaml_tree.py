"""Builds a positioned tree from ruamel.yaml's events.

Its own composer recurses in C and crashes on deep nesting, and its loader decides what a scalar is. Here every
scalar stays text until a schema says what it should be.
"""

from typing import Any

from ruamel.yaml import YAML, events

from cardwright.model import limits
from cardwright.model.diagnostic import Diagnostic
from cardwright.model.source import Mapping, Node, Scalar, Sequence, Source

_parse = YAML(typ="safe").parse


class Unreadable(Exception):
    """The YAML is well formed, but cannot mean what its author did."""

    def __init__(self, offset: int, problem: str, rule: str = "yaml-syntax") -> None:
        super().__init__(problem)
        self.offset, self.problem, self.rule = offset, problem, rule


class TreeBuilder:
    def __init__(self, source: Source, masked: str, restored: dict[int, Scalar]) -> None:
        """`masked` is the text with unreadable values blanked out, and `restored` has those values by offset."""
        self._source, self._restored = source, restored
        self._events = _parse(masked)
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._idle_anchors: dict[str, int] = {}
        self._values = 0
        self.found: list[Diagnostic] = []

    def build(self) -> Node:
        root: Node | None = None
        for event in self._events:
            if isinstance(event, events.NodeEvent):
                node = self._node(event, 0)
                if root is None or _is_blank(root):
                    root = node
                elif not _is_blank(node):
                    raise Unreadable(node.start, "second document")
        # `name: &Co` is far more often text than an anchor that nothing uses.
        for offset in self._idle_anchors.values():
            raise Unreadable(offset, "anchor or tag")
        return root or Scalar(0, 0, "")

    def _node(self, event: Any, depth: int) -> Node:
        start, before = event.start_mark.index, self._values
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self._anchors:
                raise Unreadable(start, "anchor or tag")
            self._idle_anchors.pop(event.anchor, None)
            node, size = self._anchors[event.anchor]
            self._count(size, start)
            return node
        if event.ctag is not None:
            raise Unreadable(start, "anchor or tag")
        if depth > limits.YAML_DEPTH:
            raise Unreadable(start, f"values are nested more than {limits.YAML_DEPTH} deep", "too-large")
        self._count(1, start)
        if isinstance(event, events.ScalarEvent):
            node = self._restored.get(start) or Scalar(start, event.end_mark.index, event.value, event.style or "")
        elif isinstance(event, events.SequenceStartEvent):
            items, end = self._children(depth)
            node = Sequence(start, end, tuple(items))
        else:
            node = self._mapping(start, *self._children(depth))
        if event.anchor:
            self._anchors[event.anchor] = (node, self._values - before)
            if isinstance(node, Scalar):
                self._idle_anchors[event.anchor] = start
        return node

    def _count(self, values: int, offset: int) -> None:
        self._values += values
        if self._values > limits.YAML_VALUES:
            raise Unreadable(offset, f"the file holds more than {limits.YAML_VALUES:,} values", "too-large")

    def _children(self, depth: int) -> tuple[list[Node], int]:
        children = []
        while not isinstance(event := next(self._events), events.CollectionEndEvent):
            children.append(self._node(event, depth + 1))
        return children, event.end_mark.index

    def _mapping(self, start: int, children: list[Node], end: int) -> Mapping:
        entries: dict[str, tuple[Scalar, Node]] = {}
        merged: dict[str, tuple[Scalar, Node]] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                raise Unreadable(key.start, "complex key")
            if key.text == "<<" and isinstance(value, Mapping):
                merged |= value.entries
            elif key.text in entries:
                self.found.append(duplicate_key(self._source, entries[key.text][0], key))
            else:
                entries[key.text] = (key, value)
        return Mapping(start, end, merged | entries)


def duplicate_key(source: Source, first: Scalar, second: Scalar) -> Diagnostic:
    earlier, later = source.span(first.start, first.end), source.span(second.start, second.end)
    message = f"`{second.text}` is given twice, on line {earlier.line} and on line {later.line}"
    return Diagnostic(
        "duplicate-key", later, message, "keep one; if these are two items of a list, start each with `- `"
    )


def _is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text
