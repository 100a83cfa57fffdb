"""Makes what it can of a project with mistakes in it, since those are the projects that most need a review."""

from pathlib import PurePosixPath

from msgspec import structs

from cardwright.compiler.assembly.game import assemble
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.core.diagnostic import Diagnostic, Severity
from cardwright.outputs.compare.changes import GameVersion
from cardwright.pipeline.checking import CheckResult


def errors_of(checked: CheckResult, game: str) -> list[Diagnostic]:
    errors = (each for each in checked.diagnostics if each.severity is Severity.ERROR)
    return [each for each in errors if each.span.path.split("/")[1:2] == [game]]


def game_version_of(checked: CheckResult, game: str, only_set: str | None = None) -> GameVersion | None:
    """None if the game is not there, or too broken to be packed."""
    loaded = next((each for each in checked.games if each.game.id == game), None)
    if loaded is None:
        return None
    if not errors_of(checked, game):
        return GameVersion(assemble(loaded, checked.faces[game], only_set))
    sound, unread = _sound_part(loaded)
    try:
        return GameVersion(assemble(sound, checked.faces[game], only_set), unread)
    except (LookupError, TypeError, ValueError, AttributeError):
        # Packing is promised only to a game without errors, and those are reported in its place.
        return None


def _sound_part(loaded: LoadedGame) -> tuple[LoadedGame, frozenset[tuple[str, str]]]:
    collection, scenario_files, shelf = loaded.collection, loaded.boards_and_scenarios, loaded.game_decks
    readings = {name: each for name, each in loaded.parsed_cards.items() if name not in collection.invalid}
    decks = {
        name: deck
        for name, deck in shelf.decks.items()
        if shelf.limits
        and deck.slots.keys() == shelf.limits.slots.keys()
        and all(entry.card for entries in deck.slots.values() for entry in entries)
    }
    boards = {
        name: board
        for name, board in scenario_files.boards.items()
        if scenario_files.terms and board.layouts and all(layout.is_sound for layout in board.layouts.values())
    }
    scenarios = {
        name: each
        for name, each in scenario_files.scenarios.items()
        if scenario_files.terms and each.is_sound and each.board in (None, *boards)
    }
    unread = {("card", name) for name in collection.paths.keys() - readings.keys()}
    for kind, paths, kept in (
        ("deck", shelf.paths, decks),
        ("board", scenario_files.board_paths, boards),
        ("scenario", scenario_files.scenario_paths, scenarios),
    ):
        unread |= {(kind, name) for path in paths if (name := PurePosixPath(path).stem) not in kept}
    sound = structs.replace(
        loaded,
        parsed_cards=readings,
        game_decks=structs.replace(shelf, decks=decks),
        boards_and_scenarios=structs.replace(scenario_files, boards=boards, scenarios=scenarios),
    )
    return sound, frozenset(unread)
