"""Spelling in the other languages that pyspellchecker has a word list for.

Those lists lack many inflections and nearly all compounds, so a word counts as wrong only if wordfreq has hardly seen
it either, and it is one slip from a common word.
"""

import gzip
from functools import cache

from msgspec import json, msgpack

from cardwright.core.package_data import package_data

WITH_WORD_LISTS = ("de", "es", "fr", "it", "nl", "pt", "ru")
_COMPOUNDING = ("de", "nl")
_SHORTEST, _LONGEST, _SHORTEST_PART, _ENDING = 5, 30, 4, 2
_COMMON, _FAR_COMMONER = 3.5, 2.5
"""On the Zipf scale, where each step is ten times as common."""


def data_files(language: str) -> list[tuple[str, str]]:
    """The package and path of its word list and of its counts."""
    files = {
        "pyspellchecker": f"spellchecker/resources/{language}.json.gz",
        "wordfreq": f"wordfreq/data/large_{language}.msgpack.gz",
    }
    return list(files.items()) if language in WITH_WORD_LISTS else []


@cache
def _words(language: str) -> frozenset[str]:
    data = package_data(*data_files(language)[0])
    return frozenset(word.casefold() for word in json.decode(gzip.decompress(data), type=dict[str, int]))


@cache
def _commonness(language: str) -> dict[str, float]:
    _, *steps = msgpack.decode(gzip.decompress(package_data(*data_files(language)[1])))
    return {word: 9 - step / 100 for step, words in enumerate(steps) for word in words}


@cache
def _common_words(language: str) -> list[str]:
    known = _words(language)
    return [word for word, level in _commonness(language).items() if level >= _COMMON and word in known]


def meant_in(language: str, typed: str) -> str | None:
    """The word that was probably meant, if this is none."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    word, known = typed.casefold(), _words(language)
    if not _SHORTEST <= len(word) <= _LONGEST or word in known:
        return None
    levels = _commonness(language)
    halves = ((word[:at], word[at:]) for at in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1))
    if language in _COMPOUNDING and any(min(levels.get(half, 0) for half in each) >= 3 for each in halves):
        return None
    near = process.extract(word, _common_words(language), scorer=OSA.distance, score_cutoff=1)
    # A word that differs only in its ending is more likely a form that the list lacks.
    others = (each for each, _, _ in near if each[: len(word) - _ENDING] != word[:-_ENDING])
    best = max(others, key=levels.__getitem__, default=None)
    return best if best and levels[best] - levels.get(word, 0) >= _FAR_COMMONER and levels.get(word, 0) < 2.2 else None
