"""Which cards create or name each other, and which decks and scenarios use them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from cardwright.outputs.figures.chart_fields import cards_named_in, item_schema, items_of
from cardwright.pack.cards import PackCard
from cardwright.pack.contents import Pack
from cardwright.pack.decks import PackDeck
from cardwright.pack.scenarios import PackScenario

Values = dict[str, Any]

# Ops are a game's own, so their English names are all that says which of them make a card.
_CREATING = re.compile(r"(?<![a-z])(create|summon|spawn|conjure|generate|make)s?(?![a-z])")


class Relations:
    """Each table is by a card's id."""

    def __init__(self, pack: Pack, cards: Mapping[str, PackCard]) -> None:
        self._cards, self._markup = cards, pack.markup
        self._types = {each.id: each.fields for each in pack.contents.types}
        self._keywords = {each.id: each.parameter or {} for each in pack.contents.keywords}
        self.creates: dict[str, list[str]] = defaultdict(list)
        self.created_by: dict[str, list[str]] = defaultdict(list)
        self.mentions: dict[str, list[str]] = defaultdict(list)
        self.mentioned_by: dict[str, list[str]] = defaultdict(list)
        self.decks: dict[str, list[tuple[PackDeck, int]]] = defaultdict(list)
        self.scenarios: dict[str, list[PackScenario]] = defaultdict(list)
        for card in cards.values():
            self._relate(card)
        for deck in pack.contents.decks:
            for card_id, copies in pack.deck_counts(deck).items():
                self.decks[card_id].append((deck, copies))
        for scenario in pack.contents.scenarios:
            for card_id in cards_named_in(scenario):
                self.scenarios[card_id].append(scenario)

    def _relate(self, card: PackCard) -> None:
        named = [pair for pair in self._named(card) if pair[0] in self._cards]
        created = {other for other, is_created in named if is_created}
        for other in dict.fromkeys(other for other, _ in named):
            if other in created:
                self.creates[card.id].append(other)
                self.created_by[other].append(card.id)
            elif other != card.id:
                self.mentions[card.id].append(other)
                self.mentioned_by[other].append(card.id)

    def _named(self, card: PackCard) -> Iterator[tuple[str, bool]]:
        for name, schema in self._types[card.type].items():
            kind = item_schema(schema).get("format")
            for item in items_of(card.get(name)):
                if isinstance(item, dict) and "effects" in item:
                    yield from ((other, False) for other in item.get("references", ()))
                    yield from self._in_effects(item["effects"], item, is_creating=False)
                elif isinstance(item, dict) and isinstance(item.get("text"), str):
                    runs = self._markup.get(item["text"], ())
                    yield from ((run.target, False) for run in runs if run.kind == "reference")
                elif kind == "card-id":
                    yield item, False
                elif kind == "keyword" and self._keywords[item["id"]].get("format") == "card-id":
                    yield item["value"], False

    def _in_effects(self, value: Any, rules: Values, is_creating: bool) -> Iterator[tuple[str, bool]]:
        if isinstance(value, list):
            for item in value:
                yield from self._in_effects(item, rules, is_creating)
        elif isinstance(value, dict):
            is_creating = bool(_CREATING.search(str(value["op"]).lower())) if "op" in value else is_creating
            yield from self._in_effects([item for key, item in value.items() if key != "op"], rules, is_creating)
        elif isinstance(value, str) and value in self._cards:
            # A word of the phrasebook may happen to be a card's id too.
            is_named = self._cards[value].name.casefold() in rules["plain"].casefold()
            if is_named or value in rules.get("references", ()):
                yield value, is_creating
