"""Whether a word takes `a` or `an`."""

import re

_VOWEL_SOUND = re.compile(
    r"(?!eu|ewe|one\b|once|uni(?![mnd])|unid[i]|u[bcfhjkqrstv][aeiou]|unan|ouija)[aeiou]|h(?:our|onest|ono|eir)"
)
_EITHER = re.compile(r"herb|histori|homage|hotel|[xy][^aeiou]|u[a-z]?$")
_VOWEL_LETTERS = "AEFHILMNORSX"


def article_for(word: str) -> str | None:
    """None where speakers differ, or where the sound cannot be told from the letters."""
    head = re.split(r"[-.'’]", word)[0]
    if head.isdecimal():
        return "an" if head[0] == "8" or (head[:2] in ("11", "18") and len(head) % 3 == 2) else "a"
    if not head.isascii() or not head.isalpha() or re.match(r".['’]\w\w|(?:\w\.){4}", word):
        return None
    by_letter = "an" if head[0].upper() in _VOWEL_LETTERS else "a"
    by_sound = "an" if _VOWEL_SOUND.match(head.lower()) else "a"
    if len(head) == 1 or (head.isupper() and not re.search("[AEIOUY]", head)):
        return by_letter
    if head.isupper():  # It may be said as a word, or letter by letter.
        return by_sound if by_sound == by_letter else None
    return None if _EITHER.match(head.lower()) else by_sound
