"""What a review compares with: a git revision, packs, or another copy of the project."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import is_zipfile

from msgspec import Struct

from cardwright.compiler.sources.files import ProjectFiles
from cardwright.core.diagnostic import Diagnostic
from cardwright.core.errors import UsageError
from cardwright.core.messages import count, nearest
from cardwright.outputs.compare.changes import GameVersion
from cardwright.pack.private_fields import without_private_fields
from cardwright.pack.reading import read_pack
from cardwright.pack.writing import CONTENTS
from cardwright.pipeline.checking import CheckResult, check
from cardwright.pipeline.partial_packs import errors_of, game_version_of
from cardwright.pipeline.review.git import NoHistory, Repository
from cardwright.pipeline.scope import Scope


class BaseGame(Struct, frozen=True):
    game_version: GameVersion | None
    findings: list[Diagnostic] | None = None
    """None for a pack, which keeps none."""
    note: str = ""
    is_sound: bool = True
    checked: CheckResult | None = None
    """None for a pack."""


class Base(Struct, frozen=True):
    label: str
    games: dict[str, BaseGame]
    is_whole: bool
    """Whether a game that it lacks is new. A pack says nothing of other games."""


@contextmanager
def opened_base(root: Path, base: str, game: str | None) -> Iterator[Base]:
    """Its pictures can be read only while it is open."""
    path = Path(base)
    if packs := _packs_at(path):
        game_versions = {pack.meta.game: GameVersion(without_private_fields(pack)) for pack in map(read_pack, packs)}
        yield Base(base, {name: BaseGame(each) for name, each in game_versions.items()}, is_whole=False)
    elif base and _is_project(path):
        yield Base(base, _games_of(path, game, None), is_whole=True)
    else:
        repository, commit = _revision(root, base)
        with TemporaryDirectory(prefix="cardwright-", ignore_cleanup_errors=True) as folder:
            repository.export(commit, Path(folder))
            label = commit[:7] if commit.startswith(base) else f"{base} ({commit[:7]})"
            yield Base(label, _games_of(Path(folder), game, root), is_whole=True)


def _packs_at(path: Path) -> list[Path]:
    try:
        is_packed = path.name == CONTENTS or path.suffix.lower() == ".zip" or is_zipfile(path)
        if (is_packed and path.is_file()) or (path / CONTENTS).is_file():
            return [path]
    except OSError:
        return []
    # A dot marks a pack of one set, and an @ a translation. They lie beside the pack of their game.
    return [each.parent for each in sorted(path.glob(f"*/{CONTENTS}")) if {".", "@"}.isdisjoint(each.parent.name)]


def _is_project(path: Path) -> bool:
    with suppress(OSError):
        return (path / "games").is_dir()
    return False


def _revision(root: Path, base: str) -> tuple[Repository, str]:
    try:
        repository = Repository(root)
    except NoHistory as error:
        remedy = "name the folder or zip of a pack to compare with"
        raise UsageError(f"`{base}` is not a pack, and cannot be a revision since {error}; {remedy}") from None
    if commit := repository.commit(base):
        return repository, commit
    if repository.is_shallow():
        remedy = "this clone is shallow, so try `git fetch --unshallow`"
    elif not repository.commit("HEAD"):
        remedy = "nothing has been committed yet"
    elif similar := nearest(base, repository.names()):
        remedy = f"did you mean `{similar}`?"
    else:
        remedy = "name a branch, a tag, a commit, or the folder or zip of a pack"
    raise UsageError(f"`{base}` is neither a git revision nor a pack; {remedy}")


def _games_of(folder: Path, game: str | None, head: Path | None) -> dict[str, BaseGame]:
    """`head` is given if `folder` is ours to change."""
    games = {}
    for name in ProjectFiles(folder).folders("games"):
        if game in (None, name):
            checked = check(folder, Scope(name), every_language=True)
            game_version, errors, note = game_version_of(checked, name), errors_of(checked, name), ""
            if errors:
                note = f"The base of `{name}` does not build: it has {count(len(errors), 'error')}"
                note += f", starting in `{errors[0].span.path}`. "
                if game_version:
                    note += "What could be read of it was compared."
                elif head and (game_version := _with_definition_of(head, folder, name)):
                    note += "Its cards were read with today's definition, so changes to that are not shown."
                else:
                    note += "Nothing of it could be read, so everything is shown as new."
            games[name] = BaseGame(game_version, checked.diagnostics, note, not errors, checked)
    return games


def _with_definition_of(head: Path, folder: Path, game: str) -> GameVersion | None:
    if game not in ProjectFiles(head).folders("games"):
        return None
    shutil.rmtree(folder / "games" / game)
    shutil.copytree(head / "games" / game, folder / "games" / game, symlinks=True)
    return game_version_of(check(folder, Scope(game), warnings=False), game)
