"""Finds every meaning that a phrasebook can give to some path through a lattice."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cardwright.compiler.text.phrasebook.grammar import BUILT_IN_SLOTS, START, Gap, Word, Wording, fill
from cardwright.compiler.text.phrasebook.parser import Parser, number_in
from cardwright.compiler.text.rewording.alternatives import END, Lattice
from cardwright.compiler.text.rewording.paraphrases import paraphrases_of

_MOST_MEANINGS = 3
"""Kept for one stretch of words, so that a long sentence of doubtful parts takes no longer than any other."""


class Reading(NamedTuple):
    cost: int
    value: Any
    words: frozenset[str]
    """The house words that it was read as."""


class _Ending(NamedTuple):
    meaning: Any
    cost: int
    house: Wording
    moved: str = ""
    """The gap that ends the house wording, if a paraphrase has put something after it."""


class _Trie:
    def __init__(self) -> None:
        self.words: dict[str, _Trie] = {}
        self.gaps: dict[Gap, _Trie] = {}
        self.endings: list[_Ending] = []

    def add(self, wording: Wording, ending: _Ending) -> None:
        node = self
        for part in wording:
            node = (
                node.words.setdefault(part.key, _Trie())
                if isinstance(part, Word)
                else node.gaps.setdefault(part, _Trie())
            )
        node.endings.append(ending)


_Found = dict[tuple[int, str], Reading]
"""By where it ends and what it means."""


class LenientGrammar:
    """The house phrases, the game's idioms, and the general paraphrases of both."""

    def __init__(self, parser: Parser) -> None:
        self.tries = {name: _Trie() for name in parser.phrasebook.slots}
        self.vocabulary = {"+", "-"}
        for name, slot in parser.phrasebook.slots.items():
            for cost, phrases in enumerate((slot.phrases, slot.idioms)):
                for phrase in phrases:
                    for house in parser.wordings(phrase):
                        self._add(name, house, phrase.meaning, cost)

    def _add(self, slot: str, house: Wording, meaning: Any, cost: int) -> None:
        for wording, more in paraphrases_of(house).items():
            last = house[-1]
            moved = last.name if isinstance(last, Gap) and wording[-1] != last else ""
            self.tries[slot].add(wording, _Ending(meaning, cost + more, house, moved))
            self.vocabulary.update(part.key for part in wording if isinstance(part, Word))

    def readings(self, lattice: Lattice) -> list[Reading]:
        """The cheapest first. Each value is a list of effects."""
        if not lattice.has_path_within(self.vocabulary):
            return []
        search, found = _Search(self, lattice), _Found()
        for start, cost in lattice.beginnings():
            for (end, _), each in search.slot(START, start).items():
                for more in lattice.edges[end].get(END, {}).values():
                    effects = each.value if isinstance(each.value, list) else [each.value]
                    _keep(found, 0, Reading(cost + each.cost + more, effects, each.words))
        return sorted(found.values(), key=lambda each: each.cost)


def _keep(found: _Found, end: int, reading: Reading) -> None:
    key = (end, repr(_ordered(reading.value)))
    if key not in found or reading.cost < found[key].cost:
        found[key] = reading


def _ordered(value: Any) -> Any:
    if isinstance(value, dict):
        return sorted((str(key), _ordered(part)) for key, part in value.items())
    return tuple(map(_ordered, value)) if isinstance(value, list) else value


class _Search:
    def __init__(self, grammar: LenientGrammar, lattice: Lattice) -> None:
        self._tries, self._edges = grammar.tries, lattice.edges
        self._memo: dict[tuple[str, int], _Found] = {}

    def slot(self, name: str, at: int) -> _Found:
        if (name, at) not in self._memo:
            self._memo[name, at] = {}  # A paraphrase may begin with its own slot.
            found: _Found = {}
            if name in BUILT_IN_SLOTS:
                for end, cost, value in self._built_in(name, at):
                    _keep(found, end, Reading(cost, value, frozenset()))
            else:
                self._walk(self._tries[name], {(at, ""): Reading(0, {}, frozenset())}, found)
            kept: dict[int, list[tuple[int, str]]] = {}
            for key in sorted(found, key=lambda key: found[key].cost):
                kept.setdefault(key[0], []).append(key)
            self._memo[name, at] = {key: found[key] for keys in kept.values() for key in keys[:_MOST_MEANINGS]}
        return self._memo[name, at]

    def _walk(self, trie: _Trie, states: _Found, found: _Found) -> None:
        """A state's value is what fills the gaps so far."""
        following: dict[_Trie, _Found] = {}

        def reach(node: _Trie, key: tuple[int, str], state: Reading) -> None:
            known = following.setdefault(node, {})
            if key not in known or state.cost < known[key].cost:
                known[key] = state

        for (at, said), (cost, values, words) in states.items():
            for ending in trie.endings:
                # In "draw a card and gain 1 Gold if you can", nothing says how much the condition covers.
                if not _is_several_effects(values.get(ending.moved)):
                    house = words.union(part.key for part in ending.house if isinstance(part, Word))
                    _keep(found, at, Reading(cost + ending.cost, fill(ending.meaning, values), house))
            for key in (key for key in self._edges[at] if key in trie.words):
                for end, more in self._edges[at][key].items():
                    reach(trie.words[key], (end, said), Reading(cost + more, values, words))
            for gap, node in trie.gaps.items():
                for (end, meaning), inner in self.slot(gap.slot, at).items():
                    state = Reading(cost + inner.cost, values | {gap.name: inner.value}, words | inner.words)
                    reach(node, (end, f"{said} {meaning}"), state)
        for node, reached in following.items():
            self._walk(node, reached, found)

    def _built_in(self, name: str, at: int) -> Iterator[tuple[int, int, Any]]:
        for key, ends in self._edges[at].items():
            for end, cost in ends.items():
                if name == "card":
                    yield from [(end, cost, key[2:-2])] if key.startswith("[[") else []
                elif name == "signed":
                    for last, more, size in self._built_in("number", end) if key in ("+", "-") else ():
                        yield last, cost + more, size if key == "+" else -size
                elif (number := number_in(key, name)) is not None:
                    yield end, cost, number


def _is_several_effects(value: Any) -> bool:
    return isinstance(value, list) and len({each.get("op") for each in value if isinstance(each, dict)}) > 1
