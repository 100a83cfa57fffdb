"""Keeps schema/ in step with the games."""

from pathlib import Path

from cardwright.decks.limits import load_limits
from cardwright.model.diagnostic import Diagnostic, has_errors
from cardwright.model.errors import CardwrightError
from cardwright.pipeline.scope import Scope
from cardwright.scenarios.publishing import scenario_schema
from cardwright.sources.files import ProjectFiles
from cardwright.sources.game import load_game
from cardwright.sources.publishing import published_schemas
from cardwright.support.outputs import replacing
from cardwright.text.phrasebook.loading import load_phrasebook
from cardwright.text.phrasebook.schema import effects_schema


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
