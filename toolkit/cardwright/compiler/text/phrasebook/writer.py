"""Runs a phrasebook backwards: a meaning in, and out the house sentences that say it. It knows no language."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec import Struct

from cardwright.compiler.text.phrasebook.grammar import BUILT_IN_SLOTS, START, Gap, Word, Wording, placeholder
from cardwright.compiler.text.phrasebook.parser import Parser
from cardwright.core.rich_text import Effect

_MOST_KEPT = 4
_IDLE_GAP_COST = 3.0
"""A gap that adds nothing to the meaning could be filled with anything, so a wording without one is better."""
_ANYTHING = object()


class Written(Struct, frozen=True):
    """One phrase, with what fills its gaps."""

    slot: str
    pattern: str
    """Empty for a number or a card."""
    value: Any
    parts: "tuple[Word | Written, ...]"
    cost: float = 0.0

    @property
    def words(self) -> tuple[Word, ...]:
        return tuple(word for part in self.parts for word in ((part,) if isinstance(part, Word) else part.words))


WordCost = Callable[[Word | Written, Word | Written | None], float]
"""How unwelcome a word or a filled gap is, given what stands before it in its phrase."""


def house_sentences(parser: Parser, effects: Sequence[Effect], cost: WordCost = lambda *_: 0.0) -> list[Written]:
    """The cheapest first, and of equals the first in the phrasebook. Each parses back into exactly these effects."""
    found = _Writer(parser, cost).slot(START, list(effects))
    return [each for each in found if parser.effects_of_keys(tuple(word.key for word in each.words)) == tuple(effects)]


class _Writer:
    def __init__(self, parser: Parser, cost: WordCost) -> None:
        self._parser, self._cost = parser, cost
        self._memo: dict[tuple[str, str], list[Written]] = {}

    def slot(self, name: str, value: Any) -> list[Written]:
        value = value[0] if isinstance(value, list) and len(value) == 1 else value
        if name in BUILT_IN_SLOTS:
            words = self._built_in(name, value)
            return [Written(name, "", value, words)] if words else []
        key = (name, repr(value))
        if key not in self._memo:
            self._memo[key] = []  # A phrase that only passes its own slot's value on must not lead back here for ever.
            found = [
                each
                for phrase in self._parser.phrasebook.slots[name].phrases
                for values in ([{}] if value is _ANYTHING else _bindings(phrase.meaning, value))
                for wording in self._parser.wordings(phrase)
                for each in self._wording(Written(name, phrase.pattern, value, ()), wording, values)
            ]
            self._memo[key] = _cheapest(found)
        return self._memo[key]

    def _wording(self, blank: Written, wording: Wording, values: dict[str, Any]) -> list[Written]:
        gaps = {part.name for part in wording if isinstance(part, Gap)}
        if any((name in gaps) == (value is None) for name, value in values.items()):
            return []
        drafts = [blank]
        for part in wording:
            fillers: Sequence[Word | Written] = (
                [part] if isinstance(part, Word) else self.slot(part.slot, values.get(part.name, _ANYTHING))
            )
            extra = _IDLE_GAP_COST if isinstance(part, Gap) and part.name not in values else 0.0
            drafts = _cheapest([self._with(draft, filler, extra) for draft in drafts for filler in fillers])
        return drafts

    def _with(self, draft: Written, part: Word | Written, extra: float) -> Written:
        cost = draft.cost + extra + self._cost(part, draft.parts[-1] if draft.parts else None)
        cost += part.cost if isinstance(part, Written) else 0.0
        return Written(draft.slot, draft.pattern, draft.value, (*draft.parts, part), cost)

    def _built_in(self, name: str, value: Any) -> tuple[Word, ...]:
        if name == "card":
            card_name = self._parser.card_names.get(value) if isinstance(value, str) else None
            return (Word(f"[[{card_name}]]", f"[[{value}]]"),) if card_name else ()
        if type(value) is not int or (name != "signed" and value < (2 if name == "several" else 0)):
            return ()
        texts = ["-" if value < 0 else "+"] * (name == "signed") + [str(abs(value))]
        return tuple(Word(text, text) for text in texts)


def _cheapest(found: list[Written]) -> list[Written]:
    return sorted(found, key=lambda each: each.cost)[:_MOST_KEPT]


def _bindings(meaning: Any, value: Any) -> Iterator[dict[str, Any]]:
    """Undoes `fill`: each way to fill a meaning's placeholders that gives the value. None is a gap left unsaid."""
    if name := placeholder(meaning):
        yield {name: value}
    elif isinstance(meaning, list):
        yield from _list_bindings(meaning, value if isinstance(value, list) else [value])
    elif not isinstance(meaning, dict):
        yield from [{}] if meaning == value else []
    elif isinstance(value, dict) and value.keys() <= meaning.keys():
        found: list[dict[str, Any]] = [{}]
        for key, part in meaning.items():
            found = [so_far | more for so_far in found for more in _bindings(part, value.get(key))]
        yield from found


def _list_bindings(meanings: list[Any], items: list[Any]) -> Iterator[dict[str, Any]]:
    if not meanings:
        yield from [] if items else [{}]
        return
    for size in range(len(items) + 1) if placeholder(meanings[0]) else [1] if items else []:
        value = None if size == 0 else items[0] if size == 1 else items[:size]
        for first in _bindings(meanings[0], value):
            yield from (first | rest for rest in _list_bindings(meanings[1:], items[size:]))
