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
destroy trash scrap
move go advance step
attack strike
return send
"""
_PHRASES = """
enters play, comes into play, enters the battlefield, enters the field, is played, is summoned, is put into play
dies, is destroyed, is killed, is defeated, is slain
once per turn, once each turn, once a turn, once every turn
once per game, once a game, once each game
each opponent, each other player, every opponent, every other player, all opponents, all other players
each player, every player, all players, everyone, everybody
until end of turn, until the end of the turn, until the end of this turn, until the turn ends, for the rest of the turn
discard pile, graveyard, trash pile
or less, or lower, or fewer, or under, or below
or more, or higher, or greater, or over, or above
at random, randomly
face down, face-down, facedown
face up, face-up, faceup
victory points, vp
roll a die, throw a die, roll a dice, roll the die, roll a d6
flip a coin, toss a coin
if you lose, if you are defeated, if you are beaten, if you fail
draw a card, draw 1 card, draw one card
discard a card, discard 1 card, discard one card
discards a card, discards 1 card, discards one card
"""
PHRASE_GROUPS = {
    phrase: group for line in _PHRASES.strip().splitlines() for group in [line.split(", ")] for phrase in group
}
PHRASES_BY_FIRST_WORD = {
    word: [phrase for phrase in PHRASE_GROUPS if phrase.split()[0] == word]
    for word in {phrase.split()[0] for phrase in PHRASE_GROUPS}
}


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
