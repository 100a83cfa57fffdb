"""Keeps schema/ in step with the games."""

from pathlib import Path

from cardwright.compiler.decks.limits import load_limits
from cardwright.compiler.scenarios.json_schema import scenario_schema
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.game import load_game
from cardwright.compiler.sources.json_schemas import published_schemas
from cardwright.compiler.text.phrasebook.loading import load_phrasebook
from cardwright.compiler.text.phrasebook.schema import effects_schema
from cardwright.core.diagnostic import Diagnostic, has_errors
from cardwright.core.errors import CardwrightError
from cardwright.core.output_files import replacing
from cardwright.pipeline.scope import Scope


def update_schemas(root: Path, scope: Scope, found: list[Diagnostic], *, dry_run: bool) -> list[str]:
    """The files that were out of date. Nothing is written if a game has errors."""
    files, folder = ProjectFiles(root), root / "schema"
    games = [game for game_id in scope.games(files) if (game := load_game(files, game_id, found))]
    derived = {"scenario": scenario_schema()}
    for game in games:
        if phrasebook := load_phrasebook(files, game, found):
            derived[f"{game.id}.effects"] = effects_schema(phrasebook, game.name)
        if limits := load_limits(files, game, found):
            derived[f"{game.id}.deck"] = limits.deck_schema()
    if has_errors(found):
        return []
    if folder.is_symlink():
        raise CardwrightError(f"{folder} is a symbolic link, and output is never written through one; remove it")
    stale = []
    for name, text in published_schemas(games, derived).items():
        path = folder / name
        if not path.is_file() or path.read_bytes().replace(b"\r\n", b"\n") != text.encode():
            stale.append(f"schema/{name}")
            if not dry_run:
                with replacing(path) as draft:
                    draft.write_bytes(text.encode())
    return stale
