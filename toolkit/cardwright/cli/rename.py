"""`rename`."""

from enum import StrEnum
from typing import Annotated

import typer

from cardwright.cli import options, reports
from cardwright.cli.app import app
from cardwright.cli.options import GameOption
from cardwright.core.errors import UsageError


class Renamable(StrEnum):
    CARD = "card"
    KEYWORD = "keyword"
    FIELD = "field"


@app.command()
def rename(
    context: typer.Context,
    kind: Annotated[Renamable, typer.Argument(metavar="card|keyword|field", help="What to rename.")],
    old: Annotated[str, typer.Argument(metavar="OLD", help="Its name or id.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Its new name, in quotes if it has spaces.")],
    game: GameOption = None,
    new_id: Annotated[
        str | None, typer.Option("--id", metavar="ID", help="Its new id. Made from NEW unless given.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would change, and change nothing.")] = False,
) -> None:
    """Rename a card, a keyword or a field, wherever the game mentions it."""
    from cardwright.pipeline import renaming

    if new_id and kind is Renamable.FIELD:
        raise UsageError("a field has only a name, so --id does not apply")
    try:
        done = renaming.rename(options.project_root(context), game, kind.value, old, new, new_id, dry_run)
    except renaming.RenameRefused as refusal:
        options.print_diagnostics(refusal.diagnostics)
        raise
    lines = [f"{'Would rename' if dry_run else 'Renamed'} {done.summary}."]
    lines += (f"  moved   {before} to {after}" for before, after in done.moved.items())
    lines += (f"  edited  {path}" for path in done.edited)
    lines += (f"Note: {note}." for note in done.notes)
    for line in lines:
        typer.echo(reports.harmless(line))
