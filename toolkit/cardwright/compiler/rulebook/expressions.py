"""Fills in a rulebook's {{ expressions }} from the game's definition and its cards."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from jinja2 import StrictUndefined, Undefined

from cardwright.compiler.model.game import Game
from cardwright.compiler.model.source import Source
from cardwright.compiler.rulebook.excerpts import Excerpt
from cardwright.compiler.text.card_facts import Facts
from cardwright.core import limits
from cardwright.core.diagnostic import Diagnostic, located
from cardwright.core.errors import ContentError
from cardwright.core.languages import with_decimal_sign
from cardwright.core.messages import listed, shortened, suggest
from cardwright.core.sandbox import Sandbox
from cardwright.pack.decks import PackDeckLimits
from cardwright.pack.json_form import to_json

MOST_EXPRESSIONS = 2_000

_EXPRESSION = re.compile(r"\\.|\{\{(?P<expression>[^{}]*)\}\}")
_HYPHENATED_ID = re.compile(r"\bcards\.(\w+-[\w-]+)")
_MARKUP = re.compile(r"[\\*~`{}\[\]]")
_ALREADY_REPORTED = object()
"""Stands for a card or a file that has a mistake of its own."""


class _Reported(ContentError):
    def __init__(self) -> None:
        super().__init__("bad-reference", "", "")


class _StrictSandbox(Sandbox):
    """A frame may read a field that a card lacks. A book that did so would print a gap where a number was."""

    def __init__(self) -> None:
        super().__init__()
        self.undefined = StrictUndefined

    def getattr(self, obj: Any, attribute: str) -> Any:
        return _present(super().getattr(obj, attribute), attribute, obj)

    def getitem(self, obj: Any, argument: Any) -> Any:
        return _present(super().getitem(obj, argument), argument, obj)


def _present(value: Any, name: object, holder: Any) -> Any:
    if value is _ALREADY_REPORTED:
        raise _Reported
    if isinstance(value, Undefined):
        typed, known = shortened(str(name)), [str(key) for key in holder] if isinstance(holder, dict) else []
        hint = suggest(typed, known, "correct the name, or declare it")
        raise ContentError("bad-reference", f"this expression reads `{typed}`, and there is no such value", hint)
    return value


def book_values(
    game: Game, card_ids: Iterable[str], facts: Mapping[str, Facts], deck: PackDeckLimits | None, has_deck_file: bool
) -> Facts:
    """`deck` is the game's deck limits; None if it has none, or they cannot be read."""
    cards: Facts = dict.fromkeys(card_ids, _ALREADY_REPORTED)
    cards |= facts
    values: Facts = {
        "game": {"name": game.name, "version": game.version, "playing_time": game.playing_time},
        "data": game.data,
        "cards": cards,
    }
    if deck:
        values["deck"] = {"slots": to_json(deck)["slots"], "limits": {each.cards: each.most for each in deck.limits}}
    elif has_deck_file:
        values["deck"] = _ALREADY_REPORTED
    return values


class ExpressionFiller:
    def __init__(self, values: Facts, language: str, found: list[Diagnostic]) -> None:
        self._values, self._language, self._found = values, language, found
        self._sandbox, self._count = _StrictSandbox(), 0

    def fill(self, excerpt: Excerpt, source: Source) -> Excerpt:
        parts, at = [], 0
        for match in _EXPRESSION.finditer(excerpt.text):
            if match["expression"] is None:
                continue
            try:
                text = self._write(match["expression"].strip())
            except ContentError as error:
                text = "0"  # Nothing is built, and a number sets off no other rule.
                if not isinstance(error, _Reported):
                    self._found.append(located(error, excerpt.span(source, *match.span())))
            parts += [excerpt.part(at, match.start()), Excerpt.standing_for(text, *excerpt.extent(*match.span()))]
            at = match.end()
        return Excerpt.joined([*parts, excerpt.part(at)])

    def _write(self, expression: str) -> str:
        self._count += 1
        if self._count == MOST_EXPRESSIONS + 1:
            raise ContentError("too-large", f"the rulebook has more than {MOST_EXPRESSIONS:,} expressions", "use fewer")
        if self._count > MOST_EXPRESSIONS:
            raise _Reported
        if hyphenated := _HYPHENATED_ID.search(expression):
            hint = f"an id with a hyphen goes in brackets and quotes: cards['{hyphenated[1]}']"
            raise ContentError("bad-reference", "this hyphen is read as a minus sign", hint)
        for name in sorted(self._sandbox.names_in(expression)):
            _present(self._values.get(name, StrictUndefined()), name, self._values)
        return _as_markup(self._sandbox.evaluate(expression, self._values), self._language)


def _as_markup(value: Any, language: str) -> str:
    if isinstance(value, float):
        value = with_decimal_sign(f"{value:.12g}", language)
    if isinstance(value, bool) or not isinstance(value, int | str) or not (text := " ".join(str(value).split())):
        parts = f"name one of its parts: {listed(value)}" if isinstance(value, dict) and value else ""
        hint = parts or "name a single value; a list can be joined with `| join(', ')`"
        raise ContentError("bad-template", "this expression gives neither a number nor any text", hint)
    if len(text) > limits.TEXT_CHARACTERS:
        message = f"this expression gives more than {limits.TEXT_CHARACTERS:,} characters"
        raise ContentError("too-large", message, "make it give less")
    return _MARKUP.sub(r"\\\g<0>", text)
