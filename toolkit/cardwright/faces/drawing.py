"""Composes all the faces of a game: its backs, its cards and its other pieces."""

from collections.abc import Callable, Iterable, Iterator

from cardwright.faces.composer import Composer, open_composer
from cardwright.faces.kit import Kit, read_kit
from cardwright.faces.memo import Memo
from cardwright.faces.pieces import Drawn, Pieces, compose_pieces
from cardwright.faces.proofs import Proofs
from cardwright.model.card import Printing
from cardwright.model.diagnostic import Diagnostic
from cardwright.sources.files import ProjectFiles
from cardwright.sources.strays import unread_in

Wanted = Callable[[Printing], bool]


def draw(files: ProjectFiles, proofs: Proofs, is_wanted: Wanted, found: list[Diagnostic], memo: Memo | None) -> None:
    """Fills in the proofs' faces."""
    mistakes: list[Diagnostic] = []
    kit = read_kit(files, proofs.game, mistakes)
    if composer := open_composer(files, proofs.game, proofs.reminders, mistakes, memo):
        proofs.assets, proofs.families = composer.library.assets, composer.library.families
        proofs.icons, proofs.backs, proofs.faces = composer.icons, {}, {}
        for card_type in proofs.game.types.values():
            if back := composer.back(card_type):
                proofs.backs[card_type.id] = back
        drawn: dict[str, Drawn] = {}
        for reading, index, card_set in _printings(proofs, is_wanted):
            if face := composer.front(reading, index, card_set):
                proofs.faces[reading.card.printings[index].face] = face
                drawn.setdefault(reading.card.id, (reading, index, card_set))
        proofs.pieces = _pieces(kit, composer, drawn.values(), proofs, mistakes)
    if memo and memo.hits and any(unread_in(files, proofs.game.folder)):
        # A remembered face reads no frame, so only composing it afresh can tell whether these files are needed.
        return draw(files, proofs, is_wanted, found, None)
    found += mistakes
    return None


def drawing_ahead(files: ProjectFiles, proofs: Proofs, is_wanted: Wanted) -> Iterator[bytes]:
    """Sheaves of the faces that `draw` comes to last, first."""
    memo = Memo()
    if composer := open_composer(files, proofs.game, proofs.reminders, [], memo):
        _pieces(read_kit(files, proofs.game, []), composer, (), proofs, [])
        for printing in reversed(list(_printings(proofs, is_wanted))):
            composer.front(*printing)
            yield from memo.new_sheaves(composer.library.assets, whole_only=True)
        yield from memo.new_sheaves(composer.library.assets)


def _printings(proofs: Proofs, is_wanted: Wanted) -> Iterator[Drawn]:
    for reading in proofs.readings.values():
        for index, printing in enumerate(reading.card.printings):
            if reading.card.id not in proofs.collection.invalid and is_wanted(printing):
                yield reading, index, proofs.collection.sets[printing.set]


def _pieces(
    kit: Kit | None, composer: Composer, cards: Iterable[Drawn], proofs: Proofs, found: list[Diagnostic]
) -> Pieces:
    return compose_pieces(kit, composer, cards, proofs.playbook, found) if kit else Pieces()
