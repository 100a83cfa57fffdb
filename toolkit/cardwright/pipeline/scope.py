"""Which project, and which part of it, a command is about."""

import os
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from cardwright.compiler.model.card import Printing
from cardwright.compiler.sources.catalogues import catalogue_paths
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.game import load_game
from cardwright.compiler.sources.unread_files import SOURCE_FOLDERS
from cardwright.core.diagnostic import Diagnostic, Severity
from cardwright.core.errors import UsageError
from cardwright.core.messages import listed, series, suggest


def find_project(start: Path, *, look_above: bool) -> Path:
    if (start / "games").is_dir():
        return start
    for folder in start.parents if look_above else ():
        if any(folder.glob("games/*/game.y*ml")):
            return folder
    raise UsageError(f"{start} is not a Cardwright project, since it has no games/ folder; name one with -C")


def project_paths(root: Path, paths: Iterable[Path]) -> tuple[str, ...]:
    relative = []
    for path in paths:
        if not os.path.lexists(path):
            raise UsageError(f"there is no file or folder {path}")
        # The last part is left as it is, so that a link is judged by where it lies.
        place = path.resolve() if path.is_dir() else path.absolute().parent.resolve() / path.name
        if not place.is_relative_to(root):
            raise UsageError(f"{path} is not inside the project {root}")
        relative.append(unicodedata.normalize("NFC", place.relative_to(root).as_posix()))
    return () if "." in relative else tuple(relative)


def _within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder + "/")


def _in_language(files: ProjectFiles, games: list[str], language: str) -> list[str]:
    spoken = {game: [*catalogue_paths(files, game), _own_language(files, game) or language] for game in games}
    if not (having := [game for game in games if language in spoken[game]]):
        known = sorted({each for languages in spoken.values() for each in languages})
        hint = f"use {listed(known)}, or start a translation with `cardwright translate {language}`"
        raise UsageError(f"{series(games, 'and')} cannot be made in `{language}`; {hint}")
    return having


def _own_language(files: ProjectFiles, game_id: str) -> str | None:
    """None if the game's definition has errors, which the check will report."""
    game = load_game(files, game_id, [])
    return game.language if game else None


class Scope(Struct, frozen=True):
    game: str | None = None
    set: str | None = None
    paths: tuple[str, ...] = ()
    language: str | None = None

    def games(self, files: ProjectFiles) -> list[str]:
        """Raises UsageError if the game or set that was named does not exist."""
        games = files.folders("games")
        if self.game is not None:
            if self.game not in games:
                raise UsageError(f"there is no game `{self.game}`; {suggest(self.game, games, 'define it in games/')}")
            games = [self.game]
        if self.set is not None:
            sets = {game: files.folders(f"cards/{game}") for game in games}
            if not (games := [game for game in games if self.set in sets[game]]):
                known = sorted({name for names in sets.values() for name in names})
                raise UsageError(f"there is no set `{self.set}`; {suggest(self.set, known, 'make its folder')}")
        if self.language is not None:
            games = _in_language(files, games, self.language)
        return [
            game for game in games if not self.paths or any(self._touches(f"{each}/{game}") for each in SOURCE_FOLDERS)
        ]

    def _touches(self, folder: str) -> bool:
        return any(_within(path, folder) or _within(folder, path) for path in self.paths)

    def has_path(self, path: str) -> bool:
        folder, game, card_set, *_ = (*path.split("/"), "", "")
        if self.game not in (None, game) or (folder == "cards" and self.set not in (None, card_set)):
            return False
        if folder == "scenarios" and self.set is not None:
            return False
        return not self.paths or any(_within(path, each) for each in self.paths)

    def has_printing(self, printing: Printing) -> bool:
        """A change to a game's own files can break the face of any card."""
        if self.set not in (None, printing.set):
            return False
        files = (printing.document.source.path, *([printing.art.path] if printing.art else []))
        return any(map(self.has_path, files)) or any(path.startswith(("games", "translations")) for path in self.paths)

    def reports(self, diagnostic: Diagnostic, games: list[str]) -> bool:
        """An error in a game's definition is always shown, since it can stop its cards from being checked."""
        path = diagnostic.span.path
        if diagnostic.severity is Severity.ERROR and any(_within(path, f"games/{game}") for game in games):
            return True
        if path.startswith("translations/") and path.count("/") == 1:  # Cardwright's own words serve every game.
            return True
        return any(map(self.has_path, (path, *diagnostic.related)))
