"""The findings that need the whole project to have been read: files that nothing uses, and a lack of any game."""

from collections.abc import Iterator
from functools import cache

from cardwright.compiler.lint.severities import Severities
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.sources.files import ProjectFiles, game_of_path
from cardwright.compiler.sources.unread_files import SOURCE_FOLDERS, stray_files
from cardwright.core.diagnostic import Diagnostic, Span, has_errors, warning


def lint_project_files(
    files: ProjectFiles, games: list[LoadedGame], found: list[Diagnostic], named_paths: tuple[str, ...]
) -> Iterator[Diagnostic]:
    """`games` are those that were read, `found` is what is wrong with them, and `named_paths` came from the user."""
    severities = {loaded.game.id: Severities(loaded) for loaded in games}
    not_read = [game for game in files.folders("games") if game not in severities]
    unfinished = [f"{folder}/{game}/" for game in not_read for folder in SOURCE_FOLDERS]
    for loaded in games:
        unfinished += _not_fully_read(
            loaded, [each for each in found if game_of_path(each.span.path) == loaded.game.id]
        )
    for stray in stray_files(files, unfinished):
        own = severities.get(game_of_path(stray.span.path))
        yield from own.adjusted([stray]) if own else [stray]
    if not files.folders("games"):
        yield Diagnostic("missing-file", Span("games"), "there is no game here", "add games/<game>/game.yaml")
    for path in named_paths:
        if path.partition("/")[0] not in SOURCE_FOLDERS and path.endswith((".yaml", ".yml")) and path != "mkdocs.yml":
            hint = "a card's file goes in a set's folder: cards/<game>/<set>/<id>.yaml"
            yield warning("unread-file", Span(path), "nothing reads this file", hint)


def _not_fully_read(loaded: LoadedGame, mistakes: list[Diagnostic]) -> list[str]:
    """The files that a broken one may have meant to name, which should not be reported as unread as well."""
    files, collection, folder = loaded.files, loaded.collection, loaded.game.folder
    prefixes = [f"{folder}/"] if has_errors([each for each in mistakes if each.span.path.startswith(folder)]) else []
    broken = {collection.paths[card_id] for card_id in collection.invalid}
    broken |= {each.span.path for each in mistakes if each.rule == "missing-art"}
    pictures = cache(lambda card_set: [each for each in files.walk(card_set) if each not in files.used])
    for path in broken:
        card_set, _, name = path.rpartition("/")
        text = files.sources[path].text if path in files.sources else ""
        stem = name.rpartition(".")[0]
        prefixes += [f"{card_set}/{stem}.", f"{card_set}/art/{stem}."]
        prefixes += [each for each in pictures(card_set) if each.rpartition("/")[2] in text]
    return prefixes
