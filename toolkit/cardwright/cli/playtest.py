"""`playtest`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from cardwright.cli import options, reports
from cardwright.cli.app import app
from cardwright.cli.progress import shown_progress
from cardwright.core.diagnostic import has_errors
from cardwright.core.errors import CardwrightError, UsageError
from cardwright.pack.json_form import encode_contents

SeedOption = Annotated[str, typer.Option(metavar="S", help="The same seed gives the same games.")]
_GAMES = 1000


class PlaytestFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    HTML = "html"


@app.command()
def playtest(
    context: typer.Context,
    source: Annotated[
        Path | None, typer.Argument(metavar="[PACK]", help="A pack's folder, zip or pack.json, instead of the project.")
    ] = None,
    game: Annotated[str | None, typer.Option(metavar="ID", help="The game to play.")] = None,
    scenario: Annotated[str | None, typer.Option(metavar="ID", help="The scenario to play.")] = None,
    players: Annotated[int | None, typer.Option(metavar="N", min=1, help="How many play.")] = None,
    deck: Annotated[list[str] | None, typer.Option(metavar="ID", help="A deck to play. Repeat it for others.")] = None,
    games: Annotated[int | None, typer.Option(metavar="N", min=1, help=f"{_GAMES:,}, or one with --log.")] = None,
    seed: SeedOption = "1",
    kind: Annotated[
        PlaytestFormat | None,
        typer.Option("--format", case_sensitive=False, help="Text, unless --out ends in .json or .html."),
    ] = None,
    log: Annotated[bool, typer.Option("--log", help="Tell the first game turn by turn.")] = False,
    against_random: Annotated[
        bool, typer.Option("--against-random", help="Also measure the bots against random players.")
    ] = False,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Instead of standard output.")] = None,
) -> None:
    """Let bots play a game many times, to find what is broken or unbalanced."""
    from msgspec import json

    from cardwright.core.output_files import replacing, write
    from cardwright.engines import PlaytestOptions
    from cardwright.outputs.playtest.analysis import PlaytestSettings, run_playtest
    from cardwright.outputs.playtest.text import as_text
    from cardwright.pipeline import playtesting

    if out and out.is_dir():
        raise UsageError(f"--out names the report itself, and {out} is a folder")
    pack_json = playtesting.read_pack_json(source, game) if source else _project_json(context, game)
    chosen_options = PlaytestOptions(scenario, players, tuple(deck or ()))
    with shown_progress() as progress:
        report = run_playtest(
            pack_json,
            PlaytestSettings(chosen_options, games or (1 if log else _GAMES), seed, log, against_random),
            progress,
        )
    chosen = kind or (out.suffix.lower().lstrip(".") if out else "")
    if chosen == PlaytestFormat.HTML:
        from cardwright.outputs.playtest.html import as_html

        text = as_html(report)
    else:
        text = json.format(json.encode(report)).decode() + "\n" if chosen == PlaytestFormat.JSON else as_text(report)
    if out:
        with replacing(out) as draft:
            write(draft, text)
        options.say_made([("Playtest", out)])
    else:
        # JSON and HTML are UTF-8 whatever the terminal uses.
        typer.echo(text.encode() if kind in (PlaytestFormat.JSON, PlaytestFormat.HTML) else text, nl=False)


def _project_json(context: typer.Context, game: str | None) -> bytes:

    from cardwright.pipeline import checking, playtesting, scope

    root = options.project_root(context)
    checked = checking.check(root, scope.Scope(playtesting.game_to_play(root, game)), warnings=False)
    if has_errors(checked.diagnostics):
        for diagnostic in checked.diagnostics:
            typer.echo(reports.as_text(diagnostic), err=True)
        raise CardwrightError("no game was played; fix the errors above first")
    return encode_contents(checked.packs()[0].contents)
