"""`export`."""

import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from cardwright.cli import options
from cardwright.cli.app import app
from cardwright.cli.options import GameOption, SetOption
from cardwright.cli.progress import shown_progress
from cardwright.core.errors import UsageError
from cardwright.core.messages import series

Target = StrEnum("Target", "zip tts cockatrice vtt csv xlsx stl tgc mpc dtc pdfx")

_TO_HELP = (
    "zip: the pack, for an engine. tts: Tabletop Simulator. cockatrice. vtt: VirtualTabletop.io. "
    "csv, xlsx: a spreadsheet. stl: a 3D printer. tgc: The Game Crafter. mpc: MakePlayingCards. "
    "dtc: DriveThruCards. pdfx: any other printer."
)
_TARGETS_OF = {
    "--base-url": ("tts", "cockatrice"),
    "--name-suffix": ("cockatrice",),
    "--profile": ("tgc", "mpc", "pdfx"),
    "--partial": ("tgc", "mpc"),
    "--icc": ("dtc", "pdfx"),
    "--deck": ("dtc", "pdfx"),
    "--box": ("pdfx",),
}


@app.command()
def export(
    context: typer.Context,
    to: Annotated[Target, typer.Option(case_sensitive=False, metavar="TARGET", help=_TO_HELP)],
    source: Annotated[
        Path | None, typer.Argument(metavar="[PACK]", help="A pack's folder or zip, instead of the project.")
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", file_okay=False, help="Instead of build/export/.")] = None,
    game: GameOption = None,
    card_set: SetOption = None,
    language: options.LanguageOption = None,
    base_url: Annotated[str, typer.Option(metavar="URL", help="tts, cockatrice: where you will host the images.")] = "",
    name_suffix: Annotated[str, typer.Option(metavar="TEXT", help="cockatrice: added to every card's name.")] = "",
    profile: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            exists=True,
            dir_okay=False,
            help="tgc, mpc: your own list of sizes. pdfx: what the printer asks for.",
        ),
    ] = None,
    partial: Annotated[bool, typer.Option("--partial", help="tgc, mpc: leave out cards of a size not sold.")] = False,
    icc: Annotated[
        Path | None,
        typer.Option(metavar="FILE", exists=True, dir_okay=False, help="dtc, pdfx: the printer's colour profile."),
    ] = None,
    deck: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="dtc, pdfx: only this deck. Repeat it for more.")
    ] = None,
    box: Annotated[bool, typer.Option("--box", help="pdfx: add a tuck box and its die line.")] = False,
    stock: options.StockOption = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings, and if any game is skipped.")] = False,
) -> None:
    """Make files for an engine, a virtual table, a spreadsheet, a 3D printer or a print shop."""
    from cardwright.outputs.exports.job import ExportOptions
    from cardwright.pipeline import exporting
    from cardwright.pipeline.printing import blaming

    values = base_url, name_suffix, profile, partial, icc, deck, box
    for (flag, targets), given in zip(_TARGETS_OF.items(), values, strict=True):
        if given and to not in targets:
            raise UsageError(f"{flag} does nothing for --to {to}; it is for {series(list(targets), 'and')}")
    if base_url and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", base_url):
        raise UsageError("--base-url takes the address of a folder, such as https://example.org/cards/")
    folder_url, box_stock = base_url and base_url.rstrip("/") + "/", options.box_stock(box, stock)
    chosen = ExportOptions(folder_url, name_suffix, profile, partial, icc, tuple(deck or ()), box_stock)
    if source:
        root, packs = (
            Path.cwd().resolve(),
            options.require_language([exporting.open_pack(source, to, game, card_set)], language),
        )
    else:
        checked = options.checked_project(context, game, card_set, strict, language)
        root, packs = checked.files.root, checked.packs(private=to in exporting.SPREADSHEETS)
    with shown_progress() as progress, blaming(source):
        done = exporting.export(packs, to, chosen, root, out, progress, source)
    if done.made:
        options.say_made(done.made)
    for note in done.notes:
        typer.echo(note)
    has_failed = bool(done.refusals) and (strict or not done.made)
    for refusal in done.refusals:
        typer.echo(f"{'error' if has_failed else 'warning'}: {refusal}", err=True)
    if has_failed:
        raise typer.Exit(1)
