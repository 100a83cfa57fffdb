"""A check: read each game, compose its faces, and lint it. Every command that needs a project starts here."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import tee
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, structs

from cardwright.compiler.assembly.game import assemble
from cardwright.compiler.faces.face_cache import FaceCache
from cardwright.compiler.faces.game_faces import GameFaces, compose
from cardwright.compiler.lint.linter import RuleChoice, lint
from cardwright.compiler.lint.project_files import lint_project_files
from cardwright.compiler.lint.registry import Rule, all_rules
from cardwright.compiler.lint.severities import Severities
from cardwright.compiler.loaded_game import BrokenDefinition, LoadedGame, read
from cardwright.compiler.mapper import IN_TURN, Mapper
from cardwright.compiler.sources.catalogues import catalogue_paths
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.translation.checking import CheckedSource, Translation, check_translation
from cardwright.core.cache import Cache, shared_folder
from cardwright.core.diagnostic import Diagnostic, has_errors
from cardwright.core.forked_map import map_forked
from cardwright.core.time_limit import watching
from cardwright.core.workers import can_fork, cores
from cardwright.pack.contents import Pack
from cardwright.pipeline.kept_findings import KeptFindings, recipe_of_findings
from cardwright.pipeline.scope import Scope


class CheckResult(Struct, frozen=True):
    files: ProjectFiles
    scope: Scope
    games: list[LoadedGame]
    faces: dict[str, GameFaces]
    """By game."""
    diagnostics: list[Diagnostic]
    translations: list[Translation] = []
    """Those that were checked. With a language in the scope, `games` and `faces` are theirs too."""

    def packs(self, *, private: bool = False) -> list[Pack]:
        """Of a project with no errors. With `private`, they keep the fields that are never published."""
        return [assemble(loaded, self.faces[loaded.game.id], self.scope.set, private=private) for loaded in self.games]

    def in_language(self, language: str) -> "CheckResult":
        """Only the games that have been translated into it."""
        own = [each for each in self.translations if each.progress.language == language]
        games, faces = [each.loaded for each in own], {each.loaded.game.id: each.faces for each in own}
        return structs.replace(self, games=games, faces=faces, translations=own)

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
    root: Path,
    scope: Scope,
    *,
    warnings: bool = True,
    cached: bool = False,
    every_language: bool = False,
    files: ProjectFiles | None = None,
) -> CheckResult:
    """Commands that only draw can skip the rules that only warn. With `cached`, its work outlasts the run."""
    cached = cached or bool(shared_folder())
    files, store = files or ProjectFiles(root), _FaceStore(Cache.of_project(root) if cached else None, scope)
    wanted, games, all_faces, found = scope.games(files), list[LoadedGame](), dict[str, GameFaces](), list[Diagnostic]()
    translations: list[Translation] = []
    choice: RuleChoice = "all" if warnings else "errors"
    kept = KeptFindings(store.cache, choice)
    upcoming, ahead = tee(filter(None, (_composed(files, game_id, store, every_language, found) for game_id in wanted)))
    with watching():
        next(ahead, None)
        for game, faces, cache, languages, recipe in upcoming:
            game_id, read_next = game.game.id, partial(next, ahead, None)
            if (findings := kept.load(game_id, recipe)) is None:
                # Reading a game leaves the other cores idle, so the next is read while they check this one.
                findings = lint(game, faces, choice, _every_core(read_next))
                kept.save(game_id, recipe, findings)
            else:
                read_next()
            found += findings
            if cache and not has_errors(findings):
                faces = store.save(game_id, cache, faces, is_shared=bool(languages))
                own = list(_translations(CheckedSource(game, faces, findings), languages, store, choice, found))
                translations += own
                game, faces = (own[0].loaded, own[0].faces) if own and scope.language else (game, faces)
            games.append(game)
            all_faces[game_id] = faces
    found += list(lint_project_files(files, games, found, scope.paths))
    reported = [each for each in dict.fromkeys(found) if scope.reports(each, wanted)]
    reported.sort(key=lambda each: (each.span, each.rule))
    return CheckResult(files, scope, games, all_faces, reported, translations)


class _Composed(NamedTuple):
    game: LoadedGame
    faces: GameFaces
    cache: FaceCache | None
    languages: list[str]
    """Those that it is to be checked in."""
    recipe_of_findings: bytes


def _composed(
    files: ProjectFiles, game_id: str, store: "_FaceStore", every_language: bool, found: list[Diagnostic]
) -> _Composed | None:
    """None after reporting that its definition is broken."""
    scope = store.scope
    languages = [each for each in catalogue_paths(files, game_id) if scope.language in (each, None)]
    languages = languages if every_language or scope.language else []
    # Translations take their pictures from the source's cache.
    cache = store.load(game_id) if store.cache or languages else None
    try:
        with files.noting_reads() as reads:
            game = read(files, game_id, _every_core())
            faces = compose(game, cache, scope.has_printing, _every_core())
    except BrokenDefinition as broken:
        found += broken.diagnostics
        return None
    finally:
        files.add_reads(reads)
    return _Composed(game, faces, cache, languages, recipe_of_findings(game, faces, reads) if store.cache else b"")


def _every_core(meanwhile: Callable[[], object] = lambda: None) -> Mapper:
    return Mapper(cores(), partial(map_forked, meanwhile=meanwhile)) if can_fork() else IN_TURN


def _translations(
    source: CheckedSource, languages: list[str], store: "_FaceStore", choice: RuleChoice, found: list[Diagnostic]
) -> Iterator[Translation]:
    for language in (each for each in languages if each != source.loaded.game.language):
        cache = store.load(name := f"{source.loaded.game.id}@{language}")
        if done := check_translation(source, language, cache, store.scope.has_printing, choice, found, _every_core()):
            yield structs.replace(done, faces=store.save(name, cache, done.faces, is_shared=True))


class _FaceStore(Struct, frozen=True):
    cache: Cache | None
    scope: Scope

    def _entry(self, name: str) -> str:
        return f"faces of {name!r} in {self.scope.set!r}"

    def load(self, name: str) -> FaceCache:
        return FaceCache.decode(stored) if self.cache and (stored := self.cache.get(self._entry(name))) else FaceCache()

    def save(self, name: str, before: FaceCache, faces: GameFaces, *, is_shared: bool) -> GameFaces:
        """Also tells the assets where their pixels can be cached."""
        if not self.cache:
            return faces
        if faces.cache.faces.keys() != before.faces.keys() or faces.cache.pictures.keys() != before.pictures.keys():
            self.cache.put(self._entry(name), faces.cache.encode())
        folder = str(self.cache.folder)
        assets = {key: structs.replace(each, scratch=folder, is_shared=is_shared) for key, each in faces.assets.items()}
        return structs.replace(faces, assets=assets)
