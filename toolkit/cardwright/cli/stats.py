"""`stats`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from cardwright.cli import options, reports
from cardwright.cli.app import app
from cardwright.cli.options import GameOption, SetOption
from cardwright.core.diagnostic import has_errors
from cardwright.core.errors import CardwrightError, UsageError


class StatsFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    HTML = "html"


@app.command()
def stats(
    context: typer.Context,
    game: GameOption = None,
    card_set: SetOption = None,
    deck: Annotated[str | None, typer.Option(metavar="ID", help="Only the cards that this deck draws from.")] = None,
    field: Annotated[str | None, typer.Option(metavar="FIELD", help="Count by this field alone.")] = None,
    against: Annotated[str | None, typer.Option(metavar="FIELD", help="Compare it with this field.")] = None,
    cost: Annotated[
        str | None, typer.Option(metavar="FIELD", help="The cost. The number that most cards have unless given.")
    ] = None,
    hand: Annotated[int | None, typer.Option(min=1, max=1000, help="The cards in an opening hand.")] = None,
    kind: Annotated[
        StatsFormat | None, typer.Option("--format", case_sensitive=False, help="Text unless given.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Instead of standard output.")
    ] = None,
) -> None:
    """Show curves, draw odds, and the cards whose stats are far off for their cost."""
    from msgspec import json

    from cardwright.core.output_files import replacing, write
    from cardwright.outputs.figures.chart_fields import fields_of
    from cardwright.outputs.stats.html import as_html
    from cardwright.outputs.stats.report import StatsOptions, stats_of
    from cardwright.outputs.stats.text import as_text
    from cardwright.pipeline.checking import check
    from cardwright.pipeline.scope import Scope

    checked = check(options.project_root(context), Scope(game, card_set), warnings=False)
    if has_errors(checked.diagnostics):
        typer.echo("\n".join(map(reports.as_text, checked.diagnostics)), err=True)
        raise CardwrightError("nothing was counted; fix the errors above first")
    games, refusals = [], []
    for pack in checked.packs():
        try:
            games.append((stats_of(pack, StatsOptions(deck, field, against, cost, hand)), fields_of(pack)))
        except UsageError as error:
            refusals.append(str(error))
    if not games:
        raise UsageError("\n".join(refusals))
    chosen = kind or (out.suffix.lower().lstrip(".") if out else "")
    if chosen == StatsFormat.HTML:
        text = as_html(games)
    elif chosen == StatsFormat.JSON:
        text = json.format(json.encode({"games": [each for each, _ in games]})).decode() + "\n"
    else:
        text = "\n".join("".join(f"{reports.harmless(line)}\n" for line in as_text(*each)) for each in games)
    if out:
        with replacing(out) as draft:
            write(draft, text)
        options.say_made([("Statistics", out)])
    else:
        # JSON and HTML are UTF-8 whatever the terminal uses.
        typer.echo(text.encode() if kind in (StatsFormat.JSON, StatsFormat.HTML) else text, nl=False)
