"""Composes all the faces of a game: its backs, its cards and its other pieces."""

from collections.abc import Callable, Iterable, Iterator

from cardwright.compiler.faces.composer import FaceComposer, open_composer
from cardwright.compiler.faces.face_cache import FaceCache
from cardwright.compiler.faces.piece_definitions import PieceDefinitions, read_kit
from cardwright.compiler.faces.pieces import Drawn, Pieces, compose_pieces
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.card import Printing
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.unread_files import unread_in
from cardwright.core.diagnostic import Diagnostic

Wanted = Callable[[Printing], bool]


def draw(
    files: ProjectFiles, loaded: LoadedGame, is_wanted: Wanted, found: list[Diagnostic], memo: FaceCache | None
) -> None:
    """Fills in the loaded' faces."""
    mistakes: list[Diagnostic] = []
    kit = read_kit(files, loaded.game, mistakes)
    if composer := open_composer(files, loaded.game, loaded.reminders, mistakes, memo):
        loaded.assets, loaded.families = composer.library.assets, composer.library.families
        loaded.icons, loaded.backs, loaded.faces = composer.icons, {}, {}
        for card_type in loaded.game.types.values():
            if back := composer.back(card_type):
                loaded.backs[card_type.id] = back
        drawn: dict[str, Drawn] = {}
        for reading, index, card_set in _printings(loaded, is_wanted):
            if face := composer.front(reading, index, card_set):
                loaded.faces[reading.card.printings[index].face] = face
                drawn.setdefault(reading.card.id, (reading, index, card_set))
        loaded.pieces = _pieces(kit, composer, drawn.values(), loaded, mistakes)
    if memo and memo.hits and any(unread_in(files, loaded.game.folder)):
        # A remembered face reads no frame, so only composing it afresh can tell whether these files are needed.
        return draw(files, loaded, is_wanted, found, None)
    found += mistakes
    return None


def drawing_ahead(files: ProjectFiles, loaded: LoadedGame, is_wanted: Wanted) -> Iterator[bytes]:
    """Sheaves of the faces that `draw` comes to last, first."""
    memo = FaceCache()
    if composer := open_composer(files, loaded.game, loaded.reminders, [], memo):
        _pieces(read_kit(files, loaded.game, []), composer, (), loaded, [])
        for printing in reversed(list(_printings(loaded, is_wanted))):
            composer.front(*printing)
            yield from memo.new_sheaves(composer.library.assets, whole_only=True)
        yield from memo.new_sheaves(composer.library.assets)


def _printings(loaded: LoadedGame, is_wanted: Wanted) -> Iterator[Drawn]:
    for reading in loaded.readings.values():
        for index, printing in enumerate(reading.card.printings):
            if reading.card.id not in loaded.collection.invalid and is_wanted(printing):
                yield reading, index, loaded.collection.sets[printing.set]


def _pieces(
    kit: PieceDefinitions | None,
    composer: FaceComposer,
    cards: Iterable[Drawn],
    loaded: LoadedGame,
    found: list[Diagnostic],
) -> Pieces:
    return compose_pieces(kit, composer, cards, loaded.playbook, found) if kit else Pieces()
