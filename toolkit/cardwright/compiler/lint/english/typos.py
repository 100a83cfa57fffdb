"""Finds the word that a misspelt one was meant to be."""

import re
from collections.abc import Callable, Iterator
from string import ascii_lowercase

from cardwright.compiler.lint.english.dictionary import commonness, frequencies, is_word

_IN_GENERAL_USE = 3.3
"""A word this common is slang, a name or another country's spelling. The commonest misspellings stay below it."""
_FAR_COMMONER = 1.4
_LONG_WORD = 7
_ENDINGS = re.compile(r"(?:e?s|e?d|ing|ers?|ly)$")
_ALIKE_VOWELS = ({"a", "e"}, {"e", "i"}, {"a", "i"})


def one_edit_from(word: str) -> Iterator[str]:
    for at in range(len(word) + 1):
        before, after = word[:at], word[at:]
        if after:
            yield before + after[1:]
        if len(after) > 1:
            yield before + after[1] + after[0] + after[2:]
        for letter in ascii_lowercase + "'":
            yield before + letter + after
            if after:
                yield before + letter + after[1:]


def is_usual_slip(typed: str, meant: str) -> bool:
    """Whether it is how a hand or an ear goes wrong, and not how a writer coins a name such as `Lyght` or `Wolfe`."""
    at = next((index for index, pair in enumerate(zip(typed, meant, strict=False)) if pair[0] != pair[1]), None)
    at = min(len(typed), len(meant)) if at is None else at
    if len(typed) == len(meant):
        is_swap = typed[at : at + 2] == meant[at : at + 2][::-1]
        is_unstressed = at > 2 and at < len(typed) - 1 and {typed[at], meant[at]} in _ALIKE_VOWELS
        return at > 0 and (is_swap or (is_unstressed and len(typed) >= _LONG_WORD))
    longer = max(typed, meant, key=len)
    is_doubling = at > 0 and longer[at] == longer[at - 1]
    return is_doubling or (len(typed) < len(meant) and 0 < at < len(typed))


def is_inflection(word: str, is_known: Callable[[str], bool]) -> bool:
    """Whether it is a regular form of a known word, as `untaps` and `rerolled` are, and `geting` is not."""
    if not (ending := _ENDINGS.search(word)):
        return False
    stem, suffix = word[: ending.start()], ending[0]
    if suffix in ("s", "es"):
        return is_known(word[:-1]) if not word[:-1].endswith(("s", "x", "ch", "sh", "y")) else False
    if re.search(r"([^aeiou])\1$", stem) and is_known(stem[:-1]):
        return bool(re.search(r"[^aeiou][aeiou][^aeiouwxy]$", stem[:-1]))
    return is_known(stem) and not re.search(r"[^aeiou][aeiou][^aeiouwxy]$|[ey]$", stem)


def meant_word(word: str, uses_in_game: Callable[[str], int], *, only_usual_slips: bool) -> str | None:
    """The likeliest word one slip away, of the game's own or of English. None if `word` is probably meant."""
    ranks = {}
    for other in set(one_edit_from(word)) - {word}:
        in_game = uses_in_game(other)
        if not (in_game or other in frequencies()) or (only_usual_slips and not is_usual_slip(word, other)):
            continue
        # A short word is one slip from too many rare ones for that to mean anything.
        is_likely = len(word) > 2 and commonness(other) >= (3.3 if len(word) < _LONG_WORD else 2)
        if in_game >= 3 or (is_likely and is_word(other)):
            ranks[other] = (min(in_game, 3), is_usual_slip(word, other), in_game, commonness(other), other)
    if not (best := max(ranks, key=ranks.__getitem__, default=None)) or commonness(word) >= _IN_GENERAL_USE:
        return None
    is_far_commoner = not commonness(word) or commonness(best) - commonness(word) >= _FAR_COMMONER
    return best if is_far_commoner or not is_word(best) else None
