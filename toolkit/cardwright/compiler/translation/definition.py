"""Translates what game.yaml names: the game, and its keywords, icons, vocabularies, types and fields."""

import re
from typing import Any

from msgspec import structs

from cardwright.compiler.model.game import CardType, Game, Keyword
from cardwright.compiler.model.message import Message
from cardwright.compiler.sources.game import title_of
from cardwright.compiler.translation.translator import Translator
from cardwright.core.formats import Schema

_CODE = re.compile(r"[#a-z0-9_./-]+|#\w+|\w+\(.*\)|https?://\S+|.")
"""An id, a file, a colour or a sign, which no player reads as a word."""
_FORMS = "Not printed. List every form of the keyword that cards use, with commas between, to have each set in bold."


def is_private(schema: Schema) -> bool:
    return not schema.get("printed", True) and not schema.get("published")


class DefinitionTranslator:
    def __init__(self, game: Game, translator: Translator) -> None:
        self._game, self._translator = game, translator

    def _say(self, context: str, text: str, *path: str) -> str:
        return self._translator.plain(context, text, self._game.document.span(*path))

    def game(self) -> Game:
        game, language = self._game, self._translator.catalogue.language
        about = ("name", "description", "credit", "playing_time")
        said = {name: self._say(f"game/{name}", getattr(game, name), name) for name in about}
        self._vocabularies = {
            name: {value: self._facts(name, value, facts) for value, facts in entries.items()}
            for name, entries in game.vocabularies.items()
        }
        return structs.replace(
            game,
            language=language,
            fonts=game.fonts | game.languages.get(language, {}).get("fonts", {}),
            vocabularies=self._vocabularies,
            types={name: self._type(each) for name, each in game.types.items()},
            icons={
                name: structs.replace(each, text=self._say(f"icon/{name}/name", each.text, "icons", name))
                for name, each in game.icons.items()
            },
            keywords={name: self._keyword(each) for name, each in game.keywords.items()},
            **said,
        )

    def _facts(self, vocabulary: str, value: str, facts: dict[str, Any]) -> dict[str, Any]:
        return {
            name: self._say(f"vocabulary/{vocabulary}/{value}/{name}", fact, "vocabularies", vocabulary, value, name)
            if isinstance(fact, str) and (name in ("name", "description") or not _CODE.fullmatch(fact))
            else fact
            for name, fact in facts.items()
        }

    def _keyword(self, keyword: Keyword) -> Keyword:
        """Its reminder is markup, and follows once the cards have their names."""
        at = ("keywords", keyword.id)
        name = self._say(f"keyword/{keyword.id}/name", keyword.name, *at, "name")
        source, span = ", ".join((keyword.name, *keyword.forms)), self._game.document.key_span(*at)
        entry = self._translator.find(Message(f"keyword/{keyword.id}/forms", source, "forms", span, _FORMS))
        forms = [name, *(re.split(r"\s*[,،、，]\s*", entry.text) if entry else ())]
        # A verb starts a sentence with a capital, and has none further on.
        capitals = (each[0].upper() + each[1:] for each in forms if each)
        forms = [*forms, *capitals, *(keyword.forms if name == keyword.name else ())]
        return structs.replace(keyword, name=name, forms=tuple(filter(None, dict.fromkeys(forms))))

    def _type(self, card_type: CardType) -> CardType:
        at = ("types", card_type.id)
        name, description = (
            self._say(f"type/{card_type.id}/{each}", getattr(card_type, each), *at, each)
            for each in ("name", "description")
        )
        fields = {key: self._field(key, schema, is_labelled=True) for key, schema in card_type.fields.items()}
        properties = card_type.schema["properties"] | fields
        properties["type"] = properties["type"] | {"enumNames": [name]}
        schema = card_type.schema | {"properties": properties}
        return structs.replace(card_type, name=name, description=description, fields=fields, schema=schema)

    def _field(self, name: str, schema: Any, *, is_labelled: bool = False) -> Any:
        if not isinstance(schema, dict) or is_private(schema):
            return schema
        at, new = ("fields", name.partition(".")[0]), dict(schema)
        if is_labelled:
            new["title"] = self._say(f"field/{name}/name", schema.get("title") or title_of(name.split(".")[-1]), *at)
        if (is_labelled or "vocabulary" in schema) and isinstance(about := schema.get("description"), str):
            new["description"] = self._say(f"field/{name}/description", about, *at)
        if entries := self._vocabularies.get(schema.get("vocabulary", "")):
            new["enumNames"] = [each["name"] for each in entries.values()]
            new["enumDescriptions"] = [each.get("description", each["name"]) for each in entries.values()]
        elif any(isinstance(each, str) and len(each) > 1 for each in schema.get("enum", ())):
            names = map(str, schema.get("enumNames") or schema["enum"])
            new["enumNames"] = [self._say(f"field/{name}/value", each, *at) if each[1:] else each for each in names]
        if isinstance(members := schema.get("properties"), dict):
            new["properties"] = {
                key: self._field(f"{name}.{key}", each, is_labelled="text" not in members)
                for key, each in members.items()
            }
        for key in schema.keys() & {"anyOf", "oneOf"}:
            new[key] = [self._field(name, each) for each in schema[key]]
        return new | ({"items": self._field(name, schema["items"])} if "items" in schema else {})
