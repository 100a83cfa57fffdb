"""Works out what a sentence means, and gives the house sentences that mean it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any

from msgspec import Struct

from cardwright.compiler.text.phrasebook.grammar import Word, key_of, keys_of
from cardwright.compiler.text.phrasebook.parser import Keys, Parser
from cardwright.compiler.text.phrasebook.writer import house_sentences
from cardwright.compiler.text.rewording import english
from cardwright.compiler.text.rewording.alternatives import BEGIN, END, Lattice, Substitutions
from cardwright.compiler.text.rewording.idioms import idioms, terms, verb_forms
from cardwright.compiler.text.rewording.readings import LenientGrammar, Reading
from cardwright.compiler.text.rewording.subjects import add_card_names, add_subjects, own_name_at
from cardwright.compiler.text.sentences import words_of
from cardwright.core.messages import NUMBER_WORDS
from cardwright.core.rich_text import Token

_LONGEST_SENTENCE = 50
_TYPO_COST = 100
_RIVAL_MARGIN = 1
"""A reading that takes at most this many more substitutions than the best one is a second way to read the sentence."""
_LASTING_VERBS = frozenset(("has", "have", "gets", "get", "give", "cannot", "takes"))
_SLIPS = {
    "you": "your",
    "your": "you",
    "then": "the",
    "they": "the",
    "and": "a",
    "off": "of",
    "too": "to",
    "form": "from",
}
"""Real words that are often typed for another."""
_JOINTS = ((",", "but"), ("but",), (";",), (",", "and"), ("and",))

_Spans = tuple[tuple[int, int], ...]
_Sentences = tuple[tuple[Word, ...], ...]


class Rewording(Struct, frozen=True):
    sentences: tuple[str, ...] = ()
    """As markup, one for each reading. It may take two house sentences to say one."""
    is_sure: bool = False


class _Option(Struct, frozen=True):
    sentences: _Sentences
    reading: Reading


class Reworder:
    def __init__(self, parser: Parser, article_for: Callable[[str], str | None]) -> None:
        self._parser, self._article_for, self._grammar = parser, article_for, LenientGrammar(parser)
        parts = (part for choices in parser.choices.values() for wording, _ in choices for part in wording)
        self._house_words = sorted({part.key for part in parts if isinstance(part, Word)})
        # The game's words go first, to become those that the idioms know, and last, to take up what those make.
        own = [*terms(self._house_words), *parser.phrasebook.synonyms]
        self._substitutions = Substitutions([*own, *idioms(), *own, *verb_forms()])
        self._idiom_words = frozenset().union(*(needed for needed, _, _ in self._substitutions.entries))
        self._small_words = _vocabulary_words(parser)
        self._options = cache(self._find_options)
        self._typos = cache(self._find_typos)

    def reword(self, tokens: Sequence[Token], card_name: str = "", card_type: str = "") -> Rewording:
        keys, name = keys_of(tokens), keys_of(words_of(card_name))
        subject = keys_of(words_of(self._parser.phrasebook.subjects.get(card_type, "~")))
        # On a card that is "it", nothing says who "you" are.
        has_stranger = subject == ("it",) and not english.PRONOUNS["you"].isdisjoint(keys)
        if not 0 < len(keys) <= _LONGEST_SENTENCE or has_stranger or BEGIN in keys or END in keys:
            return Rewording()
        options = self._whole(keys, name, subject) or next(self._halves(keys, name, subject), [])
        spellings = self._small_words | {
            key_of(each): each.text for each in tokens[1:] if key_of(each) in self._small_words
        }
        spellings |= {key_of(token): f"{{{token.target}}}" for token in tokens if token.kind == "icon"}
        texts = (
            " ".join(english.spelt_out(words, spellings, self._article_for) for words in option.sentences)
            for option in options
            if option.sentences
        )
        return Rewording(tuple(dict.fromkeys(texts)), len(options) == 1 and options[0].reading.cost < _TYPO_COST)

    def _whole(self, keys: Keys, name: Keys, subject: Keys) -> list[_Option]:
        if keys[0] in ("until", "this") and keys.count(",") == 1 and "turn" in keys and "and" not in keys:
            comma = keys.index(",")
            keys = (*keys[comma + 1 :], *keys[:comma]) if keys[comma - 1] == "turn" else keys
        return self._options(keys, own_name_at(keys, name), subject)

    def _halves(self, keys: Keys, name: Keys, subject: Keys) -> Iterator[list[_Option]]:
        """Two sentences joined into one, unless a condition in one half might cover the other."""
        for joint in _JOINTS:
            for at in (at for at in range(1, len(keys) - len(joint)) if keys[at : at + len(joint)] == joint):
                left, right = keys[:at], keys[at + len(joint) :]
                firsts = self._whole(left, name, subject)
                if len(firsts) != 1 or _has_inner_effect(firsts[0].reading.value):
                    continue
                # The second half's subject may be that of the first, which need not be the card.
                is_own = subject in (("you",), ("it",)) and not any(
                    "target" in effect for effect in firsts[0].reading.value
                )
                seconds = self._whole(right, name, subject if is_own else ("somebody",))
                if len(seconds) == 1 and ("but" in joint or not _has_inner_effect(seconds[0].reading.value)):
                    first, second = firsts[0], seconds[0]
                    worst = max(first.reading, second.reading, key=lambda each: each.cost)
                    yield [_Option(first.sentences + second.sentences, worst)]

    def _find_options(self, keys: Keys, named_at: _Spans, subject: Keys) -> list[_Option]:
        lattice = Lattice(keys)
        add_card_names(lattice, keys, self._parser.named)
        add_subjects(lattice, keys, named_at, subject)
        for at, key in enumerate(keys):
            for meant in self._typos(key):
                lattice.add(at + 1, at + 2, [meant], _TYPO_COST)
        lattice.apply(self._substitutions)
        readings = [each for each in self._grammar.readings(lattice) if each.cost < 2 * _TYPO_COST]
        if subject == ("it",):
            readings = [each for each in readings if english.PRONOUNS["you"].isdisjoint(each.words)]
        named = {at for start, end in named_at for at in range(start, end)}
        numbers = _numbers([key for at, key in enumerate(keys) if at not in named])
        options = [
            _Option(self._written(each, keys, subject, numbers), each)
            for each in readings
            if each.cost <= readings[0].cost + _RIVAL_MARGIN
        ]
        options = [each for each in options if not _shortens_a_duration(keys, each.sentences)]
        return options if all(option.sentences for option in options) else []

    def _written(self, reading: Reading, typed: Keys, subject: Keys, numbers: set[int]) -> _Sentences:
        """As one sentence, or else one for each effect. Nothing if that would be bad English or lose a number."""
        cost = english.word_cost(reading.words, typed, " ".join(subject))
        for groups in ([reading.value], [[effect] for effect in reading.value]):
            best = [english.grammatical(house_sentences(self._parser, group, cost)) for group in groups]
            if all(best):
                sentences = tuple(each[0].words for each in best)
                said = keys_of(words_of(" ".join(word.text for words in sentences for word in words)))
                return sentences if numbers <= _numbers(said) else ()
        return ()

    def _find_typos(self, key: str) -> list[str]:
        from rapidfuzz.distance import OSA

        if key in _SLIPS:
            return [_SLIPS[key]]
        if len(key) < 4 or not key.isalpha() or key in self._grammar.vocabulary or key in self._idiom_words:
            return []
        alike = (word for word in self._house_words if word[0] == key[0] and len(word) > 3)
        return [word for word in alike if OSA.distance(key, word) == 1]


def _vocabulary_words(parser: Parser) -> dict[str, str]:
    """A vocabulary gives a capital to a name that is only its id. In a sentence, the writer's own spelling stays."""
    slots = parser.phrasebook.slots
    spelt = {
        part.key
        for name, choices in parser.choices.items()
        for wording, _ in choices
        for part in wording
        if isinstance(part, Word) and not slots[name].is_vocabulary and not part.text.islower()
    }
    ids = (phrase.meaning for slot in slots.values() if slot.is_vocabulary for phrase in slot.phrases)
    return {each: each for each in ids if each not in spelt}


def _numbers(keys: Sequence[str]) -> set[int]:
    """Those above 1, which no other word stands for. A die's sides and the middle of a run of faces need not stay."""
    text = " ".join(str(NUMBER_WORDS.get(key, key)) for key in keys)
    for spelt, short in (("d 6", ""), ("6 - sided", ""), ("4 , 5", "4"), ("1 , 2", "1")):
        text = text.replace(spelt, short)
    return {int(word) for word in text.split() if word.isdecimal() and len(word) < 10} - {0, 1}


def _shortens_a_duration(typed: Keys, sentences: _Sentences) -> bool:
    """In "it has +1 ATK and cannot be hurt this turn", the last words may cover both halves."""
    written = [word.key for words in sentences for word in words]
    lasting = sum(key in _LASTING_VERBS for key in written)
    return typed[-1] == "turn" and "and" in typed and lasting > max(1, written.count("turn"))


def _has_inner_effect(effects: list[dict[str, Any]]) -> bool:
    parts = (part for effect in effects for part in effect.values() if isinstance(part, list))
    return any(isinstance(each, dict) and "op" in each for part in parts for each in part)
