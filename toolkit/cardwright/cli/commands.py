"""The commands. Each imports its stages when it runs, so that none pays for another's libraries."""

import os
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardwright import __version__
from cardwright.cli import options, reports
from cardwright.cli.options import GameOption, Paper, PaperOption, SetOption, StrictOption
from cardwright.cli.progress import shown_progress
from cardwright.model.diagnostic import Diagnostic, has_errors
from cardwright.model.errors import UsageError

if TYPE_CHECKING:
    from cardwright.pipeline.building import Product
    from cardwright.pipeline.checking import Checked

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


class ReportFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    GITHUB = "github"
    SARIF = "sarif"


class FaceFormat(StrEnum):
    PNG = "png"
    SVG = "svg"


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


def _build(checked: "Checked", products: "list[Product]", paper: Paper = Paper.A4) -> None:
    from cardwright.pipeline import building

    with shown_progress() as progress:
        made = building.build(checked, products, paper, progress)
    options.say_made(made)


@app.command()
def build(
    context: typer.Context,
    game: GameOption = None,
    card_set: SetOption = None,
    strict: StrictOption = False,
    paper: PaperOption = Paper.A4,
) -> None:
    """Check everything, then make the packs, the PDFs and the wiki."""
    _build(options.checked_project(context, game, card_set, strict, warnings=True), ["pack", "pdf", "wiki"], paper)


@app.command()
def check(
    context: typer.Context,
    paths: Annotated[list[Path] | None, typer.Argument(help="Report only on these files or folders.")] = None,
    game: GameOption = None,
    card_set: SetOption = None,
    report: Annotated[ReportFormat, typer.Option("--format", help="How to report.")] = ReportFormat.TEXT,
    strict: StrictOption = False,
    fix: Annotated[bool, typer.Option("--fix", help="Mend the mistakes that have only one cure.")] = False,
) -> None:
    """Find mistakes in cards: their fields, their rules and their fit."""
    from cardwright.pipeline import checking, fixing, scope

    root = options.project_root(context)
    narrowed = scope.Scope(game, card_set, scope.project_paths(root, paths or []))
    checked, fixed = fixing.check_and_fix(root, narrowed) if fix else (checking.check(root, narrowed), 0)
    diagnostics = checked.diagnostics
    if fix:
        typer.echo(f"Fixes made: {fixed:,}.", err=True)
    if report is ReportFormat.JSON:
        typer.echo(reports.as_json(diagnostics, checked.counts))
    elif report is ReportFormat.SARIF:
        typer.echo(reports.as_sarif(diagnostics, {name: rule.reason for name, rule in checked.rules.items()}))
    else:
        for diagnostic in diagnostics:
            typer.echo(reports.as_text(diagnostic) if report is ReportFormat.TEXT else reports.as_github(diagnostic))
        typer.echo(reports.summary(diagnostics, checked.counts))
    raise typer.Exit(options.fails(diagnostics, strict))


@app.command()
def explain(
    context: typer.Context,
    rule: Annotated[str | None, typer.Argument(help="A rule's name. Without one, the rules are listed.")] = None,
    game: GameOption = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print the reference of the built-in rules.")] = False,
) -> None:
    """Say why a rule exists, with examples of what it flags and allows."""
    from cardwright.lint import reference
    from cardwright.pipeline.rules import known_rules

    if markdown:
        return typer.echo(reference.as_markdown(), nl=False)
    try:
        root = options.project_root(context)
    except UsageError:
        root = None
    rules = known_rules(root, game)
    return typer.echo(reference.listing(rules) if rule is None else reference.explanation(rule, rules))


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
    _build(options.checked_project(context, game, card_set, strict), ["pack"])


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
    from cardwright.pipeline import building

    if source:
        packs = [read_pack(source).narrowed(game, card_set)]
    elif out:
        packs = building.packs_of(options.checked_project(context, game, card_set, strict))
    else:
        return _build(options.checked_project(context, game, card_set, strict), ["pdf"], paper)
    if len(packs) != 1:
        raise UsageError("--out names one PDF, and there are several games; choose one with --game")
    with shown_progress() as progress:
        made = building.print_pack(packs[0], out, Path.cwd().resolve(), paper, progress)
    return options.say_made(made)


@app.command()
def wiki(
    context: typer.Context, game: GameOption = None, card_set: SetOption = None, strict: StrictOption = False
) -> None:
    """Write the wiki's Markdown, and build its site."""
    _build(options.checked_project(context, game, card_set, strict), ["wiki"])


@app.command()
def schema(
    context: typer.Context,
    game: GameOption = None,
    dry_run: Annotated[bool, typer.Option("--check", help="Write nothing, and fail if any is out of date.")] = False,
) -> None:
    """Write the JSON Schemas that editors use to complete and explain fields."""
    from cardwright.pipeline.schemas import update_schemas
    from cardwright.pipeline.scope import Scope

    found: list[Diagnostic] = []
    stale = update_schemas(options.project_root(context), Scope(game), found, dry_run=dry_run)
    options.print_diagnostics(found)
    for path in stale:
        typer.echo(f"{path} is out of date; run `cardwright schema`" if dry_run else f"Wrote {path}")
    if not stale and not has_errors(found):
        typer.echo("The schemas are up to date.")
    raise typer.Exit(has_errors(found) or (dry_run and bool(stale)))
