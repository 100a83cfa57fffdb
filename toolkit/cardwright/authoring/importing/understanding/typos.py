"""Tells a slip of the hand from a value that is merely rare."""

import re
from collections import Counter
from collections.abc import Collection

from rapidfuzz.distance import OSA

from cardwright.compiler.lint.english.dictionary import is_word
from cardwright.compiler.sources.values import fold

_MOST_REPEATS = 2
_MOST_VALUES = 1_000
_ESTABLISHED = 10
"""The uses that a declared value is credited with, since the sheet in hand may be a small part of the game."""


def is_typo(rare: str, common: str) -> bool:
    """Whether they differ in one word, by a letter or so. Figures are left out: `Ward 2` is no slip for `Ward 1`."""
    first, second = _words(rare), _words(common)
    if first == second:
        return False
    if len(first) != len(second):
        return "".join(first) == "".join(second)
    (one, other), *more = [pair for pair in zip(first, second, strict=True) if pair[0] != pair[1]]
    longest = max(len(one), len(other))
    is_long = longest > 3 or (longest == 3 and sorted(one) == sorted(other))
    return not more and is_long and OSA.distance(one, other) <= (2 if longest > 7 else 1)


def spelling_counts(cells: list[str]) -> Counter[str]:
    """Values that differ only in capitals or spacing count as their commonest spelling, in order of appearance."""
    commonest: dict[str, str] = {}
    for value, _ in Counter(cells).most_common():
        commonest.setdefault(fold(value), value)
    return Counter(commonest[fold(cell)] for cell in cells)


def new_among(cells: list[str], declared: Collection[str]) -> list[str]:
    """The values that are neither declared nor likely typos."""
    typos = likely_typos(uses := spelling_counts(cells), declared)
    return [value for value in uses if value not in declared and value not in typos]


def likely_typos(uses: Counter[str], declared: Collection[str] = ()) -> dict[str, str]:
    """Each rare value that is most likely a typo, with the common one that was meant."""
    uses = uses + Counter(dict.fromkeys(declared, _ESTABLISHED))
    if len(uses) > _MOST_VALUES:
        return {}
    totals, spellings = Counter[str](), dict[str, str]()
    for value, times in uses.most_common():
        totals[stem := " ".join(_words(value))] += times
        spellings.setdefault(stem, value)
    ranked, meant = totals.most_common(), dict[str, str]()
    for rare, times in ranked:
        if times > max(_MOST_REPEATS, ranked[0][1] // 100):
            continue
        for common, often in (each for each in ranked if each[1] >= 2 * times):
            if is_typo(rare, common) and often >= times * _odds(rare, common, times):
                meant[rare] = spellings[common]
                break
    return {value: meant[stem] for value in uses if (stem := " ".join(_words(value))) in meant}


def _odds(rare: str, common: str, times: int) -> int:
    """A real word, such as `Wand` beside `Land`, is taken for a slip only against heavy odds, or as a plural."""
    changed = set(rare.split()) - set(common.split())
    if not all(map(is_word, changed)) or rare.rstrip("s") == common.rstrip("s"):
        return 2 if times == 1 else 4
    return 10 if times == 1 and rare[0] == common[0] and OSA.distance(rare, common) == 1 else 1_000_000


def _words(value: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", value.casefold())
