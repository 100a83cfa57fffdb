"""The front half: from a project's files to proofs and diagnostics."""

from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct, msgpack, structs

from cardwright.model.diagnostic import Diagnostic, Severity, has_errors
from cardwright.pipeline.scope import Scope
from cardwright.pipeline.understudy import working_ahead
from cardwright.sources.files import ProjectFiles
from cardwright.support.cache import Cache
from cardwright.support.watchdog import watching

if TYPE_CHECKING:
    from cardwright.faces.proofs import Proofs
    from cardwright.lint.registry import Rule


class Checked(Struct, frozen=True):
    files: ProjectFiles
    scope: Scope
    games: "list[Proofs]"
    diagnostics: list[Diagnostic]
    counts: dict[str, int]
    rules: "dict[str, Rule]"

    def for_building(self) -> "Checked":
        """The same, with the errors that stop no build lowered to warnings."""
        lenient = {name for name, rule in self.rules.items() if not rule.stops_builds}
        found = [
            structs.replace(each, severity=Severity.WARNING) if each.rule in lenient else each
            for each in self.diagnostics
        ]
        return structs.replace(self, diagnostics=found)


def check(
    root: Path, scope: Scope, *, warnings: bool = True, cached: bool = False, files: ProjectFiles | None = None
) -> Checked:
    """Commands that only draw can skip the rules that only warn. With `cached`, faces and pixels outlast the run."""
    files, cache = files or ProjectFiles(root), Cache.of_project(root)
    wanted = scope.games(files)
    entries = {game: f"faces of {game!r} in {scope.set!r}" for game in wanted}
    earlier = {game: stored for game in wanted if cached and (stored := cache.get(entries[game]))}
    with working_ahead(files, scope, [game for game in wanted if game not in earlier]) as inboxes, watching():
        # Imported only now, so that the understudy starts sooner.
        from cardwright.faces.memo import Memo
        from cardwright.pipeline.judging import judge

        memos = {game: Memo(inboxes.get(game)) for game in wanted if cached or game in inboxes}
        for game in list(earlier):
            memos[game].inbox += msgpack.decode(earlier.pop(game), type=list[bytes])
        checked = judge(files, scope, wanted, memos, warnings)
    for proofs in checked.games if cached and not has_errors(checked.for_building().diagnostics) else ():
        if (sheaves := memos.pop(proofs.game.id).worth_saving(proofs.assets)) is not None:
            cache.put(entries[proofs.game.id], msgpack.encode(sheaves))
        proofs.assets = {key: structs.replace(each, scratch=str(cache.folder)) for key, each in proofs.assets.items()}
    return checked
