"""Where a word may be divided at the end of a line, by the patterns of Pyphen."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from cardwright.core.languages import base_of

_LONG_WORD = re.compile(r"[^\W\d_]{7,}")
_FEWEST_LETTERS = 3


def patterns_file(language: str) -> Path | None:
    """English is left whole, since its short words make even lines without hyphens."""
    if base_of(language) == "en":
        return None
    import pyphen

    found = pyphen.language_fallback(language)
    return Path(pyphen.LANGUAGES[found]) if found else None


@cache
def _positions(language: str) -> Callable[[str], list[int]] | None:
    if not (file := patterns_file(language)):
        return None
    import pyphen

    return pyphen.Pyphen(file, left=_FEWEST_LETTERS, right=_FEWEST_LETTERS).positions  # type: ignore[no-any-return]


def hyphenation_points(text: str, language: str) -> list[int]:
    words = list(_LONG_WORD.finditer(text))
    if not words or not (positions := _positions(language)):
        return []
    # A point with data of its own changes the spelling, as old German did from `ck` to `k-k`.
    return [word.start() + at for word in words for at in positions(word[0]) if not getattr(at, "data", None)]
