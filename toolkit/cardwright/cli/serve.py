"""`serve`."""

import signal
from contextlib import suppress
from typing import Annotated

import typer

from cardwright.cli import options, reports
from cardwright.cli.app import app
from cardwright.cli.options import GameOption, SetOption
from cardwright.core.diagnostic import Diagnostic, Severity
from cardwright.core.messages import count, series

_MOST_SHOWN = 10


@app.command()
def serve(
    context: typer.Context,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port. Without it: 8000, or the next."),
    ] = None,
    game: GameOption = None,
    card_set: SetOption = None,
) -> None:
    """Show the wiki on this computer, and redraw each card as it is saved."""
    from cardwright.pipeline.scope import Scope
    from cardwright.pipeline.serve import session

    root, shown = options.project_root(context), set[Diagnostic]()

    def ready(address: str) -> None:
        typer.echo(f"Serving on {address}")
        typer.echo("Save a card to see it change. Ctrl-C stops.", err=True)

    def built(diagnostics: list[Diagnostic], failure: str) -> None:
        for diagnostic in [each for each in diagnostics if each not in shown][:_MOST_SHOWN]:
            typer.echo(reports.as_text(diagnostic), err=True)
        shown.clear()
        shown.update(diagnostics)
        typer.echo(f"error: {failure}" if failure else f"Built: {_tally(diagnostics)}.", err=True)

    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:  # The terminal is closed.
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        typer.echo("Building the wiki.", err=True)
        session.serve(root, Scope(game, card_set), port, session.Listener(ready, built))
    typer.echo("Stopped.", err=True)


def _tally(diagnostics: list[Diagnostic]) -> str:
    numbers = {severity: sum(each.severity is severity for each in diagnostics) for severity in Severity}
    return series([count(number, noun) for noun, number in numbers.items() if number], "and") or "no problems"
