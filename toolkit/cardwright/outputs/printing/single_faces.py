"""One face a page, with bleed, for a print shop."""

from cardwright.drawing.face import Face
from cardwright.drawing.render.pdf import PdfCanvas
from cardwright.outputs.printing import pdf_operators
from cardwright.outputs.printing.book.flow import Anchor
from cardwright.outputs.printing.navigation import Navigation
from cardwright.outputs.printing.print_list import PrintList, PrintPiece
from cardwright.outputs.printing.sheet_plan import part_key
from cardwright.pack.contents import Pack


def add_single_faces(
    canvas: PdfCanvas, navigation: Navigation, pack: Pack, print_list: PrintList, with_backs: bool
) -> None:
    """Each copy's front, then its back. A blank page stands for a missing back, so that the pages stay in pairs."""
    parts_lines = [(parts_line.title, parts_line.pieces) for parts_line in print_list.parts_lines]
    parts_lines += [
        (die.name, [PrintPiece(side.face, pack.pieces[side.face]) for side in die.faces]) for die in print_list.dice
    ]
    with_backs = with_backs and any(piece.back for _, pieces in parts_lines for piece in pieces)
    for title, pieces in parts_lines:
        for piece in pieces:
            front = piece.front
            blank = Face("", front.width, front.height, front.bleed, 0, ())
            for face in (front, piece.back or blank) if with_backs else (front,):
                media, bleed = face.canvas(True), face.bleed
                drawn = pdf_operators.moved(bleed, bleed, canvas.face(face, bleed=True)) if face.marks else ""
                page = canvas.add_page(media.width, media.height, [drawn])
                page["BleedBox"] = list(page["MediaBox"])
                page["TrimBox"] = [round(each, 3) for each in (bleed, bleed, bleed + face.width, bleed + face.height)]
                navigation.add_anchor(Anchor(part_key(title), title, 0), page)
