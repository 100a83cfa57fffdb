"""From packs to PDFs."""

import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from msgspec import Struct, structs

from cardwright.core.errors import CardwrightError, UsageError
from cardwright.core.output_files import replacing, staging
from cardwright.core.workers import Progress
from cardwright.outputs.printing.changes import changes_since
from cardwright.outputs.printing.print_list import PrintList
from cardwright.outputs.printing.selection import Selection, select
from cardwright.outputs.printing.settings import PrintSettings
from cardwright.pack.contents import Pack
from cardwright.pipeline.products import Made, suffix_of

_LONGEST_NAME = 60


class PdfOptions(Struct, frozen=True):
    selection: Selection
    settings: PrintSettings
    earlier: Pack | None = None
    """For only what has changed since."""
    calibration: bool = False
    no_book: bool = False


class PdfJob(Struct, frozen=True):
    label: str
    name: str
    """Of its file in build/print/, without the suffix."""
    write: Callable[[Path], object]
    warnings: Sequence[str] = ()


def plan_jobs(packs: Sequence[Pack], request: PdfOptions, progress: Progress) -> list[PdfJob]:
    """None if nothing has changed."""
    from cardwright.outputs.printing.document import write_calibration

    if request.calibration:
        name = ".".join(("calibration", request.settings.sides))
        return [
            PdfJob("Calibration sheet", name, partial(write_calibration, pack, request.settings)) for pack in packs[:1]
        ]
    jobs, parts = [], [*_selection_name(request), *["no-book"] * request.no_book]
    for pack, order in _orders(packs, request):
        if request.no_book:
            order = structs.replace(order, opening="", has_rulebook=False, scenarios=(), decks=())
        if not (request.earlier and order.is_empty):
            jobs.append(job_for(pack, order, request.settings, parts, progress))
    return jobs


def job_for(pack: Pack, order: PrintList, settings: PrintSettings, parts: Sequence[str], progress: Progress) -> PdfJob:
    """Anything but the whole game, printed the usual way, gets a name of its own. A set's id cannot hold a `+`."""
    from cardwright.outputs.printing.document import write_order
    from cardwright.outputs.shop_warnings import shop_warnings

    name = "+".join((pack.meta.game + suffix_of(pack.meta.only_set), *parts, *settings.name_parts()))
    label = f"{pack.meta.name}, to print" + (f" ({order.title})" if parts and order.title else "")
    pieces = [(lot.kind, piece) for lot in order.lots for piece in lot.pieces] if settings.one_per_page else []
    sides = [(kind, face) for kind, piece in pieces for face in (piece.front, piece.printed_back(settings)) if face]
    write = partial(write_order, pack, order, settings, progress=progress)
    return PdfJob(label, name, write, shop_warnings(pack, sides))


def _orders(packs: Sequence[Pack], request: PdfOptions) -> list[tuple[Pack, PrintList]]:
    """Of several games, those that have what was asked for."""
    orders, refusals = [], []
    for pack in packs:
        try:
            earlier = request.earlier
            order = changes_since(earlier, pack, request.settings) if earlier else select(pack, request.selection)
            orders.append((pack, order))
        except UsageError as error:
            refusals.append(str(error))
    if refusals and not orders:
        raise UsageError("\n".join(refusals))
    return orders


def _selection_name(request: PdfOptions) -> list[str]:
    chosen = request.selection
    kinds = {"deck": chosen.decks, "scenario": [chosen.scenario] if chosen.scenario else [], "cards": chosen.cards}
    for kind, names in kinds.items():
        if names:
            name = re.sub(r"\W+", "-", " ".join((kind, *names)).casefold()).strip("-")
            is_long = len(name.encode()) > _LONGEST_NAME
            return [f"{name[: _LONGEST_NAME // 2]}-{zlib.crc32(name.encode()):08x}" if is_long else name]
    return ["kit"] if chosen.kit else ["changes"] if request.earlier else []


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
