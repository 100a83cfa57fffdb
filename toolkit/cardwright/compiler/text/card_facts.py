"""What a game's own expressions can read of a card: its fields, and what its text says."""

from collections.abc import Iterator
from functools import lru_cache
from sys import intern
from typing import Any

from cardwright.compiler.text.card_text import CardText, ParsedCard
from cardwright.compiler.text.keywords import KeywordUse
from cardwright.core.messages import NUMBER_WORDS
from cardwright.core.rich_text import RichText, Sentence, Token
from cardwright.core.sandbox import Record

Facts = dict[str, Any]


class LocatedEffect(dict[str, Any]):
    """An effect, which knows where it was typed so that a finding can point at it."""

    __slots__ = ("_place",)

    def __init__(self, facts: Facts, passage: CardText, start: int, end: int) -> None:
        super().__init__(facts)
        self._place = (passage, start, end)


class Word(Record, frozen=True, gc=False):
    """Not a dictionary, since a large game has hundreds of thousands."""

    text: str
    number: int | None
    previous: str
    next: str
    sentence: str
    understood: bool
    _passage: CardText
    _token: Token

    def __repr__(self) -> str:
        return self.text


class KeywordFact(str):
    """A listed keyword's id, with its `value`."""

    value: Any


def place_of(value: Any) -> tuple[CardText, int, int] | None:
    """The passage that an effect or a word came from, and its start and end there."""
    if isinstance(value, Word):
        return value._passage, value._token.start, value._token.end
    return value._place if isinstance(value, LocatedEffect) else None


def card_facts(reading: ParsedCard) -> Facts:
    """The card's fields, with text as plain words; `effects`, nested ones included; and `words`."""
    card = reading.card
    rules = [passage for passage in reading.passages if passage.is_rules and passage.document is card.document]
    effects: list[LocatedEffect] = []
    words: list[Word] = []
    for passage in rules:
        holder = _holder(card.fields, passage)
        place = {"field": passage.path[0], "trigger": holder.get("trigger")}
        for sentence in passage.text.sentences:
            ends = (sentence.start, sentence.end)
            effects += [LocatedEffect(place | each, passage, *ends) for each in _with_nested(list(sentence.effects))]
            words += _words(sentence, passage)
    fields = {name: _plain(value) for name, value in reading.values[0].items()}
    return {"effects": effects, "words": words} | fields | {"id": card.id, "set": card.set}


def _holder(fields: Any, passage: CardText) -> Facts:
    """The ability whose text this is, if it is one's."""
    for step in passage.path[:-1]:
        fields = fields[step]
    return fields if isinstance(fields, dict) and len(passage.path) > 1 else {}


def _with_nested(value: Any) -> Iterator[Facts]:
    if isinstance(value, dict) and "op" in value:
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _with_nested(inner)


def _words(sentence: Sentence, passage: CardText) -> list[Word]:
    tokens, understood = sentence.tokens, sentence.is_understood
    whole, readings = _reading_of(tuple((token.text, token.kind) for token in tokens))
    return [
        Word(token.text, *reading, whole, understood, passage, token)
        for token, reading in zip(tokens, readings, strict=True)
    ]


@lru_cache(maxsize=4_000)
def _reading_of(tokens: tuple[tuple[str, str], ...]) -> tuple[str, list[tuple[int | None, str, str]]]:
    """A sentence in small letters; and each token's number, and the words before and after it."""
    small = ["", *(intern(text.lower()) for text, _ in tokens), ""]
    readings = []
    for index, (text, kind) in enumerate(tokens):
        digits = text.replace("−", "-")
        is_whole = kind == "number" and "." not in digits and len(digits) < 16
        readings.append((int(digits) if is_whole else NUMBER_WORDS.get(text.lower()), small[index], small[index + 2]))
    return " ".join(small), readings


def _plain(value: Any) -> Any:
    if isinstance(value, RichText):
        return value.plain
    if isinstance(value, KeywordUse):
        keyword = KeywordFact(value.keyword.id)
        keyword.value = value.value
        return keyword
    if isinstance(value, dict):
        return {name: _plain(item) for name, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list) else value
