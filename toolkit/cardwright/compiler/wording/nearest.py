"""Finds the house sentences that are most like one which the phrasebook does not know."""

from cardwright.compiler.lint.english.articles import article_for
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.text.phrasebook.grammar import BUILT_IN_SLOTS, START, Gap, Word, keys_of, literal
from cardwright.compiler.text.phrasebook.parser import Parser
from cardwright.compiler.text.rewording.english import spelt_out
from cardwright.compiler.wording.other_sentences import rules_sentences
from cardwright.core.plurals import singular
from cardwright.core.rich_text import Sentence

_MOST_FROM_CARDS = 300
_SHOWN = 2
_ANY = {"number": "2", "several": "2", "signed": "+1"}
_COMMON = frozenset(("a", "the", "to", "of", "and", "it", "is", "you", "your", "each", "~", ",", "for", "in", "on"))


class NearestSentences:
    """Chooses among the sentences on the game's cards, and an example of each phrase that can be a sentence."""

    def __init__(self, loaded: LoadedGame, parser: Parser) -> None:
        self._parser = parser
        self._pool: dict[frozenset[str], str] = {}
        for _, passage, sentence in rules_sentences(loaded):
            if sentence.is_understood and len(self._pool) < _MOST_FROM_CARDS:
                words = _content(keys_of(sentence.tokens))
                self._pool.setdefault(words, passage.text.markup[sentence.start : sentence.end])
        for example in self._examples(START, set()):
            keys = tuple(word.key for word in example)
            if parser.effects_of_keys(keys):
                self._pool.setdefault(_content(keys), spelt_out(example, {}, article_for))

    def to(self, sentence: Sentence) -> list[str]:
        """By the share of their words that the two have in common."""
        words = _content(keys_of(sentence.tokens))
        scores = {text: len(words & other) / len(words | other) for other, text in self._pool.items() if words & other}
        return sorted(scores, key=lambda text: -scores[text])[:_SHOWN]

    def _examples(self, slot: str, seen: set[str]) -> list[tuple[Word, ...]]:
        seen.add(slot)
        found = []
        for phrase in self._parser.phrasebook.slots[slot].phrases:
            first, *rest = wording = self._parser.wordings(phrase)[0]
            if isinstance(first, Gap) and not rest and first.slot not in BUILT_IN_SLOTS:
                found += [] if first.slot in seen else self._examples(first.slot, seen)
            else:
                found.append(tuple(word for part in wording for word in self._filled(part, ())))
        return found

    def _filled(self, part: Word | Gap, within: tuple[str, ...]) -> tuple[Word, ...]:
        if isinstance(part, Word):
            return (part,)
        if part.slot == "card":
            card_id, name = next(iter(self._parser.card_names.items()), ("", ""))
            return (Word(f"[[{name}]]", f"[[{card_id}]]"),)
        if part.slot in _ANY:
            return literal(_ANY[part.slot])
        choices = self._parser.choices[part.slot] if part.slot not in within else []
        return tuple(
            word for first, _ in choices[:1] for each in first for word in self._filled(each, (*within, part.slot))
        )


def _content(keys: tuple[str, ...]) -> frozenset[str]:
    return frozenset(singular(key) for key in keys if key not in _COMMON and not key.isdecimal())
