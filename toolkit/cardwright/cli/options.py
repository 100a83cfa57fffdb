"""The options that several commands share, and the steps that they all begin and end with."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cardwright.cli import reports
from cardwright.cli.progress import shown_progress
from cardwright.core.diagnostic import Diagnostic, has_errors
from cardwright.core.errors import UsageError
from cardwright.core.languages import LANGUAGE_TAG

if TYPE_CHECKING:
    from cardwright.pack.contents import Pack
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


def language_code(typed: str | None) -> str | None:
    """`pt_br` is `pt-BR`."""
    if typed is None:
        return None
    base, *rest = typed.replace("_", "-").split("-")
    code = "-".join((base.lower(), *(each.title() if len(each) == 4 else each.upper() for each in rest)))
    if not LANGUAGE_TAG.fullmatch(code):
        raise UsageError(f"`{typed}` is not a language's code; write one such as de, ja or pt-BR")
    return code


def language_option(about: str) -> Any:
    return typer.Option("--language", metavar="LANG", callback=language_code, help=about)


CardsOption = Annotated[list[str] | None, typer.Option("--card", metavar="ID", help="Only this card. Repeat for more.")]
GameOption = Annotated[str | None, typer.Option("--game", metavar="ID", help="Only this game.")]
SetOption = Annotated[str | None, typer.Option("--set", metavar="ID", help="Only this set.")]
StockOption = Annotated[
    float | None,
    typer.Option(metavar="MM", help="With --box: a card's thickness, 0.32 by default."),
]
LanguageOption = Annotated[str | None, language_option("In this language, such as de.")]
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
    context: typer.Context,
    game: str | None,
    card_set: str | None,
    strict: bool,
    language: str | None = None,
    *,
    warnings: bool = False,
    every_language: bool = False,
) -> "CheckResult":
    """Checks the project and says what was found. Exits if it is not fit to build."""
    from cardwright.pipeline.checking import check
    from cardwright.pipeline.scope import Scope

    root, scope = project_root(context), Scope(game, card_set, language=language)
    checked = check(root, scope, warnings=warnings or strict, cached=True, every_language=every_language)
    print_diagnostics(checked.diagnostics)
    for line in translation_lines(checked):
        typer.echo(line)
    typer.echo(reports.summary(checked.diagnostics, checked.counts))
    is_partial = bool(strict and language) and any(each.progress.standing_in for each in checked.translations)
    if is_partial:
        typer.echo("With --strict, every text must be translated.")
    if is_partial or fails(checked.diagnostics, strict):
        typer.echo("Nothing was built, and any earlier outputs are unchanged.")
        raise typer.Exit(1)
    return checked


def translation_lines(checked: "CheckResult") -> list[str]:
    return [reports.progress_line(each.loaded.game.id, each.progress) for each in checked.translations]


def require_language(packs: "list[Pack]", language: str | None) -> "list[Pack]":
    """For a pack that was named instead of the project."""
    for meta in (pack.meta for pack in packs if language not in (None, pack.meta.language)):
        remedy = f"make one with `cardwright pack --language {language}`"
        raise UsageError(f"this pack is in `{meta.language}`, and a pack holds one language; {remedy}")
    return packs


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
