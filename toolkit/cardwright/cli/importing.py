"""`import`."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cardwright.cli.app import app
from cardwright.cli.options import Style
from cardwright.core.errors import UsageError
from cardwright.core.messages import count, shortened

if TYPE_CHECKING:
    from cardwright.authoring.importing.planning import ImportPlan

_MOST_CREATED, _MOST_PROBLEMS = 40, 50


@app.command("import")
def import_cards(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to read, or - for standard input.")],
    game: Annotated[str, typer.Option(metavar="ID", help="The game. One that does not exist is made from the data.")],
    card_set: Annotated[
        str | None, typer.Option("--set", metavar="ID", help="The set of new cards that name none.")
    ] = None,
    mappings: Annotated[
        list[str] | None, typer.Option("--map", metavar="FIELD=COLUMN", help="The column that holds a field.")
    ] = None,
    ignore: Annotated[list[str] | None, typer.Option(metavar="COLUMN", help="A column to leave out.")] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="The one sheet of a workbook to read.")] = None,
    prune: Annotated[bool, typer.Option("--prune", help="Delete the files of cards whose rows were deleted.")] = False,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Where the file and a card disagree, take the file's value.")
    ] = False,
    art: Annotated[
        Path | None, typer.Option(metavar="DIR", exists=True, file_okay=False, help="A folder of pictures to copy in.")
    ] = None,
    size: Annotated[
        str | None, typer.Option(metavar="WxH", help="A new game's card size, such as 63x88mm, poker or tarot.")
    ] = None,
    back: Annotated[Path | None, typer.Option(metavar="FILE", help="A picture for a new game's card backs.")] = None,
    style: Annotated[Style | None, typer.Option(case_sensitive=False, help="How a new game's cards look.")] = None,
    encoding: Annotated[str | None, typer.Option(metavar="NAME", help="The file's encoding, if it is misread.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would change, and write nothing.")] = False,
) -> None:
    """Make card files from a spreadsheet, JSON, typed cards or an issue form.

    Importing again takes what changed in the file and keeps what you edited by hand. --map, --ignore, --sheet and --set
    are remembered.
    """
    from cardwright.authoring.importing.options import ImportOptions
    from cardwright.authoring.importing.sheets import ImportRefused
    from cardwright.pipeline.importing import project_to_fill, run_import

    root = project_to_fill(Path.cwd().resolve(), look_above=not context.obj)
    request = ImportOptions(
        file,
        game,
        card_set,
        _mapped(mappings or []),
        ignore or [],
        art,
        size,
        back,
        _codec(encoding),
        sheet,
        prune,
        overwrite,
        style=style and style.value,
    )
    try:
        plan = run_import(root, request, dry_run=dry_run)
    except ImportRefused as refusal:
        for problem in refusal.problems[:_MOST_PROBLEMS]:
            typer.echo(_inert(f"error: {file.name}: {problem}"), err=True)
        if (more := len(refusal.problems) - _MOST_PROBLEMS) > 0:
            typer.echo(f"… and {count(more, 'more problem')}.", err=True)
        typer.echo("Nothing was imported.", err=True)
        raise typer.Exit(1) from None
    for line in _account(plan, dry_run):
        typer.echo(_inert(line))


def _mapped(mappings: list[str]) -> dict[str, str]:
    columns: dict[str, str] = {}
    for field, _, column in (map(str.strip, each.partition("=")) for each in mappings):
        if not field or not column or field in columns or column in columns.values():
            raise UsageError("--map takes FIELD=COLUMN, as in `--map name=Title`, once for each field and column")
        columns[field] = column
    return columns


def _codec(name: str | None) -> str | None:
    try:
        "a".encode(name or "utf-8")
    except (LookupError, ValueError):
        raise UsageError(f"there is no encoding `{name}`; use one such as utf-8, cp1251, gbk or shift-jis") from None
    return name


def _account(plan: "ImportPlan", dry_run: bool) -> Iterator[str]:
    create, update = ("would create", "would update") if dry_run else ("created", "updated")
    outcomes = plan.changes.outcomes
    created = [each.path for each in outcomes if each.action == "create"]
    for folder, files in Counter(path.rpartition("/")[0] for path in created).items():
        if files > _MOST_CREATED:
            yield f"{create} {count(files, 'file')} in {folder}/"
        else:
            yield from (f"{create} {path}" for path in created if path.rpartition("/")[0] == folder)
    for outcome in (each for each in outcomes if each.action == "update"):
        yield f"{update} {outcome.path}"
        yield from (f"  {name}: {' -> '.join(_difference(old, new))}" for name, old, new in outcome.fields)
    for outcome in (each for each in outcomes if each.action == "remove"):
        stop = "would stop" if dry_run else "stopped"
        yield f"{stop} printing {outcome.path}, whose row is gone; --prune deletes the file"
    yield from (
        f"{'would delete' if dry_run else 'deleted'} {each.path}" for each in outcomes if each.action == "delete"
    )
    yield from (f"vanished from the file, and kept: {path}" for path in plan.changes.vanished)
    if plan.is_new:
        yield f"{create} imports/{plan.game.id}.json, which lets the next import keep your edits; commit it too"
    yield from (f"note: {note}" for note in plan.notes)
    cards = Counter(each.action for each in outcomes if each.is_card)
    totals = f"{cards['create']:,} new, {cards['update']:,} updated, {cards['keep']:,} unchanged"
    where = f"{count(cards.total(), 'card')} into {'the new game ' if plan.is_new else ''}{plan.game.id}"
    if dry_run:
        yield f"Would import {where}: {totals}. This was a dry run, so nothing was written."
    else:
        yield f"Imported {where}: {totals}." + (
            " Now run `cardwright check`." if any(each.action != "keep" for each in outcomes) else ""
        )


def _difference(old: Any, new: Any) -> list[str]:
    """Long values are shown from just before the place where they part."""
    first, second = (
        "(none)"
        if each is None
        else json.dumps(each, ensure_ascii=False)
        if isinstance(each, list | dict | bool)
        else str(each)
        for each in (old, new)
    )
    same = next((at for at, pair in enumerate(zip(first, second, strict=False)) if pair[0] != pair[1]), None)
    start = max(0, (min(len(first), len(second)) if same is None else same) - 25)
    return [shortened(f"…{text[start:]}" if start > 25 else text, 90) for text in (first, second)]


def _inert(line: str) -> str:
    """A stranger's words must not start a line of a workflow's log, or steer a terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", line).replace("##[", "## [")
