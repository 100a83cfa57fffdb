"""Plans an import and carries it out, one at a time for each project."""

from contextlib import suppress
from pathlib import Path

from cardwright.authoring.importing.options import ImportOptions
from cardwright.authoring.importing.planning import ImportPlan, plan_import
from cardwright.authoring.importing.reading.files import read_bytes
from cardwright.core import transaction
from cardwright.core.errors import CardwrightError, UsageError
from cardwright.core.folder_swap import locked_folder
from cardwright.core.time_limit import watching
from cardwright.pipeline.schemas import update_schemas
from cardwright.pipeline.scope import Scope, find_project


def project_to_fill(start: Path, *, look_above: bool) -> Path:
    """A folder that is in no project becomes one."""
    with suppress(UsageError):
        return find_project(start, look_above=look_above)
    return start


def run_import(root: Path, request: ImportOptions, *, dry_run: bool = False) -> ImportPlan:
    data = read_bytes(request.file)
    with locked_folder(root) if dry_run else transaction.exclusive(root):
        with watching():
            plan = plan_import(root, request, data)
        if not dry_run:
            transaction.commit(root, plan.changes.writes)
        if not dry_run and plan.game.document.source.path in plan.changes.writes:
            try:
                update_schemas(root, Scope(plan.game.id), [], dry_run=False)
            except (OSError, CardwrightError):
                plan.notes.append("schema/ could not be written for editors; run `cardwright schema` when it can")
    return plan
