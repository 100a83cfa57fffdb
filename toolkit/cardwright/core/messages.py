"""Small helpers for writing messages that read as English."""

from collections.abc import Iterable

_IN_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NUMBER_WORDS = {word: number for number, word in enumerate(_IN_WORDS)}
_MOST_LISTED = 14


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is most likely a slip for."""
    from rapidfuzz.distance import OSA

    typed = word.casefold()

    def distance(candidate: str) -> float:
        folded = candidate.casefold()
        apart = OSA.normalized_distance(typed, folded)
        if apart > 0.4 and min(len(typed), len(folded)) >= 2 and _abbreviates(*sorted((typed, folded), key=len)):
            return 0.45
        return 0.48 if apart > 0.4 and len(typed) > 1 and OSA.distance(typed, folded) == 1 else apart

    best = min(known, key=distance, default=None)
    return best if best is not None and distance(best) < 0.5 else None


def _abbreviates(short: str, long: str) -> bool:
    """Whether `short` could stand for `long`, as `atk` does for `attack`."""
    letters = iter(long)
    return short[0] == long[0] and len(long) <= 3 * len(short) and all(letter in letters for letter in short)


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint that names the nearest known word, or lists them."""
    choices = list(known)
    if (best := nearest(word, choices)) is not None:
        return f"did you mean `{best}`?"
    if not choices or (otherwise and len(choices) > _MOST_LISTED):
        return otherwise or "remove it"
    return f"use {listed(choices)}" + (f"; or {otherwise}" if otherwise else "")


def listed(words: Iterable[object], joiner: str = "or") -> str:
    quoted = [f"`{word}`" for word in words]
    if len(quoted) > 2 * _MOST_LISTED:
        quoted[_MOST_LISTED:] = [f"{len(quoted) - _MOST_LISTED} more"]
    return series(quoted, joiner)


def series(phrases: list[str], joiner: str = "or") -> str:
    return f"{', '.join(phrases[:-1])} {joiner} {phrases[-1]}" if len(phrases) > 1 else "".join(phrases)


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def shortened(text: str, most: int = 60) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else text[: most - 1] + "…"
