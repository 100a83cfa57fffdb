"""The singular of an English noun."""

from functools import lru_cache

from pluralizer import Pluralizer

_ENGLISH = Pluralizer()  # type: ignore[no-untyped-call]
for _word in ("chaos", "species"):
    _ENGLISH.add_uncountable_rule(_word)


@lru_cache(maxsize=10_000)
def singular(word: str) -> str:
    """Only a plural in -s is changed: a game's Omen is no plural of Oman, nor its Data of Datum."""
    return _ENGLISH.singular(word) if len(word) > 2 and word.endswith("s") and not word.endswith("is") else word


def plural(name: str) -> str:
    """Of its last word."""
    head, space, last = name.rpartition(" ")
    return head + space + (_ENGLISH.plural(last) if last.isalpha() and not last.isupper() else f"{last}s")
