"""Questions about a JSON Schema: what it allows, and which part of it describes a value."""

from collections.abc import Callable
from typing import Any

from cardwright.compiler.model.source import KeyPath
from cardwright.core.formats import Schema

_KINDS: dict[type, str] = {
    str: "string",
    int: "integer",
    float: "number",
    bool: "boolean",
    list: "array",
    dict: "object",
}


def kind_of(value: Any) -> str:
    return _KINDS.get(type(value), "null")


def alternatives(schema: Schema) -> list[Schema]:
    branches = schema.get("anyOf") or schema.get("oneOf")
    if not branches or "type" in schema:
        return [schema]
    return [each for branch in branches if isinstance(branch, dict) for each in alternatives(branch)]


def kinds(schema: Schema) -> set[str]:
    """The JSON types that a schema with no alternatives allows; empty if it does not say."""
    if declared := schema.get("type"):
        return {declared} if isinstance(declared, str) else set(declared)
    return set(map(kind_of, schema.get("enum", [schema["const"]] if "const" in schema else [])))


def child_schema(schema: Schema, step: str | int) -> Schema:
    if isinstance(step, str):
        child = schema.get("properties", {}).get(step, schema.get("additionalProperties"))
    elif isinstance(child := schema.get("items"), list):
        child = child[step] if step < len(child) else None
    return child if isinstance(child, dict) else {}


def main_field(schema: Schema) -> str | None:
    """The field that a bare value stands for: an ability can be just its text."""
    required = schema.get("required", [])
    return str(required[0]) if len(required) == 1 and schema.get("shorthand", required[0] == "text") else None


def branch_for(schema: Schema, value: Any) -> Schema:
    """The alternative that describes a valid value."""
    if "type" in schema:
        return schema
    branches = alternatives(schema)
    if len(branches) == 1:
        return branches[0]
    kind = kind_of(value)
    fitting = (each for each in branches if kind in kinds(each) or (kind == "integer" and "number" in kinds(each)))
    return next((each for each in fitting if value in each.get("enum", [value])), schema)


def transform(value: Any, schema: Schema, change: Callable[[Any, Schema, KeyPath], Any], path: KeyPath = ()) -> Any:
    """A copy of `value` in which `change` has been applied to every part, the innermost first."""
    schema = branch_for(schema, value)
    if isinstance(value, dict):
        value = {key: transform(each, child_schema(schema, key), change, (*path, key)) for key, each in value.items()}
    elif isinstance(value, list):
        value = [transform(each, child_schema(schema, at), change, (*path, at)) for at, each in enumerate(value)]
    return change(value, schema, path)


def is_icon_stat(schema: Schema) -> bool:
    """A cost such as `{2}{fire}`: markup that is declared with `expects: icons`."""
    return schema.get("format") == "markup" and schema.get("expects") == "icons"
