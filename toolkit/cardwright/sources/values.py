"""Reads each scalar as its schema asks, and forgives what can mean only one thing."""

import copy
import re
import unicodedata
from typing import Any

from cardwright.model.diagnostic import Diagnostic, Edit, warning
from cardwright.model.game import Schema
from cardwright.model.source import Mapping, Node, Scalar, Sequence, Source
from cardwright.sources.quoting import needs_quotes, quoted, typed_value
from cardwright.sources.shapes import alternatives, child_schema, kinds
from cardwright.sources.yaml_tree import duplicate_key

_WHOLE = re.compile(r"[-+]?\d{1,15}(?:\.0*)?", re.ASCII)
_DECIMAL = re.compile(r"[-+]?(?:\d{1,15}\.\d{1,15}|\.\d{1,15})", re.ASCII)
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_HASH = re.compile(r"[ \t]+#(.*)")
_PROSE = ("rules-text", "markup")


def fold(name: str) -> str:
    """What two spellings of one name have in common: `Object Class`, `object-class` and `object_class`."""
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


class ValueReader:
    def __init__(self, source: Source, found: list[Diagnostic]) -> None:
        self._source, self._found = source, found

    def read(self, node: Node, schema: Schema) -> tuple[Any, Node]:
        """A node's value, and the node reshaped to match that value."""
        if isinstance(node, Scalar):
            return self._scalar(node, schema)
        wanted = "array" if isinstance(node, Sequence) else "object"
        branches = alternatives(schema)
        if fitting := next((each for each in branches if wanted in kinds(each) or not kinds(each)), None):
            schema = fitting
        elif text := self._text_mistaken_for_syntax(node, branches):
            self._found.append(needs_quotes(self._source, text))
            return self._scalar(text, schema)
        elif isinstance(node, Mapping) and (many := next((each for each in branches if "items" in each), None)):
            return self.read(Sequence(node.start, node.end, (node,)), many)
        return self._sequence(node, schema) if isinstance(node, Sequence) else self._mapping(node, schema)

    def _text_mistaken_for_syntax(self, node: Node, branches: list[Schema]) -> Scalar | None:
        """`text: {food}` and `text: [[Smiler]]` parse, but not as the text that was meant."""
        text = self._source.text
        if not any("string" in kinds(each) and "enum" not in each for each in branches):
            return None
        if isinstance(node, Mapping) and len(node.entries) == 1 and text[node.start] != "{":
            # A list item with a colon in it: `- Ruling: it stays.`
            value = next(iter(node.entries.values()))[1]
            if isinstance(value, Scalar) and text[: node.start].rstrip(" ").endswith("-"):
                return Scalar(node.start, value.end, " ".join(text[node.start : value.end].split()))
        typed = typed_value(self._source, node.start)
        is_markup = text.startswith(("{", "[["), node.start) or any(each.get("format") in _PROSE for each in branches)
        return typed if typed and typed.start == node.start and is_markup else None

    def _sequence(self, node: Sequence, schema: Schema) -> tuple[list[Any], Node]:
        items = [item for item in node.items if not self._is_blank(item)]
        pairs = [self.read(item, child_schema(schema, index)) for index, item in enumerate(items)]
        return [value for value, _ in pairs], Sequence(node.start, node.end, tuple(item for _, item in pairs))

    def _mapping(self, node: Mapping, schema: Schema) -> tuple[dict[str, Any], Node]:
        known = schema.get("properties", {})
        values: dict[str, Any] = {}
        entries: dict[str, tuple[Scalar, Node]] = {}
        for name, (key, child) in node.entries.items():
            if name not in known and schema.get("additionalProperties") is False:
                name = next((field for field in known if fold(field) == fold(name)), name)
            if name in entries:
                self._found.append(duplicate_key(self._source, entries[name][0], key))
            elif name in known and isinstance(child, Scalar) and self._is_blank(child):
                child = self._rest_of_line(child, child_schema(schema, name))
                entries[name] = (key, child)
                if not self._is_blank(child):  # A field left empty is a field left out.
                    values[name] = child.text
            else:
                values[name], child = self.read(child, child_schema(schema, name))
                entries[name] = (key, child)
        for name, field in known.items():
            if name not in values and isinstance(field, dict) and "default" in field:
                values[name] = copy.deepcopy(field["default"])
        return values, Mapping(node.start, node.end, entries)

    @staticmethod
    def _is_blank(node: Node) -> bool:
        return isinstance(node, Scalar) and not node.text.strip()

    def _rest_of_line(self, blank: Scalar, schema: Schema) -> Scalar:
        """`name: #1 Fan` is all comment to YAML."""
        comment = _HASH.match(self._source.text, blank.end)
        if not comment or not comment[1][:1].strip() or "string" not in kinds(schema):
            return blank
        start, text = comment.start(1) - 1, "#" + comment[1].rstrip()
        self._found.append(needs_quotes(self._source, value := Scalar(start, start + len(text), text)))
        return value

    def _scalar(self, node: Scalar, schema: Schema) -> tuple[Any, Node]:
        text, branches = unicodedata.normalize("NFC", node.text).strip(), alternatives(schema)
        for branch in branches:
            if (choice := _choice(text, branch)) is not None:
                return choice, node
        wanted = {kind for branch in branches if "enum" not in branch for kind in kinds(branch)}
        untyped = not node.style and not any(map(kinds, branches))
        if (number := _number(text)) is not None and (untyped or wanted & {"integer", "number"}):
            return number, node
        if text.lower() in _TRUTHS and ("boolean" in wanted or (untyped and text in ("true", "false"))):
            return _TRUTHS[text.lower()], node
        if "string" in wanted or untyped:
            self._warn_of_comment(node, any(branch.get("format") in _PROSE for branch in branches))
            return text, node
        for branch in branches:
            if "array" in kinds(branch):
                return self._sequence(Sequence(node.start, node.end, self._items(node, branch)), branch)
            if "object" in kinds(branch) and not text:
                return self._mapping(Mapping(node.start, node.end, {}), branch)
            if "object" in kinds(branch) and (field := _main_field(branch)):
                return self._mapping(Mapping(node.start, node.end, {field: (node, node)}), branch)
        return text, node

    def _items(self, node: Scalar, schema: Schema) -> tuple[Scalar, ...]:
        """`keywords: Pacifist, Shield 1` is a list. A sentence with a comma in it is not."""
        item = child_schema(schema, 0)
        are_names = "enum" in item or item.get("format") in ("keyword", "card-id") or "integer" in kinds(item)
        if not are_names or node.style or "\n" in self._source.text[node.start : node.end]:
            return (node,)
        parts = re.finditer(r"[^,\s](?:[^,]*[^,\s])?", node.text)
        return tuple(Scalar(node.start + part.start(), node.start + part.end(), part[0]) for part in parts)

    def _warn_of_comment(self, node: Scalar, is_prose: bool) -> None:
        comment = None if node.style else _HASH.match(self._source.text, node.end)
        if not comment or not comment[1].strip() or comment[1].lstrip().startswith("cardwright:"):
            return
        unfinished = is_prose and node.text[-1:].isalnum()
        if comment[1][0].isspace() and not unfinished:
            return
        end = comment.start() + len(comment[0].rstrip())
        whole = quoted(node.text + comment[0].rstrip())
        hint = f"to keep it, put the text in quotes: {whole}; for a note to editors, put it on a line of its own"
        fix = Edit(node.start, end, whole) if comment[1][0].isdigit() else None
        span = self._source.span(comment.start(1) - 1, end)
        self._found.append(warning("dropped-text", span, "YAML drops everything from this `#` on", hint, fix))


def _number(text: str) -> int | float | None:
    text = text.replace("−", "-")
    if _WHOLE.fullmatch(text):
        return int(text.partition(".")[0])
    return float(text) if _DECIMAL.fullmatch(text) else None


def _choice(text: str, schema: Schema) -> Any:
    """The listed value that `text` spells, by its id or its name, in any capitals."""
    choices = schema.get("enum", [schema["const"]] if "const" in schema else [])
    if not choices or text in choices:
        return text if choices else None
    number, folded = _number(text), fold(text)
    for choice, name in zip(choices, schema.get("enumNames", choices), strict=False):
        if folded in (fold(str(choice)), fold(str(name))) or (number is not None and number == choice):
            return choice
    return None


def _main_field(schema: Schema) -> str | None:
    """The field that a bare value stands for: an ability can be just its text."""
    required = schema.get("required", [])
    return str(required[0]) if len(required) == 1 and schema.get("shorthand", required[0] == "text") else None
