"""`render` and `styles`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal

import typer

from cardwright.cli import options
from cardwright.cli.app import app
from cardwright.cli.options import CardsOption, GameOption, SetOption, StrictOption
from cardwright.cli.progress import shown_progress
from cardwright.core.diagnostic import Diagnostic

_MOST_FILES_NAMED = 6


class FaceFormat(StrEnum):
    PNG = "png"
    SVG = "svg"


@app.command()
def render(
    context: typer.Context,
    game: GameOption = None,
    card_set: SetOption = None,
    language: options.LanguageOption = None,
    cards: CardsOption = None,
    backs: Annotated[bool, typer.Option("--backs", help="Draw the backs instead of the faces.")] = False,
    guides: Annotated[bool, typer.Option("--guides", help="Show the boxes, the bleed and the safe zone.")] = False,
    kind: Annotated[
        FaceFormat, typer.Option("--format", case_sensitive=False, help="The kind of file.")
    ] = FaceFormat.PNG,
    dpi: Annotated[int, typer.Option(min=10, max=1200, help="A PNG's pixels to the inch.")] = 300,
    bleed: Annotated[bool, typer.Option("--bleed", help="Include the artwork past the trim.")] = False,
    out: Annotated[Path | None, typer.Option(metavar="DIR", file_okay=False, help="Instead of build/faces/.")] = None,
    strict: StrictOption = False,
) -> None:
    """Draw each card's face as an image.

    With --card, --backs or --guides it draws into build/preview/, even when there are errors.
    """
    ending: Literal["svg", "png"] = "svg" if kind is FaceFormat.SVG else "png"
    if not (cards or backs or guides):
        checked = options.checked_project(context, game, card_set, strict, language)
        from cardwright.pipeline import building

        with shown_progress() as progress:
            made = building.render(checked, ending, dpi, bleed, out, progress)
        options.say_made(made)
        return
    from cardwright.drawing.render.image_files import ImageFile
    from cardwright.pipeline import previews
    from cardwright.pipeline.scope import Scope

    found: list[Diagnostic] = []
    wanted = previews.PreviewOptions(cards or (), backs, guides, ImageFile("", ending, dpi, bleed or guides), out)
    with shown_progress() as progress:
        files = previews.draw_previews(
            options.project_root(context), Scope(game, card_set, language=language), wanted, found, progress
        )
    _finish(found, files if len(files) <= _MOST_FILES_NAMED else sorted({each.parent for each in files}), strict)


@app.command()
def styles(context: typer.Context, game: GameOption = None, cards: CardsOption = None) -> None:
    """Draw a few of your cards in every style, on one sheet."""
    from cardwright.core.time_limit import watching
    from cardwright.pipeline.previews import read_games
    from cardwright.pipeline.scope import Scope
    from cardwright.pipeline.style_sheet import write_style_sheet

    found, sheets = list[Diagnostic](), []
    with watching():
        for loaded in read_games(options.project_root(context), Scope(game), cards or (), found):
            found += loaded.diagnostics
            own = [each for each in cards or () if each in loaded.parsed_cards]
            sheets.append(write_style_sheet(loaded, own, found))
    _finish(found, [each for each in sheets if each], strict=False)


def _finish(found: list[Diagnostic], made: list[Path], strict: bool) -> None:
    options.print_diagnostics(list(dict.fromkeys(found)))
    if made:
        options.say_made([(path.stem, path) for path in made])
    else:
        typer.echo("Nothing was drawn.")
    if options.fails(found, strict):
        raise typer.Exit(1)
