"""Changes some fields of a YAML file, and leaves its comments and every other line as they were typed."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from cardwright.authoring.importing.names import key
from cardwright.authoring.yaml.writing import bracketed, entry, to_yaml
from cardwright.compiler.model import source as tree
from cardwright.compiler.model.source import Document, Mapping, Node, Scalar, Source
from cardwright.compiler.sources.yaml_reader import read_yaml
from cardwright.core.diagnostic import Diagnostic, Edit, has_errors


def plain(value: Any) -> Any:
    """A node or a value, with every scalar as text."""
    if isinstance(value, Scalar):
        return value.text.strip()
    if isinstance(value, Mapping):
        return {name: plain(node) for name, (_, node) in value.entries.items()}
    if isinstance(value, dict):
        return {name: plain(each) for name, each in value.items()}
    if isinstance(value, tree.Sequence | list):
        return [plain(each) for each in (value if isinstance(value, list) else value.items)]
    return value if isinstance(value, str) else bracketed(value)


def parse(text: str, found: list[Diagnostic]) -> Document | None:
    return read_yaml(Source("", text), found)


def edited(document: Document, changes: dict[str, Any], order: Sequence[str]) -> str:
    """The file's text with these fields set, or removed if None. A new field goes where `order` puts it."""
    text, root = document.source.text, document.root
    assert isinstance(root, Mapping)
    spelt = {key(name): name for name in root.entries}
    changes = {(name if name in root.entries else spelt.get(key(name), name)): each for name, each in changes.items()}
    wanted = {name: each for name, each in (plain(root) | changes).items() if each is not None}
    result = text if text.endswith("\n") or not text else text + "\n"
    # Of two insertions at one place, the first in `order` is applied last, and so ends up first.
    edits = list(_edits(result, root, changes, [spelt.get(key(name), name) for name in order]))
    for edit in sorted(edits, key=lambda each: (each.start, each.end))[::-1]:
        result = result[: edit.start] + edit.replacement + result[edit.end :]
    found: list[Diagnostic] = []
    if (check := parse(result, found)) and not has_errors(found) and plain(check.root) == plain(wanted):
        return result
    # Anchors, or a file written like JSON, cannot be changed line by line.
    return "".join(f"{comment}\n" for comment in _comments(text, 0, len(text), root)) + to_yaml(wanted)


def saved_like(source: Source, text: str) -> bytes:
    """With the file's own line endings, byte order mark and encoding."""
    mark = "\ufeff" if source.saved.startswith("\ufeff") else ""
    return source.encode(mark + text.replace("\n", "\r\n" if "\r\n" in source.saved else "\n"))


def _edits(text: str, node: Mapping, changes: dict[str, Any], order: Sequence[str]) -> Iterator[Edit]:
    for name in dict.fromkeys([*(each for each in order if each in changes), *changes]):
        if name in node.entries:
            yield from changed_entry(text, *node.entries[name], changes[name])
        elif changes[name] is not None:
            earlier = [each for each in (order[: order.index(name)] if name in order else ()) if each in node.entries]
            at = line_end(text, max(end_of(text, node.entries[each][1]) for each in earlier)) if earlier else len(text)
            yield Edit(at, at, to_yaml({name: changes[name]}))


def changed_entry(text: str, label: Scalar, node: Node, value: Any) -> Iterator[Edit]:
    if value is not None and (inner := _within(text, node, value)) is not None:
        yield from inner
        return
    first, last = text.rfind("\n", 0, label.start) + 1, line_end(text, end_of(text, node))
    lead, comments = text[first : label.start], list(_comments(text, label.end, last, node))
    written = "" if value is None else f"{lead}{entry(label.text, value, len(lead))}\n"
    if written.count("\n") == 1 == text.count("\n", first, last) and comments:
        yield Edit(first, last, written[:-1] + text[end_of(text, node) : last])
    else:
        margin = " " * (len(lead) - len(lead.lstrip()))
        yield Edit(first, last, "".join(f"{margin}{comment}\n" for comment in comments) + written)


def _within(text: str, node: Node, value: Any, *, in_brackets: bool = False) -> list[Edit] | None:
    """The edits inside a list or group that keeps its shape, so that each comment stays beside its line."""
    if plain(node) == plain(value):
        return []
    if in_brackets or (not isinstance(node, Scalar) and text[node.start] in "[{"):
        is_one_line = "\n" not in text[node.start : node.end] and node.end > node.start
        return [Edit(node.start, node.end, bracketed(value))] if is_one_line else None
    if isinstance(node, Mapping) and isinstance(value, dict) and node.entries.keys() == value.keys():
        return [edit for name, pair in node.entries.items() for edit in changed_entry(text, *pair, value[name])]
    if isinstance(node, tree.Sequence) and isinstance(value, list) and len(node.items) == len(value):
        pairs = zip(node.items, value, strict=True)
        parts = [_within(text, item, each, in_brackets=isinstance(item, Scalar)) for item, each in pairs]
        return None if None in parts else [edit for part in parts for edit in part or ()]
    return None


def _scalars(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    else:
        for child in node.items if isinstance(node, tree.Sequence) else (x for xs in node.entries.values() for x in xs):
            yield from _scalars(child)


def end_of(text: str, node: Node) -> int:
    """YAML counts the comments and blank lines after a block as part of it."""
    if isinstance(node, Scalar) or text[node.start : node.start + 1] in ("[", "{"):
        return node.start + len(text[node.start : node.end].rstrip())
    children = node.items if isinstance(node, tree.Sequence) else [child for _, child in node.entries.values()]
    return max((end_of(text, child) for child in children), default=node.end)


def line_end(text: str, offset: int) -> int:
    return text.find("\n", offset) + 1 or len(text)


def _comments(text: str, start: int, end: int, node: Node) -> Iterator[str]:
    outside = list(text[start:end])
    for each in _scalars(node):
        first = line_end(text, each.start) if each.style in ("|", ">") else each.start
        for at in range(max(first, start), min(each.end, end)):
            outside[at - start] = "\n"
    return (comment.rstrip() for comment in re.findall(r"(?<!\S)#.*", "".join(outside)))
