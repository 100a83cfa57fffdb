"""The application, and the options that come before any command."""

import os
from pathlib import Path
from typing import Annotated

import typer

from cardwright import __version__

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"cardwright {__version__}")
        raise typer.Exit


@app.callback()
def cardwright(
    context: typer.Context,
    directory: Annotated[
        Path | None, typer.Option("-C", metavar="DIR", exists=True, file_okay=False, help="Run as if started in DIR.")
    ] = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Check, draw, print and publish tabletop cards."""
    context.obj = directory
    if directory:
        os.chdir(directory)
