"""The changes that leave an English sentence saying the same thing. A near miss is a house sentence with a few."""

from collections.abc import Iterable, Mapping
from functools import cache

from cardwright.core.messages import NUMBER_WORDS
from cardwright.core.plurals import singular

OMISSIBLE = frozenset(("a", "the", ",", "to", "of", "from", "then"))
"""Words that a writer may leave out."""
FILLERS = OMISSIBLE | {"point", "points", "target", "single", "that", "immediately", "now", "damage", "card", "cards"}
"""Words that a writer may add."""

_INTERCHANGEABLE = """
a the one 1 target
to on at onto into against upon
from off of
for of
each every all
when whenever
may can
and then
less fewer
more extra additional
deal inflict do cause give
deals inflicts does causes
gain get receive obtain earn add collect
gains gets receives has have
draw take pull
opposing enemy hostile opponent opponent's
adjacent neighbouring neighboring nearby
restore heal recover regain
take suffer receive
takes suffers receives
begin start
pay spend
"""
_GROUPS = [frozenset(line.split()) for line in _INTERCHANGEABLE.strip().splitlines()]


@cache
def interchangeable(word: str) -> frozenset[str]:
    return frozenset(other for group in _GROUPS if word in group for other in group)


class NearMisses:
    """For one phrasebook, the words of it that a typed word may have been meant as."""

    def __init__(self, vocabulary: Iterable[str], synonyms: Mapping[str, Iterable[str]]) -> None:
        self._vocabulary = frozenset(vocabulary)
        self._synonyms = [
            (house.casefold(), {word.casefold() for word in others}) for house, others in synonyms.items()
        ]
        self.meant_as = cache(self._meant_as)

    def _meant_as(self, key: str) -> frozenset[str]:
        from rapidfuzz.distance import OSA

        similar = {house for house, others in self._synonyms if key in others} | interchangeable(key)
        for word in self._vocabulary if key[0].isalpha() and key not in NUMBER_WORDS else ():
            shortest = min(len(word), len(key))
            is_typo = max(len(word), len(key)) > 2 and OSA.distance(key, word) <= (2 if shortest >= 7 else 1)
            if (is_typo and word[0].isalpha()) or singular(word) == singular(key):
                similar.add(word)
        return frozenset(similar & self._vocabulary)

    def is_hopeless(self, key: str) -> bool:
        return not (key in self._vocabulary or key in FILLERS or key in NUMBER_WORDS or self.meant_as(key))
