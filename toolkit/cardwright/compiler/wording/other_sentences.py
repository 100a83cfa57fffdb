"""The sentences on a game's cards that are not house sentences, each with what it could be reworded as."""

from collections.abc import Iterator

from msgspec import Struct

from cardwright.compiler.lint.english.articles import article_for
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.card import Card
from cardwright.compiler.text.card_text import CardText
from cardwright.compiler.text.rewording.reworder import Reworder, Rewording
from cardwright.core.diagnostic import Span
from cardwright.core.rich_text import Sentence


class OtherSentence(Struct, frozen=True):
    passage: CardText
    sentence: Sentence
    rewording: Rewording

    @property
    def markup(self) -> str:
        return self.passage.text.markup[self.sentence.start : self.sentence.end]

    @property
    def span(self) -> Span:
        return self.passage.span(self.sentence.start, self.sentence.end)


def rules_sentences(loaded: LoadedGame) -> Iterator[tuple[Card, CardText, Sentence]]:
    for parsed in loaded.parsed_cards.values():
        for passage in parsed.passages:
            if passage.is_rules and passage.is_sound:
                yield from ((parsed.card, passage, sentence) for sentence in passage.text.sentences)


def other_sentences(loaded: LoadedGame) -> list[OtherSentence]:
    """None in a game with no phrasebook."""
    parser = loaded.text_parser.parser
    others = [each for each in rules_sentences(loaded) if not each[2].is_understood] if parser else []
    if not parser or not others:
        return []
    reworder = Reworder(parser, article_for)
    return [
        OtherSentence(passage, sentence, reworder.reword(sentence.tokens, card.name, card.type))
        for card, passage, sentence in others
    ]
