"""Step one of a check: reads everything that a game's files say."""

from collections.abc import Callable, Collection
from functools import cache
from typing import Any, TypeVar

from msgspec import Struct, structs

from cardwright.compiler.assembly.decks import packed_limits
from cardwright.compiler.decks.reading import GameDecks, read_decks
from cardwright.compiler.mapper import IN_TURN, Mapper
from cardwright.compiler.model.game import Game
from cardwright.compiler.model.message import Key
from cardwright.compiler.rulebook.blocks import Rulebook
from cardwright.compiler.rulebook.reading import read_rulebook
from cardwright.compiler.scenarios.boards_and_scenarios import BoardsAndScenarios, read_boards_and_scenarios
from cardwright.compiler.sources.catalogues import read_own_words
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.game import load_game
from cardwright.compiler.sources.lint_config import LintConfig, load_lint_config
from cardwright.compiler.sources.print_notes import PrintNotes, read_print_notes
from cardwright.compiler.sources.sets import GameCards, GameCardsReader
from cardwright.compiler.text.card_facts import Facts, card_facts
from cardwright.compiler.text.card_text import CardTextParser, ParsedCard
from cardwright.compiler.text.game_names import GameNames
from cardwright.compiler.text.phrasebook.grammar import Phrasebook
from cardwright.compiler.text.phrasebook.loading import load_phrasebook
from cardwright.core.diagnostic import Diagnostic
from cardwright.core.rich_text import RichText
from cardwright.core.translated_messages import OwnWords

Shared = TypeVar("Shared")


class BrokenDefinition(Exception):
    """game.yaml has errors, and nothing else can be read without it."""

    def __init__(self, diagnostics: list[Diagnostic]) -> None:
        self.diagnostics = diagnostics


class LoadedGame(Struct, frozen=True):
    """A game with its text understood: what faces are composed from, the linter checks and a pack is made of."""

    files: ProjectFiles
    """Frames and pictures are read from here when faces are composed."""
    collection: GameCards
    text_parser: CardTextParser
    parsed_cards: dict[str, ParsedCard]
    facts: dict[str, Facts]
    """What a game's expressions can read of each card that has no mistake."""
    reminders: dict[str, RichText]
    boards_and_scenarios: BoardsAndScenarios
    game_decks: GameDecks
    lint_config: LintConfig
    rulebook: Rulebook
    print_notes: PrintNotes | None
    diagnostics: tuple[Diagnostic, ...]
    """The mistakes that were met while reading."""
    own_words: OwnWords = OwnWords()
    translated_from: str | None = None
    """In a translation, the game's own language."""
    frame_words: dict[Key, str] = {}
    """In a translation, the words of frames and pieces."""
    derived: dict[object, Any] = {}

    def shared(self, make: Callable[["LoadedGame"], Shared]) -> Shared:
        """What `make` gives for this game, worked out once however many rules ask."""
        if make not in self.derived:
            self.derived[make] = make(self)
        return self.derived[make]  # type: ignore[no-any-return]

    @property
    def lexicon(self) -> GameNames:
        return self.text_parser.lexicon

    @property
    def game(self) -> Game:
        return self.collection.game


def read(
    files: ProjectFiles, game_id: str, mapper: Mapper = IN_TURN, meanwhile: Callable[[], object] = lambda: None
) -> LoadedGame:
    """Every card is read, since cards refer to one another. Raises BrokenDefinition.

    `meanwhile` is done while the other cores start on the cards, and so is reading what needs no card.
    """
    found: list[Diagnostic] = []
    if not (game := load_game(files, game_id, found)):
        raise BrokenDefinition(found)

    @cache
    def read_settings() -> tuple[Phrasebook | None, LintConfig]:
        meanwhile()
        return load_phrasebook(files, game, found), load_lint_config(files, game, found)

    collection = GameCardsReader(files, game, found, mapper).read(meanwhile=read_settings)
    phrasebook, lint_config = read_settings()
    parser = CardTextParser(collection, found, phrasebook)
    parsed = {card.id: parser.read(card) for card in collection.cards.values()}
    facts = {card_id: card_facts(card) for card_id, card in parsed.items() if card.is_sound}
    boards_and_scenarios = read_boards_and_scenarios(files, collection, parser, facts, found)
    decks = read_decks(files, collection, parser.lexicon, found)
    return LoadedGame(
        files=files,
        collection=collection,
        text_parser=parser,
        parsed_cards=parsed,
        facts=facts,
        boards_and_scenarios=boards_and_scenarios,
        game_decks=decks,
        lint_config=lint_config,
        rulebook=read_rulebook(files, parser, facts, packed_limits(decks.limits, {}), boards_and_scenarios, found),
        print_notes=read_print_notes(files, game, found),
        reminders=parser.reminders(),
        own_words=read_own_words(files, game.language, found),
        diagnostics=tuple(found),
    )


def reread_cards(loaded: LoadedGame, files: ProjectFiles, card_ids: Collection[str]) -> LoadedGame:
    """The game with these cards and any new ones read again, in a few milliseconds, for a preview.

    Its other cards, decks, scenarios and rulebook stay as they were, and its diagnostics are only those of the cards
    that were read.
    """
    before, found = loaded.collection, list[Diagnostic]()
    fresh = GameCardsReader(files, loaded.game, found).read(lambda each: each in card_ids or each not in before.paths)
    kept = (fresh.paths.keys() & before.paths.keys()).difference(card_ids)
    cards = {card_id: card for card_id, card in before.cards.items() if card_id in kept} | fresh.cards
    collection = structs.replace(
        fresh,
        # In the order of a whole reading, since a rule about two cards reports the later one.
        cards={card_id: cards[card_id] for card_id in fresh.paths if card_id in cards},
        invalid=(before.invalid & kept) | fresh.invalid,
    )
    parser = CardTextParser(collection, found, loaded.text_parser.phrasebook)
    parser.lexicon.used_icons |= loaded.lexicon.used_icons
    parsed = {card.id: parser.read(card) for card in fresh.cards.values()}
    facts = {card_id: each for card_id, each in loaded.facts.items() if card_id in kept}
    facts |= {card_id: card_facts(card) for card_id, card in parsed.items() if card.is_sound}
    return structs.replace(
        loaded,
        files=files,
        collection=collection,
        text_parser=parser,
        parsed_cards={card_id: parsed.get(card_id) or loaded.parsed_cards[card_id] for card_id in collection.cards},
        facts={card_id: facts[card_id] for card_id in collection.cards if card_id in facts},
        diagnostics=tuple(found),
        derived={},
    )
