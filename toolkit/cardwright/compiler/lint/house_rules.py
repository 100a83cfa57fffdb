"""Runs a game's house rules, after trying each against its own examples."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import islice
from typing import Any

from msgspec import json, structs

from cardwright.compiler.lint.registry import Finding, Rule, all_rules
from cardwright.compiler.lint.text_scanning import TextProblem, placed
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.card import Card, Printing
from cardwright.compiler.model.source import Document
from cardwright.compiler.sources.lint_config import HouseRule
from cardwright.compiler.sources.sets import GameCards
from cardwright.compiler.text.card_facts import Facts, card_facts, place_of
from cardwright.compiler.text.card_text import CardTextParser
from cardwright.core import limits
from cardwright.core.diagnostic import Diagnostic, Severity, located
from cardwright.core.errors import ContentError
from cardwright.core.messages import suggest
from cardwright.core.sandbox import Sandbox

_WHOLE_GAME = {"cards", "all_effects"}


def _world_of(loaded: LoadedGame, cards: Mapping[str, Facts]) -> Facts:
    """What expressions can read besides the card under test."""
    return {
        "data": loaded.game.data,
        "vocabularies": loaded.game.vocabularies,
        "cards": list(cards.values()),
        "by_id": dict(cards),
        "all_effects": [effect | {"source": card["id"]} for card in cards.values() for effect in card["effects"]],
    }


def house_rule(name: str, house: HouseRule) -> Rule:
    flags, allows = (
        [json.format(json.encode(each), indent=0).decode() for each in kind] for kind in (house.flags, house.allows)
    )
    return Rule(name, Severity(house.severity), house.reason, None, flags, allows)


class HouseRules:
    def __init__(self, loaded: LoadedGame) -> None:
        self._loaded, self._document, self._sandbox = loaded, loaded.lint_config.document, Sandbox()
        self._sandbox.time.extend(limits.HOUSE_RULE_SECONDS_FOR_A_CARD * len(loaded.facts))
        self._rules = loaded.lint_config.settings.rules
        self.names = self._rules.keys() - all_rules()
        self.clashes = [
            self._mistake(f"`{name}` is one of Cardwright's own rules", "give yours another name", name)
            for name in self._rules
            if name not in self.names
        ]

    def run(self, name: str) -> tuple[list[Finding], list[Diagnostic]]:
        """What a rule finds, and the mistakes in the rule itself. One that fails its examples cannot be trusted."""
        mistakes: list[Diagnostic] = []
        try:
            self._try_examples(name, self._rules[name], mistakes)
            return [] if mistakes else list(self._findings(self._rules[name])), mistakes
        except ContentError as error:
            return [], [*mistakes, located(error, self._document.key_span("rules", name))]

    def _mistake(self, message: str, hint: str, *path: str | int) -> Diagnostic:
        return Diagnostic("bad-definition", self._document.key_span("rules", *path), message, hint)

    def _offences(self, house: HouseRule, world: Facts, card: Facts | None) -> Iterator[dict[str, Any]]:
        """The values with which `when` is true."""
        if card and house.types is not None and card["type"] not in house.types:
            return
        values = world | (card or {})
        items = self._sandbox.evaluate(f"({house.each}) | list", values) if house.each else [None]
        for index, item in enumerate(items):
            tried = values | {"it": item, "index": index} if house.each else values
            for name, expression in house.let.items():
                tried = tried | {name: self._sandbox.evaluate(expression, tried)}
            if self._sandbox.evaluate(house.when, tried):
                yield tried

    @cached_property
    def _world(self) -> Facts:
        loaded = self._loaded
        cards = {name: loaded.facts.get(name) or card_facts(parsed) for name, parsed in loaded.parsed_cards.items()}
        return _world_of(loaded, cards)

    def _findings(self, house: HouseRule) -> Iterator[Finding]:
        loaded = self._loaded
        expressions = filter(None, (house.when, house.each, *house.let.values()))
        sees_all = any(self._sandbox.names_in(each) & _WHOLE_GAME for each in expressions)
        most = limits.FINDINGS_IN_A_FILE * (1 if house.scope == "card" else 1 + len(loaded.facts))
        for card in loaded.facts.values() if house.scope == "card" else [None]:
            document = loaded.collection.cards[card["id"]].document if card else loaded.game.document
            for values in islice(self._offences(house, self._world, card), most):
                if not (sees_all and self._may_be_explained(card["name"] if card else str(values.get("it")))):
                    is_guess = bool(house.unsure and self._sandbox.evaluate(house.unsure, values))
                    yield structs.replace(self._finding(house, values, document), is_guess=is_guess)

    def _may_be_explained(self, subject: str) -> bool:
        """Whether a card that could not be read whole mentions the subject, and so may be what the rule misses."""
        return any(subject.casefold() in text for text in self._texts_of_broken_cards)

    @cached_property
    def _texts_of_broken_cards(self) -> list[str]:
        loaded = self._loaded
        paths = (path for card_id, path in loaded.collection.paths.items() if card_id not in loaded.facts)
        return [source.text.casefold() for path in paths if (source := loaded.files.sources.get(path))]

    def _finding(self, house: HouseRule, values: dict[str, Any], document: Document) -> Finding:
        message, hint, at = (self._sandbox.write(text, values) for text in (house.message, house.hint, house.at))
        if not at and (place := place_of(values.get("it"))):
            passage, start, end = place
            return placed(TextProblem(start, end, message, hint), passage)
        return Finding(
            document.span(*(int(step) if step.isdecimal() else step for step in (at or "name").split("."))),
            message,
            hint,
        )

    def _try_examples(self, name: str, house: HouseRule, mistakes: list[Diagnostic]) -> None:
        for kind, examples in (("flags", house.flags), ("allows", house.allows)):
            for index, example in enumerate(examples):
                world, card = self._example_world(example, (name, kind, index), mistakes)
                subject = card if house.scope == "card" else None
                offences = list(islice(self._offences(house, world, subject), limits.FINDINGS_IN_A_FILE))
                for values in offences:
                    for text in (house.message, house.hint, house.at):
                        self._sandbox.write(text, values)
                if bool(offences) != (kind == "flags"):
                    verb = "flags" if offences else "does not flag"
                    message, hint = f"`{name}` {verb} this example", "correct the rule or the example"
                    mistakes.append(self._mistake(message, hint, name, kind, index))

    def _example_world(
        self, example: dict[str, Any], path: tuple[str | int, ...], mistakes: list[Diagnostic]
    ) -> tuple[Facts, Facts]:
        """An example is a game of its own, so that no change to a real card can break it."""
        game, collection = self._loaded.game, GameCards(self._loaded.game)
        own = {name: value for name, value in example.items() if name not in ("with", "given")}
        for index, fields in enumerate((own, *example.get("with", ()))):
            if not (card_type := game.types.get(str(fields["type"]))):
                raise ContentError(
                    "bad-definition",
                    f"an example has the type `{fields['type']}`",
                    suggest(str(fields["type"]), game.types),
                )
            name = str(fields.get("name", f"Example {index + 1}"))
            card_id = name.lower().replace(" ", "-")
            defaults = {field: schema["default"] for field, schema in card_type.fields.items() if "default" in schema}
            printing = Printing("", card_id, {}, None, self._document)
            collection.cards[card_id] = Card(
                card_id, card_type.id, name, defaults | fields | {"name": name}, (printing,)
            )
            collection.paths[card_id] = ""
        in_text: list[Diagnostic] = []
        reader = CardTextParser(collection, in_text, self._loaded.text_parser.phrasebook)
        cards = {card.id: card_facts(reader.read(card)) for card in collection.cards.values()}
        mistakes += (self._mistake(f"in this example, {each.message}", each.hint, *path) for each in in_text)
        return _world_of(self._loaded, cards) | example.get("given", {}), next(iter(cards.values()))
