"""`pdf`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardwright.cli import options
from cardwright.cli.app import app
from cardwright.cli.options import GameOption, Paper, PaperOption, SetOption, StrictOption
from cardwright.cli.progress import shown_progress
from cardwright.model.errors import UsageError

if TYPE_CHECKING:
    pass


@app.command()
def pdf(
    context: typer.Context,
    source: Annotated[
        Path | None, typer.Argument(metavar="[PACK]", help="A pack's folder or zip, instead of the project.")
    ] = None,
    game: GameOption = None,
    card_set: SetOption = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Instead of build/print/<game>.pdf.")] = None,
    paper: PaperOption = Paper.A4,
    strict: StrictOption = False,
) -> None:
    """Lay the cards out at their true size, to print and cut."""
    from cardwright.pack.reading import read_pack
    from cardwright.pipeline import printing, products

    if source:
        packs = [read_pack(source).narrowed(game, card_set)]
    elif out:
        packs = products.packs_of(options.checked_project(context, game, card_set, strict))
    else:
        return options.build(options.checked_project(context, game, card_set, strict), ["pdf"], paper)
    if len(packs) != 1:
        raise UsageError("--out names one PDF, and there are several games; choose one with --game")
    with shown_progress() as progress:
        made = printing.print_pack(packs[0], out, Path.cwd().resolve(), paper, progress)
    return options.say_made(made)
