"""Makes up a value that a field allows, for an author to replace."""

import math
import re
from typing import Any

from cardwright.compiler.model.game import Game
from cardwright.compiler.sources.schema_queries import alternatives, child_schema, kinds
from cardwright.core.formats import Schema

_FORMATS = {"date": "2000-01-01", "uri": "https://example.org/"}


class Sampler:
    def __init__(self, game: Game, type_id: str, card_id: str, card_name: str) -> None:
        self._game, self._type, self._id, self._name = game, type_id, card_id, card_name

    def value(self, field: str, schema: Schema, nth: int = 0) -> Any:
        """`nth` varies the items of a list, which may have to differ."""
        if isinstance(examples := schema.get("examples"), list) and examples:
            return examples[nth % len(examples)]
        branch = alternatives(schema)[0]
        if branch is not schema:
            return self.value(field, {key: schema[key] for key in schema.keys() & {"title"}} | branch, nth)
        if "const" in schema:
            return schema["const"]
        if "enum" in schema:
            # A field is only worth writing down when it is not the default.
            choices = [each for each in schema["enum"] if each != schema.get("default")] or schema["enum"]
            return choices[nth % len(choices)]
        allowed = kinds(schema) or {"string"}
        if allowed & {"integer", "number"}:
            return self._number(field, schema, nth)
        if "string" in allowed:
            return self._text(field, schema, nth)
        if "array" in allowed:
            length = max(schema.get("minItems", 0), min(1, schema.get("maxItems", 1)))
            return [self.value(field, child_schema(schema, index), index) for index in range(min(length, 100))]
        if "object" in allowed:
            members = schema.get("required") or schema.get("properties", ())
            return {name: self.value(name, child_schema(schema, name), nth) for name in members}
        return not schema.get("default") if "boolean" in allowed else None

    def _number(self, field: str, schema: Schema, nth: int) -> float:
        """A card called `Floor 12` has 12 for its `floor`."""
        named = re.search(rf"(?i)\b{re.escape(field)} (-?\d{{1,9}})\b", self._name)
        wanted, step = int(named[1]) if named else 1 + nth, schema.get("multipleOf", 1)
        least = max(schema.get("minimum", -math.inf), schema.get("exclusiveMinimum", -math.inf))
        most = min(schema.get("maximum", math.inf), schema.get("exclusiveMaximum", math.inf))
        start = min(max(wanted, least), most)
        nearby = [(math.ceil(start / step) + offset) * step for offset in (0, 1, -1)]
        excluded = (schema.get("exclusiveMinimum"), schema.get("exclusiveMaximum"))
        return next((each for each in nearby if least <= each <= most and each not in excluded), (least + most) / 2)  # type: ignore[no-any-return]

    def _text(self, field: str, schema: Schema, nth: int) -> str:
        match schema.get("format"):
            case "keyword":
                return self._keyword(nth)
            case "card-id":
                return self._id
            case "rules-text" | "markup" if "title" not in schema:
                text = "Write its rules here." if schema["format"] == "rules-text" else "Write a line here."
            case "rules-text" | "markup":
                text = f"Write its {schema['title'].lower()} here."
            case kind if kind in _FORMATS:
                return _FORMATS[kind]
            case _:
                text = schema.get("default") or f"Its {field.replace('_', ' ')}" + (f" {nth + 1}" if nth else "")
        return text.ljust(min(schema.get("minLength", 0), 5000), ".")[: schema.get("maxLength")].strip()

    def _keyword(self, nth: int) -> str:
        usable = [each for each in self._game.keywords.values() if each.types is None or self._type in each.types]
        if not usable:
            return ""
        keyword = usable[nth % len(usable)]
        needed = keyword.parameter if keyword.parameter_required else None
        return keyword.name if needed is None else f"{keyword.name} {self.value('value', needed)}"
