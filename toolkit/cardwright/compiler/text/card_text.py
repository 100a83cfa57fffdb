"""Reads every piece of text on a game's cards."""

from typing import Any

from msgspec import Struct, structs

from cardwright.compiler.model.card import Card, Printing
from cardwright.compiler.model.source import Document, KeyPath
from cardwright.compiler.sources.schema_queries import transform
from cardwright.compiler.sources.sets import GameCards
from cardwright.compiler.text.game_names import GameNames
from cardwright.compiler.text.keywords import KeywordUse, read_keyword
from cardwright.compiler.text.markup import Mistake, parse_markup
from cardwright.compiler.text.phrasebook.grammar import Phrasebook
from cardwright.compiler.text.phrasebook.parser import Parser
from cardwright.compiler.text.sentences import plain_of, split_sentences
from cardwright.core import limits
from cardwright.core.diagnostic import Diagnostic, Span, located
from cardwright.core.errors import ContentError
from cardwright.core.formats import Schema
from cardwright.core.rich_text import RichText, Sentence


class CardText(Struct, frozen=True):
    """One piece of text, and where it was typed."""

    text: RichText
    is_rules: bool
    document: Document
    path: KeyPath
    is_sound: bool = True
    """False if its markup has a mistake, which makes any other finding in it a guess."""

    def span(self, start: int = 0, end: int | None = None) -> Span:
        return self.document.text_span(self.path, start, len(self.text.markup) if end is None else end)


class ParsedCard(Struct, frozen=True):
    """A card with its text understood."""

    card: Card
    values: tuple[dict[str, Any], ...]
    """Each printing's fields, with RichText for text, KeywordUse for keywords and ids for references."""
    passages: tuple[CardText, ...]
    keywords: tuple[tuple[KeyPath, KeywordUse], ...]
    is_sound: bool
    names: dict[str, str]
    """The name of each card that a field refers to, by its id."""


class CardTextParser:
    def __init__(self, collection: GameCards, found: list[Diagnostic], phrasebook: Phrasebook | None = None) -> None:
        self._collection, self._game, self._found = collection, collection.game, found
        self.lexicon = GameNames(collection)
        self.phrasebook = phrasebook
        self.parser = Parser(phrasebook, self.lexicon.names) if phrasebook else None
        self._parsed: dict[tuple[str, str, bool, bool], tuple[RichText, list[Mistake]]] = {}

    def reminders(self) -> dict[str, RichText]:
        return {
            keyword.id: self.passage(keyword.reminder, self._game.document, ("keywords", keyword.id, "reminder")).text
            for keyword in self._game.keywords.values()
        }

    def passage(
        self,
        markup: str,
        document: Document,
        path: KeyPath,
        name: str = "",
        is_rules: bool = False,
        *,
        in_book: bool = False,
    ) -> CardText:
        key = (markup, name if "~" in markup else "", is_rules, in_book)
        if key not in self._parsed:
            text, mistakes = parse_markup(markup, self.lexicon, name, keywords=is_rules, rulings=in_book)
            if sum(len(run.text) for run in text.runs) > (most := limits.EXPANDED_TEXT_CHARACTERS):
                message = f"with its names written out, this text has more than {most:,} characters"
                too_large = ContentError("too-large", message, "shorten the text, or the names in it")
                text, mistakes = RichText(markup, ()), [Mistake(too_large, 0, len(markup))]
            sentences = tuple(self._understood(text, each) if is_rules else each for each in split_sentences(text))
            text = structs.replace(text, sentences=sentences)
            self._parsed[key] = (text, mistakes)
        text, mistakes = self._parsed[key]
        passage = CardText(text, is_rules, document, path, not mistakes)
        self._found += (located(each.error, passage.span(each.start, each.end)) for each in mistakes)
        return passage

    def _understood(self, text: RichText, sentence: Sentence) -> Sentence:
        if self.parser and (effects := self.parser.effects(sentence.tokens)) is not None:
            return Sentence(sentence.tokens, effects)
        cards = list(dict.fromkeys(token.target for token in sentence.tokens if token.kind == "card"))
        kept = {"op": "text", "text": plain_of(text, sentence)} | ({"cards": cards} if cards else {})
        return Sentence(sentence.tokens, (kept,))

    def read(self, card: Card) -> ParsedCard:
        schema, before = self._game.types[card.type].schema, len(self._found)
        passages: list[CardText] = []
        keywords: list[tuple[KeyPath, KeywordUse]] = []
        names: dict[str, str] = {}

        def understood(fields: dict[str, Any], printing: Printing) -> Any:
            def change(value: Any, field: Schema, path: KeyPath) -> Any:
                if not isinstance(value, str) or "format" not in field:
                    return value
                document, at = card.place(printing, path)
                try:
                    match field["format"]:
                        case "rules-text" | "markup" as kind:
                            passages.append(self.passage(value, document, at, card.name, kind == "rules-text"))
                            return passages[-1].text
                        case "keyword":
                            keywords.append((at, read_keyword(value, card.type, self.lexicon)))
                            return keywords[-1][1]
                        case "card-id":
                            card_id = self.lexicon.card_id(value)
                            names[card_id] = self.lexicon.names.get(card_id, card_id)
                            return card_id
                except ContentError as error:
                    self._found.append(located(error, document.span(*at)))
                return value

            return transform(fields, schema, change)

        original, *reprints = card.printings
        values = understood(card.fields, original)
        # A number belongs to one printing, so a reprint never inherits it.
        shared = {name: value for name, value in values.items() if name != "number"}
        others = (shared | understood(reprint.changes, reprint) for reprint in reprints)
        every = (values, *others)
        is_sound = len(self._found) == before and card.id not in self._collection.invalid
        return ParsedCard(card, every, tuple(passages), tuple(keywords), is_sound, names)
