"""Plants the mistakes that contributors make in card text. The planters know nothing of how the linter works."""

import re
from collections.abc import Callable
from random import Random
from string import ascii_lowercase

Planter = Callable[[str, str, Random], str | None]
"""Given a card's text and name, the text with one mistake; or None if it has no place for one."""

_MARKUP = re.compile(r"\{.*?\}|\[\[.*?\]\]|\\.")
_MIX_UPS = {"from": "form", "a": "an", "an": "a", "your": "you", "than": "then", "its": "it's", "card": "cart"}
_SYNONYMS = {"deal": "inflict", "gain": "receive", "draw": "pull", "each": "every", "opposing": "enemy"}


def _swap(text: str, rng: Random, pattern: str, change: Callable[[str], str], in_markup: bool = False) -> str | None:
    hidden = text if in_markup else _MARKUP.sub(lambda markup: "\0" * len(markup[0]), text)
    if not (matches := list(re.finditer(pattern, hidden))):
        return None
    match = rng.choice(matches)
    return text[: match.start()] + change(match[0]) + text[match.end() :]


def typo(word: str, rng: Random) -> str:
    """One letter after the first is dropped, doubled, replaced or exchanged with its neighbour."""
    while True:
        at = rng.randrange(1, len(word) - 1)
        head, letter, tail = word[:at], word[at], word[at + 1 :]
        slips = (head + tail, head + letter * 2 + tail, head + rng.choice(ascii_lowercase) + tail)
        slip = rng.choice((*slips, head + tail[0] + letter + tail[1:]))
        if slip != word and word[at : at + 2].isalpha():
            return slip


def _replacing(words: dict[str, str]) -> Planter:
    def change(word: str) -> str:
        return words[word.lower()].capitalize() if word[0].isupper() else words[word]

    either = "|".join(f"[{word[0]}{word[0].upper()}]{word[1:]}" for word in words)
    return lambda text, name, rng: _swap(text, rng, rf"(?<![\w.'’-])(?:{either})(?![\w.'’-])", change)


def _pattern(pattern: str, change: Callable[[str], str], in_markup: bool = False) -> Planter:
    return lambda text, name, rng: _swap(text, rng, pattern, change, in_markup)


def _one_of(*planters: Planter) -> Planter:
    def plant(text: str, name: str, rng: Random) -> str | None:
        results = [planted for planter in planters if (planted := planter(text, name, rng))]
        return rng.choice(results) if results else None

    return plant


def _misspell(text: str, name: str, rng: Random) -> str | None:
    return _swap(text, rng, r"\b[A-Za-z][a-z]{3,}\b", lambda word: typo(word, rng))


def _misname(text: str, name: str, rng: Random) -> str | None:
    return _swap(text, rng, re.escape(name), lambda name: typo(name, rng)) if re.search("[a-z]{3}", name) else None


PLANTERS: dict[str, Planter] = {
    "misspelling": _misspell,
    "wrong real word": _replacing(_MIX_UPS),
    "punctuation": _one_of(
        _pattern(r"(?<![A-Z.])\.$", lambda _: ""),
        _pattern(r"(?<![A-Z.])\.(?= |$)", lambda _: ".."),
        _pattern(r"\)", lambda _: ""),
    ),
    "unbalanced markup": _pattern(r"(?<=\w)(?:\*\*|\]\]|\})", lambda mark: mark[:-1], in_markup=True),
    "capitals": _one_of(
        _pattern(r"(?:^|(?<=[a-z]\. ))[A-Z](?=[a-z])", str.lower),
        _pattern(r"(?<=[a-z] )[A-Z](?=[a-z])", str.lower),
    ),
    "whitespace": _one_of(
        _pattern(r"(?<=\w) (?=\w)", lambda _: "  "),
        _pattern(r"(?<= )\+(?=\d)", lambda _: "+ "),
        _pattern(r"(?<=[a-z]),(?= )", lambda _: " ,"),
    ),
    "name differs": _misname,
    "off-house wording": _replacing(_SYNONYMS),
    "unknown icon": _pattern(r"\{\w+\}", lambda icon: icon[:-1] + "q}", in_markup=True),
    "placeholder": _one_of(_pattern(r"(?<= )\d+(?= )", lambda _: "____"), _pattern(r"$", lambda _: " TODO")),
    "encoding": _one_of(
        _pattern(r"(?<=\w) (?=\w)", lambda _: "\u200b "),
        _pattern(r"(?<=[a-z])e(?=[a-z])", lambda _: "\ufffd"),
        _pattern(r"(?<=[a-z]\.) ", lambda _: "\\n"),
    ),
    "bad reference": _pattern(r"(?<=\[\[)[^\]|]+", lambda name: name + "x", in_markup=True),
}
