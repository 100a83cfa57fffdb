"""The text of a new card: its required fields filled in, and the rest as comments."""

import textwrap

from cardwright.authoring.starting.samples import Sampler
from cardwright.authoring.yaml.writing import scalar, schema_line, to_yaml
from cardwright.compiler.model.game import CardType, Game
from cardwright.compiler.sources.builtin_schemas import builtin_schema
from cardwright.compiler.sources.schema_queries import alternatives, child_schema, kinds
from cardwright.compiler.sources.validation import describe
from cardwright.core.formats import Schema
from cardwright.core.messages import listed

_WIDTH = 110
_OFFERED = {
    "flavor": "Write a line of story here.",
    "art": "picture.png",
    "artist": "Their name",
    "author": "Your name",
    "copies": 1,
}
"""The built-in fields that most authors want. The rest are for later in a card's life."""


def card_text(game: Game, card_type: CardType, card_id: str, name: str) -> str:
    sampler, required = Sampler(game, card_type.id, card_id, name), card_type.schema["required"]
    fields: dict[str, Schema] = card_type.schema["properties"]
    lines = [
        "# A line that starts with # is a note. Change the values below, then run `cardwright check`.",
        f"name: {scalar(name)}",
        *_note(card_type.description),
        f"type: {scalar(card_type.id)}",
    ]

    def entry(field: str) -> list[str]:
        value = _OFFERED[field] if field in _OFFERED else sampler.value(field, fields[field])
        return to_yaml({field: value}).splitlines()

    for field in (each for each in required if each not in ("name", "type")):
        lines += ["", *_note(_about(fields[field], game, card_type)), *entry(field)]
    lines += ["", "# The fields below are optional. To use one, remove the # and the space before it."]
    for field in (each for each in (*card_type.fields, *_OFFERED) if each not in required):
        about = builtin_schema("card")[field]["description"] if field in _OFFERED else None
        lines += ["", *_note(about or _about(fields[field], game, card_type)), *(f"# {each}" for each in entry(field))]
    return schema_line(f"{game.id}.card") + "".join(f"{line}\n" for line in lines)


def _note(text: str) -> list[str]:
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return [f"# {line}" for line in textwrap.wrap(printable, _WIDTH)]


def _about(schema: Schema, game: Game, card_type: CardType) -> str:
    """The field's description, and what it takes."""
    parts = [schema.get("description", "")]
    item = child_schema(schema, 0) if "array" in kinds(schema) else schema
    if item.get("format") == "keyword":
        usable = [each.name for each in game.keywords.values() if each.types is None or card_type.id in each.types]
        parts.append(f"It can have {listed(usable)}." if usable else "")
    elif members := item.get("properties"):
        parts += [_member(name, child_schema(item, name)) for name in members if name not in item.get("required", ())]
    elif any("enum" in each or kinds(each) & {"integer", "number"} for each in alternatives(item)):
        parts.append(f"{'Write' if item is schema else 'Each is'} {describe(item)}.")
    if isinstance(schema.get("default"), str | int | float):
        parts.append(f"It is `{scalar(schema['default'])}` unless given.")
    return " ".join(filter(None, parts))


def _member(name: str, schema: Schema) -> str:
    return f"It may have a `{name}`: {describe(schema)}." if "enum" in schema else f"It may have a `{name}`."
