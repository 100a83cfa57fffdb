"""`init`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from cardwright.cli.app import app


@app.command()
def init(folder: Annotated[Path, typer.Argument(metavar="DIR", file_okay=False, help="Where to put it.")]) -> None:
    """Start a project, with a small sample game to change into your own."""
    from cardwright.pipeline.starting import start_project

    for path in start_project(folder.resolve()):
        typer.echo(f"Kept your {path}.")
    typer.echo(f"Started a project in {folder}, with the sample game Lantern Night. Next:")
    if folder.resolve() != Path.cwd().resolve():
        typer.echo(f"  cd {shlex.quote(str(folder))}")
    typer.echo("  cardwright build")
