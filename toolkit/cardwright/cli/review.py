"""`review` and `release`."""

from pathlib import Path
from typing import Annotated

import typer

from cardwright.cli import options, reports
from cardwright.cli.app import app
from cardwright.cli.options import GameOption, SetOption, StrictOption
from cardwright.cli.playtest import SeedOption
from cardwright.cli.progress import shown_progress
from cardwright.core.diagnostic import has_errors


@app.command()
def review(
    context: typer.Context,
    base: Annotated[str, typer.Argument(help="A git revision, or a pack's folder or zip.")],
    game: GameOption = None,
    card_set: SetOption = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", file_okay=False, help="Instead of build/review/.")] = None,
    notes: Annotated[bool, typer.Option("--notes", help="Also write release notes.")] = False,
    playtest: Annotated[bool, typer.Option("--playtest", help="Also show what happens to the win rates.")] = False,
    games: Annotated[int, typer.Option(metavar="N", min=1, help="Games to play of each scenario or game.")] = 400,
    seed: SeedOption = "1",
) -> None:
    """Show what has changed since BASE, with the faces before and after."""
    from cardwright.outputs.compare.summary_text import findings_line, headline, shift_line
    from cardwright.pipeline.review import reviewing

    chosen = reviewing.ReviewOptions(game, card_set, out, notes, games if playtest else 0, seed)
    with shown_progress() as progress:
        found, made = reviewing.review(options.project_root(context), base, chosen, progress)
    options.print_diagnostics([*found.findings, *found.old_errors])
    for each in found.games:
        for line in (
            f"{each.id}: {headline(each)}",
            *(f"  win rate of {shift_line(shift)}" for shift in each.shifts),
            *(f"  note: {note}" for note in (*each.notes, *each.playtest_notes)),
            *(f"  warning: {warning}" for warning in each.warnings),
        ):
            typer.echo(reports.harmless(line))
    typer.echo(findings_line(found))
    options.say_made(made)
    raise typer.Exit(has_errors([*found.findings, *found.old_errors]))


@app.command()
def release(
    context: typer.Context,
    tag: Annotated[str, typer.Argument(help="<game>-v<version>, with the version that game.yaml has.")],
    since: Annotated[
        str | None, typer.Option(metavar="BASE", help="What the notes start from, instead of the game's last tag.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", file_okay=False, help="Instead of build/release/<game>/.")
    ] = None,
    strict: StrictOption = False,
) -> None:
    """Make a release's files: the pack as a zip, the PDFs and the notes."""
    from cardwright.pipeline.review import releasing

    root = options.project_root(context)
    checked = options.checked_project(context, releasing.game_of_tag(root, tag), None, strict)
    with shown_progress() as progress:
        made = releasing.release(root, checked.packs()[0], tag, since, out, progress)
    options.say_made(made)
