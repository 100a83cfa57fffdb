"""A check: read each game, compose its faces, and lint it. Every command that needs a project starts here.

Composing and linting are imported while the other cores read the cards, so this module imports neither.
"""

from collections.abc import Iterator
from functools import partial
from importlib import import_module
from itertools import tee
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct, structs

from cardwright.compiler.loaded_game import BrokenDefinition, LoadedGame, read
from cardwright.compiler.mapper import IN_TURN, Mapper
from cardwright.compiler.sources.files import ProjectFiles, Reads
from cardwright.core.cache import Cache, shared_folder
from cardwright.core.diagnostic import Diagnostic
from cardwright.core.forked_map import all_cores_busy, map_forked
from cardwright.core.time_limit import watching
from cardwright.core.workers import can_fork, cores
from cardwright.pack.contents import Pack
from cardwright.pipeline.scope import Scope

if TYPE_CHECKING:
    from cardwright.compiler.faces.game_faces import GameFaces
    from cardwright.compiler.lint.registry import Rule
    from cardwright.compiler.translation.checking import Translation
    from cardwright.pipeline.game_checking import GameCheck


class CheckResult(Struct, frozen=True):
    files: ProjectFiles
    scope: Scope
    games: list[LoadedGame]
    faces: "dict[str, GameFaces]"
    """By game."""
    diagnostics: list[Diagnostic]
    translations: "list[Translation]" = []
    """Those that were checked. With a language in the scope, `games` and `faces` are theirs too."""

    def packs(self, *, private: bool = False) -> list[Pack]:
        """Of a project with no errors. With `private`, they keep the fields that are never published."""
        from cardwright.compiler.assembly.game import assemble

        return [assemble(loaded, self.faces[loaded.game.id], self.scope.set, private=private) for loaded in self.games]

    def in_language(self, language: str) -> "CheckResult":
        """Only the games that have been translated into it."""
        own = [each for each in self.translations if each.progress.language == language]
        games, faces = [each.loaded for each in own], {each.loaded.game.id: each.faces for each in own}
        return structs.replace(self, games=games, faces=faces, translations=own)

    @property
    def rules(self) -> "dict[str, Rule]":
        """The built-in rules and the games' own."""
        from cardwright.compiler.lint.registry import all_rules
        from cardwright.compiler.lint.severities import Severities

        return all_rules() | {name: rule for loaded in self.games for name, rule in Severities(loaded).rules.items()}

    @property
    def counts(self) -> dict[str, int]:
        paths = {
            "cards": [path for loaded in self.games for path in loaded.collection.paths.values()],
            "decks": [path for loaded in self.games for path in loaded.game_decks.paths],
            "boards": [path for loaded in self.games for path in loaded.boards_and_scenarios.board_paths],
            "scenarios": [path for loaded in self.games for path in loaded.boards_and_scenarios.scenario_paths],
            "files": self.files.used,
        }
        return {kind: sum(map(self.scope.has_path, each)) for kind, each in paths.items()} | {"games": len(self.games)}


def check(
    root: Path,
    scope: Scope,
    *,
    warnings: bool = True,
    cached: bool = False,
    every_language: bool = False,
    files: ProjectFiles | None = None,
) -> CheckResult:
    """Commands that only draw can skip the rules that only warn. With `cached`, its work outlasts the run."""
    files, cache = files or ProjectFiles(root), Cache.of_project(root) if cached or shared_folder() else None
    mapper = Mapper(cores(), map_forked, all_cores_busy) if can_fork() else IN_TURN
    wanted, games, found = scope.games(files), list[LoadedGame](), list[Diagnostic]()
    all_faces: dict[str, GameFaces] = {}
    translations: list[Translation] = []

    def started() -> "Iterator[GameCheck]":
        for game, reads in filter(None, (_read(files, game_id, mapper, found) for game_id in wanted)):
            from cardwright.pipeline.game_checking import GameCheck

            yield GameCheck(game, reads, scope, every_language, cache, mapper)

    upcoming, ahead = tee(started())
    with watching():
        next(ahead, None)
        for each in upcoming:
            # Reading a game leaves the other cores idle, so the next is read while they check this one.
            faces, own = each.finish("all" if warnings else "errors", found, partial(next, ahead, None))
            game, faces = (own[0].loaded, own[0].faces) if own and scope.language else (each.game, faces)
            games.append(game)
            all_faces[game.game.id] = faces
            translations += own
    from cardwright.compiler.lint.project_files import lint_project_files

    found += list(lint_project_files(files, games, found, scope.paths))
    reported = [each for each in dict.fromkeys(found) if scope.reports(each, wanted)]
    reported.sort(key=lambda each: (each.span, each.rule))
    return CheckResult(files, scope, games, all_faces, reported, translations)


def _read(
    files: ProjectFiles, game_id: str, mapper: Mapper, found: list[Diagnostic]
) -> tuple[LoadedGame, Reads] | None:
    """None after reporting that its definition is broken."""
    try:
        with files.noting_reads() as reads:
            game = read(files, game_id, mapper, _import_the_rest)
    except BrokenDefinition as broken:
        found += broken.diagnostics
        return None
    finally:
        files.add_reads(reads)
    return game, reads


def _import_the_rest() -> None:
    import_module("cardwright.pipeline.game_checking")
    import_module("cardwright.compiler.rulebook.syntax")
    import_module("cardwright.compiler.lint.registry").all_rules()
