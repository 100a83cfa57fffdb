"""A game with its text read and its faces composed: what the linter judges and a pack is made from."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct, field

from cardwright.compiler.assembly.decks import packed_limits
from cardwright.compiler.decks.reading import GameDecks, read_decks
from cardwright.compiler.faces.pieces import Pieces
from cardwright.compiler.model.game import Game
from cardwright.compiler.rulebook.blocks import Rulebook
from cardwright.compiler.rulebook.reading import read_rulebook
from cardwright.compiler.scenarios.boards_and_scenarios import BoardsAndScenarios, read_playbook
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.lint_config import LintConfig, load_house
from cardwright.compiler.sources.print_notes import PrintNotes, read_print_notes
from cardwright.compiler.sources.sets import GameCards
from cardwright.compiler.text.card_text import CardTextParser, ParsedCard
from cardwright.compiler.text.facts import Facts, card_facts
from cardwright.compiler.text.game_names import GameNames
from cardwright.compiler.text.phrasebook.loading import load_phrasebook
from cardwright.core.diagnostic import Diagnostic
from cardwright.core.rich_text import RichText
from cardwright.drawing.face import Asset, Face, Family

Shared = TypeVar("Shared")


class LoadedGame(Struct):
    collection: GameCards
    reader: CardTextParser
    readings: dict[str, ParsedCard]
    facts: dict[str, Facts]
    """What a game's expressions can read of each sound card."""
    reminders: dict[str, RichText]
    playbook: BoardsAndScenarios
    shelf: GameDecks
    house: LintConfig
    rulebook: Rulebook
    printing: PrintNotes | None
    faces: dict[str, Face] = {}
    """By the name of the printing's face."""
    backs: dict[str, Face] = {}
    """By card type."""
    pieces: Pieces = field(default_factory=Pieces)
    assets: dict[str, Asset] = {}
    families: dict[str, Family] = {}
    icons: dict[str, Asset] = {}
    unsound_texts: list[str] = []
    """The text, in small letters, of each card file that has a mistake."""
    memory: dict[object, Any] = {}

    def shared(self, make: Callable[["LoadedGame"], Shared]) -> Shared:
        """What `make` gives for this game, worked out once however many rules ask."""
        if make not in self.memory:
            self.memory[make] = make(self)
        return self.memory[make]  # type: ignore[no-any-return]

    @property
    def lexicon(self) -> GameNames:
        return self.reader.lexicon

    @property
    def game(self) -> Game:
        return self.collection.game


def read_game(files: ProjectFiles, collection: GameCards, found: list[Diagnostic]) -> LoadedGame:
    """All but the faces. Every card is read, since cards refer to one another."""
    reader = CardTextParser(collection, found, load_phrasebook(files, collection.game, found))
    readings = {card.id: reader.read(card) for card in collection.cards.values()}
    facts = {name: card_facts(reading) for name, reading in readings.items() if reading.is_sound}
    playbook = read_playbook(files, collection, reader, facts, found)
    shelf, house = read_decks(files, collection, reader.lexicon, found), load_house(files, collection.game, found)
    rulebook = read_rulebook(files, reader, facts, packed_limits(shelf.limits, {}), found)
    notes = read_print_notes(files, collection.game, found)
    loaded = LoadedGame(
        collection, reader, readings, facts, reader.reminders(), playbook, shelf, house, rulebook, notes
    )
    unsound = (files.sources.get(path) for name, path in collection.paths.items() if name not in facts)
    loaded.unsound_texts = [source.text.casefold() for source in unsound if source]
    return loaded
