"""The text of a new card: its required fields filled in, and the rest as comments."""

import json
import re
import textwrap
from collections.abc import Iterator
from typing import Any

from cardwright.model.game import CardType, Game, Schema
from cardwright.sources.builtin import builtin_schema
from cardwright.sources.shapes import alternatives, child_schema, kinds
from cardwright.sources.validation import describe
from cardwright.starting.samples import Sampler
from cardwright.support.wording import listed

_WIDTH = 110
_PLAIN = re.compile(r"(?!(?i:y|n|yes|no|on|off|true|false|null)$)[^\W\d][\w ./'()!?+-]*(?<! )")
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
        f"# yaml-language-server: $schema=../../../schema/{game.id}.card.schema.json",
        "# A line that starts with # is a note. Change the values below, then run `cardwright check`.",
        f"name: {_inline(name)}",
        *_note(card_type.description),
        f"type: {_inline(card_type.id)}",
    ]

    def entry(field: str) -> list[str]:
        value = _OFFERED[field] if field in _OFFERED else sampler.value(field, fields[field])
        return list(_block({field: value}))

    for field in (each for each in required if each not in ("name", "type")):
        lines += ["", *_note(_about(fields[field], game, card_type)), *entry(field)]
    lines += ["", "# The fields below are optional. To use one, remove the # and the space before it."]
    for field in (each for each in (*card_type.fields, *_OFFERED) if each not in required):
        about = builtin_schema("card")[field]["description"] if field in _OFFERED else None
        lines += ["", *_note(about or _about(fields[field], game, card_type)), *(f"# {each}" for each in entry(field))]
    return "\n".join(lines) + "\n"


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
        parts.append(f"It is `{_inline(schema['default'])}` unless given.")
    return " ".join(filter(None, parts))


def _member(name: str, schema: Schema) -> str:
    return f"It may have a `{name}`: {describe(schema)}." if "enum" in schema else f"It may have a `{name}`."


def _block(values: dict[str, Any]) -> Iterator[str]:
    for name, value in values.items():
        if isinstance(value, dict) and value:
            yield f"{_inline(name)}:"
            yield from (f"  {line}" for line in _block(value))
        elif isinstance(value, list) and value and all(isinstance(each, dict) and each for each in value):
            yield f"{_inline(name)}:"
            for item in value:
                yield from (f"  {'  ' if index else '- '}{line}" for index, line in enumerate(_block(item)))
        else:
            yield f"{_inline(name)}: {_inline(value)}"


def _inline(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return value if isinstance(value, str) and _PLAIN.fullmatch(value) else json.dumps(value, ensure_ascii=False)
