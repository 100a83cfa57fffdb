"""What a card's file means, so that two spellings of one value do not count as a change."""

from contextlib import suppress
from typing import Any

from cardwright.authoring.importing.names import key
from cardwright.compiler.model.card import Card
from cardwright.compiler.model.game import CardType, Game
from cardwright.compiler.model.source import Document, KeyPath, Mapping
from cardwright.compiler.sources.schema_queries import transform
from cardwright.compiler.sources.sets import GameCards
from cardwright.compiler.sources.validation import SchemaChecker
from cardwright.compiler.text.game_names import GameNames
from cardwright.compiler.text.keywords import read_keyword
from cardwright.core.diagnostic import Diagnostic, Severity
from cardwright.core.errors import ContentError
from cardwright.core.formats import Schema
from cardwright.core.sandbox import Sandbox


class CardValues:
    def __init__(self, game: Game, names: dict[str, str]) -> None:
        """`names` has each card's name by its id."""
        cards = {card_id: Card(card_id, "", name, {"name": name}, ()) for card_id, name in names.items()}
        self._game, self._sandbox, self._lexicon = game, Sandbox(), GameNames(GameCards(game, cards=cards))
        self._checkers = {name: SchemaChecker(each.schema, each.name) for name, each in game.types.items()}

    def read(self, document: Document, card_type: CardType) -> tuple[dict[str, Any], dict[str, str]]:
        """The fields, and each mistake with the `key` of the field that it is in."""
        found: list[Diagnostic] = []
        values = self._checkers[card_type.id].check(document, found)[0]
        entries = document.root.entries if found and isinstance(document.root, Mapping) else {}
        lines = {document.key_span(name).line: key(name) for name in entries}
        mistakes = {
            f"{each.message}; {each.hint}": lines.get(max(filter(each.span.line.__ge__, lines), default=0), "")
            for each in found
            if each.severity is Severity.ERROR
        }
        return values, mistakes

    def of(self, name: str, values: dict[str, Any], card_type: CardType) -> Any:
        """One field as a pack would hold it, with its default if it is left out."""
        schema = card_type.schema["properties"].get(name, {})
        if name not in values:
            return self.default(name, values, card_type)

        def resolved(value: Any, field: Schema, _: KeyPath) -> Any:
            with suppress(ContentError):
                if isinstance(value, str) and field.get("format") == "keyword":
                    return read_keyword(value, card_type.id, self._lexicon).text
                if isinstance(value, str) and field.get("format") == "card-id":
                    return self._lexicon.card_id(value)
            return value

        return transform(values[name], schema, resolved)

    def default(self, name: str, values: dict[str, Any], card_type: CardType) -> Any:
        """The defaults that follow the game or the card's other fields."""
        if (expression := card_type.fields.get(name, {}).get("default_from")) is None:
            return {"copies": 1, "license": self._game.license, "artist": self._game.artist}.get(name) or None
        with suppress(ContentError):
            others = {field: value for field, value in values.items() if field != name}
            return self._sandbox.evaluate(str(expression), {"data": self._game.data, **others})
        return None
