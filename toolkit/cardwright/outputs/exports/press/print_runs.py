"""Sorts the pieces into print runs: one for each kind and size."""

from collections import Counter

from msgspec import Struct

from cardwright.drawing.face import POINTS_PER_INCH, Face
from cardwright.outputs.printing.print_list import PrintList, PrintPiece
from cardwright.pack.print_notes import Press


class PressPage(Struct, frozen=True):
    design: str
    side: str
    face: Face
    turn: int
    copies: int
    """How many times the shop is to print this page."""


class PressFile(Struct, frozen=True):
    name: str
    kind: str
    pieces: int
    pages: list[PressPage]
    cut: str = ""
    """A path for the proof to show, if the piece is not cut to its own rectangle."""


def press_files(print_list: PrintList, press: Press, *, always_backs: bool) -> list[PressFile]:
    runs: dict[tuple[str, str], list[PrintPiece]] = {}
    for parts_line in print_list.parts_lines:
        for piece in parts_line.pieces:
            sides = piece.front.width, piece.front.height
            size = "x".join(f"{round(side / POINTS_PER_INCH, 2):g}" for side in _upright(parts_line.kind, sides))
            runs.setdefault((parts_line.kind, f"{parts_line.kind}s-{size}in"), []).append(piece)
    files: list[PressFile] = []
    for (kind, name), pieces in runs.items():
        has_backs = press.order != "fronts" and (always_backs or any(piece.back for piece in pieces))
        if press.each_once:
            copies = Counter(piece.key for piece in pieces)
            pairs = [_pages(kind, piece, copies[key]) for key, piece in {each.key: each for each in pieces}.items()]
        else:
            pairs = [_pages(kind, piece, 1) for piece in pieces]
        fronts, backs = ([pair[side] for pair in pairs] for side in (0, 1))
        if not has_backs:
            parts = {name: fronts}
        elif press.order == "separate":
            parts = {f"{name}-fronts": fronts, f"{name}-backs": backs}
        else:
            parts = {name: [page for pair in pairs for page in pair[:: -1 if press.order == "back-front" else 1]]}
        files += (PressFile(f"{part}.pdf", kind, len(pieces), pages) for part, pages in parts.items())
    return files


def _upright(kind: str, sides: tuple[float, float]) -> tuple[float, float]:
    return (min(sides), max(sides)) if kind == "card" else sides


def _pages(kind: str, piece: PrintPiece, copies: int) -> tuple[PressPage, PressPage]:
    """Turned opposite ways, a wide card's front and back have their tops on the same edge."""
    front = piece.front
    back = piece.back or Face("Blank", front.width, front.height, front.bleed, front.corner, ())
    turn, back_turn = (90 if kind == "card" and face.width > face.height else 0 for face in (front, back))
    return PressPage(piece.key, "front", front, turn, copies), PressPage(piece.key, "back", back, -back_turn, copies)
