"""Builds a positioned tree from ruamel.yaml's events.

Its own composer recurses in C and crashes on deep nesting, and its loader decides what a scalar is. Here every
scalar stays text until a schema says what it should be.
"""

import re
from collections.abc import Iterator
from sys import intern
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.main import CParser  # type: ignore[attr-defined]  # None where there is no C parser.

from cardwright.compiler.model.source import Mapping, Node, Scalar, Sequence, Source, line_bounds
from cardwright.compiler.sources.yaml_repaired_text import QUESTION_MARK, RepairedText
from cardwright.compiler.sources.yaml_repairs import TIGHT_COLON
from cardwright.core import limits
from cardwright.core.diagnostic import Diagnostic

CONTROL = re.compile(f"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff{QUESTION_MARK}]")
_COLON = re.compile(r"[ \t]*:")

# Long texts count as many values, or aliases could repeat one a hundred thousand times.
_CHARACTERS_PER_VALUE = 20


class Unreadable(Exception):
    """The YAML is well formed, but cannot mean what its author did."""

    def __init__(self, offset: int, problem: str = "") -> None:
        super().__init__(problem)
        self.offset, self.problem = offset, problem


class TooLarge(Unreadable):
    """The file is past one of the limits."""


def _events_of(text: str) -> Iterator[Any]:
    """`YAML.parse` searches for plug-ins and defines a class each time, which takes longer than a card does."""
    return iter(CParser(text).get_event, None) if CParser else iter(YAML(typ="base").parse(text))


class TreeBuilder:
    """Its nodes have places in the file; what it raises has places in the draft."""

    def __init__(self, draft: RepairedText) -> None:
        self._draft = draft
        self._events = _events_of(draft.text)
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._idle_anchors: dict[str, int] = {}
        self._values = self._repeated = self._deepest = 0
        self.found: list[Diagnostic] = []

    def build(self) -> Node:
        root: Node | None = None
        for event in self._events:
            if isinstance(event, events.NodeEvent):
                start = event.start_mark.index
                if root is not None and not _is_blank(root) and getattr(event, "value", None) != "":
                    raise Unreadable(start, "second document")
                node = self._node(event, 0)
                if isinstance(node, Scalar) and TIGHT_COLON.match(self._draft.text, start):
                    raise Unreadable(start)
                root = node if root is None or _is_blank(root) else root
        # `name: &Co` is far more often text than an anchor that nothing uses.
        for offset in self._idle_anchors.values():
            raise Unreadable(offset)
        return root or Scalar(0, 0, "")

    def _node(self, event: Any, depth: int) -> Node:
        if type(event) is events.ScalarEvent and event.anchor is None and event.tag is None:
            self._count(1 + len(event.value) // _CHARACTERS_PER_VALUE, depth, event.start_mark.index)
            return self._scalar(event)
        at, values, deepest = event.start_mark.index, self._values, self._deepest
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self._anchors:
                raise Unreadable(at)
            self._idle_anchors.pop(event.anchor, None)
            node, size, height = self._anchors[event.anchor]
            self._count(size, depth + height, at)
            self._repeated += size
            if self._repeated > limits.YAML_REPEATED_VALUES:
                raise TooLarge(at, f"the file's aliases repeat more than {limits.YAML_REPEATED_VALUES:,} values")
            return node
        if event.tag is not None:
            raise Unreadable(at)
        self._deepest = 0
        self._count(1 + len(getattr(event, "value", "")) // _CHARACTERS_PER_VALUE, depth, at)
        if isinstance(event, events.ScalarEvent):
            node = self._scalar(event)
        elif isinstance(event, events.SequenceStartEvent):
            items, end = self._children(depth)
            node = Sequence(self._draft.origin(at), end, tuple(item for _, item in items))
        else:
            node = self._mapping(at, *self._children(depth))
        if event.anchor:
            self._anchors[event.anchor] = (node, self._values - values, self._deepest - depth)
            if isinstance(node, Scalar):
                self._idle_anchors[event.anchor] = at
        self._deepest = max(self._deepest, deepest)
        return node

    def _count(self, values: int, depth: int, offset: int) -> None:
        self._values += values
        if depth > self._deepest:
            self._deepest = depth
        if depth > limits.YAML_DEPTH:
            raise TooLarge(offset, f"values are nested more than {limits.YAML_DEPTH} deep")
        if self._values > limits.YAML_VALUES:
            raise TooLarge(offset, f"the file holds more than {limits.YAML_VALUES:,} values")

    def _scalar(self, event: Any) -> Scalar:
        draft, start, end, style = self._draft, event.start_mark.index, event.end_mark.index, event.style or ""
        text = intern(event.value.replace(QUESTION_MARK, "?"))  # Most recur from card to card.
        if style and _is_misread(draft.text, start, end, text):
            raise Unreadable(start, "quoted")
        first = draft.origin(start)
        if end > start and first in draft.masked:
            return draft.masked[first]
        return Scalar(first, draft.origin(end), text, style)

    def _children(self, depth: int) -> tuple[list[tuple[int, Node]], int]:
        children, previous = [], None
        while not isinstance(event := next(self._events), events.CollectionEndEvent):
            at, node = event.start_mark.index, self._node(event, depth + 1)
            # A missing value belongs straight after its colon. The parser in Python puts it at whatever comes next.
            is_missing = type(event) is events.ScalarEvent and at == event.end_mark.index
            if is_missing and previous and (colon := _COLON.match(self._draft.text, previous.end_mark.index)):
                at = colon.end()
                node = Scalar(self._draft.origin(at), self._draft.origin(at), "")
            children.append((at, node))
            previous = event
        return children, self._draft.origin(event.end_mark.index)

    def _mapping(self, start: int, children: list[tuple[int, Node]], end: int) -> Mapping:
        entries: dict[str, tuple[Scalar, Node]] = {}
        merged: dict[str, tuple[Scalar, Node]] = {}
        repeats = 0
        for (at, key), (_, value) in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                raise Unreadable(at)
            if self._draft.text.startswith("? ", start) and _is_blank(value):
                raise Unreadable(start)
            # Several repeats in a row are one entry that has lost its name or its dash.
            repeats = repeats + 1 if key.text in entries else 0
            if key.text == "<<" and isinstance(value, Mapping):
                merged |= value.entries
            elif repeats == 1:
                self.found.append(duplicate_key(self._draft.source, entries[key.text][0], key))
            elif not repeats:
                entries[key.text] = (key, value)
        return Mapping(self._draft.origin(start), end, merged | entries)


def _is_misread(text: str, start: int, end: int, value: str) -> bool:
    """Whether an open quote swallowed other fields, a backslash made a control character, or `>3` came out empty."""
    if text[start] in "|>":
        return not value and text[start + 1 : start + 2].isdigit()
    if CONTROL.search(value):
        return True
    # In a file written like JSON, indentation says nothing.
    if text.find("\n", start, end) < 0 or text.startswith("{"):
        return False
    lead = text[line_bounds(text, start)[0] : start]
    depth = len(lead) - len(lead.lstrip(" -"))
    return bool(re.search(rf"\n {{0,{depth}}}(?:- )?\w+:\s", text[start:end]))


def duplicate_key(source: Source, first: Scalar, second: Scalar) -> Diagnostic:
    earlier, later = source.span(first.start, first.end), source.span(second.start, second.end)
    message = f"`{second.text}` is given twice, on line {earlier.line} and on line {later.line}"
    hint = "keep one; if these are two items of a list, start each with `- `; if two groups, put a name above each"
    return Diagnostic("duplicate-key", later, message, hint)


def _is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text
