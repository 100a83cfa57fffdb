"""`translate`."""

from pathlib import Path
from typing import Annotated

import typer

from cardwright.cli import options, reports
from cardwright.cli.app import app
from cardwright.cli.options import GameOption
from cardwright.core.diagnostic import Diagnostic, has_errors
from cardwright.core.messages import count


@app.command()
def translate(
    context: typer.Context,
    language: Annotated[
        str, typer.Argument(metavar="LANG", callback=options.language_code, help="Its code, such as de or pt-BR.")
    ],
    game: GameOption = None,
    to: Annotated[
        Path | None,
        typer.Option(metavar="FILE", dir_okay=False, help="Also write a spreadsheet (.xlsx, .csv) or template (.pot)."),
    ] = None,
    source: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="Take the translations in this spreadsheet.")
    ] = None,
    accept: Annotated[bool, typer.Option("--accept", help="Confirm what the house sentences offer.")] = False,
    own_words: Annotated[
        bool, typer.Option("--own-words", help='Instead of a game, Cardwright\'s own words, such as "Parts list".')
    ] = False,
) -> None:
    """Start a translation, or bring its file up to date with the game."""
    from cardwright.pipeline import translating

    found: list[Diagnostic] = []
    chosen = translating.TranslateOptions(game, to, source, accept, own_words)
    made = translating.translate(options.project_root(context), language, chosen, found)
    options.print_diagnostics(found)
    if has_errors(found):
        typer.echo("Nothing was changed. Fix the errors first.")
        raise typer.Exit(1)
    if not made:
        typer.echo(f"The game is written in `{language}`, so there is nothing to translate.")
    for each in made:
        about = "" if each.game else ", for Cardwright's own words"
        typer.echo(f"Wrote {each.path}{about}." if each.is_changed else f"{each.path} is up to date.")
        lines = [
            source and (each.game or own_words) and f"Took {count(each.taken, 'translation')} from {source}.",
            each.accepted and f"Accepted {count(each.accepted, 'offer')} from the house sentences.",
            each.offered and f"The house sentences offer {count(each.offered, 'text')}. Review each, or use --accept.",
            each.progress and reports.progress_line(each.game, each.progress),
        ]
        for line in filter(None, lines):
            typer.echo(f"  {line}")
    if to:
        typer.echo(f"Wrote {to}.")
