"""Keeps schema/ in step with the games."""

from pathlib import Path

from cardwright.model.diagnostic import Diagnostic, has_errors
from cardwright.model.errors import CardwrightError
from cardwright.pipeline.scope import Scope
from cardwright.sources.files import ProjectFiles
from cardwright.sources.game import load_game
from cardwright.sources.publishing import published_schemas
from cardwright.support.outputs import replacing


def update_schemas(root: Path, scope: Scope, found: list[Diagnostic], *, dry_run: bool) -> list[str]:
    """The files that were out of date. Nothing is written if a game has errors."""
    files, folder = ProjectFiles(root), root / "schema"
    games = [load_game(files, game_id, found) for game_id in scope.games(files)]
    if has_errors(found):
        return []
    if folder.is_symlink():
        raise CardwrightError(f"{folder} is a symbolic link, and output is never written through one; remove it")
    stale = []
    for name, text in published_schemas(filter(None, games)).items():
        path = folder / name
        if not path.is_file() or path.read_bytes().replace(b"\r\n", b"\n") != text.encode():
            stale.append(f"schema/{name}")
            if not dry_run:
                with replacing(path) as draft:
                    draft.write_bytes(text.encode())
    return stale
