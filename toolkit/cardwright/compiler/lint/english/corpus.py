"""How a game's own cards use words. Each count is of cards, so that a card cannot vouch for itself by repetition."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Any

from cardwright.compiler.lint.english.synonyms import PHRASES_BY_FIRST_WORD
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.text.card_text import CardText
from cardwright.compiler.text.phrasebook.grammar import Word
from cardwright.compiler.text.sentences import words_of
from cardwright.core.messages import NUMBER_WORDS
from cardwright.core.plurals import singular
from cardwright.core.rich_text import Sentence, Token

Context = tuple[str, str, str]


def parts_of(token: Token) -> Iterator[tuple[str, int]]:
    """The words of `well-worn` or `Entity's` in small letters, each with its offset in the markup."""
    start = token.start
    for part in token.text.replace("’", "'").split("-"):
        yield part.lower().removesuffix("'s"), start
        start += len(part) + 1


def _key(token: Token) -> str:
    if token.kind == "word":
        key = token.text.lower().replace("’", "'")
        return "a" if key == "an" else "#" if key in NUMBER_WORDS else key
    return {"number": "#", "card": "~", "self": "~", "icon": f"{{{token.target}}}"}.get(token.kind, token.text)


def contexts(sentence: Sentence) -> Iterator[tuple[Token, Context]]:
    """Each token between its neighbours. All numbers count as one word, and so do all names."""
    keys = ["^", *map(_key, sentence.tokens), "$"]
    return zip(sentence.tokens, zip(keys, keys[1:], keys[2:], strict=False), strict=True)


def inner_words(sentence: Sentence) -> Iterator[Token]:
    """The words whose capitals are their own, and not those of a sentence's or a clause's start."""
    pairs = pairwise(sentence.tokens)
    return (token for before, token in pairs if token.kind == "word" and (before.kind != "mark" or before.text == ","))


def is_habit(usual: int, odd: int, fewest: int = 3) -> bool:
    """Whether so many cards write it one way, and so few the other, that the few are slips."""
    return usual >= fewest and (odd <= 1 or usual >= 20 * odd)


def counted_things(sentence: Sentence) -> Iterator[tuple[Token, str, str]]:
    """Each number, whether it is in `digits` or `words`, and the phrase that it stands in, such as `draw # card`."""
    for before, token, after in zip((None, *sentence.tokens), sentence.tokens, sentence.tokens[1:], strict=False):
        is_word = token.kind == "word" and token.text.lower() in NUMBER_WORDS
        if (is_word or token.text.isdecimal()) and after.kind in ("word", "icon") and after.text not in ("of", "or"):
            verb = singular(before.text.lower()) if before and before.kind == "word" else ""
            yield token, "words" if is_word else "digits", f"{verb} # {singular(after.text.lower())}"


def phrases_in(sentence: Sentence) -> Iterator[tuple[int, int, str]]:
    """The start and end of each phrase that has another of the same meaning."""
    words = [token.text.lower() for token in sentence.tokens]
    for at, word in enumerate(words):
        for phrase in PHRASES_BY_FIRST_WORD.get(word, ()):
            if words[at : at + len(parts := phrase.split())] == parts:
                yield sentence.tokens[at].start, sentence.tokens[at + len(parts) - 1].end, phrase


def after_colons(sentence: Sentence) -> Iterator[Token]:
    pairs = pairwise(sentence.tokens)
    return (token for before, token in pairs if before.text == ":" and token.kind == "word" and len(token.text) > 1)


def in_names(sentence: Sentence) -> set[Token]:
    """The capitalised words that stand beside another, or are joined to one by `of` or `the`, as in a name.

    So does one that ends a label, as in `When Revealed:`.
    """
    words = [token for token in sentence.tokens if token.text not in ("of", "the", "and", "to")]
    labels = {token for token, after in pairwise(sentence.tokens) if after.text == ":" and token.text.istitle()}
    pairs = pairwise(words[1:])
    return labels | {
        each
        for pair in pairs
        if all(token.kind == "word" and token.text[0].isupper() for token in pair)
        for each in pair
    }


def _sentence_usages(sentence: Sentence, is_rules: bool) -> Iterator[tuple[str, Any]]:
    words = [part for token in sentence.tokens if token.kind == "word" for part, _ in parts_of(token)]
    yield from (("words", word) for word in words)
    if not is_rules:
        return
    yield from (("rules_words", word) for word in words)
    yield from (("phrases", phrase) for _, _, phrase in phrases_in(sentence))
    yield from (("icons", token.target) for token in sentence.tokens if token.kind == "icon")
    for _, (before, word, after) in contexts(sentence):
        yield from (("contexts", (before, word, after)), ("pairs", (word, after)))
        if before == "^":
            yield "pairs", (before, word)
    named = in_names(sentence)
    for token in inner_words(sentence):
        yield "spellings", token.text
        if token not in named:
            yield "lone_spellings", singular(token.text)
    for _, style, phrase in counted_things(sentence):
        yield from (("numbers", (style, phrase)), ("numbers", (style, phrase.partition(" ")[2])))
    yield from (("after_colon", token.text[0].isupper()) for token in after_colons(sentence))


class Corpus:
    def __init__(self, loaded: LoadedGame) -> None:
        self.words = Counter[str]()
        """In small letters, in any text."""
        self.rules_words, self.icons = Counter[str](), Counter[str]()
        self.phrases = Counter[str]()
        """Those that have another of the same meaning."""
        self.spellings = Counter[str]()
        """As typed within a sentence of rules text."""
        self.lone_spellings = Counter[str]()
        """The same in the singular, and not counting the parts of names."""
        self.contexts, self.pairs = Counter[Context](), Counter[tuple[str, str]]()
        self.numbers = Counter[tuple[str, str]]()
        """By `digits` or `words`, and by the phrase with and without its verb."""
        self.after_colon = Counter[bool]()
        """By whether the word has a capital."""
        self._by_sentence: dict[tuple[bool, str], set[tuple[str, Any]]] = {}
        scenarios = groupby(loaded.boards_and_scenarios.passages, lambda passage: passage.document.source.path)
        totals = Counter[tuple[str, Any]]()
        for passages in (
            *(card.passages for card in loaded.parsed_cards.values()),
            *(list(own) for _, own in scenarios),
        ):
            totals.update(set[tuple[str, Any]]().union(*map(self._usages, passages)))
        for (counter, key), cards in totals.items():
            getattr(self, counter)[key] = cards
        self.between: dict[tuple[str, str], list[str]] = {}
        for before, word, after in sorted(self.contexts):
            self.between.setdefault((before, after), []).append(word)
        self.declared = {part for text in _declared(loaded) for token in words_of(text) for part, _ in parts_of(token)}
        """The words that the game's definition vouches for."""
        names = (
            {part for token in words_of(name) for part, _ in parts_of(token)} for name in loaded.lexicon.names.values()
        )
        self.name_words = Counter(word for words in names for word in words)

    def _usages(self, passage: CardText) -> set[tuple[str, Any]]:
        """Everything in one text that is counted, each with the name of its counter. Most sentences recur."""
        text, found = passage.text, set[tuple[str, Any]]()
        for sentence in text.sentences:
            key = (passage.is_rules, text.markup[sentence.start : sentence.end])
            if key not in self._by_sentence:
                self._by_sentence[key] = set(_sentence_usages(sentence, passage.is_rules))
            found |= self._by_sentence[key]
        return found


def _declared(loaded: LoadedGame) -> Iterator[str]:
    game, settings = loaded.game, loaded.lint_config.settings
    yield from (game.name, *settings.terms, *settings.words, *loaded.lexicon.spellings)
    yield from (icon.text for icon in game.icons.values())
    yield from (card_type.name for card_type in game.types.values())
    yield from (entry["name"] for entries in game.vocabularies.values() for entry in entries.values())
    for slot in loaded.text_parser.phrasebook.slots.values() if loaded.text_parser.phrasebook else ():
        parts = (part for phrase in slot.phrases for wording in phrase.wordings for part in wording)
        yield from {part.text for part in parts if isinstance(part, Word)}
