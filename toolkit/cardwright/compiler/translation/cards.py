"""Translates cards, and any text that has markup. What a text does stays what its source says."""

import re
from typing import Any

from msgspec import structs

from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.card import Card, CardSet
from cardwright.compiler.model.game import Game
from cardwright.compiler.model.message import Key, Message, Translated, has_words
from cardwright.compiler.model.source import KeyPath
from cardwright.compiler.sources.schema_queries import transform
from cardwright.compiler.text.card_text import CardText, CardTextParser, ParsedCard
from cardwright.compiler.text.keywords import KeywordUse
from cardwright.compiler.text.markup import parse_markup
from cardwright.compiler.translation.definition import is_private
from cardwright.compiler.translation.differences import Difference
from cardwright.compiler.translation.translator import Translator
from cardwright.core.diagnostic import Diagnostic, Span
from cardwright.core.errors import ContentError
from cardwright.core.formats import Schema
from cardwright.core.rich_text import RichText, Run, Sentence

_SHARED_FIELDS = ("type", "art", "artist", "author", "source", "license", "number", "former_ids", "cardwright")
_NOT_FREE_TEXT = ("enum", "const", "pattern", "format")
_ONLY_MARKUP = re.compile(r"\{\{.*?\}\}|\{.*?\}|\[\[[^|]*?\]\]|\bX\b")


def needs_translating(markup: str) -> bool:
    return has_words(_ONLY_MARKUP.sub("", markup))


class CardTranslator:
    def __init__(self, loaded: LoadedGame, game: Game, translator: Translator, found: list[Diagnostic]) -> None:
        """`game` is the translated definition."""
        self._source, self._game, self._translator = loaded, game, translator
        cards = {card.id: self._named(card) for card in loaded.collection.cards.values()}
        sets = {name: self._set(each) for name, each in loaded.collection.sets.items()}
        self.collection = structs.replace(loaded.collection, game=game, cards=cards, sets=sets)
        self.parser = CardTextParser(self.collection, found)
        self.parser.phrasebook = loaded.text_parser.phrasebook
        self.parser.lexicon.also_call(loaded.lexicon.names)
        self.parser.lexicon.used_icons |= loaded.lexicon.used_icons | {
            name: game.icons[name] for name in loaded.lexicon.used_icons if name in game.icons
        }
        self.pairs: dict[Key, tuple[RichText, RichText]] = {}
        """Each translated text, after its source."""
        translator.name_of = self._source_name

    def _named(self, card: Card) -> Card:
        name = self._translator.plain(f"card/{card.id}/name", card.name, card.document.span("name"))
        return structs.replace(card, name=name)

    def _set(self, card_set: CardSet) -> CardSet:
        span = Span(f"cards/{self._game.id}/{card_set.id}/set.yaml")
        name, description = (
            self._translator.plain(f"set/{card_set.id}/{each}", getattr(card_set, each), span)
            for each in ("name", "description")
        )
        return structs.replace(card_set, name=name, description=description)

    def _source_name(self, typed: str) -> str:
        try:
            return self._source.lexicon.names[self.parser.lexicon.card_id(typed)]
        except (ContentError, KeyError):
            return typed

    def passage(self, context: str, source: CardText, owner: str = "", note: str = "") -> CardText:
        """`owner` is the translated name that `~` stands for."""
        markup = source.text.markup
        message = Message(context, markup, "rules" if source.is_rules else "markup", source.span(), note)
        if not (entry := self._translator.find(message) if needs_translating(markup) else None):
            runs = tuple(self._renamed(run, owner) for run in source.text.runs)
            return structs.replace(source, text=structs.replace(source.text, runs=runs))
        passage = self.parser.passage(entry.text, entry.document, source.path, owner)
        text = passage.text
        if source.is_rules:
            runs = parse_markup(entry.text, self.parser.lexicon, owner, keywords=True)[0].runs if text.runs else ()
            first = Sentence(text.sentences[0].tokens if text.sentences else (), tuple(source.text.effects))
            text = RichText(entry.text, runs, (first, *text.sentences[1:]))
            if message.key not in self.pairs and (difference := self._keywords_differ(source.text, text)):
                self._translator.differences[message.key].append(difference)
        self.pairs[message.key] = (source.text, text)
        return structs.replace(passage, text=text, is_rules=source.is_rules)

    def _keywords_differ(self, source: RichText, text: RichText) -> Difference | None:
        ours, theirs = ({run.target for run in each.runs if run.kind == "keyword"} for each in (source, text))
        keywords, typed = self._source.game.keywords, source.markup.casefold()
        lost = [keywords[each].name for each in sorted(ours - theirs)]
        # The source may have a form of it, such as `trashes`, that is not set in bold.
        added = [each for each in sorted(theirs - ours) if keywords[each].name.casefold()[:4] not in typed]
        names = [self._game.keywords[each].name for each in added]
        return Difference("keyword", lost, names) if lost or added else None

    def _renamed(self, run: Run, owner: str) -> Run:
        """Text that stands in still calls each card what its face does."""
        if run.kind == "reference" and run.text == self._source.lexicon.names.get(run.target):
            return structs.replace(run, text=self.parser.lexicon.names[run.target])
        return structs.replace(run, text=owner) if run.kind == "self" and owner else run

    def reminders(self) -> dict[str, RichText]:
        said = {}
        for name, text in self._source.reminders.items():
            source = CardText(text, False, self._game.document, ("keywords", name, "reminder"))
            said[name] = self.passage(f"keyword/{name}/reminder", source).text
        return said

    def card(self, parsed: ParsedCard) -> ParsedCard:
        card, names = self.collection.cards[parsed.card.id], self.parser.lexicon.names
        card_type = self._source.game.types[card.type]
        private = {name for name, schema in card_type.fields.items() if is_private(schema)}
        by_place = {(each.document.source.path, each.path): each for each in parsed.passages}
        passages: dict[tuple[str, KeyPath], CardText] = {}

        def translated(index: int) -> Any:
            printing = card.printings[index]

            def change(value: Any, schema: Schema, path: KeyPath) -> Any:
                if not path or path[0] in _SHARED_FIELDS or isinstance(value, list | dict):
                    return value
                document, at = card.place(printing, path)
                owner = printing.face if path[0] in printing.changes else card.id
                context = f"card/{owner}/" + ".".join(step for step in path if isinstance(step, str))
                if isinstance(value, RichText):
                    if (place := (document.source.path, at)) not in passages:
                        source, note = by_place[place], self._about(parsed, path)
                        passages[place] = (
                            source if path[0] in private else self.passage(context, source, card.name, note)
                        )
                    return passages[place].text
                if isinstance(value, KeywordUse):
                    return self._keyword(value)
                is_free_text = isinstance(value, str) and schema.keys().isdisjoint(_NOT_FREE_TEXT)
                if not is_free_text or path[0] in private or value in self._game.icons or "://" in value:
                    return value
                return Translated(self._translator.plain(context, value, document.span(*at)), value)

            return transform(parsed.values[index], card_type.schema, change)

        values = tuple(map(translated, range(len(parsed.values))))
        keywords = tuple((path, self._keyword(use)) for path, use in parsed.keywords)
        mentioned = {card_id: names.get(card_id, name) for card_id, name in parsed.names.items()}
        return ParsedCard(card, values, tuple(passages.values()), keywords, parsed.is_sound, mentioned)

    def _keyword(self, use: KeywordUse) -> KeywordUse:
        names_a_card = use.value and (use.keyword.parameter or {}).get("format") == "card-id"
        shown = self.parser.lexicon.names[use.value] if names_a_card else use.shown_value
        return KeywordUse(self._game.keywords[use.keyword.id], use.value, shown)

    def _about(self, parsed: ParsedCard, path: KeyPath) -> str:
        """For the translator: the card, and the trigger or name of the ability."""
        holder: Any = parsed.values[0]
        for step in path[:-1]:
            holder = holder.get(step, {}) if isinstance(holder, dict) else holder[step]
        labels = [
            str(holder[key]) for key in ("name", "trigger") if path[1:] and isinstance(holder, dict) and key in holder
        ]
        return ", ".join((parsed.card.name, self._source.game.types[parsed.card.type].name, *labels))
