"""Reads each scalar as its schema asks, and forgives what can mean only one thing."""

import copy
import re
import unicodedata
from functools import lru_cache
from typing import Any

from cardwright.compiler.model.source import Mapping, Node, Scalar, Sequence, Source
from cardwright.compiler.sources.schema_queries import alternatives, child_schema, kinds, main_field
from cardwright.compiler.sources.yaml_misreadings import Misreadings, only_entry
from cardwright.compiler.sources.yaml_quoting import in_curly_quotes
from cardwright.compiler.sources.yaml_tree import duplicate_key
from cardwright.core.diagnostic import Diagnostic
from cardwright.core.formats import Schema

_WHOLE = re.compile(r"[-+]?\d{1,15}(?:\.0*)?", re.ASCII)
_DECIMAL = re.compile(r"[-+]?(?:\d{1,15}\.\d{1,15}|\.\d{1,15})", re.ASCII)
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NAME = re.compile(r"[^,\s](?:[^,\n]*[^,\s])?")


@lru_cache(maxsize=4_000)
def fold(name: str) -> str:
    """What two spellings of one name have in common: `Object Class`, `object-class` and `“object_class”`."""
    return re.sub(r"[\s_-]+", "_", name.strip().strip("“”„‘’").casefold())


class SignedInt(int):
    """A number that was typed with its plus sign, and is shown with it."""

    def __str__(self) -> str:
        return f"{int(self):+}"


class TypedFloat(float):
    """A number that is shown as it was typed, such as `+0.5` or `1.50`."""

    typed = ""

    def __str__(self) -> str:
        return self.typed


def with_typed_sign(value: Any, typed: str) -> Any:
    """Keeps a number's plus sign, and the zeros that end a price. `3.0` is only how some programs write 3."""
    typed = typed.strip()
    if type(value) not in (int, float):
        return value
    if re.fullmatch(r"[-+]?\d+\.\d{1,3}0|\+\d*\.\d*[1-9]", typed) and float(typed) == value:
        number = TypedFloat(value)
        number.typed = typed
        return number
    return SignedInt(value) if typed.startswith("+") and value == int(value) else value


class ValueReader:
    def __init__(self, source: Source, found: list[Diagnostic]) -> None:
        self._source, self._found = source, found
        self._misreadings = Misreadings(source, found)

    def read(self, node: Node, schema: Schema) -> tuple[Any, Node]:
        """A node's value, and the node reshaped to match that value."""
        if not isinstance(node, Scalar):
            node = self._labelled(node, schema) or self._misreadings.text_of(node, schema) or node
        if isinstance(node, Scalar):
            return self._scalar(node, schema)
        wanted = "array" if isinstance(node, Sequence) else "object"
        branches = alternatives(schema)
        if fitting := next((each for each in branches if wanted in kinds(each) or not kinds(each)), None):
            schema = fitting
        elif isinstance(node, Mapping) and (many := next((each for each in branches if "items" in each), None)):
            return self._sequence(Sequence(node.start, node.end, (node,)), many)
        return self._sequence(node, schema) if isinstance(node, Sequence) else self._mapping(node, schema)

    def _labelled(self, node: Node, schema: Schema) -> Mapping | None:
        """`- On Arrival: Draw a card.` gives two fields of an ability, as the card would print them."""
        if not (only := only_entry(node)) or not (main := main_field(schema)):
            return None
        (key, value), fields = only, schema.get("properties", {})
        label = next((name for name in fields if choice_in(key.text, child_schema(schema, name)) is not None), None)
        if label in (None, main) or fold(key.text) in map(fold, fields):
            return None
        hint = f"write `{label}: {key.text}` here, and the rest after `{main}:` on the next line"
        span = self._source.span(key.start, key.end)
        self._found.append(
            Diagnostic("unknown-field", span, f"`{key.text}` is a value of `{label}`, not a field", hint)
        )
        return Mapping(node.start, node.end, {str(label): (key, key), main: (key, value)})

    def _sequence(self, node: Sequence, schema: Schema) -> tuple[list[Any], Node]:
        items = (self._misreadings.behind_hash(item, child_schema(schema, 0)) for item in node.items)
        filled = (item for item in items if not _is_blank(item))
        pairs = [self.read(item, child_schema(schema, index)) for index, item in enumerate(filled)]
        return [value for value, _ in pairs], Sequence(node.start, node.end, tuple(item for _, item in pairs))

    def _mapping(self, node: Mapping, schema: Schema) -> tuple[dict[str, Any], Node]:
        known = schema.get("properties", {})
        values: dict[str, Any] = {}
        entries: dict[str, tuple[Scalar, Node]] = {}
        for name, key, child in self._misreadings.entries_of(node, schema):
            if name not in known and schema.get("additionalProperties") is False:
                name = next((field for field in known if fold(field) == fold(name)), name)
            if name in entries:
                self._found.append(duplicate_key(self._source, entries[name][0], key))
                continue
            field = child_schema(schema, name)
            child = self._misreadings.behind_hash(child, field)
            if name not in known or not _is_blank(child):  # A field left empty is a field left out.
                values[name], child = self.read(child, field)
            entries[name] = (key, child)
        for name, field in known.items():
            if name not in values and isinstance(field, dict) and "default" in field:
                values[name] = copy.deepcopy(field["default"])
        return values, Mapping(node.start, node.end, entries)

    def _scalar(self, node: Scalar, schema: Schema) -> tuple[Any, Node]:
        text, branches = unicodedata.normalize("NFC", node.text).strip(), alternatives(schema)
        bare = text[1:-1] if in_curly_quotes(text) else text
        for branch in branches:
            if ("enum" in branch or "const" in branch) and (choice := choice_in(bare, branch)) is not None:
                return choice, node
        wanted = {kind for branch in branches if "enum" not in branch for kind in kinds(branch)}
        untyped = not node.style and not any(map(kinds, branches))
        if (number := number_in(bare)) is not None and (untyped or wanted & {"integer", "number"}):
            return number, node
        if bare.lower() in _TRUTHS and ("boolean" in wanted or (untyped and text in ("true", "false"))):
            return _TRUTHS[bare.lower()], node
        if "string" in wanted or untyped:
            self._misreadings.check_text(node, schema)
            return bare if schema.get("format") in ("date", "keyword") else text, node
        for branch in branches:
            if "array" in kinds(branch):
                return self._sequence(Sequence(node.start, node.end, self._items(node, branch)), branch)
            if "object" in kinds(branch) and not text:
                return self._mapping(Mapping(node.start, node.end, {}), branch)
            if "object" in kinds(branch) and (field := main_field(branch)):
                entries = self._misreadings.tight_field(node, branch) or {field: (node, node)}
                return self._mapping(Mapping(node.start, node.end, entries), branch)
        return text, node

    def _items(self, node: Scalar, schema: Schema) -> tuple[Scalar, ...]:
        """`keywords: Pacifist, Shield 1` is a list. A sentence with a comma in it is not."""
        if bulleted := self._misreadings.bulleted(node):
            return bulleted
        item = child_schema(schema, 0)
        item = child_schema(item, field) if (field := main_field(item)) else item
        are_names = "enum" in item or "integer" in kinds(item) or item.get("format") == "keyword"
        # Quotes keep a card's name with a comma in it whole.
        are_ids = not node.style and (item.get("format") == "card-id" or _refuses_commas(item, node.text))
        start, end = node.start + len(node.style), node.end - len(node.style)
        is_as_typed = node.text.split() == self._source.text[start:end].split()
        if not (are_names or are_ids) or not is_as_typed:
            return (node,)
        return tuple(Scalar(*part.span(), part[0]) for part in _NAME.finditer(self._source.text, start, end))


def _refuses_commas(schema: Schema, text: str) -> bool:
    return "pattern" in schema and not re.search(schema["pattern"], text)


def _is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text.strip()


def number_in(text: str) -> int | float | None:
    text = text.replace("−", "-")
    if _WHOLE.fullmatch(text):
        return int(text.partition(".")[0])
    return float(text) if _DECIMAL.fullmatch(text) else None


def choice_in(text: str, schema: Schema) -> Any:
    """The listed value that `text` spells, by its id or its name, in any capitals."""
    choices = schema.get("enum", [schema["const"]] if "const" in schema else [])
    if not choices or text in choices:
        return text if choices else None
    number, folded = number_in(text), fold(text)
    for choice, name in zip(choices, schema.get("enumNames", choices), strict=False):
        if folded in (fold(str(choice)), fold(str(name))) or (number is not None and number == choice):
            return choice
    return None
