"""Reads one card's file against the schema of its type."""

from contextlib import suppress
from typing import Any

from cardwright.compiler.model.card import Card, Printing
from cardwright.compiler.model.game import CardType, Game
from cardwright.compiler.model.source import Document, KeyPath, Mapping, Scalar
from cardwright.compiler.sources.art import ArtFinder
from cardwright.compiler.sources.builtin_schemas import builtin_schema
from cardwright.compiler.sources.validation import SchemaChecker
from cardwright.compiler.sources.values import fold
from cardwright.core.diagnostic import Diagnostic, located
from cardwright.core.errors import ContentError
from cardwright.core.formats import Schema
from cardwright.core.messages import listed, nearest, suggest
from cardwright.core.sandbox import Sandbox


class CardReader:
    def __init__(self, game: Game) -> None:
        self._game, self._sandbox = game, Sandbox()
        self._types = {fold(spelling): each for each in game.types.values() for spelling in (each.name, each.id)}
        owners: dict[str, list[str]] = {}
        for card_type in game.types.values():
            for field in card_type.fields:
                owners.setdefault(fold(field), []).append(card_type.id)
        self._checkers = {name: SchemaChecker(each.schema, each.name, owners) for name, each in game.types.items()}
        self._untyped = SchemaChecker(_any_type(game), "card")

    def read(
        self, card_id: str, set_id: str, document: Document, art: ArtFinder, found: list[Diagnostic]
    ) -> tuple[Card | None, bool]:
        """The card, and whether it is valid. An invalid one keeps its valid fields, so that they are still checked."""
        card_type, is_stated = self._type_of(document, found)
        if card_type is None:
            self._untyped.check(document, found)
            return None, False
        if not is_stated:
            document = _with_type(document, card_type.id)
        fields, document, wrong = self._checkers[card_type.id].check(document, found)
        for path in wrong:
            _discard(fields, path)
        if not wrong:
            self._fill_computed_defaults(fields, card_type, document, found)
        try:
            picture = art.find(card_id, fields.get("art"))
        except ContentError as error:
            found.append(located(error, document.span("art")))
            picture = None
        printing = Printing(set_id, card_id, {}, picture, document)
        return Card(card_id, card_type.id, fields.get("name", card_id), fields, (printing,)), is_stated and not wrong

    def _type_of(self, document: Document, found: list[Diagnostic]) -> tuple[CardType | None, bool]:
        """The card's type, or the best guess at it; and whether the file states it correctly."""
        keys = document.root.entries if isinstance(document.root, Mapping) else {}
        key = next((key for key in keys if fold(key) == "type"), None)
        node = keys[key][1] if key else None
        typed = node.text if isinstance(node, Scalar) else ""
        if card_type := self._types.get(fold(typed)):
            return card_type, True
        names = list(self._game.types)
        if key and typed:
            message = f"{self._game.name} has no card type `{typed}`"
            found.append(Diagnostic("unknown-value", document.span(key), message, suggest(typed, names)))
            return self._game.types.get(nearest(typed, names) or ""), False
        if node and not isinstance(node, Scalar):
            hint = f"write {listed(names)} straight after the colon"
            found.append(Diagnostic("bad-value", document.span(key or ""), "a card has just one `type`", hint))
        elif not document.doubts("type") and not any(
            nearest(each, ["type"]) for each in keys if each != key and each not in self._untyped.schema["properties"]
        ):
            hint = f"add `type:` followed by {listed(names)}"
            found.append(Diagnostic("missing-field", document.key_span(key or ""), "this card needs `type`", hint))
        return None, False

    def _fill_computed_defaults(
        self, fields: dict[str, Any], card_type: CardType, document: Document, found: list[Diagnostic]
    ) -> None:
        for name, schema in card_type.fields.items():
            if name in fields or "default_from" not in schema:
                continue
            try:
                value = self._sandbox.evaluate(str(schema["default_from"]), {"data": self._game.data, **fields})
                if value is not None and not self._checkers[card_type.id].allows(name, value):
                    raise ContentError(
                        "bad-template", f"it gives `{value}`", "make it give a value that the field allows"
                    )
            except ContentError as error:
                message = f"the default of `{name}` fails for {document.source.path}: {error.message}"
                span = self._game.document.span("fields", name, "default_from")
                found.append(Diagnostic(error.rule, span, message, error.hint, related=(document.source.path,)))
            else:
                fields.update({} if value is None else {name: value})


def _discard(fields: dict[str, Any], path: KeyPath) -> None:
    """Drops the innermost field that holds a wrong value, so that one bad trigger does not hide the abilities' text."""
    last = max((index for index, step in enumerate(path) if isinstance(step, str)), default=None)
    holder: Any = fields
    with suppress(KeyError, IndexError, TypeError):  # An outer field may have gone already.
        for step in path[:last]:
            holder = holder[step]
        if last is not None:
            del holder[path[last]]


def _any_type(game: Game) -> Schema:
    """What can be checked of a card whose type is unknown."""
    fields: Schema = {name: {} for card_type in game.types.values() for name in card_type.fields}
    properties: Schema = fields | builtin_schema("card") | {"type": {}}
    return {"type": "object", "additionalProperties": False, "required": ["name"], "properties": properties}


def _with_type(document: Document, type_id: str) -> Document:
    root = document.root
    assert isinstance(root, Mapping)
    entries = {
        name: (key, Scalar(node.start, node.end, type_id) if fold(name) == "type" else node)
        for name, (key, node) in root.entries.items()
    }
    return Document(document.source, Mapping(root.start, root.end, entries), document.doubtful)
