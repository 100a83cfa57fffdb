"""Lays a catalogue over a game. What comes out is composed and packed like any other game."""

from msgspec import Struct, structs

from cardwright.compiler.assembly.decks import packed_limits
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.message import SOURCE_OF, Key, Message
from cardwright.compiler.model.source import Source
from cardwright.compiler.rulebook.excerpts import Excerpt
from cardwright.compiler.rulebook.reading import read_rulebook
from cardwright.compiler.sources.catalogues import read_own_words
from cardwright.compiler.text.card_facts import card_facts
from cardwright.compiler.translation.cards import CardTranslator, needs_translating
from cardwright.compiler.translation.catalogue import Catalogue
from cardwright.compiler.translation.definition import DefinitionTranslator
from cardwright.compiler.translation.house_sentences import sentence_messages
from cardwright.compiler.translation.other_parts import translate_decks, translate_notes, translate_scenarios
from cardwright.compiler.translation.translator import Translator
from cardwright.core.diagnostic import Diagnostic
from cardwright.core.rich_text import RichText

_TERM = "Not printed. If you fill it in, `check` reports the cards that translate this word in another way."


class Overlay(Struct, frozen=True):
    source: LoadedGame
    loaded: LoadedGame
    """The game in the catalogue's language."""
    translator: Translator
    pairs: dict[Key, tuple[RichText, RichText]]
    """The source and the translation of each text that has markup, but for the rulebook's."""


def overlay(source: LoadedGame, frame_messages: tuple[Message, ...], catalogue: Catalogue) -> Overlay:
    """`frame_messages` are those of the source's faces."""
    translator, found, config = Translator(catalogue), list[Diagnostic](), source.lint_config
    game = DefinitionTranslator(source.game, translator).game()
    names = {key: entry for key, entry in translator.used.items() if key[0].endswith("/name")}
    for index, term in enumerate(config.settings.terms):
        translator.plain("term", term, config.document.span("terms", index), _TERM, "term")
    cards = CardTranslator(source, game, translator, found)
    reminders = cards.reminders()
    frame_words = {(SOURCE_OF, entry.text): text for (_, text), entry in names.items()}
    frame_words |= {each.key: entry.text for each in frame_messages if (entry := translator.find(each))}
    for message in source.shared(sentence_messages):
        translator.find(message)
    parsed = {card_id: cards.card(each) for card_id, each in source.parsed_cards.items()}
    decks = translate_decks(source.game_decks, translator)
    scenarios = translate_scenarios(source.boards_and_scenarios, cards, translator)
    notes = source.print_notes and translate_notes(source.print_notes, translator)

    def in_book(typed: Excerpt, file: Source) -> tuple[Excerpt, Source]:
        message = Message("rulebook", typed.text, "book", typed.span(file))
        entry = translator.find(message) if needs_translating(typed.text) else None
        return (entry.excerpt, entry.source) if entry else (typed, file)

    # The rulebook prints what it reads of a card. Every other expression only tests it, and keeps the source's.
    printed = {
        card_id: card_facts(parsed[card_id]) | {name: facts[name] for name in ("effects", "words")}
        for card_id, facts in (source.facts if source.rulebook.blocks else {}).items()
    }
    limits = packed_limits(source.game_decks.limits, {})
    loaded = structs.replace(
        source,
        collection=cards.collection,
        text_parser=cards.parser,
        parsed_cards=parsed,
        reminders=reminders,
        boards_and_scenarios=scenarios,
        game_decks=decks,
        rulebook=read_rulebook(source.files, cards.parser, printed, limits, scenarios, found, in_book),
        print_notes=notes,
        own_words=read_own_words(source.files, catalogue.language, found),
        translated_from=source.game.language,
        frame_words=frame_words,
        derived={},
    )
    return Overlay(source, structs.replace(loaded, diagnostics=tuple(found)), translator, cards.pairs)
