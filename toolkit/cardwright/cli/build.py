"""`build`, `render`, `pack` and `wiki`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from cardwright.cli import options
from cardwright.cli.app import app
from cardwright.cli.options import GameOption, Paper, PaperOption, SetOption, StrictOption
from cardwright.cli.progress import shown_progress


class FaceFormat(StrEnum):
    PNG = "png"
    SVG = "svg"


@app.command()
def build(
    context: typer.Context,
    game: GameOption = None,
    card_set: SetOption = None,
    strict: StrictOption = False,
    paper: PaperOption = Paper.A4,
) -> None:
    """Check everything, then make the packs, the PDFs and the wiki."""
    options.build(
        options.checked_project(context, game, card_set, strict, warnings=True), ["pack", "pdf", "wiki"], paper
    )


@app.command()
def render(
    context: typer.Context,
    game: GameOption = None,
    card_set: SetOption = None,
    kind: Annotated[
        FaceFormat, typer.Option("--format", case_sensitive=False, help="The kind of file.")
    ] = FaceFormat.PNG,
    dpi: Annotated[int, typer.Option(min=10, max=1200, help="A PNG's pixels to the inch.")] = 300,
    bleed: Annotated[bool, typer.Option("--bleed", help="Include the artwork past the trim.")] = False,
    out: Annotated[Path | None, typer.Option(metavar="DIR", file_okay=False, help="Instead of build/faces/.")] = None,
    strict: StrictOption = False,
) -> None:
    """Draw each card's face as an image."""
    from cardwright.pipeline import building

    checked = options.checked_project(context, game, card_set, strict)
    with shown_progress() as progress:
        made = building.render(checked, "svg" if kind is FaceFormat.SVG else "png", dpi, bleed, out, progress)
    options.say_made(made)


@app.command()
def pack(
    context: typer.Context, game: GameOption = None, card_set: SetOption = None, strict: StrictOption = False
) -> None:
    """Write each game as JSON and images, for any engine."""
    options.build(options.checked_project(context, game, card_set, strict), ["pack"])


@app.command()
def wiki(
    context: typer.Context, game: GameOption = None, card_set: SetOption = None, strict: StrictOption = False
) -> None:
    """Write the wiki's Markdown, and build its site."""
    options.build(options.checked_project(context, game, card_set, strict), ["wiki"])
