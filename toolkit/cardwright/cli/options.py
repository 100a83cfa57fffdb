"""The options that several commands share, and the steps that they all begin and end with."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardwright.cli import reports
from cardwright.cli.progress import shown_progress
from cardwright.core.diagnostic import Diagnostic, has_errors
from cardwright.core.errors import UsageError

if TYPE_CHECKING:
    from cardwright.pipeline.building import Product
    from cardwright.pipeline.checking import CheckResult


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Style(StrEnum):
    PLAIN = "plain"
    ORNATE = "ornate"
    TECH = "tech"
    FULL_ART = "full-art"


CardsOption = Annotated[list[str] | None, typer.Option("--card", metavar="ID", help="Only this card. Repeat for more.")]
GameOption = Annotated[str | None, typer.Option("--game", metavar="ID", help="Only this game.")]
SetOption = Annotated[str | None, typer.Option("--set", metavar="ID", help="Only this set.")]
StockOption = Annotated[
    float | None,
    typer.Option(metavar="MM", help="With --box: a card's thickness, 0.32 by default."),
]
StrictOption = Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")]
PaperOption = Annotated[Paper, typer.Option(case_sensitive=False, help="The paper to print on.")]


def project_root(context: typer.Context) -> Path:
    from cardwright.pipeline.scope import find_project

    return find_project(Path.cwd().resolve(), look_above=not context.obj)


def fails(diagnostics: list[Diagnostic], strict: bool) -> bool:
    return has_errors(diagnostics) or (strict and bool(diagnostics))


def print_diagnostics(diagnostics: Sequence[Diagnostic]) -> None:
    for diagnostic in diagnostics:
        typer.echo(reports.as_text(diagnostic))


def checked_project(
    context: typer.Context, game: str | None, card_set: str | None, strict: bool, *, warnings: bool = False
) -> "CheckResult":
    """Checks the project and says what was found. Exits if it is not fit to build."""
    from cardwright.pipeline.checking import check
    from cardwright.pipeline.scope import Scope

    checked = check(project_root(context), Scope(game, card_set), warnings=warnings or strict, cached=True)
    print_diagnostics(checked.diagnostics)
    typer.echo(reports.summary(checked.diagnostics, checked.counts))
    if fails(checked.diagnostics, strict):
        typer.echo("Nothing was built, and any earlier outputs are unchanged.")
        raise typer.Exit(1)
    return checked


def build(checked: "CheckResult", products: "list[Product]", paper: Paper = Paper.A4, *, editor: bool = False) -> None:
    from cardwright.pipeline import building
    from cardwright.pipeline.editor.runtime import RuntimeUnavailable, fetch_runtime

    runtime = None
    try:
        runtime = fetch_runtime() if editor else None
    except RuntimeUnavailable as error:
        typer.echo(f"warning: the wiki has no editor, so a card written on its form is unchecked: {error}", err=True)
    with shown_progress() as progress:
        made = building.build(checked, products, paper, progress, runtime)
    say_made(made)


def say_made(made: Sequence[tuple[str, Path]]) -> None:
    width, here = max((len(label) for label, _ in made), default=0), Path.cwd().resolve()
    typer.echo("Ready to open:")
    for label, path in made:
        typer.echo(f"  {label:{width}}  {path.relative_to(here) if path.is_relative_to(here) else path}")


def box_stock(box: bool, stock: float | None) -> float | None:
    """The thickness of a card, if a box is wanted."""
    if stock is not None and not (box and 0.05 <= stock <= 3):
        raise UsageError("--stock goes with --box, and is one card's thickness, from 0.05 to 3 mm")
    return (stock or 0.32) if box else None
