"""The front half: from a project's files to proofs and diagnostics."""

from pathlib import Path

from msgspec import Struct

from cardwright.faces.proofs import Proofs, make_proofs
from cardwright.lint.registry import all_rules
from cardwright.model.diagnostic import Diagnostic, Severity, Span, has_errors, warning
from cardwright.pipeline.scope import Scope
from cardwright.sources.files import ProjectFiles
from cardwright.sources.game import load_game
from cardwright.sources.sets import CollectionReader
from cardwright.sources.strays import SOURCE_FOLDERS, stray_files


class Checked(Struct, frozen=True):
    files: ProjectFiles
    scope: Scope
    games: list[Proofs]
    diagnostics: list[Diagnostic]
    counts: dict[str, int]


def check(root: Path, scope: Scope, *, warnings: bool = True) -> Checked:
    """Commands that only draw can skip the rules that only warn."""
    files, found, games = ProjectFiles(root), list[Diagnostic](), list[Proofs]()
    wanted = scope.games(files)
    unfinished = [
        f"{folder}/{game}/" for game in files.folders("games") if game not in wanted for folder in SOURCE_FOLDERS
    ]
    for game_id in wanted:
        mistakes: list[Diagnostic] = []
        if game := load_game(files, game_id, mistakes):
            proofs = make_proofs(files, CollectionReader(files, game, mistakes).read(), scope.has_printing, mistakes)
            for rule in all_rules().values():
                if warnings or rule.severity is Severity.ERROR:
                    mistakes += rule.run(proofs)
            games.append(proofs)
            unfinished += _not_fully_read(files, proofs, mistakes)
        else:
            unfinished += [f"{folder}/{game_id}/" for folder in SOURCE_FOLDERS]
        found += mistakes
    found += stray_files(files, unfinished)
    if not files.folders("games"):
        found.append(Diagnostic("missing-file", Span("games"), "there is no game here", "add games/<game>/game.yaml"))
    for path in scope.paths:
        if path.partition("/")[0] not in SOURCE_FOLDERS and path.endswith((".yaml", ".yml")) and path != "mkdocs.yml":
            hint = "a card's file goes in a set's folder: cards/<game>/<set>/<id>.yaml"
            found.append(warning("unread-file", Span(path), "nothing reads this file", hint))
    reported = [each for each in dict.fromkeys(found) if scope.reports(each, wanted)]
    cards = sum(scope.has_path(path) for proofs in games for path in proofs.collection.paths.values())
    counts = {"cards": cards, "games": len(games), "files": sum(map(scope.has_path, files.used))}
    return Checked(files, scope, games, sorted(reported, key=lambda each: (each.span, each.rule)), counts)


def _not_fully_read(files: ProjectFiles, proofs: Proofs, mistakes: list[Diagnostic]) -> list[str]:
    """The files that a broken one may have meant to name, which should not be reported as unread as well."""
    collection, folder = proofs.collection, proofs.game.folder
    prefixes = [f"{folder}/"] if has_errors([each for each in mistakes if each.span.path.startswith(folder)]) else []
    broken = {collection.paths[card_id] for card_id in collection.invalid}
    broken |= {each.span.path for each in mistakes if each.rule == "missing-art"}
    for path in broken:
        card_set, _, name = path.rpartition("/")
        text = files.sources[path].text if path in files.sources else ""
        stem = name.rpartition(".")[0]
        prefixes += [f"{card_set}/{stem}.", f"{card_set}/art/{stem}."]
        prefixes += [each for each in files.walk(card_set) if each.rpartition("/")[2] in text]
    return prefixes
