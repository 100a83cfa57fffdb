"""Holds one game in memory, so that a card can be read and drawn again in a moment.

It takes the same steps as a check, but runs no rule: it reports only YAML, schema and overflow errors.
"""

import posixpath
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from msgspec import Struct

from cardwright.compiler.faces.face_cache import FaceCache
from cardwright.compiler.faces.game_faces import compose_cards
from cardwright.compiler.lint.linter import lint
from cardwright.compiler.loaded_game import BrokenDefinition, LoadedGame, read, reread_cards
from cardwright.compiler.model.card import Card
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.core.diagnostic import Diagnostic
from cardwright.drawing.render.vector import to_svg

_MOST_AT_ONCE = 12


class CardPreview(Struct, frozen=True):
    id: str
    faces: dict[str, bytes]
    """SVG, by the name of each printing's face. A card with an error may still have one."""
    diagnostics: list[Diagnostic]
    paths: tuple[str, ...]
    """The card's file and its pictures."""


class CardPreviewer:
    def __init__(self, root: Path, game_id: str, only_set: str | None = None) -> None:
        self._root, self._game_id, self._only_set = root, game_id, only_set
        self._game: LoadedGame | None = None
        self._cache = FaceCache()
        self.reload()

    def reload(self) -> None:
        """After a change to the game's own files."""
        try:
            self._game, self._mistakes = read(ProjectFiles(self._root), self._game_id), []
        except BrokenDefinition as broken:
            self._game, self._mistakes = None, broken.diagnostics

    def prepare(self) -> None:
        """Loads the fonts and icons, which the first drawing would have to wait for."""
        if self._game and not self._cache.pictures:
            self.draw(list(self._game.parsed_cards)[:1])

    def redraw(self, changed: Iterable[str], in_view: Sequence[str] = ()) -> list[CardPreview]:
        """Takes in the files that were saved, added or removed, and draws the first few cards that they touch.

        A frame, a set's details or a picture within a picture can change any face: then those `in_view` are drawn.
        """
        if not (before := self._game):
            return []
        paths = set(changed)
        touched = {posixpath.splitext(posixpath.basename(path))[0] for path in paths if path.startswith("cards/")}
        touched |= {card.id for card in before.collection.cards.values() if _pictures(card) & paths}
        self._game = reread_cards(before, ProjectFiles(self._root), touched.union(in_view))
        present = self._game.collection.paths.keys()
        touched = (touched & present) | (present - before.collection.paths.keys())
        if not touched or any(path.startswith("games") for path in paths):
            touched |= present & in_view
        first = sorted(touched, key=lambda name: (name not in in_view, name))[:_MOST_AT_ONCE]
        return self._previews(self._game, first, self._only_set)

    def draw(self, card_ids: Collection[str]) -> list[CardPreview]:
        """Reads these cards again and draws them, whatever their set. Nothing about them is remembered."""
        if not self._game:
            return [CardPreview(card_id, {}, self._mistakes, ()) for card_id in card_ids]
        return self._previews(reread_cards(self._game, ProjectFiles(self._root), card_ids), card_ids, None)

    def _previews(self, game: LoadedGame, card_ids: Collection[str], only_set: str | None) -> list[CardPreview]:
        cards = [card for card_id in card_ids if (card := game.collection.cards.get(card_id))]
        wanted = {each.face for card in cards for each in card.printings if only_set in (None, each.set)}
        faces = compose_cards(game, self._cache, lambda printing: printing.face in wanted)
        findings = lint(game, faces, "none")

        self._cache = FaceCache(pictures=faces.cache.pictures)
        previews = []
        for card_id in (card_id for card_id in card_ids if card_id in game.collection.paths):
            card = game.collection.cards.get(card_id)
            paths = (game.collection.paths[card_id], *sorted(_pictures(card) if card else ()))
            names = (each.face for each in card.printings) if card else ()
            drawn = {name: to_svg(faces.cards[name], faces.assets).encode() for name in names if name in faces.cards}
            own = [each for each in dict.fromkeys(findings) if _concerns(each, paths[0], game)]
            previews.append(CardPreview(card_id, drawn, own, paths))
        return previews


def _concerns(diagnostic: Diagnostic, card_file: str, game: LoadedGame) -> bool:
    """A mistake in a frame or a font concerns every card."""
    path = diagnostic.span.path
    return card_file in (path, *diagnostic.related) or path.startswith(f"{game.game.folder}/")


def _pictures(card: Card) -> set[str]:
    return {printing.art.path for printing in card.printings if printing.art}
