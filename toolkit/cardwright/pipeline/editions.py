"""Makes what it can of a project with mistakes in it, since those are the projects that most need a review."""

from pathlib import PurePosixPath

from msgspec import structs

from cardwright.compare.changes import Edition
from cardwright.faces.proofs import Proofs
from cardwright.model.diagnostic import Diagnostic, Severity
from cardwright.pack.assembly import assemble
from cardwright.pipeline.checking import Checked


def errors_of(checked: Checked, game: str) -> list[Diagnostic]:
    errors = (each for each in checked.diagnostics if each.severity is Severity.ERROR)
    return [each for each in errors if each.span.path.split("/")[1:2] == [game]]


def edition_of(checked: Checked, game: str, only_set: str | None = None) -> Edition | None:
    """None if the game is not there, or too broken to be packed."""
    proofs = next((each for each in checked.games if each.game.id == game), None)
    if proofs is None:
        return None
    if not errors_of(checked, game):
        return Edition(assemble(proofs, only_set))
    sound, unread = _sound_part(proofs)
    try:
        return Edition(assemble(sound, only_set), unread)
    except (LookupError, TypeError, ValueError, AttributeError):
        # Packing is promised only to a game without errors, and those are reported in its place.
        return None


def _sound_part(proofs: Proofs) -> tuple[Proofs, frozenset[tuple[str, str]]]:
    collection, playbook, shelf = proofs.collection, proofs.playbook, proofs.shelf
    readings = {name: each for name, each in proofs.readings.items() if name not in collection.invalid}
    decks = {
        name: deck
        for name, deck in shelf.decks.items()
        if shelf.limits
        and deck.slots.keys() == shelf.limits.slots.keys()
        and all(entry.card for entries in deck.slots.values() for entry in entries)
    }
    boards = {
        name: board
        for name, board in playbook.boards.items()
        if playbook.terms and board.layouts and all(layout.is_sound for layout in board.layouts.values())
    }
    scenarios = {
        name: each
        for name, each in playbook.scenarios.items()
        if playbook.terms and each.is_sound and each.board in (None, *boards)
    }
    unread = {("card", name) for name in collection.paths.keys() - readings.keys()}
    for kind, paths, kept in (
        ("deck", shelf.paths, decks),
        ("board", playbook.board_paths, boards),
        ("scenario", playbook.scenario_paths, scenarios),
    ):
        unread |= {(kind, name) for path in paths if (name := PurePosixPath(path).stem) not in kept}
    sound = structs.replace(
        proofs,
        readings=readings,
        shelf=structs.replace(shelf, decks=decks),
        playbook=structs.replace(playbook, boards=boards, scenarios=scenarios),
    )
    return sound, frozenset(unread)
