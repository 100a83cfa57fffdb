"""Reads a scenario's actions, tests and triggers, and checks the roles, cards and tags that they name."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from cardwright.compiler.model.scenario import Op, Role, ScenarioTerms
from cardwright.compiler.model.source import Document, KeyPath
from cardwright.compiler.scenarios.expressions import Expressions
from cardwright.compiler.sources.builtin_schemas import builtin_schema
from cardwright.compiler.text.game_names import GameNames
from cardwright.core.diagnostic import Diagnostic, located
from cardwright.core.errors import ContentError
from cardwright.core.formats import Schema
from cardwright.core.messages import suggest

_COMPARISONS = ("count", "rounds", "counter")
_WALKS = ("wander", "hunt")


def op_lists() -> dict[str, Schema]:
    """The schemas of the three kinds of list that hold ops."""
    sections = builtin_schema("scenario")["properties"]
    homes = {"actions": ("setup", "do"), "moves": ("behaviour", "do"), "tests": ("win", "when")}
    return {name: sections[section]["items"]["properties"][key] for name, (section, key) in homes.items()}


@cache
def op_schemas() -> dict[str, Schema]:
    """The schema of each action, move and test, by its name."""
    cases = (case for each in op_lists().values() for case in each["items"]["allOf"])
    return {case["if"]["properties"]["op"]["const"]: case["then"] for case in cases}


def places_named(op: Op) -> list[tuple[str, KeyPath]]:
    """The tags of regions and cells that an op needs, and where each was typed."""
    named = [(tag, (*op.at, "in", index)) for index, tag in enumerate(op.fields.get("in", ()))]
    return named + [(op.fields[field], (*op.at, field)) for field in ("start", "spot") if field in op.fields]


class OpReader:
    def __init__(
        self,
        document: Document,
        terms: ScenarioTerms,
        lexicon: GameNames,
        expressions: Expressions,
        found: list[Diagnostic],
    ) -> None:
        self._document, self._terms, self._lexicon = document, terms, lexicon
        self._expressions, self._found = expressions, found

    def read(self, entry: dict[str, Any], at: KeyPath) -> Op:
        name, schemas = entry["op"], op_schemas().get(entry["op"], {}).get("properties", {})
        defaults = {field: schema["default"] for field, schema in schemas.items() if "default" in schema}
        fields = defaults | {field: value for field, value in entry.items() if field not in ("op", "where")}
        if "role" in entry and self._is_known(entry["role"], self._terms.roles, (*at, "role"), "role", "roles"):
            fields["cards"] = self._cards(entry, self._terms.roles[entry["role"]], at)
        if "edge" in entry:
            self._is_known(entry["edge"], self._terms.edges, (*at, "edge"), "edge tag", "edges")
        op = Op(name, fields, at)
        for tag, place in places_named(op):
            if place[-1] == "spot":
                self._is_known(tag, self._terms.cells, place, "cell tag", "cells")
            else:
                self._is_known(tag, self._terms.regions | self._terms.cells, place, "region or cell tag", "regions")
        self._check_companions(entry, at)
        return op

    def _is_known(self, name: str, known: Iterable[str], at: KeyPath, kind: str, section: str) -> bool:
        if name in known:
            return True
        path = self._terms.document.source.path
        hint = suggest(name, known, f"declare it under `{section}` in {path}")
        message = f"the game has no {kind} `{name}`"
        self._found.append(Diagnostic("bad-reference", self._document.span(*at), message, hint, related=(path,)))
        return False

    def _cards(self, entry: dict[str, Any], role: Role, at: KeyPath) -> list[str]:
        cards = list(role.pieces)
        if "cards" in entry:
            named = {self._card(name, role, (*at, "cards", index)) for index, name in enumerate(entry["cards"])}
            cards = [card for card in cards if card in named]
        if "where" in entry and self._expressions.is_readable(entry["where"], self._document, (*at, "where")):
            values = self._expressions.values(entry["where"], cards, self._document, (*at, "where")) or {}
            cards = [card for card, passes in values.items() if passes]
        return cards

    def _card(self, name: str, role: Role, at: KeyPath) -> str | None:
        try:
            card = self._lexicon.card_id(name)
        except ContentError as error:
            self._found.append(located(error, self._document.span(*at)))
            return None
        # A card with a mistake of its own has no role yet, and that mistake is already reported.
        if card not in role.pieces and card in self._expressions.facts:
            why = "is banned" if card in self._lexicon.game.banned else f"does not have the role `{role.id}`"
            hint = suggest(card, role.pieces, "name another card, or another role")
            self._found.append(Diagnostic("bad-reference", self._document.span(*at), f"`{name}` {why}", hint))
        return card

    def _check_companions(self, entry: dict[str, Any], at: KeyPath) -> None:
        """Fields that mean nothing without another."""
        name = entry["op"]
        needs = {"cards": "role", "where": "role"} | ({"edge": "table", "table": "edge"} if name in _WALKS else {})
        missing = [(f"`{field}` needs `{other}` beside it", other) for field, other in needs.items() if field in entry]
        if name in _COMPARISONS and "at_most" not in entry:
            missing.append(("this test needs `at_least` or `at_most`", "at_least"))
        for message, field in missing:
            if field not in entry:
                self._found.append(Diagnostic("missing-field", self._document.span(*at), message, f"add `{field}:`"))
