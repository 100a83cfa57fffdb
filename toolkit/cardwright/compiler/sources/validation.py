"""Validates values with jsonschema, and says what is wrong in a card author's words."""

import datetime
import json
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from jsonschema import Draft7Validator, FormatChecker, ValidationError, validators
from referencing import Registry

from cardwright.compiler.model.source import Document, KeyPath, Mapping
from cardwright.compiler.sources.schema_queries import alternatives, child_schema, kind_of, kinds
from cardwright.compiler.sources.values import ValueReader, fold
from cardwright.core import limits
from cardwright.core.diagnostic import Diagnostic
from cardwright.core.formats import Schema
from cardwright.core.messages import NUMBER_WORDS, count, listed, nearest, series, shortened, suggest
from cardwright.core.time_limit import OutOfTime, time_limited

_OF_FIELDS = ("required", "additionalProperties")
_FORMATS = FormatChecker(())
_KIND_WORDS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "`true` or `false`",
    "array": "a list",
    "object": "a group of `field: value` lines",
    "null": "empty",
}
_MOST_MISTAKES = 200
_MOST_REMEMBERED = 10_000
_allowed: dict[object, Schema] = {}
"""It holds each field, so that no other can take its identity."""


@_FORMATS.checks("date", raises=ValueError)
def _is_date(value: object) -> bool:
    return not isinstance(value, str) or datetime.date.fromisoformat(value).isoformat() == value


def _first_repeat(items: list[Any]) -> int | None:
    firsts: dict[str, int] = {}
    return next(
        (at for at, item in enumerate(items) if firsts.setdefault(json.dumps(item, sort_keys=True), at) != at), None
    )


def _unique_items(_: Any, is_wanted: bool, value: Any, schema: Schema) -> Iterator[ValidationError]:
    """jsonschema's own check compares every pair, which takes minutes on a long list."""
    if is_wanted and isinstance(value, list) and _first_repeat(value):
        yield ValidationError("an item is repeated")


def _properties(validator: Any, fields: Schema, values: Any, _: Schema) -> Iterator[ValidationError]:
    """As jsonschema's own, but a plain value that a field has allowed on one card is not tried again on the next."""
    if len(_allowed) > _MOST_REMEMBERED:
        _allowed.clear()
    for name in [name for name in fields if name in values] if isinstance(values, dict) else ():
        value, field = values[name], fields[name]
        key = (id(field), type(value), value) if isinstance(value, str | int) else None
        if key not in _allowed:
            errors = validator.descend(value, field, path=name, schema_path=name)
            if first := next(errors, None):
                yield from chain((first,), errors)
            elif key:
                _allowed[key] = field


_Validator = validators.extend(  # type: ignore[no-untyped-call]
    Draft7Validator, {"properties": _properties, "uniqueItems": _unique_items}
)


class SchemaChecker:
    """Reads and validates documents of one schema."""

    def __init__(self, schema: Schema, noun: str, elsewhere: dict[str, list[str]] | None = None) -> None:
        """`noun` names the thing in messages. `elsewhere` says which other kinds of thing have a field."""
        self.schema, self._noun, self._elsewhere = schema, noun, elsewhere or {}
        # An empty registry keeps jsonschema from fetching a `$ref`.
        self._validator = _Validator(schema, format_checker=_FORMATS, registry=Registry())
        self._is_too_slow = False

    def check(self, document: Document, found: list[Diagnostic]) -> tuple[Any, Document, list[KeyPath]]:
        """The values, the document reshaped to match them, and the paths of the values that are wrong."""
        if not self._is_too_slow:
            try:
                return self._check(document, found)
            except OutOfTime:
                self._is_too_slow = True  # It would only run out of time again, for every card.
        message = f"checking this {self._noun} takes more than {limits.WORK_SECONDS} seconds"
        hint = "look in the game's definition for a `pattern` that repeats a repetition, such as `(a+)+`"
        found.append(Diagnostic("too-large", document.span(), message, hint))
        return {}, document, [("",)]

    @time_limited
    def _check(self, document: Document, found: list[Diagnostic]) -> tuple[Any, Document, list[KeyPath]]:
        values, root = ValueReader(document.source, found).read(document.root, self.schema)
        document = Document(document.source, root, document.doubtful)
        wrong: list[KeyPath] = [("",)] if document.doubtful else []
        mistakes: dict[KeyPath, Diagnostic] = {}
        for error in self._validator.iter_errors(values):
            # Even a mistake that goes unreported spoils its field.
            wrong.append((*error.absolute_path, "") if error.validator in _OF_FIELDS else tuple(error.absolute_path))
            for path, diagnostic in self._explain(error, document) if len(mistakes) < _MOST_MISTAKES else ():
                wrong.append(path)
                mistakes.setdefault(path, diagnostic)
        # A field typed one level too high is unknown there and missing below, and a doubtful line is reported already.
        strays = {path[0] for path, each in mistakes.items() if len(path) == 1 and each.rule == "unknown-field"}
        for path, each in mistakes.items():
            is_of_field = each.rule in ("missing-field", "unknown-field")
            is_stray = each.rule == "missing-field" and path[-1] in strays
            if not (is_of_field and document.doubts(str(path[-1]))) and not is_stray:
                found.append(each)
        return values, document, wrong

    def allows(self, field: str, value: Any) -> bool:
        return bool(self._validator.evolve(schema=child_schema(self.schema, field)).is_valid(value))

    def _explain(self, error: ValidationError, document: Document) -> Iterator[tuple[KeyPath, Diagnostic]]:
        path: KeyPath = tuple(error.absolute_path)
        schema: Any = error.schema
        value: Any = error.instance
        if not isinstance(schema, dict):
            message = f"the game allows no `{shortened(str(value))}` here"
            yield path, Diagnostic("bad-value", document.span(*path), message, "remove it")
            return
        if error.validator in ("anyOf", "oneOf") and isinstance(value, dict | list):
            branches = enumerate(schema[error.validator])
            fitting = [at for at, each in branches if isinstance(each, dict) and kind_of(value) in kinds(each)]
            causes = [each for each in error.context or () if each.relative_schema_path]
            if inner := [each for each in causes if each.relative_schema_path[0] in fitting[:1]]:
                for each in inner:
                    yield from self._explain(each, document)
                return
        if error.validator == "additionalProperties":
            yield from self._unknown_fields(path, value, schema, document)
        elif error.validator == "required":
            yield from self._missing_fields(path, value, schema, document)
        elif "propertyNames" in error.relative_schema_path:
            hint = suggest(value, schema["enum"]) if "enum" in schema else f"use {describe(schema)}"
            span = document.key_span(*path, value)
            yield (*path, value), Diagnostic("bad-value", span, f"`{value}` cannot be used as a name here", hint)
        else:
            yield path, _bad_value(error, self._name(path), document)

    def _name(self, path: KeyPath) -> str:
        if not path:
            return f"this {self._noun}"
        return f"`{path[-1]}`" if isinstance(path[-1], str) else f"item {path[-1] + 1} of {self._name(path[:-1])}"

    def _unknown_fields(
        self, path: KeyPath, value: dict[str, Any], schema: Schema, document: Document
    ) -> Iterator[tuple[KeyPath, Diagnostic]]:
        typed = node.entries if isinstance(node := document.find(path)[1], Mapping) else value  # Without defaults.
        unused = [field for field in schema.get("properties", {}) if field not in typed]
        given = [field for field in schema.get("properties", {}) if field in typed]
        for name in islice(_unknown(value, schema), _MOST_MISTAKES):
            if not path and (owners := self._elsewhere.get(fold(name))):
                hint = f"remove it, or change `type`: it belongs to {listed(owners, 'and')}"
            elif not path and name in ("id", "set"):
                hint = "remove it: a card's id is its file's name, and its set is its folder"
            elif inner := _holder_of(name, schema):
                hint = f"it belongs inside `{inner}`: indent it under that line"
            elif (twin := nearest(name, given)) and not nearest(name, unused):
                hint = f"did you mean `{twin}`? That is already given, so keep one of the two"
            else:
                hint = suggest(name, unused) if unused else "remove it"
            message = f"{self._name(path)} has no field `{shortened(name)}`"
            yield (*path, name), Diagnostic("unknown-field", document.key_span(*path, name), message, hint)

    def _missing_fields(
        self, path: KeyPath, value: dict[str, Any], schema: Schema, document: Document
    ) -> Iterator[tuple[KeyPath, Diagnostic]]:
        unused = [field for field in schema.get("properties", {}) if field not in value]
        # A misspelt field is one mistake, already reported as unknown.
        unknown = islice(_unknown(value, schema), _MOST_MISTAKES)
        misspelt = {nearest(name, unused) for name in unknown if path or fold(name) not in self._elsewhere}
        if schema.get("additionalProperties") is not False:
            misspelt = set()
        for name in schema["required"]:
            if name not in value and name not in misspelt:
                field = child_schema(schema, name)
                about = f". {field['description']}" if "description" in field else ""
                hint = f"add `{name}:` followed by {describe(field)}{about}"
                if name in _next_item(document, path):
                    hint = f"if the `{name}` below belongs to this item, replace the `-` before it with a space"
                message = f"{self._name(path)} needs `{name}`"
                yield (*path, name), Diagnostic("missing-field", document.key_span(*path, name), message, hint)


def _unknown(value: dict[str, Any], schema: Schema) -> list[str]:
    known, patterns = schema.get("properties", {}), schema.get("patternProperties", {})
    return [name for name in value if name not in known and not any(re.search(each, name) for each in patterns)]


def _next_item(document: Document, path: KeyPath) -> list[str]:
    """The fields of the item after this one, if it shares none with it: a dash may have split one item in two."""
    if not path or not isinstance(path[-1], int):
        return []
    this, following = (document.find((*path[:-1], index))[1] for index in (path[-1], path[-1] + 1))
    if isinstance(this, Mapping) and isinstance(following, Mapping) and not this.entries.keys() & following.entries:
        return list(following.entries)
    return []


def _holder_of(name: str, schema: Schema) -> str | None:
    """The home of a field that was typed one level too high, such as an ability's `text`."""
    for field in schema.get("properties", {}):
        inner = child_schema(schema, field)
        if any(name in each.get("properties", ()) for each in alternatives(child_schema(inner, 0) or inner)):
            return str(field)
    return None


def _bad_value(error: ValidationError, name: str, document: Document) -> Diagnostic:
    schema: Any = error.schema
    value: Any = error.instance
    limit: Any = error.validator_value
    span, wanted = document.span(*error.absolute_path), describe(schema)
    typed = _KIND_WORDS[kind_of(value)] if isinstance(value, dict | list) else f"`{shortened(str(value))}`"
    message, hint = f"{name} must be {wanted}, not {typed}", f"write {wanted}"
    choices = [str(choice) for each in alternatives(schema) for choice in each.get("enum", ())]
    if error.validator == "enum" and not isinstance(value, dict | list):
        return Diagnostic("unknown-value", span, f"{name} cannot be {typed}", suggest(str(value), choices))
    if error.validator in ("minItems", "maxItems", "minProperties", "maxProperties"):
        bound = "at least" if str(error.validator).startswith("min") else "at most"
        message = f"{name} must have {bound} {count(limit, 'item')}, and has {len(value)}"
        hint = f"{'add' if len(value) < limit else 'remove'} {abs(limit - len(value))}"
    elif error.validator == "maxLength":
        message, hint = f"{name} is longer than {limit:,} characters", f"cut {len(value) - limit:,}"
    elif error.validator == "uniqueItems":
        span = document.span(*error.absolute_path, _first_repeat(value) or 0)
        message, hint = f"{name} lists the same thing twice", "remove one of the two"
    elif error.validator not in _DESCRIBED:
        message = f"{name} breaks a rule that the game sets for it"
        hint = schema.get("description", "see its definition in game.yaml")
    elif kinds(schema) == {"object"} and (fields := schema.get("required") or schema.get("properties")):
        hint = f"write its fields on lines of their own, indented, starting with `{next(iter(fields))}:`"
    elif isinstance(value, dict) and wanted == "text":
        hint = "put the text in quotes; or, if the lines below it are fields, line them up with the other fields"
    elif isinstance(value, list) and len(value) == 1:
        hint = "write the value straight after the colon, with no `- ` or brackets"
    elif isinstance(value, str) and value.lower() in NUMBER_WORDS and "number" in wanted:
        hint = f"write it in figures: `{NUMBER_WORDS[value.lower()]}`"
    elif isinstance(value, str) and "number" in wanted and (figures := re.fullmatch(r"(\d+) +[^\d]+", value)):
        hint = f"write just `{figures[1]}`"
    elif isinstance(value, str) and (similar := nearest(value, choices)):
        hint = f"did you mean `{similar}`?"
    return Diagnostic("bad-value", span, message, hint)


_DESCRIBED = {
    *("type", "enum", "const", "anyOf", "oneOf", "pattern", "format", "minLength"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"),
}


def describe(schema: Schema) -> str:
    """What a schema allows, as a phrase: "a whole number from 0 to 12, `X` or `?`"."""
    return series(list(dict.fromkeys(phrase for each in alternatives(schema) for phrase in _phrases(each))))


def _phrases(schema: Schema) -> list[str]:
    if "expects" in schema:
        return [schema["expects"]]
    if choices := schema.get("enum", [schema["const"]] if "const" in schema else []):
        return [listed(choices)] if len(choices) > 8 else [f"`{choice}`" for choice in choices]
    if schema.get("format") == "date":
        return ["a date as year-month-day, such as `2026-03-31`"]
    if "pattern" in schema:
        example = next(iter(schema.get("examples", ())), None)
        return [f"text such as `{example}`" if example else f"text of the form `{schema['pattern']}`"]
    bounds = {
        "minimum": "of {} or more",
        "exclusiveMinimum": "above {}",
        "maximum": "of {} or less",
        "exclusiveMaximum": "below {}",
    }
    extent = " and ".join(phrase.format(schema[key]) for key, phrase in bounds.items() if key in schema)
    if "minimum" in schema and "maximum" in schema:
        extent = f"from {schema['minimum']} to {schema['maximum']}"
    numeric = ("integer", "number")
    words = [f"{_KIND_WORDS[kind]} {extent if kind in numeric else ''}".strip() for kind in sorted(kinds(schema))]
    return words or ["a value"]
