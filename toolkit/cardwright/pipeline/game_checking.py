"""The rest of one game's check, once it has been read: its faces, its findings and its translations."""

from collections.abc import Callable, Iterator
from functools import cached_property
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
from cardwright.pipeline.kept_findings import KeptFindings, recipe_of_findings
from cardwright.pipeline.scope import Scope

_MANY_CARDS = 200
"""So many are composed beside the rules. With fewer, the other cores would wait for pieces and rules about faces."""


class _Composed(NamedTuple):
    faces: GameFaces
    earlier: FaceCache | None
    recipe: bytes


class GameCheck:
    def __init__(
        self, game: LoadedGame, reads: Reads, scope: Scope, every_language: bool, cache: Cache | None, mapper: Mapper
    ) -> None:
        self.game, self._reads, self._scope, self._mapper = game, reads, scope, mapper
        self._store = _FaceStore(cache, scope)
        self._recipe = recipe_of_findings(reads, list(game.collection.sets), game.diagnostics)
        translated = catalogue_paths(game.files, game.game.id) if every_language or scope.language else ()
        self._languages = [each for each in translated if scope.language in (each, None)]
        self._early_faces = self._composed.faces if len(game.collection.cards) < _MANY_CARDS else None

    def finish(
        self, choice: RuleChoice, found: list[Diagnostic], meanwhile: Callable[[], object]
    ) -> tuple[GameFaces, list[Translation]]:
        """`meanwhile` is done while the other cores run the rules."""
        game, game_id, kept = self.game, self.game.game.id, KeptFindings(self._store.cache, choice)
        if (findings := kept.load(game_id, self._recipe, lambda: self._composed.recipe)) is None:
            findings = lint(game, self._early_faces or (lambda: self._composed.faces), choice, self._mapper, meanwhile)
            kept.save(game_id, self._recipe + self._composed.recipe, findings)
        else:
            meanwhile()
        found += findings
        faces, earlier, _ = self._composed
        if not earlier or has_errors(findings):
            return faces, []
        faces = self._store.save(game_id, earlier, faces, is_shared=bool(self._languages))
        return faces, list(self._translations(CheckedSource(game, faces, findings), choice, found))

    @cached_property
    def _composed(self) -> _Composed:
        # Translations take their pictures from the source's cache.
        earlier = self._store.load(self.game.game.id) if self._store.cache or self._languages else None
        with self.game.files.noting_reads(self._reads):
            faces = compose(self.game, earlier, self._scope.has_printing, self._mapper)
        self.game.files.add_reads(self._reads)
        return _Composed(faces, earlier, recipe_of_findings(self._reads, list(faces.cards), faces.diagnostics))

    def _translations(
        self, source: CheckedSource, choice: RuleChoice, found: list[Diagnostic]
    ) -> Iterator[Translation]:
        for language in (each for each in self._languages if each != source.loaded.game.language):
            earlier = self._store.load(name := f"{source.loaded.game.id}@{language}")
            if done := check_translation(
                source, language, earlier, self._scope.has_printing, choice, found, self._mapper
            ):
                yield structs.replace(done, faces=self._store.save(name, earlier, done.faces, is_shared=True))


class _FaceStore(Struct, frozen=True):
    cache: Cache | None
    scope: Scope

    def _entry(self, name: str) -> str:
        return f"faces of {name!r} in {self.scope.set!r}"

    def load(self, name: str) -> FaceCache:
        return FaceCache.decode(stored) if self.cache and (stored := self.cache.get(self._entry(name))) else FaceCache()

    def save(self, name: str, earlier: FaceCache, faces: GameFaces, *, is_shared: bool) -> GameFaces:
        """Also tells the assets where their pixels can be cached."""
        if not self.cache:
            return faces
        if faces.cache.faces.keys() != earlier.faces.keys() or faces.cache.pictures.keys() != earlier.pictures.keys():
            self.cache.put(self._entry(name), faces.cache.encode())
        folder = str(self.cache.folder)
        assets = {key: structs.replace(each, scratch=folder, is_shared=is_shared) for key, each in faces.assets.items()}
        return structs.replace(faces, assets=assets)
