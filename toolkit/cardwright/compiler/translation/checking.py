"""Checks a game in another language: lays the catalogue over it, composes its faces, and lints them."""

from msgspec import Struct

from cardwright.compiler.faces.face_cache import FaceCache
from cardwright.compiler.faces.game_faces import GameFaces, Wanted, compose
from cardwright.compiler.lint.linter import RuleChoice
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.mapper import Mapper
from cardwright.compiler.sources.catalogues import catalogue_paths, open_catalogue
from cardwright.compiler.translation.catalogue import catalogue_of
from cardwright.compiler.translation.findings import translation_findings
from cardwright.compiler.translation.overlay import overlay
from cardwright.compiler.translation.progress import outdated_entries, progress_of
from cardwright.core.diagnostic import Diagnostic
from cardwright.pack.translation import TranslationProgress


class Translation(Struct, frozen=True):
    loaded: LoadedGame
    faces: GameFaces
    progress: TranslationProgress


class CheckedSource(Struct, frozen=True):
    loaded: LoadedGame
    faces: GameFaces
    findings: list[Diagnostic]


def check_translation(
    source: CheckedSource,
    language: str,
    cache: FaceCache,
    is_wanted: Wanted,
    choice: RuleChoice,
    found: list[Diagnostic],
    mapper: Mapper,
) -> Translation | None:
    """None after reporting that its catalogue cannot be read. The source must have no errors."""
    files = source.loaded.files
    if not (opened := open_catalogue(files, catalogue_paths(files, source.loaded.game.id)[language], found)):
        return None
    laid = overlay(source.loaded, source.faces.messages, catalogue_of(language, *opened))
    # Each picture was read and sanitised for the source.
    shared = FaceCache(cache.faces, cache.pictures | source.faces.cache.pictures, cache.messages)
    faces, outdated = compose(laid.loaded, shared, is_wanted, mapper), outdated_entries(laid.translator)
    found += translation_findings(laid, faces, outdated, choice, source.findings)
    return Translation(laid.loaded, faces, progress_of(laid.translator, outdated))
