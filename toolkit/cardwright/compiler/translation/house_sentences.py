"""Cuts rules text into house sentences with slots, and puts their translations together again.

The slots are numbers, cards and whole effects. A target stays in its sentence, since in many languages its words have
to agree with the verb and with one another.
"""

import re
from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.message import Message
from cardwright.compiler.text.card_text import CardText
from cardwright.compiler.text.phrasebook.grammar import keys_of
from cardwright.compiler.text.sentences import STOPS
from cardwright.compiler.translation.catalogue import Catalogue
from cardwright.core.languages import full_stop
from cardwright.core.rich_text import RichText, Sentence, Token
from cardwright.core.translated_messages import plural_form

CONTEXT = "sentence"
_NOTE = (
    "Not printed. Translate it as it would stand in the middle of a sentence, with no full stop, and it is offered for"
    " the cards that use it."
)
_SLOT = re.compile(r"<([a-z]+\d*)>")
_START = re.compile(r"(?:^|(?<=: ))(\**)(\w)")


class _Part(Struct, frozen=True):
    pattern: str
    slots: "dict[str, str | _Part]"

    def with_inner_parts(self) -> Iterator["_Part"]:
        yield self
        for each in self.slots.values():
            yield from each.with_inner_parts() if isinstance(each, _Part) else ()


def _rules(loaded: LoadedGame) -> Iterator[CardText]:
    on_cards = (passage for parsed in loaded.parsed_cards.values() for passage in parsed.passages)
    return (each for each in (*on_cards, *loaded.boards_and_scenarios.passages) if each.is_rules and each.is_sound)


def sentence_messages(loaded: LoadedGame) -> list[Message]:
    """Those of the house sentences, and of any other sentence that several cards have, the commonest first."""
    uses, first, in_house = Counter[str](), dict[str, CardText](), set[str]()
    for passage in _rules(loaded):
        for sentence in passage.text.sentences:
            for part in _cut(loaded, passage.text, sentence).with_inner_parts():
                uses[part.pattern] += 1
                first.setdefault(part.pattern, passage)
                in_house |= {part.pattern} if sentence.is_understood else set()
    wanted = (text for text, number in uses.most_common() if text and (number > 1 or text in in_house))
    return [Message(CONTEXT, text, "sentence", first[text].span(), _NOTE) for text in wanted]


def offers(loaded: LoadedGame, catalogue: Catalogue) -> dict[str, str]:
    """By its markup, the translation of each rules text whose every part has been translated."""
    found = {}
    for text in {each.text.markup: each.text for each in _rules(loaded)}.values():
        said = [_joined(_cut(loaded, text, each), catalogue) for each in text.sentences]
        if said and all(said):
            stop, pieces, at = full_stop(catalogue.language), [], 0
            for sentence, words in zip(text.sentences, said, strict=True):
                gap = "\n" if "\n" in text.markup[at : sentence.start] else " " * (at > 0 and stop != "。")
                capitalised = _START.sub(lambda start: start[1] + start[2].upper(), words or "")
                pieces += [
                    gap,
                    capitalised,
                    stop * (sentence.tokens[-1].text in STOPS and capitalised[-1] not in STOPS),
                ]
                at = sentence.end
            found[text.markup] = "".join(pieces)
    return found


def _joined(part: _Part, catalogue: Catalogue) -> str | None:
    slots = {name: each if isinstance(each, str) else _joined(each, catalogue) for name, each in part.slots.items()}
    if not (entry := catalogue.current((CONTEXT, part.pattern))) or not all(slots.values()):
        return None
    form = plural_form(entry.forms, catalogue.plural, int(slots.get("number") or 1)).strip()
    return _SLOT.sub(lambda slot: slots.get(slot[1]) or slot[0], form)


def _cut(loaded: LoadedGame, text: RichText, sentence: Sentence) -> _Part:
    tokens = list(sentence.tokens)
    while tokens and tokens[-1].text in STOPS:
        tokens.pop()
    # A sign is a key of its own.
    token_at = [index for index, token in enumerate(tokens) for _ in keys_of([token]) or "."]
    parser = loaded.text_parser.parser
    stretches = parser.effects_at(sentence.tokens) if parser and tokens else ()
    effects = dict.fromkeys((token_at[start], token_at[end - 1] + 1) for start, end in stretches)
    return _part(loaded, text, tokens, (0, len(tokens)), list(effects))


def _part(
    loaded: LoadedGame, text: RichText, tokens: list[Token], own: tuple[int, int], effects: list[tuple[int, int]]
) -> _Part:
    pattern, slots, (at, end) = "", dict[str, str | _Part](), own

    def slot(kind: str, value: str | _Part) -> str:
        taken = sum(name.rstrip("0123456789") == kind for name in slots)
        slots[name := kind + (str(taken + 1) if taken else "")] = value
        return f"<{name}>"

    while at < end:
        token, following = tokens[at], at + 1
        pattern += text.markup[tokens[at - 1].end : token.start].replace("*", "") if at > own[0] else ""
        typed = text.markup[token.start : token.end]
        if inner := next((each for each in effects if each[0] == at and each[1] <= end and each != own), None):
            pattern, following = pattern + slot("effect", _part(loaded, text, tokens, inner, effects)), inner[1]
        elif token.kind == "number" and (digits := typed.lstrip("+-−")).isdecimal() and len(digits) < 10:
            pattern += typed.removesuffix(digits) + slot("number", digits)
        elif token.kind == "card":
            pattern += slot("card", f"[[{loaded.lexicon.names[token.target]}]]")
        elif at == own[0] and typed.istitle() and typed not in loaded.shared(_capitalised_words):
            pattern += typed.lower()
        else:
            pattern += typed
        at = following
    return _Part(pattern, slots)


def _capitalised_words(loaded: LoadedGame) -> set[str]:
    """The words that keep their capital inside a sentence."""
    names = [*loaded.lexicon.spellings, *loaded.lint_config.settings.terms, "X"]
    names += (each.name for each in loaded.game.types.values())
    return {word for name in names for word in name.split()[:1]}
