"""Decides whether a change to a text is safe for `check --fix` to make. Every fix of text passes through here."""

import re

from msgspec import Struct

from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.text.markup import parse_markup
from cardwright.compiler.text.sentences import split_sentences
from cardwright.core.rich_text import Effect

_ADDRESS_SIGN = re.compile(r"://|\w@\w|\bwww\.|\w\.(?:\w+[./]\w|(?:com|org|net|io)\b)", re.IGNORECASE)
_UNSEEN = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_NUMBER = re.compile(r"\d+(?:[.,:]\d+)*")


class _Meaning(Struct, frozen=True):
    words: list[tuple[object, ...]]
    """Each word, number, icon and card, with its style."""
    numbers: list[str]
    mistakes: int
    effects: list[Effect]
    open_keywords: list[str]
    """Those outside house sentences, where only its capital makes a word a keyword."""


def keeps_meaning(loaded: LoadedGame, before: str, after: str, *, is_rules: bool) -> bool:
    old, new = (_meaning(loaded, markup, is_rules) for markup in (before, after))
    return (old.words, old.numbers, old.mistakes) == (new.words, new.numbers, new.mistakes) and (
        # A sentence that lacked only a space may now be understood. No effect may go or change.
        _is_within(old.effects, new.effects) and _is_within(new.open_keywords, old.open_keywords)
    )


def addresses_in(markup: str) -> set[int]:
    """The offsets of every web address, e-mail address and file's path, whose marks are not punctuation."""
    words = re.finditer(r"\S+", markup) if _ADDRESS_SIGN.search(markup) else ()
    return {offset for word in words if _ADDRESS_SIGN.search(word[0]) for offset in range(*word.span())}


def is_in_house_sentence(loaded: LoadedGame, markup: str, offset: int) -> bool:
    """Whether the sentence at `offset` is one from the game's phrasebook, and so has only one meaning."""
    if not (parser := loaded.text_parser.parser):
        return False
    sentences = split_sentences(parse_markup(markup, loaded.lexicon, "~", keywords=True)[0])
    return any(each.start <= offset < each.end and parser.effects(each.tokens) for each in sentences)


def _is_within(some: list[Effect] | list[str], others: list[Effect] | list[str]) -> bool:
    """Whether `others` holds all of `some`, in their order."""
    remaining = iter(others)
    return all(each in remaining for each in some)


def _meaning(loaded: LoadedGame, markup: str, is_rules: bool) -> _Meaning:
    text, mistakes = parse_markup(_UNSEEN.sub("", markup), loaded.lexicon, "~", keywords=is_rules)
    parser = loaded.text_parser.parser if is_rules else None
    run_at = {offset: run for run in text.runs for offset in range(run.start, run.end)}
    meaning = _Meaning([], _NUMBER.findall(text.markup), len(mistakes), [], [])
    for sentence in split_sentences(text):
        effects = parser.effects(sentence.tokens) if parser else None
        meaning.effects.extend(effects or ())
        for token in (token for token in sentence.tokens if token.kind != "mark"):
            run = run_at[token.end - 1]
            word = token.text.casefold().lstrip("-+−")
            meaning.words.append((word, token.kind, token.target, run.bold, run.italic))
            if run.kind == "keyword" and effects is None:
                meaning.open_keywords.append(run.target)
    return meaning
