"""Chooses among house wordings as English grammar would, and spells the chosen one out."""

import re
from collections.abc import Callable, Mapping, Sequence

from cardwright.compiler.text.phrasebook.grammar import Word
from cardwright.compiler.text.phrasebook.writer import WordCost, Written
from cardwright.compiler.text.rewording.idioms import THIRD_PERSON
from cardwright.core.plurals import plural, singular

PRONOUNS = {"you": frozenset(("you", "your", "yourself")), "it": frozenset(("it", "its", "itself"))}

_UNGRAMMATICAL = 100.0
_SMALL_WORDS = frozenset(("a", "of", "or", ",", "copies", "its", "player's", "owner's"))
"""A wording reads better with these than without, whatever the writer had."""
_SINGULAR_VERBS = frozenset(THIRD_PERSON.values())
_SINGULAR_STARTS = frozenset(("a", "each", "every", "one", "1", "~", "it", "this", "that", "another", "its"))
_PLURAL_STARTS = frozenset(("you", "your", "the", "all", "other", "opposing", "enemy", "friendly", "up"))
_GIVING = frozenset(("give", "gives", "grant", "grants", "put"))
_OPENERS = frozenset(("when", "whenever", "if", "while", "at", "once", "you", "it", "a", "to"))
_AFTER_THE_NOUN = frozenset(("with", "that", "within", "in", "of", "you"))
_SPACE_TO_CLOSE = re.compile(r" (?=[,:;.)/%])|(?<=[(/]) |(?<=[+-]) (?=\d|X\b)|(?<=\b[B-HJ-WYZ]) (?=\d)")


def word_cost(read_as: frozenset[str], typed: Sequence[str], subject: str) -> WordCost:
    """Prefers the words that the sentence was read as, the card's own pronoun, and verbs that agree."""
    own = PRONOUNS.get(subject, frozenset())
    foreign = frozenset().union(*PRONOUNS.values(), {"~"}) - own if own else frozenset()
    welcome = read_as | _SMALL_WORDS | set(map(singular, read_as)) | set(map(plural, read_as))
    if "give" in welcome and _GIVING.isdisjoint(typed):
        welcome = welcome - {"give"} | {"has", "have"}
    if not {"gain", "gains"}.isdisjoint(welcome):
        welcome |= {"has", "have"}
    says_all = not {"all", "each", "every"}.isdisjoint(typed)

    def cost(word: Word | Written, before: Word | Written | None) -> float:
        if isinstance(word, Written):
            needs_verb = isinstance(before, Word) and before.key in ("may", "can", "to") and _is_effect(word.value)
            return _UNGRAMMATICAL if needs_verb and not _starts_with_verb(word.words) else 0.0
        if isinstance(before, Written) and _disagrees(before.words, word.key):
            return _UNGRAMMATICAL
        if isinstance(before, Written) and before.words[-1].key.isdecimal() and singular(word.key) != word.key:
            return -0.1  # "+2 moves", where the phrase allows "+2 move" too.
        if word.key == "each" and says_all:
            return -0.5
        if word.key in own:
            return -1.5 if word.key == "it" else 0.0
        return 5.0 if word.key in foreign else 0.0 if word.key in welcome else 1.0

    return cost


def grammatical(sentences: list[Written]) -> list[Written]:
    sound = (each for each in sentences if each.cost < _UNGRAMMATICAL / 2 and not _loses_its_subject(each.words))
    return [each for each in sound if each.words[0].key not in _SINGULAR_VERBS]


def _loses_its_subject(words: Sequence[Word]) -> bool:
    """In "each opponent loses 1 Gold and draw a card", the order reads as if the opponents were to draw."""
    clauses = re.split(r" [,:] ", " ".join(word.key for word in words))
    halves = (clause.partition(" and ")[::2] for clause in clauses)
    return any(
        not _SINGULAR_VERBS.isdisjoint(first.split()) and second.partition(" ")[0] in THIRD_PERSON
        for first, second in halves
    )


def _is_effect(value: object) -> bool:
    first = value[0] if isinstance(value, list) and value else value
    return isinstance(first, dict) and "op" in first


def _starts_with_verb(words: Sequence[Word]) -> bool:
    first = words[0].key
    return (
        first not in _SINGULAR_STARTS and first not in _PLURAL_STARTS and singular(first) == first and first.isalpha()
    )


def _disagrees(before: Sequence[Word], key: str) -> bool:
    keys = [word.key for word in before]
    if keys[-1].isdecimal() and len(keys) <= 2:
        return singular(key) != key if keys[-1] == "1" else False
    if key not in THIRD_PERSON and key not in _SINGULAR_VERBS:
        return False
    return _is_plural(keys) == (key in _SINGULAR_VERBS)


def _is_plural(keys: list[str]) -> bool:
    if keys[0] in _SINGULAR_STARTS or keys[0].startswith("[["):
        return False
    noun = keys[: next((at for at, key in enumerate(keys) if at and key in _AFTER_THE_NOUN), len(keys))]
    return any(key == "you" or singular(key) != key for key in noun) or plural(noun[-1]) == noun[-1]


def spelt_out(words: Sequence[Word], spellings: Mapping[str, str], article_for: Callable[[str], str | None]) -> str:
    """As markup. `spellings` gives the writer's own form of some words, such as an icon."""
    texts = [spellings.get(word.key) or _escaped(word.text) for word in words]
    for index, word in enumerate(words[:-1]):
        if index and word.key in _OPENERS:
            texts[index] = word.key
        if word.key == "a":
            following = words[index + 1]
            sound = following.key if following.text[0] == "{" else following.text.lstrip("[")
            texts[index] = article_for(sound.split()[0].rstrip("]")) or word.text
    text = _SPACE_TO_CLOSE.sub("", " ".join(texts))
    text = re.sub(r"(?<=: )[a-z]|^[a-z]", lambda letter: letter[0].upper(), text)
    return text if text.endswith(".") else f"{text}."


def _escaped(text: str) -> str:
    return f"\\{text}" if text in ("*", "{", "}", "\\") else text
