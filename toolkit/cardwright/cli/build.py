"""`build`, `pack` and `wiki`."""

from typing import Annotated

import typer

from cardwright.cli import options
from cardwright.cli.app import app
from cardwright.cli.options import GameOption, Paper, PaperOption, SetOption, StrictOption

EditorOption = Annotated[
    bool,
    typer.Option("--editor", help="Check and draw cards in the wiki's form. The first time, npm and pip fetch 8 MB."),
]


@app.command()
def build(
    context: typer.Context,
    game: GameOption = None,
    card_set: SetOption = None,
    language: options.LanguageOption = None,
    strict: StrictOption = False,
    paper: PaperOption = Paper.A4,
    editor: EditorOption = False,
) -> None:
    """Check everything, then make the packs, the PDFs and the wiki."""
    options.build(
        options.checked_project(context, game, card_set, strict, language, warnings=True, every_language=True),
        ["pack", "pdf", "wiki"],
        paper,
        editor=editor,
    )


@app.command()
def pack(
    context: typer.Context,
    game: GameOption = None,
    card_set: SetOption = None,
    language: options.LanguageOption = None,
    strict: StrictOption = False,
) -> None:
    """Write each game as JSON and images, for any engine."""
    options.build(options.checked_project(context, game, card_set, strict, language), ["pack"])


@app.command()
def wiki(
    context: typer.Context,
    game: GameOption = None,
    card_set: SetOption = None,
    language: options.LanguageOption = None,
    strict: StrictOption = False,
    editor: EditorOption = False,
) -> None:
    """Write the wiki's Markdown, and build its site."""
    checked = options.checked_project(context, game, card_set, strict, language, every_language=True)
    options.build(checked, ["wiki"], editor=editor)
