"""Reads the decks in scenarios/<game>/decks/."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from cardwright.compiler.decks.limits import DeckLimits, load_limits
from cardwright.compiler.model.source import Document
from cardwright.compiler.sources.documents import find_yaml, open_folder
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.sets import GameCards
from cardwright.compiler.sources.validation import SchemaChecker
from cardwright.compiler.text.game_names import GameNames
from cardwright.core.diagnostic import Diagnostic, Span, located
from cardwright.core.errors import ContentError


class DeckEntry(Struct, frozen=True):
    card: str | None
    """None if what was typed is no card's id."""
    copies: int
    span: Span


class Deck(Struct, frozen=True):
    id: str
    about: dict[str, str]
    slots: dict[str, list[DeckEntry]]
    """Only the slots that could be read."""
    document: Document


class GameDecks(Struct):
    """A game's decks, and the limits that they must keep."""

    limits: DeckLimits | None = None
    decks: dict[str, Deck] = {}
    paths: list[str] = []


def read_decks(files: ProjectFiles, collection: GameCards, lexicon: GameNames, found: list[Diagnostic]) -> GameDecks:
    game = collection.game
    opened = open_folder(files, f"scenarios/{game.id}/decks", "deck", found)
    game_decks = GameDecks(load_limits(files, game, found), paths=[path for path, _ in opened.values()])
    if opened and not find_yaml(files, game.folder, "decks"):
        message = f"{game.name} has no deck limits to check its decks by"
        hint = f"declare them in {game.folder}/decks.yaml; docs/guides/decks.md shows how"
        found.append(Diagnostic("missing-file", Span(game_decks.paths[0]), message, hint))
    for deck_id, (_, document) in opened.items():
        if game_decks.limits and document:
            values, document, wrong = SchemaChecker(game_decks.limits.deck_schema(), "deck").check(document, found)
            sound = {name: value for name, value in values.items() if not any(at[:1] == (name,) for at in wrong)}
            resolver = _Resolver(collection, lexicon, document, found)
            slots = {
                name: list(resolver.entries(name, sound.pop(name))) for name in game_decks.limits.slots if name in sound
            }
            game_decks.decks[deck_id] = Deck(deck_id, sound, slots, document)
    return game_decks


class _Resolver:
    def __init__(self, collection: GameCards, lexicon: GameNames, document: Document, found: list[Diagnostic]) -> None:
        self._collection, self._lexicon, self._document, self._found = collection, lexicon, document, found

    def entries(self, slot: str, typed: Any) -> Iterator[DeckEntry]:
        document = self._document
        if isinstance(typed, dict):
            listed = [(name, copies, document.key_span(slot, name)) for name, copies in typed.items()]
        elif isinstance(typed, list):
            listed = [(name, 1, document.span(slot, index)) for index, name in enumerate(typed)]
        else:
            listed = [(name.strip(), 1, document.span(slot)) for name in typed.split(",")]
        return (DeckEntry(self._card(name, span), copies, span) for name, copies, span in listed)

    def _card(self, name: str, span: Span) -> str | None:
        """An id, a former id or a name."""
        if name in self._collection.paths:
            return name
        if card_id := self._collection.renamed(name):
            return card_id
        try:
            return self._lexicon.card_id(name)
        except ContentError:
            hint = self._collection.hint_for(name)
            self._found.append(located(ContentError("bad-reference", f"no card has the id `{name}`", hint), span))
            return None
