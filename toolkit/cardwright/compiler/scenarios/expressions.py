"""Evaluates a game's expressions over its cards."""

import copy
from collections.abc import Iterator, Mapping
from typing import Any

from jinja2 import Undefined

from cardwright.compiler.model.game import Game
from cardwright.compiler.model.source import Document, KeyPath
from cardwright.compiler.text.card_facts import Facts
from cardwright.core.diagnostic import Diagnostic, Span, located
from cardwright.core.errors import ContentError
from cardwright.core.messages import suggest
from cardwright.core.sandbox import Sandbox

_ALWAYS = ("id", "set", "effects", "words", "data")


class Expressions:
    def __init__(self, game: Game, facts: Mapping[str, Facts], found: list[Diagnostic]) -> None:
        self.facts, self._data, self._found = facts, game.data, found
        self._sandbox = Sandbox()
        self.names_read: dict[str, Span] = {}
        """Each name that an expression has read, and the first that did."""
        fields = {name for card_type in game.types.values() for name in card_type.schema["properties"]}
        self._known = sorted(fields.union(_ALWAYS, *facts.values()))

    def reporting_to(self, found: list[Diagnostic]) -> "Expressions":
        twin = copy.copy(self)
        twin._found = found
        return twin

    def fields_in(self, expression: str) -> tuple[str, ...]:
        return tuple(sorted(self._sandbox.names_in(expression)))

    def is_readable(self, expression: str, document: Document, at: KeyPath, *extra: str) -> bool:
        """Jinja takes a misspelt field as empty, which would quietly give the wrong answer for every card."""
        try:
            unknown = [name for name in self.fields_in(expression) if name not in (*self._known, *extra)]
        except ContentError as error:
            self._found.append(located(error, document.span(*at)))
            return False
        for name in self.fields_in(expression):
            self.names_read.setdefault(name, document.span(*at))
        for name in unknown:
            start = max(0, expression.find(name))
            span = document.text_span(at, start, start + len(name))
            hint = suggest(name, (*self._known, *extra), "use a field that game.yaml declares")
            self._found.append(Diagnostic("bad-definition", span, f"no card has a field `{name}`", hint))
        return not unknown

    def values(
        self, expression: str, cards: list[str], document: Document, at: KeyPath, **extra: Any
    ) -> dict[str, Any] | None:
        """The value for each card, or None after reporting the first that it fails on."""
        values = {}
        for card in cards:
            facts = {"data": self._data} | self.facts[card] | extra
            try:
                values[card] = self._sandbox.evaluate(expression, facts)
                if isinstance(values[card], Iterator):
                    # Filters such as `map` do their work only when read, and that must happen inside the sandbox.
                    values[card] = self._sandbox.evaluate(f"({expression}) | list", facts)
            except ContentError as error:
                message = f"for the card `{card}`, {error.message}"
                self._found.append(Diagnostic(error.rule, document.span(*at), message, error.hint))
                return None
        return values


def names_in(value: Any, depth: int = 3) -> list[str]:
    """An expression may give one name, a list of them, a list of such lists, or nothing."""
    if isinstance(value, list | tuple):
        return [name for item in value for name in names_in(item, depth - 1)] if depth else []
    return [] if isinstance(value, Undefined) or not value else [str(value)]
