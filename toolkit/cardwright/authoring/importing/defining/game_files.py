"""Loads the game that an import fills, or makes its definition, or adds to that."""

import tempfile
from pathlib import Path

from cardwright.authoring.importing.defining.additions import extend_game
from cardwright.authoring.importing.defining.new_game import DRAWN_BACK, back_frame, define_game
from cardwright.authoring.importing.merging.existing_cards import ExistingCards
from cardwright.authoring.importing.names import is_id, slug
from cardwright.authoring.importing.options import ImportOptions
from cardwright.authoring.importing.sheets import ImportRefused, ImportReport
from cardwright.authoring.importing.understanding.card_rows import CardRow
from cardwright.compiler.model.game import Game
from cardwright.compiler.sources.documents import find_yaml, yaml_stem
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.game import is_inferred, load_game
from cardwright.core.diagnostic import Diagnostic, Severity
from cardwright.core.errors import UsageError
from cardwright.core.messages import nearest
from cardwright.core.output_files import write


def defined_game(
    game: Game | None,
    entries: list[CardRow],
    titles: dict[str, str],
    existing: ExistingCards,
    request: ImportOptions,
    report: ImportReport,
) -> tuple[Game, dict[str, bytes]]:
    """The game as it will be, and the files to write, by their paths. No file but game.yaml is ever replaced."""
    files = {}
    if game is None:
        files = define_game(entries, titles, request, report)
        game = _as_defined(request.game, files, request.size)
        if DRAWN_BACK in files:
            files["back.svg"] = back_frame(game.size)
    elif is_inferred(game) and all(entry.table.kind == "sheet" for entry in entries):
        files = extend_game(game, entries, titles, existing, report)
        game = _as_defined(game.id, files, None) if files else game
    paths = {f"{game.folder}/{name}": content for name, content in sorted(files.items())}
    own = game.document.source.path
    return game, {path: content for path, content in paths.items() if path == own or not existing.files.exists(path)}


def existing_game(files: ProjectFiles, request: ImportOptions, report: ImportReport) -> Game | None:
    if not is_id(request.game, "game"):
        raise UsageError(f"`{request.game}` cannot be the id of a game; use `--game {slug(request.game, 'game')}`")
    if not find_yaml(files, f"games/{request.game}", "game"):
        similar = nearest(request.game, (each for each in files.folders("games") if each != request.game))
        if similar and similar.casefold() == request.game.casefold():
            raise UsageError(f"there is no game `{request.game}`; did you mean `{similar}`?")
        if similar:
            report.note(f"`{request.game}` is a new game, beside `{similar}`")
        return None
    found: list[Diagnostic] = []
    if not (game := load_game(files, request.game, found)):
        errors = (each for each in found if each.severity is Severity.ERROR)
        raise ImportRefused(*(f"{each.span.path}:{each.span.line}: {each.message}; {each.hint}" for each in errors))
    if request.size or request.back or request.style not in (None, game.look.style):
        path = game.document.source.path
        report.note(f"--style, --size and --back are only for a new game; to change this one, edit {path}")
    return game


def _as_defined(game_id: str, definition: dict[str, bytes], size: str | None) -> Game:
    """Read like any other, so that its cards are imported as they would be next time."""
    found: list[Diagnostic] = []
    with tempfile.TemporaryDirectory(prefix="cardwright-") as folder:
        for name, content in definition.items():
            if yaml_stem(name) == "game":
                write(Path(folder, "games", game_id, name), content)
        if game := load_game(ProjectFiles(Path(folder)), game_id, found):
            return game
    if size and (wrong := next((each for each in found if each.span.source_line.startswith("card:")), None)):
        raise UsageError(f"--size {size}: {wrong.message}")
    raise ImportRefused(*(f"no game can be made of these columns: {each.message}; {each.hint}" for each in found))
