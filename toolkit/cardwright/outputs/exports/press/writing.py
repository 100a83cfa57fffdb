"""Writes a folder for a printer: a PDF/X file for each print run, a soft proof, quantities and a report."""

import csv
import io
from collections import ChainMap
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from cardwright.core.errors import UsageError
from cardwright.core.messages import count
from cardwright.core.output_files import write
from cardwright.core.workers import map_batches
from cardwright.drawing.face import Asset, Assets, Face, GlyphRun, Pt
from cardwright.drawing.render.cmyk import separator_for
from cardwright.drawing.render.flattening import FlatFace, flatten
from cardwright.drawing.render.pdf import PdfCanvas, outline
from cardwright.outputs.exports.cards import with_backs
from cardwright.outputs.exports.job import ExportJob, UnsupportedGame
from cardwright.outputs.exports.press import preflight
from cardwright.outputs.exports.press.pdfx import PressCanvas, ProofCanvas
from cardwright.outputs.exports.press.print_runs import PressFile, PressPage, press_files
from cardwright.outputs.exports.press.settings import read_icc
from cardwright.outputs.printing import pdf_operators
from cardwright.outputs.printing.box.artwork import box_artwork
from cardwright.outputs.printing.box.net import BoxNet, box_for, box_net
from cardwright.outputs.printing.selection import Selection, select
from cardwright.outputs.printing.settings import POINTS_PER_MM
from cardwright.outputs.shop_warnings import shop_warnings
from cardwright.pack.contents import Pack
from cardwright.pack.print_notes import Press

_FACES_IN_A_BATCH = 4
_POKER = "cards-2.5x3.5in.pdf"


class _Batch(Struct, frozen=True):
    faces: list[Face]
    assets: dict[str, Asset]
    icc: bytes
    press: Press


def write_press_files(target: str, pack: Pack, press: Press, icc_file: Path | None, job: ExportJob) -> None:
    icc, separator = read_icc(target, icc_file, press)
    pack, bleed = with_backs(pack), _bleed(press)
    try:
        order = select(pack, Selection(job.options.decks))
    except UsageError as error:  # Another game may have that deck.
        raise UnsupportedGame(str(error)) from None
    files, assets = press_files(order, press, always_backs=target == "dtc"), ChainMap(pack.assets)
    if not files:
        raise UnsupportedGame("it has no cards.")
    notes = shop_warnings(pack, ((file.kind, page.face) for file in files for page in file.pages))
    title = ": ".join(filter(None, (f"{pack.meta.name} {pack.meta.version}", order.title)))
    if job.options.box_stock:
        box = box_for(order, job.options.box_stock)
        net = box_net(box, "whole")
        artwork, own = box_artwork(pack, order, net, bleed)
        assets = assets.new_child(own)
        files.append(PressFile("box.pdf", "box", 1, [PressPage("box", "front", artwork, 0, 1)], net.cut))
        _write_die_line(net, bleed, job.draft / "box-die-line.pdf")
    proof, measured = ProofCanvas(assets, separator, bleed), []
    for file in files:
        canvas, drawn, facts = PressCanvas(assets, separator, bleed, press.standard), dict[Face, str](), []
        faces = list(dict.fromkeys(page.face for page in file.pages))
        for face, flat in zip(faces, _flattened(faces, assets, icc, press), strict=True):
            drawn[face] = canvas.store(flat)
            facts.append(_measure(face, flat, bleed))
            is_round = file.kind == "marker"
            proof.show(face, flat, outline(face.canvas(False), face.width / 2) if is_round else file.cut)
            job.progress(f"{pack.meta.game}: {file.name}", len(drawn), len(faces))
        for page in file.pages:
            canvas.add_face(page.face, drawn[page.face], page.turn)
        canvas.finish(job.draft / file.name, f"{title}, {file.name.removesuffix('.pdf')}", icc)
        measured.append((file, facts))
    proof.save(job.draft / "proof.pdf")
    notes += preflight.things_to_look_at([each for _, facts in measured for each in facts])
    if target == "dtc" and (others := [file.name for file in files if file.name != _POKER]):
        notes.append(f"Check that DriveThruCards sells the size of {', '.join(others)}, or use --to pdfx elsewhere.")
    if order.dice:
        notes.append("Left out: dice, which `pdf` and `export --to stl` make.")
    write(job.draft / "quantities.csv", _quantities(files))
    write(job.draft / "preflight.txt", preflight.report(title, press, separator.name, measured, notes))
    job.notes.extend([*(f"{file.name} has {count(len(file.pages), 'page')}." for file in files), *notes])


def _bleed(press: Press) -> Pt:
    return round(press.bleed_mm * POINTS_PER_MM, 3)


def _flattened(faces: Sequence[Face], assets: Assets, icc: bytes, press: Press) -> Iterator[FlatFace]:
    groups = [list(faces[at : at + _FACES_IN_A_BATCH]) for at in range(0, len(faces), _FACES_IN_A_BATCH)]
    batches = (
        _Batch(group, {key: assets[key] for face in group for key in face.asset_keys()}, icc, press) for group in groups
    )
    return (flat for batch in map_batches(_flatten_batch, batches, len(groups)) for flat in batch)


def _flatten_batch(batch: _Batch) -> list[FlatFace]:
    separator = separator_for(batch.icc, batch.press.ink_limit)
    return [flatten(face, batch.assets, separator, _bleed(batch.press), batch.press.dpi) for face in batch.faces]


def _measure(face: Face, flat: FlatFace, bleed: Pt) -> preflight.Measured:
    smallest = min((mark.size for mark in face.marks if isinstance(mark, GlyphRun)), default=None)
    return preflight.Measured(face.title, flat.most_ink, flat.dulled, smallest, face.bleed < bleed - 0.01)


def _quantities(files: Sequence[PressFile]) -> str:
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(("file", "page", "design", "side", "copies"))
    for file in files:
        writer.writerows((file.name, at, page.design, page.side, page.copies) for at, page in enumerate(file.pages, 1))
    return table.getvalue()


def _write_die_line(net: BoxNet, bleed: Pt, path: Path) -> None:
    """On a page of the artwork's size, and apart from it, so that it cannot be printed by mistake."""
    canvas = PdfCanvas({})
    lines = (
        pdf_operators.stroked(net.cut, "#ff00ff", 0.5),
        pdf_operators.stroked(net.folds, "#00a0ff", 0.5, dashed=True),
    )
    drawn = pdf_operators.moved(bleed, bleed, " ".join(lines))
    canvas.add_page(net.width + 2 * bleed, net.height + 2 * bleed, [drawn])
    canvas.save(path)
