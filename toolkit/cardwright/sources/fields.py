"""Checks the JSON Schemas that a game gives its fields, and expands Cardwright's additions to them."""

import re
from typing import Any

from jsonschema import Draft7Validator

from cardwright.model import limits
from cardwright.model.diagnostic import Diagnostic
from cardwright.model.game import Schema
from cardwright.model.source import Document, KeyPath
from cardwright.sources.shapes import kinds
from cardwright.support.wording import suggest

FORMATS = ("rules-text", "markup", "keyword", "card-id")
_ADDITIONS = ("vocabulary", "default_from", "expects", "shorthand", "enumNames", "enumDescriptions")
_META: Any = Draft7Validator.META_SCHEMA
_KNOWN = [*(name for name in _META["properties"] if name not in ("$id", "$schema", "definitions")), *_ADDITIONS]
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
        self._expanded: dict[str, tuple[Schema, int] | None] = {}
        self._parts = 0

    def shared(self, name: str) -> Schema:
        if name not in self._expanded:
            self._expanded[name], before = None, self._parts
            schema = self.field(self._shared[name], ("fields", name))
            self._expanded[name] = (schema, self._parts - before)
        return (self._expanded[name] or ({}, 0))[0]

    def field(self, schema: Schema, path: KeyPath) -> Schema:
        """The schema with no `$ref` or `vocabulary` left to look up, or an empty one after reporting its mistakes."""
        mistakes = list(Draft7Validator(_META).iter_errors(schema))
        for mistake in mistakes:
            at = (*path, *mistake.absolute_path)
            if at[-1] == "type":
                hint = suggest(str(mistake.instance), _TYPES)
            else:
                hint = "a field is described with JSON Schema (draft-07); docs/games.md has examples"
            self._report(at, f"`{at[-1]}` cannot be `{mistake.instance}`", hint)
        return {} if mistakes else self._expand(schema, path)

    def _report(self, path: KeyPath, message: str, hint: str, rule: str = "bad-definition") -> None:
        self._found.append(Diagnostic(rule, self._document.span(*path), message, hint))

    def _expand(self, schema: Any, path: KeyPath) -> Any:
        if not isinstance(schema, dict):
            return schema
        self._parts += 1
        expanded: Schema = {}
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
        self._check(expanded, path)
        if expanded.get("format") in FORMATS:
            expanded = {"type": "string", "maxLength": limits.TEXT_CHARACTERS} | expanded
        if "properties" in expanded and "object" in kinds(expanded):
            expanded.setdefault("additionalProperties", False)
        return expanded

    def _check(self, schema: Schema, path: KeyPath) -> None:
        for pattern in (schema.get("pattern", ""), *schema.get("patternProperties", ())):
            try:
                re.compile(pattern)
            except re.error as error:
                self._report((*path, "pattern"), f"this is not a regular expression: {error}", "correct the pattern")
                schema.clear()
        if schema.get("format", "date") not in (*FORMATS, "date", "uri"):
            hint = suggest(schema["format"], (*FORMATS, "date", "uri"))
            self._report((*path, "format"), f"there is no format `{schema['format']}`", hint)
        if schema.get("type") == "string" and "enum" in schema:
            schema["enum"] = [str(choice) for choice in schema["enum"]]
        if "default" in schema and not Draft7Validator(schema).is_valid(schema["default"]):
            self._report((*path, "default"), "the default is not a value that this field allows", "change one of them")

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
            elif self._parts + entry[1] > limits.YAML_VALUES:
                message = f"the fields expand to more than {limits.YAML_VALUES:,} parts"
                self._report(path, message, "use fewer `$ref`s", "too-large")
            else:
                self._parts += entry[1]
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
