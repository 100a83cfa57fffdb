"""Checks the JSON Schemas that a game gives its fields, and expands Cardwright's additions to them."""

import re
from typing import Any

from jsonschema import Draft7Validator, ValidationError

from cardwright.compiler.model.source import Document, KeyPath, Scalar, Sequence
from cardwright.compiler.sources.schema_queries import kind_of, kinds
from cardwright.compiler.sources.validation import describe
from cardwright.core import limits
from cardwright.core.diagnostic import Diagnostic
from cardwright.core.formats import Schema
from cardwright.core.messages import shortened, suggest

FORMATS = ("rules-text", "markup", "keyword", "card-id")
_TEXTS = {"type": "array", "items": {"type": "string"}}
_ADDITIONS = {
    "vocabulary": {"type": "string"},
    "default_from": {"type": ["string", "number"]},
    "expects": {"type": "string"},
    "shorthand": {"type": "boolean"},
    "enumNames": _TEXTS,
    "enumDescriptions": _TEXTS,
}
_DRAFT: Any = Draft7Validator.META_SCHEMA
# Without its id, the copy's references lead to itself, so the additions are checked at every depth.
_META = {name: part for name, part in _DRAFT.items() if name not in ("$id", "$schema")}
_META["properties"] = _DRAFT["properties"] | _ADDITIONS | {"enum": {"type": "array", "minItems": 1}}
_KNOWN = [name for name in _META["properties"] if name not in ("$id", "$schema", "definitions")]
# `(\w+ ?)+` and its kin take for ever on a long text that does not match.
_ENDLESS = re.compile(r"\((?:\?:)?(?=[^()]*[+*])(?:(?:\\.|\[[^\]]*\]|[^\\\[()])[+*?])+\)[+*]")
_ONE_SCHEMA = (
    "items",
    "additionalItems",
    "additionalProperties",
    "contains",
    "propertyNames",
    "not",
    "if",
    "then",
    "else",
)
_SCHEMA_LISTS = ("anyOf", "oneOf", "allOf", "items")
_SCHEMA_MAPS = ("properties", "patternProperties", "dependencies")
_SHARED = "#/fields/"
_TYPES = ("string", "integer", "number", "boolean", "array", "object")


class FieldExpander:
    def __init__(
        self,
        document: Document,
        shared: dict[str, Schema],
        vocabularies: dict[str, dict[str, dict[str, Any]]],
        found: list[Diagnostic],
    ) -> None:
        self._document, self._shared, self._vocabularies, self._found = document, shared, vocabularies, found
        self._expanded: dict[str, tuple[Schema, int, int] | None] = {}
        self._parts = self._depth = self._deepest = 0

    def shared(self, name: str) -> Schema:
        if name not in self._expanded:
            self._expanded[name], parts, deepest = None, self._parts, self._deepest
            self._deepest = self._depth
            schema = self.field(self._shared[name], ("fields", name))
            self._expanded[name] = (schema, self._parts - parts, self._deepest - self._depth)
            self._deepest = max(deepest, self._deepest)
        return (self._expanded[name] or ({},))[0]

    def field(self, schema: Schema, path: KeyPath) -> Schema:
        """The schema with no `$ref` or `vocabulary` left to look up, or an empty one after reporting its mistakes."""
        mistakes = {tuple(each.absolute_path): each for each in map(_cause, Draft7Validator(_META).iter_errors(schema))}
        for inner, mistake in mistakes.items():
            at, value, rule = (*path, *inner), mistake.instance, mistake.schema
            name = next(step for step in reversed(at) if isinstance(step, str))
            if name == "type" and isinstance(value, str):
                hint = suggest(value, _TYPES)
            elif isinstance(rule, dict) and kinds(rule) and "object" not in kinds(rule):
                hint = f"write {describe(rule)}"
            else:
                hint = "a field is described by lines such as `type: integer`; docs/guides/games.md has examples"
            typed = {"array": "this list", "object": "these lines"}.get(kind_of(value), f"`{shortened(str(value))}`")
            self._report(at, f"`{name}` cannot be {typed}", hint)
        return {} if mistakes else self._expand(schema, path)

    def _report(self, path: KeyPath, message: str, hint: str, rule: str = "bad-definition") -> None:
        self._found.append(Diagnostic(rule, self._document.span(*path), message, hint))

    def _expand(self, schema: Any, path: KeyPath) -> Any:
        if not isinstance(schema, dict):
            return schema
        if self._depth > limits.YAML_DEPTH:
            self._report(
                path, f"fields are nested more than {limits.YAML_DEPTH} deep", "use fewer `$ref`s", "too-large"
            )
            return {}
        self._parts += 1
        self._depth += 1
        self._deepest = max(self._deepest, self._depth)
        expanded: Schema = {}
        reported = len(self._found)
        for key, value in schema.items():
            at = (*path, key)
            if key not in _KNOWN:
                span, hint = self._document.key_span(*at), suggest(key, _KNOWN, "remove it")
                self._found.append(Diagnostic("unknown-field", span, f"a field's definition has no `{key}`", hint))
            elif key == "$ref":
                expanded = self._referenced(value, at) | expanded
            elif key == "vocabulary":
                expanded |= self._vocabulary(str(value), at)
            elif key in _SCHEMA_LISTS and isinstance(value, list):
                expanded[key] = [self._expand(each, (*at, index)) for index, each in enumerate(value)]
            elif key in _SCHEMA_MAPS:
                expanded[key] = {name: self._expand(each, (*at, name)) for name, each in value.items()}
            else:
                expanded[key] = self._expand(value, at) if key in _ONE_SCHEMA else value
        self._depth -= 1
        if kinds(expanded) == {"string"} or expanded.get("format") in FORMATS:
            expanded |= self._as_typed(schema, path)
        self._check(expanded, path)
        if "default" in expanded and len(self._found) == reported:
            self._check_default(expanded, path)
        if expanded.get("format") in FORMATS:
            expanded = {"type": "string", "maxLength": limits.TEXT_CHARACTERS} | expanded
        if "properties" in expanded and "object" in kinds(expanded):
            expanded.setdefault("additionalProperties", False)
        return expanded

    def _as_typed(self, schema: Schema, path: KeyPath) -> Schema:
        """The choices and default of a text field stay as they were typed, so that `007` is not 7."""
        typed: Schema = {}
        if "default" in schema and isinstance(node := self._document.find((*path, "default"))[1], Scalar):
            typed["default"] = schema["default"] if isinstance(schema["default"], str) else node.text
        if "enum" in schema and isinstance(node := self._document.find((*path, "enum"))[1], Sequence):
            pairs = zip(schema["enum"], node.items, strict=False)
            typed["enum"] = [
                item.text if isinstance(item, Scalar) and not isinstance(choice, str) else choice
                for choice, item in pairs
            ]
        return typed

    def _check(self, schema: Schema, path: KeyPath) -> None:
        for pattern in (schema.get("pattern", ""), *schema.get("patternProperties", ())):
            if problem := _pattern_problem(pattern):
                self._report((*path, "pattern"), *problem)
                schema.clear()
        if schema.get("format", "date") not in (*FORMATS, "date", "uri"):
            hint = suggest(schema["format"], (*FORMATS, "date", "uri"))
            self._report((*path, "format"), f"there is no format `{schema['format']}`", hint)

    def _check_default(self, schema: Schema, path: KeyPath) -> None:
        if not Draft7Validator(schema).is_valid(schema["default"]):
            hint = suggest(str(schema["default"]), map(str, schema["enum"])) if "enum" in schema else ""
            message = "the default is not a value that this field allows"
            self._report((*path, "default"), message, hint or f"write {describe(schema)}")

    def _referenced(self, target: str, path: KeyPath) -> Schema:
        name = target.removeprefix(_SHARED)
        if not target.startswith(_SHARED):
            hint = f"copy the definition into `fields`, and write `{_SHARED}<name>`"
            self._report(path, "`$ref` can point only to another field of this game", hint, "outside-reference")
        elif name not in self._shared:
            self._report(path, f"there is no field `{name}`", suggest(name, self._shared))
        else:
            schema, entry = self.shared(name), self._expanded[name]
            if entry is None:
                self._report(path, f"`{name}` is defined in terms of itself", "write the inner field out")
            elif self._parts + entry[1] > limits.YAML_VALUES or self._depth + entry[2] > limits.YAML_DEPTH + 1:
                message = "with every `$ref` written out, this field is too large or too deeply nested"
                self._report(path, message, "use fewer `$ref`s", "too-large")
            else:
                self._parts += entry[1]
                self._deepest = max(self._deepest, self._depth + entry[2])
                return dict(schema)
        return {}

    def _vocabulary(self, name: str, path: KeyPath) -> Schema:
        if name not in self._vocabularies:
            hint = suggest(name, self._vocabularies, "declare it under `vocabularies`")
            self._report(path, f"there is no vocabulary `{name}`", hint)
            return {}
        entries = self._vocabularies[name]
        return {
            "vocabulary": name,
            "type": "string",
            "enum": list(entries),
            "enumNames": [entry["name"] for entry in entries.values()],
            "enumDescriptions": [entry.get("description", entry["name"]) for entry in entries.values()],
        }


def _cause(mistake: ValidationError) -> ValidationError:
    """Of the ways in which a value could have been right, the one that it came closest to."""
    while mistake.context:
        mistake = max(mistake.context, key=lambda each: len(each.absolute_path))
    return mistake


def _pattern_problem(pattern: str) -> tuple[str, str] | None:
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        return f"this is not a regular expression: {error}", "correct the pattern"
    if endless := _ENDLESS.search(pattern):
        return f"`{endless[0]}` repeats a repetition, which can take for ever", "write it with one `+` or `*`"
    return None
