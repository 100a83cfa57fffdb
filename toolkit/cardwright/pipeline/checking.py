"""A check: read each game, compose its faces, and lint it. Every command that needs a project starts here."""

from pathlib import Path

from msgspec import Struct, structs

from cardwright.compiler.assembly.game import assemble
from cardwright.compiler.faces.face_cache import FaceCache
from cardwright.compiler.faces.game_faces import GameFaces, compose
from cardwright.compiler.lint.linter import lint
from cardwright.compiler.lint.project_files import lint_project_files
from cardwright.compiler.lint.registry import Rule, all_rules
from cardwright.compiler.lint.severities import Severities
from cardwright.compiler.loaded_game import BrokenDefinition, LoadedGame, read
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.core.cache import Cache, shared_folder
from cardwright.core.diagnostic import Diagnostic, has_errors
from cardwright.core.time_limit import watching
from cardwright.pack.contents import Pack
from cardwright.pipeline.scope import Scope


class CheckResult(Struct, frozen=True):
    files: ProjectFiles
    scope: Scope
    games: list[LoadedGame]
    faces: dict[str, GameFaces]
    """By game."""
    diagnostics: list[Diagnostic]

    def packs(self, *, private: bool = False) -> list[Pack]:
        """Of a project with no errors. With `private`, they keep the fields that are never published."""
        return [assemble(loaded, self.faces[loaded.game.id], self.scope.set, private=private) for loaded in self.games]

    @property
    def rules(self) -> dict[str, Rule]:
        """The built-in rules and the games' own."""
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
    root: Path, scope: Scope, *, warnings: bool = True, cached: bool = False, files: ProjectFiles | None = None
) -> CheckResult:
    """Commands that only draw can skip the rules that only warn. With `cached`, faces and pixels outlast the run."""
    files, store = files or ProjectFiles(root), Cache.of_project(root)
    wanted, games, all_faces, found = scope.games(files), list[LoadedGame](), dict[str, GameFaces](), list[Diagnostic]()
    with watching():
        for game_id in wanted:
            entry = f"faces of {game_id!r} in {scope.set!r}"
            cache = _load_faces(store, entry) if cached or shared_folder() else None
            try:
                game = read(files, game_id)
            except BrokenDefinition as broken:
                found += broken.diagnostics
                continue
            faces = compose(game, cache, scope.has_printing)
            findings = lint(game, faces, "all" if warnings else "errors")

            if cache and not has_errors(findings):
                faces = _save_faces(store, entry, cache, faces)
            games.append(game)
            all_faces[game_id] = faces
            found += findings
    found += list(lint_project_files(files, games, found, scope.paths))
    reported = [each for each in dict.fromkeys(found) if scope.reports(each, wanted)]
    return CheckResult(files, scope, games, all_faces, sorted(reported, key=lambda each: (each.span, each.rule)))


def _load_faces(store: Cache, entry: str) -> FaceCache:
    return FaceCache.decode(stored) if (stored := store.get(entry)) else FaceCache()


def _save_faces(store: Cache, entry: str, before: FaceCache, faces: GameFaces) -> GameFaces:
    """Also tells the assets where their pixels can be cached."""
    if faces.cache.faces.keys() != before.faces.keys() or faces.cache.pictures.keys() != before.pictures.keys():
        store.put(entry, faces.cache.encode())
    assets = {key: structs.replace(each, scratch=str(store.folder)) for key, each in faces.assets.items()}
    return structs.replace(faces, assets=assets)
