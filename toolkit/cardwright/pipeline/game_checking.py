"""The rest of one game's check, once it has been read: its faces, its findings and its translations."""

import functools
from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec import Struct, structs

from cardwright.compiler.faces.face_cache import FaceCache
from cardwright.compiler.faces.game_faces import GameFaces, compose
from cardwright.compiler.lint.linter import RuleChoice, lint
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.mapper import Mapper
from cardwright.compiler.sources.catalogues import catalogue_paths
from cardwright.compiler.sources.files import Reads
from cardwright.compiler.translation.checking import CheckedSource, Translation, check_translation
from cardwright.core.cache import Cache
from cardwright.core.diagnostic import Diagnostic, has_errors
from cardwright.pipeline.kept_findings import KeptFindings, recipe_of
from cardwright.pipeline.scope import Scope


class _Composed(NamedTuple):
    faces: GameFaces
    earlier: FaceCache | None
    recipe: bytes


class GameChecker(Struct, frozen=True):
    scope: Scope
    choice: RuleChoice
    every_language: bool
    cache: Cache | None
    mapper: Mapper
    found: list[Diagnostic]

    def check(
        self, game: LoadedGame, reads: Reads, read_next: Callable[[], object]
    ) -> tuple[GameFaces, list[Translation]]:
        """Much of composing and reading leaves the other cores idle, so both are done while those run the rules."""
        game_id, kept, languages = game.game.id, KeptFindings(self.cache, self.choice), self._languages(game)
        recipe = recipe_of(reads, list(game.collection.sets), game.diagnostics)

        @functools.cache
        def composed() -> _Composed:
            # Translations take their pictures from the source's cache.
            done = self._compose(game, reads, self._load_faces(game_id) if self.cache or languages else None)
            read_next()
            return done

        if (findings := kept.load(game_id, recipe, lambda: composed().recipe)) is None:
            findings = lint(game, lambda: composed().faces, self.choice, self.mapper)
            kept.save(game_id, recipe + composed().recipe, findings)
        self.found.extend(findings)
        faces, earlier, _ = composed()
        if not earlier or has_errors(findings):
            return faces, []
        faces = self._save_faces(game_id, earlier, faces, is_shared=bool(languages))
        return faces, list(self._translations(CheckedSource(game, faces, findings), languages))

    def _languages(self, game: LoadedGame) -> list[str]:
        """Those that it is to be checked in."""
        every = catalogue_paths(game.files, game.game.id) if self.every_language or self.scope.language else ()
        return [each for each in every if self.scope.language in (each, None)]

    def _compose(self, game: LoadedGame, reads: Reads, earlier: FaceCache | None) -> _Composed:
        with game.files.noting_reads(reads):
            faces = compose(game, earlier, self.scope.has_printing, self.mapper)
        game.files.add_reads(reads)
        return _Composed(faces, earlier, recipe_of(reads, list(faces.cards), faces.diagnostics))

    def _translations(self, source: CheckedSource, languages: list[str]) -> Iterator[Translation]:
        is_wanted = self.scope.has_printing
        for language in (each for each in languages if each != source.loaded.game.language):
            earlier = self._load_faces(name := f"{source.loaded.game.id}@{language}")
            if done := check_translation(source, language, earlier, is_wanted, self.choice, self.found, self.mapper):
                yield structs.replace(done, faces=self._save_faces(name, earlier, done.faces, is_shared=True))

    def _entry(self, name: str) -> str:
        return f"faces of {name!r} in {self.scope.set!r}"

    def _load_faces(self, name: str) -> FaceCache:
        return FaceCache.decode(stored) if self.cache and (stored := self.cache.get(self._entry(name))) else FaceCache()

    def _save_faces(self, name: str, earlier: FaceCache, faces: GameFaces, *, is_shared: bool) -> GameFaces:
        """Also tells the assets where their pixels can be cached."""
        if not self.cache:
            return faces
        if faces.cache.faces.keys() != earlier.faces.keys() or faces.cache.pictures.keys() != earlier.pictures.keys():
            self.cache.put(self._entry(name), faces.cache.encode())
        folder = str(self.cache.folder)
        assets = {key: structs.replace(each, scratch=folder, is_shared=is_shared) for key, each in faces.assets.items()}
        return structs.replace(faces, assets=assets)
