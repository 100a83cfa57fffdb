"""`new` and `frame`."""

import os
from typing import TYPE_CHECKING, Annotated

import typer

from cardwright.cli import options
from cardwright.cli.app import app
from cardwright.core.diagnostic import Diagnostic

if TYPE_CHECKING:
    from cardwright.compiler.model.game import Game

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help="The game's id.")]
TypeArgument = Annotated[str, typer.Argument(metavar="TYPE", help="One of its card types.")]


@app.command()
def new(
    context: typer.Context,
    game: GameArgument,
    card_type: TypeArgument,
    name: Annotated[str, typer.Argument(metavar="NAME", help="The card's name, in quotes if it has spaces.")],
    card_set: Annotated[
        str | None, typer.Option("--set", metavar="ID", help="Its set. The game's only set, or core, unless given.")
    ] = None,
    card_id: Annotated[
        str | None, typer.Option("--id", metavar="ID", help="Its id. Made from its name unless given.")
    ] = None,
) -> None:
    """Write a new card, with a note on each of its fields."""
    from cardwright.pipeline.starting import start_card

    opened = _opened(context, game)
    typer.echo(os.path.relpath(opened.root / start_card(opened, card_type, name, card_set, card_id)))
    typer.echo("Edit that file, then run `cardwright check`.", err=True)


@app.command()
def frame(
    context: typer.Context,
    game: GameArgument,
    card_type: TypeArgument,
    style: Annotated[options.Style | None, typer.Option(case_sensitive=False, help="Instead of its own.")] = None,
) -> None:
    """Write a type's style as a frame file, to start your own from."""
    from cardwright.pipeline.starting import start_frame

    opened = _opened(context, game)
    chosen, names = start_frame(opened, card_type, style and style.value)
    typer.echo(f"Wrote {opened.folder}/{names['frame']}.")
    typer.echo(f"To use it, put this under `{chosen.id}:` in {opened.document.source.path}:")
    for field, name in names.items():
        typer.echo(f"    {field}: {name}")


def _opened(context: typer.Context, game_id: str) -> "Game":
    from cardwright.pipeline.starting import open_game

    found: list[Diagnostic] = []
    if game := open_game(options.project_root(context), game_id, found):
        return game
    options.print_diagnostics(found)
    typer.echo("Nothing was written, because the game's definition has errors.")
    raise typer.Exit(1)
