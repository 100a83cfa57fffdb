"""Runs the stages of the front half over each game, and gathers what they report."""

from collections.abc import Iterator
from functools import cache, partial

from msgspec import structs

from cardwright.compiler.faces.face_cache import FaceCache
from cardwright.compiler.faces.game_faces import draw
from cardwright.compiler.lint.linter import Linter
from cardwright.compiler.lint.registry import all_rules
from cardwright.compiler.loaded_game import LoadedGame, read_game
from cardwright.compiler.model.source import Source
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.game import load_game
from cardwright.compiler.sources.sets import GameCards, GameCardsReader
from cardwright.compiler.sources.unread_files import SOURCE_FOLDERS, stray_files
from cardwright.core.diagnostic import Diagnostic, Span, has_errors, warning
from cardwright.pipeline.checking import CheckResult
from cardwright.pipeline.scope import Scope


def judge(
    files: ProjectFiles, scope: Scope, wanted: list[str], memos: dict[str, FaceCache], warnings: bool
) -> CheckResult:
    found, games, linters = list[Diagnostic](), list[LoadedGame](), dict[str, Linter]()
    unfinished = [
        f"{folder}/{game}/" for game in files.folders("games") if game not in wanted for folder in SOURCE_FOLDERS
    ]
    for game_id in wanted:
        mistakes: list[Diagnostic] = []
        if game := load_game(files, game_id, mistakes):
            loaded = read_game(files, GameCardsReader(files, game, mistakes).read(), mistakes)
            linters[game_id] = Linter(loaded, mistakes)
            drawing = partial(draw, files, loaded, scope.has_printing, mistakes, memos.get(game_id))
            reported = linters[game_id].run(_sources_of(files, game_id), drawing, warnings=warnings)
            unfinished += _not_fully_read(files, loaded, mistakes)
            mistakes = [_with_reprints(each, loaded.collection) for each in reported]
            games.append(loaded)
        else:
            unfinished += [f"{folder}/{game_id}/" for folder in SOURCE_FOLDERS]
        found += mistakes
    for stray in stray_files(files, unfinished):
        linter = linters.get(_game_of(stray.span.path))
        found += linter.adjusted([stray]) if linter else [stray]
    if not files.folders("games"):
        found.append(Diagnostic("missing-file", Span("games"), "there is no game here", "add games/<game>/game.yaml"))
    for path in scope.paths:
        if path.partition("/")[0] not in SOURCE_FOLDERS and path.endswith((".yaml", ".yml")) and path != "mkdocs.yml":
            hint = "a card's file goes in a set's folder: cards/<game>/<set>/<id>.yaml"
            found.append(warning("unread-file", Span(path), "nothing reads this file", hint))
    reported = [each for each in dict.fromkeys(found) if scope.reports(each, wanted)]
    rules = all_rules() | {name: rule for linter in linters.values() for name, rule in linter.rules.items()}
    reported.sort(key=lambda each: (each.span, each.rule))
    return CheckResult(files, scope, games, reported, _counts(files, scope, games), rules)


def _with_reprints(diagnostic: Diagnostic, collection: GameCards) -> Diagnostic:
    """A mistake in a card is also one in each set that reprints it, and must show in a run narrowed to that set."""
    paths = (diagnostic.span.path, *diagnostic.related)
    set_files = [set_file for path in paths for set_file in collection.reprinted.get(path, ())]
    return structs.replace(diagnostic, related=(*diagnostic.related, *set_files)) if set_files else diagnostic


def _sources_of(files: ProjectFiles, game_id: str) -> Iterator[Source]:
    """Lazily, since frames are read last."""
    yield from (source for path, source in files.sources.items() if _game_of(path) == game_id)


def _game_of(path: str) -> str:
    return path.split("/")[1] if "/" in path else ""


def _counts(files: ProjectFiles, scope: Scope, games: list[LoadedGame]) -> dict[str, int]:
    paths = {
        "cards": [path for loaded in games for path in loaded.collection.paths.values()],
        "decks": [path for loaded in games for path in loaded.shelf.paths],
        "boards": [path for loaded in games for path in loaded.playbook.board_paths],
        "scenarios": [path for loaded in games for path in loaded.playbook.scenario_paths],
        "files": files.used,
    }
    return {kind: sum(map(scope.has_path, each)) for kind, each in paths.items()} | {"games": len(games)}


def _not_fully_read(files: ProjectFiles, loaded: LoadedGame, mistakes: list[Diagnostic]) -> list[str]:
    """The files that a broken one may have meant to name, which should not be reported as unread as well."""
    collection, folder = loaded.collection, loaded.game.folder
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
