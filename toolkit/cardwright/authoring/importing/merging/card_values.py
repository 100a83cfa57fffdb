"""What a card's file means, so that two spellings of one value do not count as a change."""

from contextlib import suppress
from typing import Any

from cardwright.authoring.importing.names import key
from cardwright.authoring.yaml.editing import parse
from cardwright.authoring.yaml.writing import to_yaml
from cardwright.compiler.model.card import Card
from cardwright.compiler.model.game import CardType, Game
from cardwright.compiler.model.source import Document, KeyPath, Mapping
from cardwright.compiler.sources.schema_queries import transform
from cardwright.compiler.sources.sets import GameCards
from cardwright.compiler.sources.validation import SchemaChecker
from cardwright.compiler.text.game_names import GameNames
from cardwright.compiler.text.keywords import read_keyword
from cardwright.core import limits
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

    def read_text(self, text: str, card_type: CardType) -> tuple[dict[str, Any], dict[str, str]]:
        found: list[Diagnostic] = []
        if len(text.encode()) > limits.CARD_BYTES:
            return {}, {f"this card has more than {limits.CARD_BYTES:,} bytes, which is the limit; shorten it": ""}
        document = parse(text, found)
        if found or not document or not isinstance(document.root, Mapping):
            return {}, {f"{each.message}; {each.hint}": "" for each in found}
        return self.read(document, card_type)

    def replaced(self, fields: dict[str, Any], values: dict[str, Any], card_type: CardType) -> dict[str, Any]:
        """`fields` as they would be read with `values` in their place. None leaves a field out."""
        given = {name: value for name, value in values.items() if value is not None}
        read = self.read_text(to_yaml(given) or "{}", card_type)[0] or given
        kept = {name: value for name, value in fields.items() if name not in values}
        return kept | {name: value for name, value in read.items() if name in values}

    def are_same(self, name: str, one: dict[str, Any], other: dict[str, Any], card_type: CardType) -> bool:
        return one.get(name) == other.get(name) or self.of(name, one, card_type) == self.of(name, other, card_type)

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
