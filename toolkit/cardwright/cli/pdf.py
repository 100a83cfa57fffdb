"""`pdf`."""

import math
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cardwright.cli import options
from cardwright.cli.app import app
from cardwright.cli.options import GameOption, Paper, PaperOption, SetOption, StrictOption
from cardwright.cli.progress import shown_progress
from cardwright.core.errors import UsageError

if TYPE_CHECKING:
    from cardwright.pack.contents import Pack


class Sides(StrEnum):
    AUTO = "auto"
    FRONTS = "fronts"
    DUPLEX_LONG = "duplex-long"
    DUPLEX_SHORT = "duplex-short"
    FOLD = "fold"


class Binding(StrEnum):
    BOOKLET = "booklet"
    LEAFLET = "leaflet"
    PAGES = "pages"


def _what(*names: str, **settings: Any) -> Any:
    return typer.Option(*names, rich_help_panel="What to print (the whole game by default)", **settings)


def _how(*names: str, **settings: Any) -> Any:
    return typer.Option(*names, rich_help_panel="How to print it", **settings)


_SIDES = """auto: one side of the paper, folding what is played face down. fronts: no backs. duplex-long, duplex-short:
every back overleaf, flipped on that edge. fold: every back across a fold."""

PackArgument = Annotated[
    Path | None, typer.Argument(metavar="[PACK]", help="A pack's folder or zip, instead of the project.")
]
SidesOption = Annotated[Sides, _how(case_sensitive=False, help=" ".join(_SIDES.split()))]
OffsetXOption = Annotated[float, _how(metavar="MM", min=-20, max=20, help="Move duplex backs right.")]
OffsetYOption = Annotated[float, _how(metavar="MM", min=-20, max=20, help="Move duplex backs down.")]
LowInkOption = Annotated[bool, _how("--low-ink", help="Black text and outlines, with no art.")]


def packs_to_print(
    context: typer.Context,
    source: Path | None,
    game: str | None,
    card_set: str | None,
    strict: bool,
    language: str | None,
) -> tuple["list[Pack]", Path]:
    """With the folder whose build/ takes the output."""
    if source:
        from cardwright.pack.reading import read_pack

        return options.require_language([read_pack(source).narrowed(game, card_set)], language), Path.cwd().resolve()

    checked = options.checked_project(context, game, card_set, strict, language)
    return checked.packs(), checked.files.root


def duplex_offset(sides: Sides, x: float, y: float) -> tuple[float, float]:
    """In points."""
    from cardwright.outputs.printing.settings import POINTS_PER_MM

    if math.isnan(x + y):
        raise UsageError("an offset is a number of millimetres")
    if (x or y) and not sides.startswith("duplex"):
        raise UsageError("an offset moves the backs of a duplex print; add --sides duplex-long or --sides duplex-short")
    return x * POINTS_PER_MM, y * POINTS_PER_MM


def _refuse_mixture(choices: dict[str, object]) -> None:
    if len(chosen := [flag for flag, value in choices.items() if value]) > 1:
        raise UsageError(f"{chosen[0]} and {chosen[1]} cannot be used together; choose one")


@app.command()
def pdf(
    context: typer.Context,
    source: PackArgument = None,
    game: GameOption = None,
    card_set: SetOption = None,
    language: options.LanguageOption = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Instead of build/print/<game>.pdf.")] = None,
    paper: PaperOption = Paper.A4,
    strict: StrictOption = False,
    kit: Annotated[bool, _what("--kit", help="A first game, on 20 sheets at most.")] = False,
    deck: Annotated[list[str] | None, _what(metavar="ID", help="A deck. Repeat it for more.")] = None,
    scenario: Annotated[str | None, _what(metavar="ID", help="A scenario's sheet and parts.")] = None,
    card: Annotated[
        list[str] | None, _what(metavar="ID[=N]", help="A card, by id or name. Repeat it for more.")
    ] = None,
    since: Annotated[
        str | None, _what(metavar="BASE", help="What has changed since a git revision or a pack, and what to take out.")
    ] = None,
    box: Annotated[bool, _what("--box", help="A tuck box for the cards, instead of the cards.")] = False,
    stock: options.StockOption = None,
    rules: Annotated[
        Binding | None, _what(case_sensitive=False, help="The rulebook alone. A leaflet fits the box.")
    ] = None,
    calibration: Annotated[bool, _what("--calibration", help="A sheet that tests the printer.")] = False,
    no_book: Annotated[bool, _what("--no-book", help="Only the pieces and their credits.")] = False,
    sides: SidesOption = Sides.AUTO,
    offset_x: OffsetXOption = 0,
    offset_y: OffsetYOption = 0,
    margin: Annotated[float, _how(metavar="MM", min=0, max=25, help="What the printer cannot reach.")] = 6.35,
    bleed: Annotated[bool, _how("--bleed", help="Run the art past each cut. Fewer fit on a sheet.")] = False,
    low_ink: LowInkOption = False,
    one_per_page: Annotated[
        bool, _how("--one-per-page", help="For a shop: one face a page, with TrimBox and BleedBox.")
    ] = False,
) -> None:
    """Put the whole game, or a part of it, in a PDF to print and cut."""
    from cardwright.outputs.printing.selection import Selection
    from cardwright.outputs.printing.settings import POINTS_PER_MM, PrintSettings
    from cardwright.pipeline import printing

    whole_game = {"--kit": kit, "--deck": deck, "--scenario": scenario, "--calibration": calibration, "--rules": rules}
    _refuse_mixture({"--box": box, "--rules": rules, "--since": since, "--calibration": calibration})
    sheets = {"--one-per-page": one_per_page, f"--sides {sides}": sides != Sides.AUTO, "--bleed": bleed}
    for flag, value in (sheets | {"--no-book": no_book}).items():
        _refuse_mixture({"--box": box, "--rules": rules, flag: value})
    _refuse_mixture({"--box": box, "--low-ink": low_ink})
    _refuse_mixture(whole_game | {"--card": card, "--since": since})
    _refuse_mixture(whole_game | {"--set": card_set})
    _refuse_mixture({"--one-per-page": one_per_page, "--calibration": calibration})
    _refuse_mixture({"--one-per-page": one_per_page, f"--sides {sides}": sides not in (Sides.AUTO, Sides.FRONTS)})
    if math.isnan(margin):
        raise UsageError("--margin is a number of millimetres")
    if calibration and sides == Sides.AUTO:
        sides = Sides.DUPLEX_LONG
    offset, unreachable = duplex_offset(sides, offset_x, offset_y), round(margin * POINTS_PER_MM, 3)
    settings = PrintSettings(paper.value, sides.value, offset, unreachable, bleed, low_ink, one_per_page)
    selection = Selection(deck or (), scenario, card or (), kit)
    box_stock, binding = options.box_stock(box, stock), rules.value if rules else None
    packs, root = packs_to_print(context, source, game, card_set, strict, language)
    with shown_progress() as progress, printing.blaming(source), printing.earlier_games(root, since, game) as earlier:
        wanted = printing.PdfOptions(selection, settings, earlier, calibration, no_book, box_stock, binding)
        jobs = printing.plan_jobs(packs, wanted, progress)
        made = printing.run_jobs(jobs, out, root) if jobs or not since else []
    if since and not made:
        return typer.echo(f"Nothing has changed since {since}, so no PDF was written.")
    for note in dict.fromkeys("\n".join(job.notes) for job in jobs if job.notes):
        typer.echo(note)
    return options.say_made(made)
