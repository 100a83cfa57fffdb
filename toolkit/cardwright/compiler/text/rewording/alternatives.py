"""A sentence as a graph, in which each path is one thing that its words could stand for."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise

from cardwright.compiler.text.phrasebook.grammar import Substitution, Word, Wording
from cardwright.compiler.text.phrasebook.parser import number_in
from cardwright.core.plurals import plural, singular

BEGIN, END = "^", "$"
"""Stand before and after a sentence, so that an idiom can name those places."""
_MOST_NODES = 1500

_Found = tuple[int, int, dict[str, str]]
"""Where a match ends, what it costs, and the word in each gap."""


class Substitutions:
    """In the order in which they apply, each with the words that it needs."""

    def __init__(self, substitutions: Iterable[Substitution]) -> None:
        self.entries = [
            (frozenset(part.key for part in typed if isinstance(part, Word)), typed, each.meant)
            for each in substitutions
            for typed in each.typed
        ]


class Lattice:
    """Node `n + 1` stands before the typed word `n`. A path costs 1 for each substitution on it."""

    def __init__(self, keys: Sequence[str]) -> None:
        self.edges: list[dict[str, dict[int, int]]] = [{} for _ in range(len(keys) + 3)]
        """From each node: by word, the nodes that it leads to and the cost."""
        self._starts: dict[str, set[int]] = {}
        self._added: dict[tuple[int, int, tuple[str, ...]], int] = {}
        for node, key in enumerate((BEGIN, *keys, END)):
            self._link(node, key, node + 1, 0)

    def _link(self, start: int, key: str, end: int, cost: int) -> None:
        ends = self.edges[start].setdefault(key, {})
        ends[end] = min(cost, ends.get(end, cost))
        self._starts.setdefault(key, set()).add(start)

    def add(self, start: int, end: int, keys: Sequence[str], cost: int = 1) -> None:
        """Another way from one node to another. With no words, whatever follows `end` may follow `start`."""
        if not keys:
            for key, ends in list(self.edges[end].items()):
                for following, more in list(ends.items()):
                    self._link(start, key, following, cost + more)
        elif cost < self._added.get((start, end, tuple(keys)), cost + 1) and len(self.edges) < _MOST_NODES:
            self._added[start, end, tuple(keys)] = cost
            between = range(len(self.edges), len(self.edges) + len(keys) - 1)
            self.edges += [{} for _ in between]
            for key, (one, other) in zip(keys, pairwise((start, *between, end)), strict=True):
                self._link(one, key, other, cost if one == start else 0)

    def apply(self, substitutions: Substitutions) -> None:
        """Each sees the paths that the earlier ones added."""
        present = self._starts.keys()
        for needed, typed, meant in substitutions.entries:
            if present >= needed:
                first = typed[0]
                starts = sorted(self._starts[first.key]) if isinstance(first, Word) else range(len(self.edges))
                for start, (end, cost, gaps) in [(at, each) for at in starts for each in self._matches(typed, at)]:
                    for wording in meant:
                        keys = [part.key if isinstance(part, Word) else _filled(part.name, gaps) for part in wording]
                        self.add(start, end, keys, cost + 1)

    def _matches(self, typed: Wording, start: int) -> list[_Found]:
        found: list[_Found] = [(start, 0, {})]
        for part in typed:
            if isinstance(part, Word):
                found = [
                    (end, cost + more, gaps)
                    for at, cost, gaps in found
                    for end, more in self.edges[at].get(part.key, {}).items()
                ]
            else:
                found = [
                    (end, cost + more, gaps | {part.name: key, "": key})
                    for at, cost, gaps in found
                    for key, ends in self.edges[at].items()
                    if _is_of_class(key, part.slot)
                    for end, more in ends.items()
                ]
            if not found:
                break
        return found

    def beginnings(self) -> Iterator[tuple[int, int]]:
        yield from self.edges[0][BEGIN].items()

    def has_path_within(self, known: Collection[str]) -> bool:
        """Whether some path has only known words, numbers and cards. Most new sentences have none."""
        frontier = [node for node, _ in self.beginnings()]
        reached = set(frontier)
        while frontier:
            for key, ends in self.edges[frontier.pop()].items():
                if key == END:
                    return True
                if key in known or key.isdecimal() or key.startswith("[["):
                    frontier += ends.keys() - reached
                    reached.update(ends)
        return False


def _filled(name: str, gaps: dict[str, str]) -> str:
    """Two gaps that an idiom need not match give the word in its last gap in another form."""
    return gaps[name] if name in gaps else singular(gaps[""]) if name == "singular" else plural(gaps[""])


def _is_of_class(key: str, word_class: str) -> bool:
    match word_class:
        case "sign":
            return key in ("+", "-")
        case "word":
            return key[0].isalpha()
        case "plural":
            return key[-1] == "s" and key.isalpha() and singular(key) != key
        case "nonzero":
            return bool(number_in(key, "number"))
    return number_in(key, word_class) is not None
