"""The words that card games use for one thing. A game picks one of each group, and should keep to it."""

from functools import cache

from cardwright.core.plurals import singular

_ALWAYS_ALIKE = """
deal inflict cause
gain receive obtain earn acquire collect get
draw pull
destroy kill slay eliminate demolish annihilate obliterate vanquish
heal restore recover regain mend cure
pay spend expend
lose forfeit
discard toss ditch dump
choose select pick
shuffle reshuffle
reveal show
exile banish
opposing enemy hostile rival
opponent foe adversary rival enemy
friendly allied
creature minion monster unit beast
deck library
graveyard cemetery crypt
health life hp hitpoint
gold coin money cash
victory vp
adjacent neighbouring neighboring
beginning start
additional extra
cannot can't
suffer sustain
"""
_SOMETIMES_ALIKE = """
to on against upon
each every
put place
take suffer receive
deal do
gain add take
"""


def _groups(text: str) -> list[frozenset[str]]:
    return [frozenset(line.split()) for line in text.strip().splitlines()]


@cache
def synonyms_of(word: str) -> dict[str, bool]:
    """Each in the same form as `word`, with whether it means the same wherever it stands."""
    stem = singular(word)
    found = {}
    for text, is_always in ((_SOMETIMES_ALIKE, False), (_ALWAYS_ALIKE, True)):
        for other in sorted(other for group in _groups(text) if stem in group for other in group if other != stem):
            found[other if stem == word else _with_s(other)] = is_always
    return found


def _with_s(word: str) -> str:
    if word.endswith("y") and word[-2] not in "aeiou":
        return f"{word[:-1]}ies"
    return word + ("es" if word.endswith(("s", "sh", "ch", "o")) else "s")
