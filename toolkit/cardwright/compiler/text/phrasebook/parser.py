"""Parses a sentence against a phrasebook, exactly or with a few slips.

This is a memoised top-down parser. A generated LALR one would refuse the overlapping phrases that designers write,
and could not say what a near miss was meant to be.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import Any

from msgspec import Struct

from cardwright.compiler.text.phrasebook.grammar import (
    BUILT_IN_SLOTS,
    START,
    Gap,
    Phrasebook,
    Word,
    Wording,
    fill,
    key_of,
)
from cardwright.compiler.text.phrasebook.near_misses import FILLERS, OMISSIBLE, NearMisses
from cardwright.compiler.text.sentences import STOPS, words_of
from cardwright.core.messages import NUMBER_WORDS
from cardwright.core.rich_text import Effect, Token

_LONGEST_SENTENCE = 80
_MOST_SLIPS, _TOKENS_PER_SLIP = 3, 2.5

Said = tuple[int | str, ...]
"""A house wording: the index of each token that stays, and the text of each word that does not."""


class _Match(Struct):
    slips: int
    value: Any
    said: Said


_Matches = dict[int, _Match]
"""The best match that ends at each position."""


class Parser:
    def __init__(self, phrasebook: Phrasebook, card_names: Mapping[str, str]) -> None:
        """`card_names` gives each card's name by its id, since a name is understood without brackets too."""
        self.choices: dict[str, list[tuple[Wording, Any]]] = {
            name: [(wording, phrase.meaning) for phrase in slot.phrases for wording in phrase.wordings]
            for name, slot in phrasebook.slots.items()
        }
        parts = (part for choices in self.choices.values() for wording, _ in choices for part in wording)
        self.slips = NearMisses({part.key for part in parts if isinstance(part, Word)}, phrasebook.synonyms)
        self._card_names = card_names
        self.starting_with = cache(self._starting_with)
        self._understood: dict[tuple[str, ...], tuple[Effect, ...] | None] = {}

    @cached_property
    def named(self) -> dict[tuple[str, ...], str]:
        return {
            tuple(map(key_of, words_of(name))): card_id for card_id, name in reversed(list(self._card_names.items()))
        }

    def _starting_with(self, slot: str, key: str) -> list[tuple[Wording, Any]]:
        """The slot's choices that can begin with a word."""

        def fits(first: Word | Gap) -> bool:
            if isinstance(first, Word):
                return first.key == key
            return first.slot in BUILT_IN_SLOTS or bool(self.starting_with(first.slot, key))

        return [choice for choice in self.choices[slot] if fits(choice[0][0])]

    def effects(self, tokens: Sequence[Token]) -> tuple[Effect, ...] | None:
        """None if this is not a house sentence."""
        keys = _keys(tokens)
        if keys not in self._understood:
            match = _Attempt(self, keys, 0).whole()
            meaning = match and (match.value if isinstance(match.value, list) else [match.value])
            self._understood[keys] = tuple(meaning) if isinstance(meaning, list) else None
        return self._understood[keys]

    def near_miss(self, tokens: Sequence[Token]) -> Said | None:
        """The house wording of a sentence that is a few slips away from one."""
        keys = _keys(tokens)
        ordinary = (
            key for key, token in zip(keys, tokens, strict=False) if token.kind == "word" and token.text.islower()
        )
        if any(map(self.slips.is_hopeless, ordinary)):
            return None
        match = _Attempt(self, keys, min(_MOST_SLIPS, int((len(keys) + 2) / _TOKENS_PER_SLIP))).whole()
        return match.said if match else None


def _keys(tokens: Sequence[Token]) -> tuple[str, ...]:
    keys = [key_of(token) for token in tokens]
    while keys and keys[-1] in STOPS:
        keys.pop()
    return tuple(keys)


class _Attempt:
    def __init__(self, parser: Parser, keys: tuple[str, ...], budget: int) -> None:
        self._parser, self._keys, self._budget = parser, keys, budget
        self._memo: dict[tuple[str, int], _Matches] = {}

    def whole(self) -> _Match | None:
        if not 0 < len(self._keys) <= _LONGEST_SENTENCE:
            return None
        ends: _Matches = {}
        try:
            for end, match in self._slot(START, 0).items():
                for at, skipped in self._skipping(end):
                    self._keep(ends, at, match.slips + skipped, match.value, match.said)
        except RecursionError:
            return None
        return ends.get(len(self._keys))

    def _keep(self, matches: _Matches, end: int, slips: int, value: Any, said: Said) -> None:
        """Of two equally good matches the first stays, so the phrasebook's order settles an ambiguity."""
        if slips <= self._budget and (end not in matches or slips < matches[end].slips):
            matches[end] = _Match(slips, value, said)

    def _skipping(self, at: int) -> Iterator[tuple[int, int]]:
        """This position, and those past a needless word or two."""
        yield at, 0
        for skipped in range(1, self._budget + 1):
            if at + skipped > len(self._keys) or self._keys[at + skipped - 1] not in FILLERS:
                return
            yield at + skipped, skipped

    def _slot(self, name: str, at: int) -> _Matches:
        if (name, at) not in self._memo:
            # Stored before it is filled, so that a supplied word cannot lead back here for ever.
            self._memo[name, at] = {}
            matches: _Matches = {}
            if name in BUILT_IN_SLOTS:
                for start, skipped in self._skipping(at):
                    for end, slips, value, said in self._built_in(name, start) if start < len(self._keys) else ():
                        self._keep(matches, end, skipped + slips, value, said)
            else:
                key = self._keys[at] if at < len(self._keys) else ""
                choices = self._parser.choices[name] if self._budget else self._parser.starting_with(name, key)
                for wording, meaning in choices:
                    for end, match in self._wording(wording, at).items():
                        self._keep(matches, end, match.slips, fill(meaning, match.value), match.said)
            self._memo[name, at] = matches
        return self._memo[name, at]

    def _wording(self, wording: Wording, start: int) -> _Matches:
        states = {start: _Match(0, {}, ())}
        for part in wording:
            following: _Matches = {}
            for at, state in states.items():
                if isinstance(part, Gap):
                    for end, inner in self._slot(part.slot, at).items():
                        values = state.value | {part.name: inner.value}
                        self._keep(following, end, state.slips + inner.slips, values, state.said + inner.said)
                else:
                    for end, slips, said in self._word(part, at):
                        self._keep(following, end, state.slips + slips, state.value, (*state.said, said))
            if not (states := following):
                break
        return states

    def _word(self, word: Word, start: int) -> Iterator[tuple[int, int, int | str]]:
        for at, skipped in self._skipping(start):
            if at < len(self._keys) and self._keys[at] == word.key:
                yield at + 1, skipped, at
            elif at < len(self._keys) and self._budget and word.key in self._parser.slips.meant_as(self._keys[at]):
                yield at + 1, skipped + 1, word.text
        if self._budget and word.key in OMISSIBLE:
            yield start, 1, word.text

    def _built_in(self, name: str, at: int) -> Iterator[tuple[int, int, Any, Said]]:
        key = self._keys[at]
        if name == "card":
            if key.startswith("[["):
                yield at + 1, 0, key[2:-2], (at,)
            for end in range(at + 1, len(self._keys) + 1) if not key.startswith("[[") else ():
                if card_id := self._parser.named.get(self._keys[at:end]):
                    yield end, 0, card_id, tuple(range(at, end))
        elif key.lstrip("+-").isdecimal() and len(key) < 10 and (name == "signed") == (key[0] in "+-"):
            if name != "several" or int(key) > 1:
                yield at + 1, 0, int(key), (at,)
        elif name != "signed" and NUMBER_WORDS.get(key, -1) >= (2 if name == "several" else 0):
            yield at + 1, 1, NUMBER_WORDS[key], (str(NUMBER_WORDS[key]),)
