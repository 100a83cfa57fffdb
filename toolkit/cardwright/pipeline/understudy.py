"""A second process that composes a project's faces from the last card backwards, while the first reads and lints.

Nothing waits for it, and it reports nothing: a face that it has not sent in time is composed as usual.
"""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cardwright.compiler.sources.files import ProjectFiles
from cardwright.core.workers import cores, streaming
from cardwright.pipeline.scope import Scope

Inboxes = dict[str, deque[bytes]]
"""The sheaves that have arrived, by game."""

_FEWEST_FILES = 250


@contextmanager
def working_ahead(files: ProjectFiles, scope: Scope, games: list[str]) -> Iterator[Inboxes]:
    wanted = sum(scope.has_path(path) for game in games for path in files.walk(f"cards/{game}"))
    if cores() < 2 or wanted < _FEWEST_FILES:
        yield {}
        return
    inboxes = {game: deque[bytes]() for game in games}
    with streaming(_sheaves, (files.root, scope, games), lambda sent: inboxes[sent[0]].append(sent[1])):
        yield inboxes


def _sheaves(root: Path, scope: Scope, games: list[str]) -> Iterator[tuple[str, bytes]]:
    from cardwright.compiler.faces.game_faces import drawing_ahead
    from cardwright.compiler.loaded_game import read_game
    from cardwright.compiler.sources.game import load_game
    from cardwright.compiler.sources.sets import GameCardsReader
    from cardwright.core.time_limit import watching

    files = ProjectFiles(root)
    with watching():
        for game_id in games:
            if game := load_game(files, game_id, []):
                loaded = read_game(files, GameCardsReader(files, game, []).read(), [])
                yield from ((game_id, sheaf) for sheaf in drawing_ahead(files, loaded, scope.has_printing))
