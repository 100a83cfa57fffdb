"""The singular of an English noun."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pluralizer import Pluralizer


@cache
def _english() -> "Pluralizer":
    from pluralizer import Pluralizer  # Slow to import, and drawing does not need it.

    english = Pluralizer()  # type: ignore[no-untyped-call]
    for word in ("chaos", "species"):
        english.add_uncountable_rule(word)
    return english


@lru_cache(maxsize=10_000)
def singular(word: str) -> str:
    """Only a plural in -s is changed: a game's Omen is no plural of Oman, nor its Data of Datum."""
    return _english().singular(word) if len(word) > 2 and word.endswith("s") and not word.endswith("is") else word


def plural(name: str) -> str:
    """Of its last word."""
    head, space, last = name.rpartition(" ")
    return head + space + (_english().plural(last) if last.isalpha() and not last.isupper() else f"{last}s")
