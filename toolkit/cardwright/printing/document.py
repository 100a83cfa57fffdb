"""Lays a pack's cards out on sheets."""

from collections.abc import Iterator
from pathlib import Path

from pikepdf import Dictionary, Name

from cardwright.model.face import Box, Face
from cardwright.model.pack import Pack
from cardwright.printing.credits import credit_pages, footer
from cardwright.printing.sheets import PAPERS, Grid, plan_grid
from cardwright.render.pdf import PdfCanvas, numbers
from cardwright.support.workers import Progress
from cardwright.typeset.words import Typeface


def write_pdf(pack: Pack, path: Path, paper: str, progress: Progress) -> int:
    """Returns the number of pages."""
    by_size: dict[tuple[float, float], list[Face]] = {}
    for card_set in pack.contents.sets:
        for _, printing in pack.printings(card_set.id):
            face = pack.faces[printing["cardwright"]["face"]]
            for _ in range(printing["copies"]):
                by_size.setdefault((face.width, face.height), []).append(face)
    grids = {size: plan_grid(*size, paper) for size in by_size}
    canvas, sheet = PdfCanvas(pack.assets), Box(0, 0, *PAPERS[paper])
    canvas.add_layers((face for faces in by_size.values() for face in faces), progress, f"{pack.meta.game}: PDF")
    typeface = Typeface(list(pack.families.values()), pack.assets)

    def pages() -> Iterator[list[str]]:
        for size, faces in by_size.items():
            for start in range(0, len(faces), grids[size].slots):
                yield list(_sheet(canvas, faces[start : start + grids[size].slots], grids[size]))
        yield from ([canvas.marks(marks)] for marks in credit_pages(pack, typeface, sheet))

    for number, operators in enumerate(pages(), start=1):
        canvas.add_page(sheet.width, sheet.height, [*operators, canvas.marks(footer(pack, typeface, sheet, number))])
    canvas.pdf.docinfo[Name.Title] = pack.meta.name
    canvas.pdf.docinfo[Name.Creator] = "Cardwright"
    canvas.pdf.Root.Lang = pack.meta.language
    canvas.pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), DisplayDocTitle=True)
    canvas.save(path)
    return len(canvas.pdf.pages)


def _sheet(canvas: PdfCanvas, faces: list[Face], grid: Grid) -> Iterator[str]:
    for index, face in enumerate(faces):
        slot = grid.slot(index)
        place = (0, 1, -1, 0, slot.right, slot.y) if grid.turned else (1, 0, 0, 1, slot.x, slot.y)
        yield f"q {numbers(*place)} cm {canvas.face(face)} Q"
    strokes = (f"{numbers(*mark[:2])} m {numbers(*mark[2:])} l S" for mark in grid.crop_marks(len(faces)))
    yield f"q 0 G 0.35 w {' '.join(strokes)} Q"
