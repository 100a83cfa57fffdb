"""Carries the difference between two versions of a file's values into its text, however deep it lies."""

from collections.abc import Sequence as Names
from difflib import SequenceMatcher
from typing import Any

from cardwright.authoring.importing.names import key
from cardwright.authoring.yaml.editing import changed_entry, edited, end_of, line_end, parse
from cardwright.authoring.yaml.writing import bracketed, entry, to_yaml
from cardwright.compiler.model.source import Document, Mapping, Node, Scalar, Sequence
from cardwright.core.diagnostic import Diagnostic, Edit, has_errors


def corrected(document: Document, before: dict[str, Any], after: dict[str, Any], order: Names[str]) -> str:
    """`before` is what the file was read as, which need not be how it was typed: what is the same is not touched."""
    text, found = document.source.text.removesuffix("\n") + "\n", list[Diagnostic]()
    if before == after:
        return document.source.text
    edits = None if _has_aliases(document) else _within(text, document.root, before, after, order)
    for edit in sorted(edits or (), key=lambda each: (each.start, each.end))[::-1]:
        text = text[: edit.start] + edit.replacement + text[edit.end :]
    if edits is not None and parse(text, found) and not has_errors(found):
        return text
    return edited(
        document, {name: after.get(name) for name in before | after if before.get(name) != after.get(name)}, order
    )


def _has_aliases(document: Document) -> bool:
    def starts(node: Node) -> list[int]:
        if isinstance(node, Scalar):
            return [node.start] if node.text else []
        children = node.items if isinstance(node, Sequence) else [child for _, child in node.entries.values()]
        return [start for child in children for start in starts(child)]

    return len(every := starts(document.root)) > len(set(every))


def _within(text: str, node: Node, before: Any, after: Any, order: Names[str] = ()) -> list[Edit] | None:
    """None where the whole value has to be written again."""
    if isinstance(node, Scalar) or text[node.start] in "[{":
        return None
    if isinstance(node, Mapping) and isinstance(before, dict) and isinstance(after, dict):
        return _in_group(text, node, before, after, [*dict.fromkeys([*order, *after, *before])])
    if isinstance(node, Sequence) and isinstance(before, list) and isinstance(after, list) and after:
        return _in_list(text, node, before, after) if len(before) == len(node.items) else None
    return None


def _in_group(
    text: str, node: Mapping, before: dict[str, Any], after: dict[str, Any], order: list[str]
) -> list[Edit] | None:
    typed = {key(name): pair for name, pair in node.entries.items()}
    first = next(iter(node.entries.values()))[0]
    indent, edits = first.start - _line_start(text, first.start), list[Edit]()
    is_item = "-" in text[first.start - indent : first.start]
    for name in (name for name in order if before.get(name) != after.get(name)):
        if pair := typed.get(key(name)):
            if name not in after and is_item and pair[0] is first:
                return None
            inner = _within(text, pair[1], before.get(name), after.get(name))
            edits += changed_entry(text, *pair, after.get(name)) if inner is None else inner
        elif name in after:
            if earlier := [typed[key(each)][1] for each in order[: order.index(name)] if key(each) in typed]:
                at = line_end(text, max(end_of(text, each) for each in earlier))
                edits.append(Edit(at, at, to_yaml({name: after[name]}, indent)))
            else:
                edits.append(Edit(first.start, first.start, f"{entry(name, after[name], indent)}\n{' ' * indent}"))
    return edits


def _in_list(text: str, node: Sequence, before: list[Any], after: list[Any]) -> list[Edit]:
    starts = [_line_start(text, text.rfind("-", 0, item.start)) for item in node.items]
    ends = [line_end(text, end_of(text, item)) for item in node.items]
    margin, edits = text[starts[0] : text.index("-", starts[0])], list[Edit]()

    def written(value: Any) -> str:
        lines = to_yaml(value) if isinstance(value, dict) else bracketed(value) + "\n"
        if isinstance(value, str):
            lines = entry("x", value, 0).removeprefix("x: ").replace("\n  ", "\n") + "\n"
        return f"{margin}- " + lines.replace("\n", f"\n{margin}  ").rstrip(" ")

    matcher = SequenceMatcher(None, list(map(repr, before)), list(map(repr, after)), autojunk=False)
    for kind, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        added = after[new_start:new_end]
        for index in range(old_start, old_end) if kind != "equal" else ():
            inner = _within(text, node.items[index], before[index], added[0]) if added else None
            if inner is None and added and starts[index] == _line_start(text, end := end_of(text, node.items[index])):
                inner = [Edit(starts[index], end, written(added[0]).removesuffix("\n"))]  # Its comment stays.
            edits += [Edit(starts[index], ends[index], "".join(map(written, added[:1])))] if inner is None else inner
            added = added[1:]
        if added and kind != "equal":
            at = ends[old_end - 1] if old_end else starts[0]
            edits.append(Edit(at, at, "".join(map(written, added))))
    return edits


def _line_start(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1
