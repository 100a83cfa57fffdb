"""Widens the fields of an inferred definition for new vocabulary values, kinds of number and members of groups."""

import re
from collections.abc import Iterator
from typing import Any

from cardwright.authoring.importing.defining.field_inference import (
    LONGEST_TERM,
    STAT,
    FieldInference,
    is_mistyped_number,
)
from cardwright.authoring.importing.names import field_name
from cardwright.authoring.importing.sheets import ImportReport
from cardwright.authoring.importing.understanding.card_rows import CardRow
from cardwright.authoring.importing.understanding.cells import NOT_APPLICABLE, CellReader, is_prose, split_list
from cardwright.authoring.importing.understanding.columns import game_fields
from cardwright.authoring.importing.understanding.typos import new_among
from cardwright.authoring.yaml.editing import plain
from cardwright.authoring.yaml.extending import extended, replaced, typed_at
from cardwright.authoring.yaml.writing import Inline
from cardwright.compiler.model.game import Game
from cardwright.compiler.model.source import KeyPath, Mapping
from cardwright.compiler.sources.schema_queries import alternatives, child_schema, kinds
from cardwright.compiler.sources.values import choice_in
from cardwright.core.formats import Schema

_SYMBOL = re.compile(r"[\W\dA-Z]{1,4}")
_UNDECLARED: Schema = {}


def with_new_values(
    text: str, game: Game, members: dict[str, list[CardRow]], inference: FieldInference, report: ImportReport
) -> str:
    """`text` is that of game.yaml. A likely typo is left out, so that the import stops at its row."""
    terms: dict[str, list[str]] = {}
    numbers: dict[KeyPath, tuple[Schema, list[Any]]] = {}
    unknown: dict[KeyPath, list[Any]] = {}
    for path, schema, value in _values(game, members):
        if schema is _UNDECLARED:
            unknown.setdefault(path, []).append(plain(value))
        elif "vocabulary" in schema:
            terms.setdefault(schema["vocabulary"], []).append(str(value))
        elif any(kinds(each) & {"integer", "number"} for each in alternatives(schema)):
            numbers.setdefault(path, (schema, []))[1].append(value)
    for name, values in terms.items():
        declared = game.vocabularies[name]
        new = [value for value in new_among(values, declared) if _is_one_term(value, {"enum": list(declared)})]
        report.addition("value", new, f"`{name}`")
        is_named = isinstance(typed_at(game.document, "vocabularies", name), Mapping)
        if new:
            text = extended(text, ("vocabularies", name), {value: value for value in new} if is_named else new)
    for path, cells in unknown.items():
        if typed_at(game.document, *path[:-1]):
            name = str(path[-1])
            report.addition("field", [name], f"`{_field_at(path[:-2])}`")
            text = extended(text, path[:-1], {name: Inline(inference.field(name, cells))})
    for path, (schema, values) in numbers.items():
        text = _widened(text, path, schema, values, report)
    return text


def _values(game: Game, members: dict[str, list[CardRow]]) -> Iterator[tuple[KeyPath, Schema, Any]]:
    """Each plain value in the rows, with its schema and the place of that in game.yaml."""
    reader = CellReader(game, ImportReport())
    shared = game_fields(game)
    for type_id, entries in members.items():
        for name, schema in (shared | (game.types[type_id].fields if type_id in game.types else {})).items():
            own = ("types", type_id, "fields", name)
            path = own if typed_at(game.document, *own) else own[2:]
            for entry in (each for each in entries if each.fields.get(name) and not is_prose(schema)):
                yield from _within(path, schema, reader.read(entry.fields[name], schema, name, entry.place))


def _within(path: KeyPath, schema: Schema, value: Any) -> Iterator[tuple[KeyPath, Schema, Any]]:
    if isinstance(value, list):
        for item in value:
            yield from _within((*path, "items"), child_schema(schema, 0), item)
    elif isinstance(value, dict):
        for name, member in value.items():
            if name in schema.get("properties", ()):
                yield from _within((*path, "properties", name), child_schema(schema, name), member)
            else:
                yield (*path, "properties", field_name(name)), _UNDECLARED, member
    elif value is not None and str(value).lower() not in NOT_APPLICABLE:
        yield path, schema, value


def _field_at(path: KeyPath) -> str | int:
    return next(step for step in reversed(path) if step != "items")


def _is_one_term(value: str, declared: Schema) -> bool:
    """`Fire, Water` is two values where the field takes one."""
    return (
        len(value) <= LONGEST_TERM
        and "\n" not in value
        and not any(choice_in(part, declared) for part in split_list(value))
    )


def _widened(text: str, path: KeyPath, schema: Schema, values: list[Any], report: ImportReport) -> str:
    """A number may come to be a half, or `X`, but not a word."""
    branches = alternatives(schema)
    wanted = {kind for each in branches if "enum" not in each for kind in kinds(each)}
    halves = [str(each) for each in values if isinstance(each, float) and "number" not in wanted]
    symbols = [
        each
        for each in dict.fromkeys(values)
        if isinstance(each, str) and "string" not in wanted and not is_mistyped_number(each)
        if (_SYMBOL.fullmatch(each) or STAT.fullmatch(each)) and all(choice_in(each, it) is None for it in branches)
    ]
    before, places = text, [(*path, "anyOf", index) for index in range(len(branches))] if "anyOf" in schema else [path]
    for place, branch in zip(places, branches, strict=False):
        if halves and branch.get("type") == "integer":
            text = replaced(text, (*place, "type"), {"type": "number"})
        elif symbols and "enum" in branch and "anyOf" in schema:
            text = extended(text, (*place, "enum"), symbols)
    if symbols and "type" in schema:
        kind = "number" if halves else schema["type"]
        text = replaced(text, (*path, "type"), {"anyOf": [{"type": kind}, {"enum": symbols}]})
    if text != before:
        report.addition("value", [*halves[:1], *symbols], f"`{_field_at(path)}`")
    return text
