"""One face a page, with bleed, for a print shop."""

from cardwright.model.face import Face
from cardwright.model.pack import Pack
from cardwright.printing import pen
from cardwright.printing.book.flow import Anchor
from cardwright.printing.navigation import Navigation
from cardwright.printing.order import Order, Piece
from cardwright.printing.plan import part_key
from cardwright.render.pdf import PdfCanvas


def add_single_faces(canvas: PdfCanvas, navigation: Navigation, pack: Pack, order: Order, with_backs: bool) -> None:
    """Each copy's front, then its back. A blank page stands for a missing back, so that the pages stay in pairs."""
    lots = [(lot.title, lot.pieces) for lot in order.lots]
    lots += [(die.name, [Piece(side.face, pack.pieces[side.face]) for side in die.faces]) for die in order.dice]
    with_backs = with_backs and any(piece.back for _, pieces in lots for piece in pieces)
    for title, pieces in lots:
        for piece in pieces:
            front = piece.front
            blank = Face("", front.width, front.height, front.bleed, 0, ())
            for face in (front, piece.back or blank) if with_backs else (front,):
                media, bleed = face.canvas(True), face.bleed
                drawn = pen.moved(bleed, bleed, canvas.face(face, bleed=True)) if face.marks else ""
                page = canvas.add_page(media.width, media.height, [drawn])
                page.BleedBox = list(page.MediaBox)
                page.TrimBox = [round(each, 3) for each in (bleed, bleed, bleed + face.width, bleed + face.height)]
                navigation.add_anchor(Anchor(part_key(title), title, 0), page)
