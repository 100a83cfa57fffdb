"""`wording`."""

import json
from enum import StrEnum
from typing import Annotated

import typer

from cardwright.cli import options, wording_reports
from cardwright.cli.app import app
from cardwright.cli.options import GameOption
from cardwright.core.messages import count


class WordingFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


@app.command()
def wording(
    context: typer.Context,
    game: GameOption = None,
    report: Annotated[WordingFormat, typer.Option("--format", help="How to report.")] = WordingFormat.TEXT,
    draft: Annotated[bool, typer.Option("--draft", help="Write a first phrasebook from the cards.")] = False,
) -> None:
    """Show the shapes of a game's sentences, those that are not understood, and the phrases that no card uses."""
    from cardwright.pipeline.scope import Scope
    from cardwright.pipeline.wording import read_games, wording_of, write_drafts

    root = options.project_root(context)
    games, errors = read_games(root, Scope(game))
    options.print_diagnostics(errors)
    is_json = report is WordingFormat.JSON
    if draft and games:
        for path, size in write_drafts(root, games).items():
            typer.echo(f"Wrote {path}, with {count(size, 'sentence')}.", err=is_json)
        games = read_games(root, Scope(game))[0] if is_json else []
    reports = list(map(wording_of, games))
    if is_json:
        typer.echo(json.dumps({"games": list(map(wording_reports.as_entry, reports))}, indent=2))
    elif reports:
        typer.echo("\n\n".join(map(wording_reports.as_text, reports)))
    raise typer.Exit(bool(errors))
