"""Parses a house sentence into its effects.

This is a memoised top-down parser. A generated LALR one would refuse the overlapping phrases that designers write.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import Any

from msgspec import Struct

from cardwright.compiler.text.phrasebook.grammar import (
    BUILT_IN_SLOTS,
    START,
    Gap,
    Phrase,
    Phrasebook,
    Word,
    Wording,
    fill,
    keys_of,
)
from cardwright.compiler.text.sentences import words_of
from cardwright.core.rich_text import Effect, Token

LONGEST_SENTENCE = 80

Keys = tuple[str, ...]
Used = tuple[tuple[str, str], ...]
"""The slot and pattern of each phrase in a sentence."""


class _Match(Struct):
    value: Any
    used: Used
    effects_at: tuple[tuple[int, int], ...] = ()


_Matches = dict[int, _Match]
"""The first match that ends at each position, so the phrasebook's order settles an ambiguity."""


class Parser:
    def __init__(self, phrasebook: Phrasebook, card_names: Mapping[str, str]) -> None:
        """`card_names` gives each card's name by its id, since a name is understood without brackets too."""
        self.phrasebook, self.card_names = phrasebook, card_names
        self.choices: dict[str, list[tuple[Wording, Phrase]]] = {
            name: [(each, phrase) for phrase in slot.phrases for each in self.wordings(phrase)]
            for name, slot in phrasebook.slots.items()
        }
        self.starting_with = cache(self._starting_with)
        self._matches: dict[Keys, _Match | None] = {}

    @cached_property
    def named(self) -> dict[Keys, str]:
        return {keys_of(words_of(name)): card_id for card_id, name in reversed(list(self.card_names.items()))}

    def wordings(self, phrase: Phrase) -> tuple[Wording, ...]:
        """With each `[[Card Name]]` keyed by the card's id, as it is in a card's text."""
        if "[[" not in phrase.pattern:
            return phrase.wordings
        return tuple(tuple(map(self._with_card_id, wording)) for wording in phrase.wordings)

    def _with_card_id(self, part: Word | Gap) -> Word | Gap:
        if isinstance(part, Gap) or not part.key.startswith("[["):
            return part
        return Word(part.text, f"[[{self.named.get(keys_of(words_of(part.key[2:-2])), part.key[2:-2])}]]")

    def _starting_with(self, slot: str, key: str) -> list[tuple[Wording, Phrase]]:
        """The slot's choices that can begin with a word."""

        def fits(first: Word | Gap) -> bool:
            if isinstance(first, Word):
                return first.key == key
            return first.slot in BUILT_IN_SLOTS or bool(self.starting_with(first.slot, key))

        return [choice for choice in self.choices[slot] if fits(choice[0][0])]

    def effects(self, tokens: Sequence[Token]) -> tuple[Effect, ...] | None:
        """None if this is not a house sentence."""
        return self.effects_of_keys(keys_of(tokens))

    def effects_of_keys(self, keys: Keys) -> tuple[Effect, ...] | None:
        match = self._match(keys)
        return None if match is None else tuple(match.value) if isinstance(match.value, list) else (match.value,)

    def phrases_in(self, tokens: Sequence[Token]) -> Used:
        return match.used if (match := self._match(keys_of(tokens))) else ()

    def effects_at(self, tokens: Sequence[Token]) -> tuple[tuple[int, int], ...]:
        """The stretches of a sentence's keys that are effects in themselves, each before those inside it."""
        return match.effects_at if (match := self._match(keys_of(tokens))) else ()

    def _match(self, keys: Keys) -> _Match | None:
        if keys not in self._matches:
            try:
                ends = _Attempt(self, keys).slot(START, 0) if 0 < len(keys) <= LONGEST_SENTENCE else {}
            except RecursionError:
                ends = {}
            self._matches[keys] = ends.get(len(keys))
        return self._matches[keys]


def _is_effect(value: Any) -> bool:
    first = value[0] if isinstance(value, list) and value else value
    return isinstance(first, dict) and "op" in first


def number_in(key: str, slot: str) -> int | None:
    """The value of a word in a gap for a number."""
    return int(key) if key.isdecimal() and len(key) < 10 and (slot != "several" or int(key) > 1) else None


class _Attempt:
    def __init__(self, parser: Parser, keys: Keys) -> None:
        self._parser, self._keys = parser, keys
        self._memo: dict[tuple[str, int], _Matches] = {}

    def slot(self, name: str, at: int) -> _Matches:
        if (name, at) not in self._memo:
            matches = self._memo[name, at] = {}
            if at == len(self._keys):
                return matches
            if name in BUILT_IN_SLOTS:
                matches |= {end: _Match(value, ()) for end, value in self._built_in(name, at)}
                return matches
            for wording, phrase in self._parser.starting_with(name, self._keys[at]):
                for end, match in self._wording(wording, at).items():
                    if end not in matches:
                        value = fill(phrase.meaning, match.value)
                        effects_at = ((at, end), *match.effects_at) if _is_effect(value) else match.effects_at
                        matches[end] = _Match(value, ((name, phrase.pattern), *match.used), effects_at)
        return self._memo[name, at]

    def _wording(self, wording: Wording, start: int) -> _Matches:
        states = {start: _Match({}, ())}
        for part in wording:
            following: _Matches = {}
            for at, state in states.items():
                if isinstance(part, Gap):
                    for end, inner in self.slot(part.slot, at).items():
                        if end not in following:
                            values, used = state.value | {part.name: inner.value}, state.used + inner.used
                            following[end] = _Match(values, used, state.effects_at + inner.effects_at)
                elif at < len(self._keys) and self._keys[at] == part.key:
                    following[at + 1] = state
            if not (states := following):
                break
        return states

    def _built_in(self, name: str, at: int) -> Iterator[tuple[int, Any]]:
        key, following = (*self._keys[at : at + 2], "")[:2]
        if name == "card" and key.startswith("[["):
            yield at + 1, key[2:-2]
        elif name == "card":
            for end in range(at + 1, len(self._keys) + 1):
                if card_id := self._parser.named.get(self._keys[at:end]):
                    yield end, card_id
        elif name == "signed":
            if key in ("+", "-") and number_in(following, name) is not None:
                yield at + 2, int(key + following)
        elif (number := number_in(key, name)) is not None:
            yield at + 1, number
