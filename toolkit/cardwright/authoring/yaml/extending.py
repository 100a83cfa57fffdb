"""Adds to or takes from a list or group deep in a YAML file, and leaves every other line as it was typed."""

import re
from typing import Any

from cardwright.authoring.yaml.editing import end_of, line_end, parse, plain
from cardwright.authoring.yaml.writing import WIDTH, bracketed, to_yaml
from cardwright.compiler.model.source import Document, KeyPath, Mapping, Node, Scalar, Sequence


def extended(text: str, path: KeyPath, more: dict[str, Any] | list[Any]) -> str:
    """With `more` at the end of the group or list at `path`, which is made if it is missing."""
    text = text if text.endswith("\n") else text + "\n"
    label, node = _find(parse(text, []), path)
    if label and isinstance(node, Scalar):  # Nothing follows the colon.
        return replaced(text, path, {label.text: more})
    if node is None or isinstance(node, Scalar):
        return extended(text, path[:-1], {str(path[-1]): more})
    if text[node.start] in "[{":
        parts = ({name: more[name]} if isinstance(more, dict) else [name] for name in more)
        return _in_brackets(text, node, [bracketed(part)[1:-1] for part in parts])
    first = next(iter(node.entries.values()))[0] if isinstance(node, Mapping) else node.items[0]
    lead = _line_before(text, first.start)
    if isinstance(more, dict):
        lines = ("" if path else "\n") + to_yaml(more, len(lead))
    else:
        lines = "".join(f"{lead}{bracketed(each)}\n" for each in more)
    at = line_end(text, end_of(text, node))
    return text[:at] + lines + text[at:]


def replaced(text: str, path: KeyPath, entry: dict[str, Any]) -> str:
    """With `entry` in place of the key and the plain value at `path`. Anything else there is left alone."""
    label, node = _find(parse(text, []), path)
    if not label or not isinstance(node, Scalar):
        return text
    end = node.end if node.text else text.index(":", label.end) + 1
    return text[: label.start] + bracketed(entry)[1:-1] + text[end:]


def without(text: str, path: KeyPath, name: str) -> str:
    """Without the entry or item `name` of the group or list at `path`. A block that this empties goes too."""
    node = _find(parse(text, []), path)[1]
    if isinstance(node, Mapping) and name in node.entries:
        start, end, size = node.entries[name][0].start, end_of(text, node.entries[name][1]), len(node.entries)
    elif isinstance(node, Sequence) and (items := [each for each in node.items if plain(each) == name]):
        start, end, size = items[0].start, items[0].end, len(node.items)
    else:
        return text
    if text[node.start] in "[{":
        if comma := re.compile(r"\s*,\s*").match(text, end):
            return text[:start] + text[comma.end() :]
        return re.sub(r",\s*\Z", "", text[:start]) + text[end:]
    if size == 1:
        return without(text, path[:-1], str(path[-1]))
    return text[: start - len(_line_before(text, start))] + text[line_end(text, end) :]


def typed_at(document: Document, *path: str | int) -> Node | None:
    return _find(document, path)[1]


def _find(document: Document | None, path: KeyPath) -> tuple[Scalar | None, Node | None]:
    """The key and value at exactly this path."""
    label, node = None, document.root if document else None
    for step in path:
        if isinstance(node, Mapping):
            label, node = node.entries.get(str(step), (None, None))
        else:
            items = () if node is None or isinstance(node, Scalar) else node.items
            label, node = None, items[step] if isinstance(step, int) and step < len(items) else None
    return label, node


def _in_brackets(text: str, node: Mapping | Sequence, items: list[str]) -> str:
    children = [child for _, child in node.entries.values()] if isinstance(node, Mapping) else node.items
    at = children[-1].end if children else node.start + 1
    lead, head = _line_before(text, node.start), text[:at]
    margin = " " * (len(lead) - len(lead.lstrip()) + (2 if lead.strip() else 1))
    for index, item in enumerate(items):
        is_full = len(_line_before(head, len(head))) + len(item) + 3 > WIDTH
        head += item if not (children or index) else f",\n{margin}{item}" if is_full else f", {item}"
    return head + text[at:]


def _line_before(text: str, offset: int) -> str:
    return text[text.rfind("\n", 0, offset) + 1 : offset]
