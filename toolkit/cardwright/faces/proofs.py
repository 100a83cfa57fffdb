"""A game with its text read and its faces composed: what the linter judges and a pack is made from."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct, field

from cardwright.decks.packing import packed_limits
from cardwright.decks.reading import Shelf, read_decks
from cardwright.faces.pieces import Pieces
from cardwright.model.diagnostic import Diagnostic
from cardwright.model.face import Asset, Face, Family
from cardwright.model.game import Game
from cardwright.model.text import RichText
from cardwright.rulebook.blocks import Rulebook
from cardwright.rulebook.reading import read_rulebook
from cardwright.scenarios.playbook import Playbook, read_playbook
from cardwright.sources.files import ProjectFiles
from cardwright.sources.house import House, load_house
from cardwright.sources.printing import PrintNotes, read_print_notes
from cardwright.sources.sets import Collection
from cardwright.text.facts import Facts, card_facts
from cardwright.text.lexicon import Lexicon
from cardwright.text.phrasebook.loading import load_phrasebook
from cardwright.text.reading import Reading, TextReader

Shared = TypeVar("Shared")


class Proofs(Struct):
    collection: Collection
    reader: TextReader
    readings: dict[str, Reading]
    facts: dict[str, Facts]
    """What a game's expressions can read of each sound card."""
    reminders: dict[str, RichText]
    playbook: Playbook
    shelf: Shelf
    house: House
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

    def shared(self, make: Callable[["Proofs"], Shared]) -> Shared:
        """What `make` gives for this game, worked out once however many rules ask."""
        if make not in self.memory:
            self.memory[make] = make(self)
        return self.memory[make]  # type: ignore[no-any-return]

    @property
    def lexicon(self) -> Lexicon:
        return self.reader.lexicon

    @property
    def game(self) -> Game:
        return self.collection.game


def read_proofs(files: ProjectFiles, collection: Collection, found: list[Diagnostic]) -> Proofs:
    """All but the faces. Every card is read, since cards refer to one another."""
    reader = TextReader(collection, found, load_phrasebook(files, collection.game, found))
    readings = {card.id: reader.read(card) for card in collection.cards.values()}
    facts = {name: card_facts(reading) for name, reading in readings.items() if reading.is_sound}
    playbook = read_playbook(files, collection, reader, facts, found)
    shelf, house = read_decks(files, collection, reader.lexicon, found), load_house(files, collection.game, found)
    rulebook = read_rulebook(files, reader, facts, packed_limits(shelf.limits, {}), found)
    notes = read_print_notes(files, collection.game, found)
    proofs = Proofs(collection, reader, readings, facts, reader.reminders(), playbook, shelf, house, rulebook, notes)
    unsound = (files.sources.get(path) for name, path in collection.paths.items() if name not in facts)
    proofs.unsound_texts = [source.text.casefold() for source in unsound if source]
    return proofs
