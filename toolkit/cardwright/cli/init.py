"""`init`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from cardwright.cli.app import app
from cardwright.cli.options import Style


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", file_okay=False, help="Where to put it.")],
    style: Annotated[Style | None, typer.Option(case_sensitive=False, help="How the cards look.")] = None,
) -> None:
    """Start a project, with a small sample game to change into your own."""
    from cardwright.authoring.starting.requirements import EXAMPLE_LINE, names_a_source
    from cardwright.pipeline.starting import start_project

    for path in start_project(folder.resolve(), style and style.value):
        typer.echo(f"Kept your {path}.")
    typer.echo(f"Started a project in {folder}, with the sample game Lantern Night. Next:")
    if folder.resolve() != Path.cwd().resolve():
        typer.echo(f"  cd {shlex.quote(str(folder))}")
    typer.echo("  cardwright build")
    requirements = folder / "requirements.txt"
    if not (requirements.is_file() and names_a_source(requirements.read_text("utf-8", "replace"))):
        typer.echo("Before you push it to GitHub, add a line to requirements.txt that says where its checks can get")
        typer.echo(f"Cardwright. They fail without one. For example:\n  {EXAMPLE_LINE}")
    typer.echo("For GitHub to publish the wiki, set the repository's Settings > Pages > Source to GitHub Actions.")
