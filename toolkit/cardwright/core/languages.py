"""How each language sets its quotation marks, spaces and numbers, and how it sorts its words.

A browser would have to fetch ten megabytes to learn this from Babel, which has neither the marks nor the order.
"""

import re
import unicodedata

LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(?:-[A-Za-z0-9]{2,8})*")

_QUOTES = {
    "„“‚‘": "de cs sk sl bg lt et is",
    "„”«»": "pl ro hu hr",
    "«»“”": "fr es it pt-PT ca el gl eu ar fa",
    "«»„“": "ru uk be",
    "«»‘’": "nb nn no",
    "«»‹›": "de-CH",
    "””’’": "sv fi he",
    "»«›‹": "da",
    "「」『』": "ja zh-TW zh-HK zh-Hant",
}
_QUOTES_OF = {language: marks for marks, languages in _QUOTES.items() for language in languages.split()}
_DECIMAL_COMMA = """
be bg ca cs da de el es et eu fi fr gl hr hu id is it lt lv nb nl nn no pl pt ro ru sk sl sr sv tr uk vi
"""
_DECIMAL_POINT = ("de-CH", "es-MX", "es-US", "es-419")
_RIGHT_TO_LEFT = frozenset(("ar", "fa", "he", "ur", "ps", "yi", "ckb"))
_OWN_LETTERS = {
    "sv fi": {"z": "åäö"},
    "da nb nn no": {"z": "æøå"},
    "es gl eu": {"n": "ñ"},
    "pl": {"a": "ą", "c": "ć", "e": "ę", "l": "ł", "n": "ń", "o": "ó", "s": "ś", "z": "źż"},
    "cs sk": {"c": "č", "r": "ř", "s": "š", "z": "ž"},
    "hr sl": {"c": "čć", "d": "đ", "s": "š", "z": "ž"},
    "hu": {"o": "öő", "u": "üű"},
    "ro": {"a": "ăâ", "i": "î", "s": "ș", "t": "ț"},
    "tr": {"c": "ç", "g": "ğ", "h": "ı", "o": "ö", "s": "ş", "u": "ü"},
    "ru be": {"и": "й"},
    "uk": {"г": "ґ", "е": "є", "и": "іїй"},
}
"""The letters that follow another in the alphabet, and are not merely it with an accent."""
_PLACES = {
    language: {letter: f"{after}\U0010ffff{at}" for after, own in order.items() for at, letter in enumerate(own)}
    for languages, order in _OWN_LETTERS.items()
    for language in languages.split()
}
_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d"}
    | {chr(kana + 0x60): chr(kana) for kana in range(0x3041, 0x3097)}
)


def base_of(language: str) -> str:
    """`pt` of `pt-BR`."""
    return language.partition("-")[0]


def is_right_to_left(language: str) -> bool:
    return base_of(language) in _RIGHT_TO_LEFT


def quotation_marks(language: str) -> str:
    """Opening and closing, and then the same for a quotation inside another."""
    return _QUOTES_OF.get(language) or _QUOTES_OF.get(base_of(language), "“”‘’")


def full_stop(language: str) -> str:
    return {"ja": "。", "zh": "。", "hi": "।", "th": ""}.get(base_of(language), ".")


def with_decimal_sign(number: str, language: str) -> str:
    has_comma = base_of(language) in _DECIMAL_COMMA.split() and language not in _DECIMAL_POINT
    return number.replace(".", ",") if has_comma else number


def sort_key(text: str, language: str) -> tuple[str, str]:
    """Capitals and accents count only between words that are otherwise the same."""
    folded, places = text.casefold(), _PLACES.get(base_of(language), {})
    if folded.isascii():
        return folded, folded
    apart = (places.get(each) or unicodedata.normalize("NFD", each.translate(_PLAIN_LETTERS)) for each in folded)
    return "".join(each for each in "".join(apart) if not unicodedata.combining(each)), folded
