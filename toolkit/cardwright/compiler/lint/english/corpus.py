"""How a game's own cards use words. Each count is of cards, so that a card cannot vouch for itself by repetition."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.text.phrasebook.grammar import Word
from cardwright.compiler.text.sentences import words_of
from cardwright.core.rich_text import RichText, Sentence, Token

LOPSIDED = 40
"""How many cards must agree before their habit is held against one that differs."""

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
        return "a" if key == "an" else key
    return {"number": "#", "card": "~", "self": "~"}.get(token.kind, token.text)


def contexts(sentence: Sentence) -> Iterator[tuple[Token, Context]]:
    """Each token between its neighbours. All numbers count as one word, and so do all names."""
    keys = ["^", *map(_key, sentence.tokens), "$"]
    return zip(sentence.tokens, zip(keys, keys[1:], keys[2:], strict=False), strict=True)


def inner_words(sentence: Sentence) -> Iterator[Token]:
    """The words whose capitals are their own, and not those of a sentence's or a clause's start."""
    pairs = pairwise(sentence.tokens)
    return (token for before, token in pairs if token.kind == "word" and (before.kind != "mark" or before.text == ","))


class _Usage:
    def __init__(self, text: RichText, is_rules: bool) -> None:
        words = (token for sentence in text.sentences for token in sentence.tokens if token.kind == "word")
        self.words = {part for token in words for part, _ in parts_of(token)}
        sentences = text.sentences if is_rules else ()
        self.contexts = {context for sentence in sentences for _, context in contexts(sentence)}
        self.spellings = {token.text for sentence in sentences for token in inner_words(sentence)}


class Corpus:
    def __init__(self, loaded: LoadedGame) -> None:
        self.words, self.spellings = Counter[str](), Counter[str]()
        self.contexts, self.pairs = Counter[Context](), Counter[tuple[str, str]]()
        usages: dict[int, _Usage] = {}
        scenarios = groupby(loaded.boards_and_scenarios.passages, lambda passage: passage.document.source.path)
        for passages in (
            *(each.passages for each in loaded.parsed_cards.values()),
            *(list(own) for _, own in scenarios),
        ):
            for passage in passages:
                if id(passage.text) not in usages:
                    usages[id(passage.text)] = _Usage(passage.text, passage.is_rules)
            own = [usages[id(passage.text)] for passage in passages]
            self.words.update(set[str]().union(*(usage.words for usage in own)))
            self.spellings.update(set[str]().union(*(usage.spellings for usage in own)))
            self.contexts.update(set[Context]().union(*(usage.contexts for usage in own)))
        self.between: dict[tuple[str, str], list[str]] = {}
        for (before, word, after), cards in self.contexts.items():
            self.pairs[word, after] += cards
            self.between.setdefault((before, after), []).append(word)
        self.declared = {part for text in _declared(loaded) for token in words_of(text) for part, _ in parts_of(token)}
        """The words that the game's definition and its cards' names vouch for."""


def _declared(loaded: LoadedGame) -> Iterator[str]:
    game, settings = loaded.game, loaded.lint_config.settings
    yield from (game.name, *settings.terms, *settings.words, *loaded.lexicon.spellings, *loaded.lexicon.names.values())
    yield from (icon.text for icon in game.icons.values())
    yield from (card_type.name for card_type in game.types.values())
    yield from (entry["name"] for entries in game.vocabularies.values() for entry in entries.values())
    for slot in loaded.text_parser.phrasebook.slots.values() if loaded.text_parser.phrasebook else ():
        parts = (part for phrase in slot.phrases for wording in phrase.wordings for part in wording)
        yield from {part.text for part in parts if isinstance(part, Word)}
