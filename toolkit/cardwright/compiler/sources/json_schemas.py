"""The JSON Schemas that editors and engines use, as they are written to schema/."""

import json
from collections.abc import Iterable
from typing import Any

from cardwright.compiler.model.game import Game
from cardwright.compiler.sources.builtin_schemas import builtin_schema
from cardwright.compiler.sources.game import title_of
from cardwright.compiler.sources.schema_queries import child_schema, kinds
from cardwright.compiler.sources.sets import set_schema
from cardwright.core.formats import Schema
from cardwright.pack.schema import pack_schema

_DRAFT = "http://json-schema.org/draft-07/schema#"
_GENERAL = ("game", "phrasebook", "rules", "decks", "deck", "board", "scenarios", "pieces", "printing")


def published_schemas(games: Iterable[Game], derived: dict[str, Schema]) -> dict[str, str]:
    """Each file's name and text. `derived` holds the schemas that later stages work out."""
    schemas = {name: builtin_schema(name) for name in _GENERAL} | derived
    for game in games:
        schemas[f"{game.id}.card"] = _card_schema(game)
        schemas[f"{game.id}.set"] = set_schema(game)
    return {
        f"{name}.schema.json": json.dumps({"$schema": _DRAFT} | _for_editors(schema), indent=2, ensure_ascii=False)
        + "\n"
        for name, schema in schemas.items()
    } | {"pack.schema.json": pack_schema()}


def _card_schema(game: Game) -> Schema:
    common = builtin_schema("card")
    types = list(game.types.values())
    any_type = common["type"] | {
        "enum": list(game.types),
        "enumDescriptions": [each.description or each.name for each in types],
    }
    branches = []
    for card_type in types:
        own = {name: _with_keywords(field, game, card_type.id) for name, field in card_type.fields.items()}
        shared = {name: {"description": field["description"]} for name, field in common.items()}
        chosen = {"type": {"const": card_type.id, "description": card_type.description or card_type.name}}
        branches.append(
            {
                "if": {"required": ["type"], "properties": chosen},
                "then": card_type.schema | {"properties": shared | own},
            }
        )
    return {
        "title": f"{game.name} card",
        "description": f"One card, kept as cards/{game.id}/<set>/<id>.yaml.",
        "type": "object",
        "required": ["name", "type"],
        "properties": common | {"type": any_type},
        "allOf": branches,
    }


def _with_keywords(field: Schema, game: Game, type_id: str) -> Schema:
    """Lets an editor offer the keywords that a type can have."""
    if (item := child_schema(field, 0)).get("format") != "keyword":
        return field
    allowed = [each for each in game.keywords.values() if each.types is None or type_id in each.types]
    examples = [each.name + (" 1" if each.parameter and "integer" in kinds(each.parameter) else "") for each in allowed]
    return field | {"items": item | {"examples": examples}}


def _for_editors(schema: Any, name: str = "") -> Any:
    """Describes every field, and lets text be a number: YAML in an editor reads `number: 96` as one."""
    if isinstance(schema, list):
        return [_for_editors(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    published = dict(schema)
    for key in ("items", "additionalProperties", "anyOf", "oneOf", "allOf", "then"):
        if key in schema:
            published[key] = _for_editors(schema[key])
    if "definitions" in schema:
        published["definitions"] = {title: _for_editors(each) for title, each in schema["definitions"].items()}
    if "properties" in schema:
        published["properties"] = {field: _for_editors(each, field) for field, each in schema["properties"].items()}
    if name:
        published.setdefault("description", schema.get("title", title_of(name)) + ".")
    if published.pop("numeric", False):
        published["type"] = ["string", "number"]
    if schema.get("shorthand", schema.get("required") == ["text"]):
        about = {"description": published["description"]} if "description" in published else {}
        return about | {"anyOf": [{"type": "string"}, published]}
    return published
