"""`check`, `explain` and `schema`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardwright.cli import options, reports, wording_reports
from cardwright.cli.app import app
from cardwright.cli.options import GameOption, SetOption, StrictOption
from cardwright.core.diagnostic import Diagnostic, has_errors
from cardwright.core.errors import UsageError

if TYPE_CHECKING:
    from cardwright.pipeline.checking import CheckResult
    from cardwright.pipeline.scope import Scope


class ReportFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    GITHUB = "github"
    SARIF = "sarif"


@app.command()
def check(
    context: typer.Context,
    paths: Annotated[list[Path] | None, typer.Argument(help="Report only on these files or folders.")] = None,
    game: GameOption = None,
    card_set: SetOption = None,
    report: Annotated[ReportFormat, typer.Option("--format", help="How to report.")] = ReportFormat.TEXT,
    language: Annotated[str | None, options.language_option("Of the translations, only this one.")] = None,
    strict: StrictOption = False,
    fix: Annotated[bool, typer.Option("--fix", help="Fix the mistakes that can mean only one thing.")] = False,
    reword: Annotated[
        bool, typer.Option("--reword", help="With --fix, also write house sentences where sure.")
    ] = False,
) -> None:
    """Find mistakes in cards: their fields, their rules and their fit."""
    from cardwright.pipeline import checking, scope

    if reword and not fix:
        raise UsageError("--reword changes files, so it goes with --fix: `cardwright check --fix --reword`")
    root = options.project_root(context)
    narrowed = scope.Scope(game, card_set, scope.project_paths(root, paths or []), language)
    checked = _check_and_fix(root, narrowed, reword) if fix else checking.check(root, narrowed, every_language=True)
    from cardwright.pipeline.wording import left_after_check

    diagnostics, left = checked.diagnostics, left_after_check(checked)
    if report is ReportFormat.JSON:
        typer.echo(reports.as_json(diagnostics, checked.counts, wording_reports.unknown_entries(left)))
    elif report is ReportFormat.SARIF:
        typer.echo(reports.as_sarif(diagnostics, {name: rule.reason for name, rule in checked.rules.items()}))
    elif report is ReportFormat.GITHUB:
        from cardwright.pipeline.review.git import last_change

        typer.echo(
            "\n".join(
                [
                    *reports.as_github(diagnostics, *last_change(root)),
                    *wording_reports.after_check(left),
                    reports.summary(diagnostics, checked.counts),
                ]
            )
        )
    else:
        for diagnostic in diagnostics:
            typer.echo(reports.as_text(diagnostic))
        for line in (*wording_reports.after_check(left), *options.translation_lines(checked)):
            typer.echo(line)
        typer.echo(reports.summary(diagnostics, checked.counts))
    raise typer.Exit(options.fails(diagnostics, strict))


def _check_and_fix(root: Path, scope: "Scope", reword: bool) -> "CheckResult":
    from cardwright.pipeline import fixing, rewording

    reworded = list[rewording.Reworded]()
    checked, fixed = fixing.check_and_fix(root, scope, reworded if reword else None)
    for each in reworded:
        typer.echo(wording_reports.reworded_line(each), err=True)
    typer.echo(f"Fixes made: {fixed:,}." + f" Sentences reworded: {len(reworded):,}." * reword, err=True)
    return checked


@app.command()
def explain(
    context: typer.Context,
    rule: Annotated[str | None, typer.Argument(help="A rule's name. Without one, the rules are listed.")] = None,
    game: GameOption = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print the reference of the built-in rules.")] = False,
) -> None:
    """Say why a rule exists, with examples of what it flags and allows."""
    from cardwright.compiler.lint import reference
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
