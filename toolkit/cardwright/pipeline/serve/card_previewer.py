"""Holds one game in memory, so that a single card can be read and drawn in a few milliseconds.

It knows the other cards only by name, and runs no rule: what it reports are the mistakes of reading and fit.
"""

import posixpath
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from msgspec import Struct, structs

from cardwright.compiler.faces.asset_library import AssetLibrary
from cardwright.compiler.faces.composer import FaceComposer
from cardwright.compiler.faces.fonts import load_families
from cardwright.compiler.model.card import Card
from cardwright.compiler.model.game import Game
from cardwright.compiler.sources.game import load_game
from cardwright.compiler.sources.lint_config import load_house
from cardwright.compiler.sources.overlay import OverlaidFiles, Overlay
from cardwright.compiler.sources.sets import GameCards, GameCardsReader
from cardwright.compiler.text.card_text import CardTextParser
from cardwright.compiler.text.phrasebook.loading import load_phrasebook
from cardwright.core.diagnostic import Diagnostic, Severity, has_errors
from cardwright.drawing.face import Asset
from cardwright.drawing.render.vector import to_svg

_MOST_AT_ONCE = 12
_DRAWINGS_A_COMPOSER = 100
"""A composer remembers every frame and paragraph that it has set, so it is renewed now and then."""


class CardPreview(Struct, frozen=True):
    id: str
    faces: dict[str, bytes]
    """SVG, by the name of each printing's face. A card with an error may still have one."""
    diagnostics: list[Diagnostic]
    paths: tuple[str, ...]
    """The card's file and its pictures."""


class CardPreviewer:
    def __init__(self, root: Path, game_id: str, only_set: str | None = None) -> None:
        self._files, self._game_id, self._only_set = OverlaidFiles(root), game_id, only_set
        self._known: dict[str, Card] = {}
        """Each card with nothing but its name."""
        self._paths: dict[str, str] = {}
        self._art: dict[str, set[str]] = {}
        self._found: list[Diagnostic] = []
        self._composer: tuple[FaceComposer, AssetLibrary] | None = None
        self._drawings = 0
        self.reload()
        self.redraw((), most=0)

    def reload(self) -> None:
        """After a change to the game's own files."""
        self._files.look_again()
        self._composer, self._mistakes = None, list[Diagnostic]()
        self._game = load_game(self._files, self._game_id, self._mistakes)
        if game := self._game:
            self._phrasebook = load_phrasebook(self._files, game, self._mistakes)
            self._adjusted_rules = set(load_house(self._files, game, []).settings.severity)

    def prepare(self) -> None:
        """Does ahead of time what the next drawing would have to wait for."""
        if self._drawings > _DRAWINGS_A_COMPOSER:
            self._composer = None
        if self._composer is None and self._game:
            self.draw({card.type: card.id for card in self._known.values()}.values())

    def redraw(
        self, changed: Iterable[str], in_view: Sequence[str] = (), most: int = _MOST_AT_ONCE
    ) -> list[CardPreview]:
        """Takes in the files that were saved, added or removed, and draws the first few cards that they touch.

        A frame, a set's details or a picture within a picture can change any face: then those `in_view` are drawn.
        """
        if not self._game:
            return []
        paths = set(changed)
        stems = {posixpath.splitext(posixpath.basename(path))[0] for path in paths if path.startswith("cards/")}
        touched = stems | {card_id for card_id, art in self._art.items() if art & paths}
        self._files.look_again()
        fresh, found = self._read(
            self._game, lambda name: name in touched or name in in_view or name not in self._paths
        )
        touched = {name for name in fresh.paths if name in touched or name not in self._paths}
        if not touched or any(path.startswith("games") for path in paths):
            touched |= fresh.paths.keys() & in_view
        self._paths = fresh.paths
        self._art = {name: art for name, art in self._art.items() if name in fresh.paths}
        self._art |= {name: _pictures(card) for name, card in fresh.cards.items()}
        named = self._known | {name: _name_only(card) for name, card in fresh.cards.items()}
        self._known = {name: named[name] for name in fresh.paths if name in named}
        first = sorted(touched, key=lambda name: (name not in in_view, name))[:most]
        return self._sketches(first, fresh, found, any_set=False)

    def path_of(self, card_id: str) -> str | None:
        """The file of the card that has this id, in any capitals."""
        return next((path for name, path in self._paths.items() if name.casefold() == card_id.casefold()), None)

    def draw(self, card_ids: Iterable[str], overlay: Overlay | None = None) -> list[CardPreview]:
        """Reads these cards afresh and draws them, whatever their set. Nothing about them is remembered."""
        wanted = sorted(card_ids)
        if not self._game:
            return [CardPreview(card_id, {}, self._mistakes, ()) for card_id in wanted]
        self._files.look_again(overlay)
        return self._sketches(wanted, *self._read(self._game, wanted.__contains__), any_set=True)

    def _read(self, game: Game, is_wanted: Callable[[str], bool]) -> tuple[GameCards, list[Diagnostic]]:
        found: list[Diagnostic] = []
        return GameCardsReader(self._files, game, found).read(is_wanted), found

    def _sketches(self, ids: list[str], read: GameCards, found: list[Diagnostic], any_set: bool) -> list[CardPreview]:
        others = {name: card for name, card in self._known.items() if name in read.paths and name not in ids}
        read.cards = others | read.cards
        return [self._sketch(card_id, read, found, any_set) for card_id in ids if card_id in read.paths]

    def _sketch(self, card_id: str, collection: GameCards, of_reading: list[Diagnostic], any_set: bool) -> CardPreview:
        path, card, faces = collection.paths[card_id], collection.cards.get(card_id), dict[str, bytes]()
        found = self._found
        found[:] = (each for each in of_reading if path in (each.span.path, *each.related))
        if card:
            reader = CardTextParser(collection, found, self._phrasebook)
            reading = reader.read(card)
            if card_id not in collection.invalid and (opened := self._opened(collection.game, reader)):
                (composer, library), self._drawings = opened, self._drawings + 1
                library.forget_art()
                for index, printing in enumerate(card.printings):
                    is_shown = any_set or self._only_set in (None, printing.set)
                    if is_shown and (face := composer.front(reading, index, collection.sets[printing.set])):
                        faces[printing.face] = to_svg(face, library.assets).encode()
        if has_errors([each for each in found if each.span.path.startswith("games/")]):
            self._composer = None  # It would not report a frame's mistake a second time.
        text = source.text if (source := self._files.sources.get(path)) else ""
        # Only the linter can tell what becomes of a warning that the game adjusts or the card waives.
        sure = [
            each
            for each in dict.fromkeys(found)
            if each.severity is Severity.ERROR or not (each.rule in self._adjusted_rules or each.rule in text)
        ]
        return CardPreview(card_id, faces, sure, (path, *sorted(_pictures(card) if card else ())))

    def _opened(self, game: Game, reader: CardTextParser) -> tuple[FaceComposer, AssetLibrary] | None:
        assets: dict[str, Asset] = {}
        if not self._composer and (families := load_families(self._files, game, assets, self._found)):
            library = AssetLibrary(self._files, families, assets, self._found)
            self._composer = FaceComposer(self._files, game, library, reader.reminders(), self._found, None), library
            self._drawings = 0
        return self._composer


def _name_only(card: Card) -> Card:
    return structs.replace(card, fields={"name": card.name} if "name" in card.fields else {}, printings=())


def _pictures(card: Card) -> set[str]:
    return {printing.art.path for printing in card.printings if printing.art}
