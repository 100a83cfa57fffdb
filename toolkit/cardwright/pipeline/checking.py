"""The front half: from a project's files to proofs and diagnostics."""

from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct, msgpack, structs

from cardwright.compiler.sources.files import ProjectFiles
from cardwright.core.cache import Cache
from cardwright.core.diagnostic import Diagnostic, Severity, has_errors
from cardwright.core.time_limit import watching
from cardwright.pipeline.scope import Scope
from cardwright.pipeline.understudy import working_ahead

if TYPE_CHECKING:
    from cardwright.compiler.lint.registry import Rule
    from cardwright.compiler.loaded_game import LoadedGame


class CheckResult(Struct, frozen=True):
    files: ProjectFiles
    scope: Scope
    games: "list[LoadedGame]"
    diagnostics: list[Diagnostic]
    counts: dict[str, int]
    rules: "dict[str, Rule]"

    def for_building(self) -> "CheckResult":
        """The same, with the errors that stop no build lowered to warnings."""
        lenient = {name for name, rule in self.rules.items() if not rule.stops_builds}
        found = [
            structs.replace(each, severity=Severity.WARNING) if each.rule in lenient else each
            for each in self.diagnostics
        ]
        return structs.replace(self, diagnostics=found)


def check(
    root: Path, scope: Scope, *, warnings: bool = True, cached: bool = False, files: ProjectFiles | None = None
) -> CheckResult:
    """Commands that only draw can skip the rules that only warn. With `cached`, faces and pixels outlast the run."""
    files, cache = files or ProjectFiles(root), Cache.of_project(root)
    wanted = scope.games(files)
    entries = {game: f"faces of {game!r} in {scope.set!r}" for game in wanted}
    earlier = {game: stored for game in wanted if cached and (stored := cache.get(entries[game]))}
    with working_ahead(files, scope, [game for game in wanted if game not in earlier]) as inboxes, watching():
        # Imported only now, so that the understudy starts sooner.
        from cardwright.compiler.faces.face_cache import FaceCache
        from cardwright.pipeline.judging import judge

        memos = {game: FaceCache(inboxes.get(game)) for game in wanted if cached or game in inboxes}
        for game in list(earlier):
            memos[game].inbox += msgpack.decode(earlier.pop(game), type=list[bytes])
        checked = judge(files, scope, wanted, memos, warnings)
    for loaded in checked.games if cached and not has_errors(checked.for_building().diagnostics) else ():
        if (sheaves := memos.pop(loaded.game.id).worth_saving(loaded.assets)) is not None:
            cache.put(entries[loaded.game.id], msgpack.encode(sheaves))
        loaded.assets = {key: structs.replace(each, scratch=str(cache.folder)) for key, each in loaded.assets.items()}
    return checked
