"""What a game's own expressions can read of a card: its fields, and what its text says."""

from collections.abc import Iterator
from typing import Any

from cardwright.model.text import RichText, Sentence
from cardwright.support.wording import NUMBER_WORDS
from cardwright.text.keywords import KeywordUse
from cardwright.text.reading import Passage, Reading

Facts = dict[str, Any]


class Located(dict[str, Any]):
    """An effect or a word, which knows where it was typed so that a finding can point at it."""

    def __init__(self, facts: Facts, passage: Passage, start: int, end: int) -> None:
        super().__init__(facts)
        self._place = (passage, start, end)


class KeywordFact(str):
    """A listed keyword's id, with its `value`."""

    value: Any


def place_of(value: Any) -> tuple[Passage, int, int] | None:
    """The passage that an effect or a word came from, and its start and end there."""
    return value._place if isinstance(value, Located) else None


def card_facts(reading: Reading) -> Facts:
    """The card's fields, with text as plain words; `effects`, nested ones included; and `words`."""
    card = reading.card
    rules = [passage for passage in reading.passages if passage.is_rules and passage.document is card.document]
    effects: list[Located] = []
    words: list[Located] = []
    for passage in rules:
        holder = _holder(card.fields, passage)
        place = {"field": passage.path[0], "trigger": holder.get("trigger")}
        for sentence in passage.text.sentences:
            ends = (sentence.start, sentence.end)
            effects += [Located(place | each, passage, *ends) for each in _with_nested(list(sentence.effects))]
            words += _words(sentence, passage)
    fields = {name: _plain(value) for name, value in reading.values[0].items()}
    return {"effects": effects, "words": words} | fields | {"id": card.id, "set": card.set}


def _holder(fields: Any, passage: Passage) -> Facts:
    """The ability whose text this is, if it is one's."""
    for step in passage.path[:-1]:
        fields = fields[step]
    return fields if isinstance(fields, dict) and len(passage.path) > 1 else {}


def _with_nested(value: Any) -> Iterator[Facts]:
    if isinstance(value, dict) and "op" in value:
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _with_nested(inner)


def _words(sentence: Sentence, passage: Passage) -> Iterator[Located]:
    texts = ["", *(token.text for token in sentence.tokens), ""]
    whole, understood = " ".join(texts).lower(), sentence.is_understood
    for index, token in enumerate(sentence.tokens):
        digits = token.text.replace("−", "-")
        is_whole = token.kind == "number" and "." not in digits and len(digits) < 16
        number = int(digits) if is_whole else NUMBER_WORDS.get(token.text.lower())
        facts = {
            "text": token.text,
            "number": number,
            "previous": texts[index].lower(),
            "next": texts[index + 2].lower(),
            "sentence": whole,
            "understood": understood,
        }
        yield Located(facts, passage, token.start, token.end)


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
