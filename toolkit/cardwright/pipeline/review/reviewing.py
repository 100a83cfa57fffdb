"""Compares a project with its base, and writes the review."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct, structs

from cardwright.compiler.sources.files import ProjectFiles
from cardwright.core.diagnostic import Diagnostic, Severity
from cardwright.core.errors import UsageError
from cardwright.core.messages import listed
from cardwright.core.output_files import replacing, staging, write
from cardwright.core.workers import Progress
from cardwright.outputs.compare.changes import GameChanges, GameVersion, Review
from cardwright.outputs.compare.findings import split_findings
from cardwright.outputs.compare.games import compare
from cardwright.outputs.compare.html import as_html
from cardwright.outputs.compare.markdown import as_notes, as_summary
from cardwright.outputs.compare.matching import match_cards
from cardwright.outputs.compare.version_index import VersionIndex
from cardwright.outputs.playtest.installed_engines import games_with_engines
from cardwright.pipeline.checking import CheckResult, check
from cardwright.pipeline.partial_packs import errors_of, game_version_of
from cardwright.pipeline.products import Made
from cardwright.pipeline.review.bases import Base, BaseGame, opened_base
from cardwright.pipeline.review.translations import with_translations
from cardwright.pipeline.review.win_rates import playtested
from cardwright.pipeline.scope import Scope

_LABELS = {"index.html": "Review", "summary.md": "Summary", "notes.md": "Release notes"}


class ReviewOptions(Struct, frozen=True):
    game: str | None = None
    set: str | None = None
    out: Path | None = None
    notes: bool = False
    games: int = 0
    """How many to playtest."""
    seed: str = "1"


def review(root: Path, base_name: str, options: ReviewOptions, progress: Progress) -> tuple[Review, Made]:
    with opened_base(root, base_name, options.game) as base:
        found = _compared(root, base, options, progress)
        files = {"index.html": as_html(found, progress), "summary.md": as_summary(found)}
    if options.notes:
        files["notes.md"] = as_notes([game for game in found.games if game.has_changes] or found.games)
    folder = options.out or root / "build" / "review"
    if options.out:
        for name, text in files.items():
            with replacing(folder / name) as draft:
                write(draft, text)
    else:
        with staging(root / "build") as stage:
            draft = stage.folder(folder)
            for name, text in files.items():
                write(draft / name, text)
    return found, [(_LABELS[name], folder / name) for name in files]


def _compared(root: Path, base: Base, options: ReviewOptions, progress: Progress) -> Review:
    present, only = ProjectFiles(root).folders("games"), options.game
    if not base.is_whole:
        if only not in (None, *base.games) or not base.games.keys() & present:
            raise UsageError(
                f"{base.label} holds {listed(base.games, 'and')}, and not {listed([only] if only else present)}"
            )
        only = only or (next(iter(base.games)) if len(base.games) == 1 else None)
    if only in base.games and only not in present:
        return Review(base.label, (compare_game(base.games[only], None, only, options.set),))
    narrowed = Scope(only, options.set)
    names = narrowed.games(ProjectFiles(root))
    if not base.is_whole:
        names = [name for name in names if name in base.games]
    elif not options.set:
        names += [name for name in base.games if name not in present]
    checked, games, moved = check(root, Scope(only), every_language=True), [], dict[str, str]()
    for name in names:
        old = base.games.get(name, BaseGame(None))
        new = game_version_of(checked, name, old.game_version.pack.meta.only_set if old.game_version else None)
        if name in present and not new:
            note = f"`{name}` could not be compared, because of its errors. Correct those first."
            games.append(
                GameChanges(name, old.game_version.pack.meta.name if old.game_version else name, notes=(note,))
            )
            continue
        changes = compare_game(old, new, name, options.set)
        if new and not new.unread and errors_of(checked, name):
            note = f"`{name}` has errors, which may hide some changes or feign others."
            changes = structs.replace(changes, notes=(*changes.notes, note))
        if options.games and new and changes.has_changes:
            changes = _playtested(changes, old, None if errors_of(checked, name) else new, options, progress)
        games += with_translations(changes, old, checked, options.set)
        moved |= _moved_files(old.game_version, new)
    was = [each for game in base.games.values() for each in game.findings or ()]
    now = checked.diagnostics if base.is_whole else list(_since_pack(checked, games))
    was, now = ([each for each in found if narrowed.reports(each, names)] for found in (was, now))
    return Review(base.label, tuple(games), *split_findings(was, now, moved))


def compare_game(old: BaseGame, new: GameVersion | None, name: str, only_set: str | None = None) -> GameChanges:
    changes = compare(old.game_version, new, only_set) if old.game_version or new else GameChanges(name, name)
    if not new:
        note = f"The game `{name}` has been removed, and with it every one of its ids."
    else:
        note = old.note or ("" if old.game_version else f"The base has no game `{name}`, so all of it is new.")
    return structs.replace(changes, notes=(*filter(None, [note]), *changes.notes))


def _playtested(
    changes: GameChanges, old: BaseGame, new: GameVersion | None, options: ReviewOptions, progress: Progress
) -> GameChanges:
    if changes.id not in games_with_engines() or not new or new.pack.meta.only_set:
        cause = (
            "no engine plays it"
            if changes.id not in games_with_engines()
            else "the base holds one set"
            if new
            else "it has errors"
        )
        return structs.replace(changes, playtest_notes=(f"`{changes.id}` was not playtested, since {cause}.",))
    return playtested(changes, old.game_version if old.is_sound else None, new, options.games, options.seed, progress)


def _moved_files(old: GameVersion | None, new: GameVersion | None) -> Iterator[tuple[str, str]]:
    for was, now in match_cards(VersionIndex(old), VersionIndex(new)).pairs:
        if was and now:
            yield was.cardwright.path, now.cardwright.path


def _since_pack(checked: CheckResult, games: list[GameChanges]) -> Iterator[Diagnostic]:
    """A pack keeps no findings, so a warning counts as new if what it is about has changed."""
    changed = {(game.id, each.id) for game in games for part in (game.cards, *game.parts.values()) for each in part}
    for each in checked.diagnostics:
        folder, game, *_ = (*each.span.path.split("/"), "")
        # Of the changes to a game's own files, none has an id.
        name = "" if folder == "games" else Path(each.span.path).stem
        if each.severity is Severity.ERROR or (game, name) in changed:
            yield each
