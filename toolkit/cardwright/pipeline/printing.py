"""From packs to PDFs."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct, structs

from cardwright.core.errors import CardwrightError, UsageError
from cardwright.core.messages import count
from cardwright.core.output_files import replacing, staging
from cardwright.core.workers import Progress
from cardwright.outputs.printing.changes import changes_since
from cardwright.outputs.printing.print_list import PrintList
from cardwright.outputs.printing.selection import Selection, copies_for_decks, select
from cardwright.outputs.printing.settings import PrintSettings
from cardwright.pack.contents import Pack
from cardwright.pipeline.products import Made, name_of_part

if TYPE_CHECKING:
    from cardwright.pipeline.review.bases import Base


class PdfOptions(Struct, frozen=True):
    selection: Selection
    settings: PrintSettings
    earlier: "Base | None" = None
    """For only what has changed since."""
    calibration: bool = False
    no_book: bool = False
    box_stock: float | None = None
    """The thickness of a card in millimetres, if a box is wanted instead of the cards."""
    rules: str | None = None
    """For the rulebook alone: `pages`, `booklet` or `leaflet`."""


class PdfJob(Struct, frozen=True):
    label: str
    name: str
    """Of its file in build/print/, without the suffix."""
    write: Callable[[Path], object]
    notes: Sequence[str] = ()


def earlier_games(root: Path, since: str | None, game: str | None) -> AbstractContextManager["Base | None"]:
    if since is None:
        return nullcontext()
    from cardwright.pipeline.review.bases import opened_base

    return opened_base(root, since, game)


def plan_jobs(packs: Sequence[Pack], request: PdfOptions, progress: Progress) -> list[PdfJob]:
    """None if nothing has changed."""
    from cardwright.outputs.printing.document import write_calibration

    if request.calibration:
        name = ".".join(("calibration", request.settings.sides))
        return [
            PdfJob("Calibration sheet", name, partial(write_calibration, pack, request.settings)) for pack in packs[:1]
        ]
    jobs, parts = [], [*_selection_name(request), *["no-book"] * request.no_book]
    for pack, print_list in _print_lists(packs, request):
        if request.no_book:
            print_list = structs.replace(print_list, opening="", has_rulebook=False, scenarios=(), decks=())
        if request.box_stock:
            jobs.append(_box_job(pack, print_list, request.box_stock, request.settings, parts))
        elif request.rules:
            jobs.append(_rules_job(pack, request.rules, request.settings))
        elif not (request.earlier and print_list.is_empty):
            jobs.append(job_for(pack, print_list, request.settings, parts, progress))
    return jobs


def _name(pack: Pack, *parts: str) -> str:
    """Anything but the whole game, printed the usual way, gets a name of its own. A set's id cannot hold a `+`."""
    return "+".join((pack.meta.stem, *parts))


def _box_job(pack: Pack, print_list: PrintList, stock: float, settings: PrintSettings, parts: Sequence[str]) -> PdfJob:
    from cardwright.outputs.printing.box.net import box_for
    from cardwright.outputs.printing.box.sheets import write_box

    box = box_for(print_list, stock)
    label = f"{pack.meta.name}, a box of {box} for {count(box.cards, 'card')}"
    return PdfJob(label, _name(pack, *parts, "box"), partial(write_box, pack, print_list, box, settings))


def _rules_job(pack: Pack, binding: str, settings: PrintSettings) -> PdfJob:
    from cardwright.outputs.printing.rules_alone import write_rules

    advice = {
        "booklet": ["Print on both sides, flipping on the short edge. Fold the sheets together and staple the fold."],
        "leaflet": ["Print on both sides, turning like a book's page. Cut along the outline, and fold at the ticks."],
    }
    name, write = _name(pack, "rules", binding, *settings.name_parts()), partial(write_rules, pack, binding, settings)
    return PdfJob(f"{pack.meta.name}, the rulebook", name, write, advice.get(binding, ()))


def job_for(
    pack: Pack, print_list: PrintList, settings: PrintSettings, parts: Sequence[str], progress: Progress
) -> PdfJob:
    from cardwright.outputs.printing.document import write_print_list
    from cardwright.outputs.shop_warnings import shop_warnings

    name = _name(pack, *parts, *settings.name_parts())
    label = f"{pack.meta.name}, to print" + (f" ({print_list.title})" if parts and print_list.title else "")
    pieces = (
        [(parts_line.kind, piece) for parts_line in print_list.parts_lines for piece in parts_line.pieces]
        if settings.one_per_page
        else []
    )
    sides = [(kind, face) for kind, piece in pieces for face in (piece.front, piece.printed_back(settings)) if face]
    write = partial(write_print_list, pack, print_list, settings, progress=progress)
    return PdfJob(
        label, name, write, [*shop_warnings(pack, sides), *_what_to_know(pack, print_list, is_whole=not parts)]
    )


def _what_to_know(pack: Pack, print_list: PrintList, *, is_whole: bool) -> Iterator[str]:
    if print_list.take_out:
        yield f"Take out of {pack.meta.name}:"
        yield from (f"  {line}" for line in print_list.take_out)
    if is_whole and (note := copies_for_decks(pack, print_list)):
        yield note


def _print_lists(packs: Sequence[Pack], request: PdfOptions) -> list[tuple[Pack, PrintList]]:
    """Of several games, those that have what was asked for."""
    print_lists, refusals = [], []
    for pack in packs:
        try:
            if request.rules and not pack.contents.rulebook:
                raise UsageError(f"{pack.meta.name} has no rulebook; write games/{pack.meta.game}/rulebook.md")
            base = request.earlier
            print_lists.append(
                (pack, _changes(base, pack, request.settings) if base else select(pack, request.selection))
            )
        except UsageError as error:
            refusals.append(str(error))
    if refusals and not print_lists:
        raise UsageError("\n".join(refusals))
    return print_lists


def _changes(base: "Base", pack: Pack, settings: PrintSettings) -> PrintList:
    game = base.games.get(pack.meta.game)
    if game is None:
        raise UsageError(f"{base.label} does not hold {pack.meta.name}; leave out --since to print all of it")
    if not (game.game_version and game.is_sound):
        raise UsageError(f"{pack.meta.name} had errors at {base.label}, so nobody printed it; name another revision")
    earlier = game.game_version.pack
    return changes_since(earlier, pack, settings, base.label if base.is_whole else "")


def _selection_name(request: PdfOptions) -> list[str]:
    chosen = request.selection
    kinds = {"deck": chosen.decks, "scenario": [chosen.scenario] if chosen.scenario else [], "cards": chosen.cards}
    named = [part for kind, names in kinds.items() for part in name_of_part(kind, names)]
    return named or (["kit"] if chosen.kit else ["changes"] if request.earlier else [])


def run_jobs(jobs: Sequence[PdfJob], out: Path | None, root: Path) -> Made:
    """Nothing is replaced until every PDF has been written."""
    if not out:
        targets = [root / "build" / "print" / f"{job.name}.pdf" for job in jobs]
        with staging(root / "build") as stage:
            for job, target in zip(jobs, targets, strict=True):
                job.write(stage.file(target))
        return [(job.label, target) for job, target in zip(jobs, targets, strict=True)]
    if len(jobs) != 1:
        raise UsageError("--out names one PDF, and there are several games; choose one with --game")
    if out.is_dir():
        raise UsageError(f"--out names the PDF itself, and {out} is a folder")
    with replacing(out) as draft:
        jobs[0].write(draft)
    return [(jobs[0].label, out)]


@contextmanager
def blaming(source: Path | None) -> Iterator[None]:
    """A pack's checksums can be rewritten along with it, and its rulebook and scenarios are only read here."""
    try:
        yield
    except (LookupError, TypeError, AttributeError, ValueError, ZeroDivisionError) as error:
        if source is None:
            raise
        cause = f"its parts do not match one another ({type(error).__name__}: {error})"
        raise CardwrightError(f"the pack {source} is damaged: {cause}. Download it, or build it, again") from None
