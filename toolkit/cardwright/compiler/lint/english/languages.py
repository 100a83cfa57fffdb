"""Tells English from other languages by their commonest small words."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice

from cardwright.compiler.lint.english.dictionary import is_word

_COMMON = {
    "en": "the and of to you your this that with from each when if is are it for may all or its card cards draw",
    "fr": "le la les un une des du de et vous votre vos dans sur pour est sont ce cette ses leur qui au aux carte"
    " cartes joueur joueurs piochez gagnez",
    "de": "der die das ein eine einen einem und du deine dein mit von zu auf ist nicht wenn oder für den dem karte"
    " karten spieler ziehe",
    "es": "el la los las un una de del y que con por para tu tus es cada al en se carta cartas jugador roba gana",
    "it": "il lo la gli le un una di del della e che con per tuo tua è ogni nel carta carte giocatore pesca",
    "pt": "o os um uma de da dos das e que com para seu sua é cada você não em carta cartas jogador compre ganhe",
    "nl": "de het een en van je jouw met voor op niet elke als naar kaart kaarten speler trek",
    "pl": "i w z na się nie że jest lub jeśli każdy kartę karty kart gracz dobierz",
    "sv": "och ett en att du din ditt på med för är inte varje kort spelare dra",
}
_LANGUAGES = {language: frozenset(words.split()) for language, words in _COMMON.items()}
_WORD = re.compile(r"[^\W\d_]+")
_MARKUP = re.compile(r"\{[^{}]*\}|\[\[[^\]]*\]\]|<[^<>]*>")
_MOST_WORDS = 5_000


def language_of(texts: Iterable[str]) -> str:
    """`en` where nothing says otherwise, and `und` for a language that is not English and has no list here."""
    found = (word for text in texts for word in _WORD.findall(_MARKUP.sub(" ", text)))
    words = list(islice(found, _MOST_WORDS))
    counts = Counter(word.lower() for word in words if len(word) > 1 or word.islower())
    scores = {language: sum(counts[word] for word in common) for language, common in _LANGUAGES.items()}
    best = max(scores, key=scores.__getitem__)
    if best != "en" and scores[best] >= max(2, 2 * scores["en"], len(words) // 10):
        return best
    if 20 * scores["en"] > len(words):
        return "en"
    # Names are in no dictionary in any language, so only words in small letters count.
    small = [word for word in words if word.islower() and len(word) > 2]
    unknown = sum(not is_word(word) for word in small)
    return "en" if unknown < 2 or 2 * unknown <= len(small) else best if best != "en" and scores[best] > 1 else "und"
