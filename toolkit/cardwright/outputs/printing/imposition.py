"""Puts pieces on sheets, with their backs, their crop marks and any fold."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import Struct

from cardwright.core.errors import CardwrightError
from cardwright.core.translated_messages import say
from cardwright.drawing.face import Box, Face, Pt
from cardwright.drawing.render.pdf import outline
from cardwright.outputs.printing import pdf_operators
from cardwright.outputs.printing.page_text import PageText
from cardwright.outputs.printing.print_list import Kind, PrintPiece
from cardwright.outputs.printing.settings import PrintSettings, inches
from cardwright.outputs.printing.sheets import Fold, Grid, plan_grid, printable

_BETWEEN_MARKERS, _MARKS_REACH = 1.5, 10

Drawing = Callable[[PageText], str]


class PrintSheet(Struct, frozen=True):
    """Drawn only when its turn comes, so that the operators of one sheet are held at a time."""

    parts: tuple[str, ...]
    """The titles of the parts on it."""
    advice: str
    front: Drawing
    back: Drawing | None = None
    """Its other side, as it is printed when the long edge is the hinge."""
    fold: Fold = ""
    band: tuple[Pt, Pt] | None = None
    """The top and bottom of what is on it, if that could be moved down the page."""
    pieces: tuple[tuple[str, str], ...] = ()
    """The title of each piece's part, and its key."""


def impose(kind: Kind, entries: Sequence[tuple[str, PrintPiece]], settings: PrintSettings) -> Iterator[PrintSheet]:
    """`entries` pairs each piece with the title of its part. Those that can share a grid share sheets."""
    runs: dict[tuple[float, float, float, bool], list[tuple[str, PrintPiece]]] = {}
    for title, piece in entries:
        face, is_folded = piece.front, not settings.is_duplex and piece.printed_back(settings) is not None
        # Nobody cuts a circle exactly, so a marker always has its bleed.
        pad = face.bleed + _BETWEEN_MARKERS if kind == "marker" else face.bleed if settings.bleed else 0
        runs.setdefault((face.width, face.height, pad, is_folded), []).append((title, piece))
    for (width, height, pad, is_folded), run in runs.items():
        grid = plan_grid(width, height, pad, settings, folded=is_folded)
        if not grid.slots:
            raise _too_large(kind, run[0][1].front, pad, settings)
        for start in range(0, len(run), grid.slots):
            titles, pieces = zip(*run[start : start + grid.slots], strict=True)
            backs = [piece.printed_back(settings) for piece in pieces]
            cut = say("cut round the circles") if kind == "marker" else say("cut along the marks")
            yield PrintSheet(
                tuple(dict.fromkeys(titles)),
                say("fold on the dashed line, glue, then {cut}", cut=cut) if is_folded else cut,
                partial(_front, grid, kind, [piece.front for piece in pieces], backs if is_folded else []),
                partial(_backs, grid, kind, backs) if settings.is_duplex and any(backs) else None,
                grid.fold,
                _band(grid, len(pieces)),
                tuple(zip(titles, (piece.key for piece in pieces), strict=True)),
            )


def _band(grid: Grid, pieces: int) -> tuple[Pt, Pt] | None:
    reach = grid.pad + _MARKS_REACH
    return (grid.first.y - reach, grid.slot(pieces - 1).bottom + reach) if grid.fold in ("", "upright") else None


def sharing(upper: PrintSheet, lower: PrintSheet, settings: PrintSettings) -> PrintSheet | None:
    """One sheet that holds both, if there is room."""
    if not upper.band or not lower.band or upper.fold != lower.fold:
        return None
    (top, bottom), down = lower.band, upper.band[1] - lower.band[0]
    if bottom + down > printable(settings).bottom:
        return None

    def both(first: Drawing | None, second: Drawing | None, page_text: PageText) -> str:
        below = (
            pdf_operators.clipped(Box(0, top, settings.page.width, bottom - top), second(page_text)) if second else ""
        )
        return f"{first(page_text) if first else ''}\n{pdf_operators.moved(0, down, below)}"

    back = partial(both, upper.back, lower.back) if upper.back or lower.back else None
    advice = upper.advice if upper.advice == lower.advice else say("{cut} and the other outlines", cut=upper.advice)
    parts = tuple(dict.fromkeys((*upper.parts, *lower.parts)))
    return PrintSheet(
        parts,
        advice,
        partial(both, upper.front, lower.front),
        back,
        upper.fold,
        (upper.band[0], bottom + down),
        upper.pieces + lower.pieces,
    )


def _too_large(kind: Kind, face: Face, pad: float, settings: PrintSettings) -> CardwrightError:
    remedy = f"make the {kind} smaller, or use --one-per-page and larger paper"
    if plan_grid(face.width, face.height, pad, settings).slots:
        remedy = "it fits unfolded, so use --sides duplex-long or --sides fronts"
    elif settings.bleed and plan_grid(face.width, face.height, 0, settings).slots:
        remedy = "it fits without --bleed"
    size, paper = inches(face.width, face.height), settings.paper.capitalize()
    return CardwrightError(f"a {size} {kind} does not fit on {paper} paper; {remedy}")


def _placed(page_text: PageText, kind: Kind, face: Face, grid: Grid, slot: Box, turn: int, border: Pt = 0) -> str:
    operators = page_text.canvas.face(face, bleed=grid.pad > 0)
    if kind == "marker":
        operators = pdf_operators.clipped(face.canvas(True), operators, face.width / 2 + face.bleed)
    return pdf_operators.turned_into(slot, turn, face, operators, 1 - 2 * border / slot.width)


def _front(grid: Grid, kind: Kind, fronts: list[Face], backs: list[Face | None], page_text: PageText) -> str:
    slots = list(map(grid.slot, range(len(fronts))))
    drawn = [_placed(page_text, kind, face, grid, slot, grid.turn) for face, slot in zip(fronts, slots, strict=True)]
    if grid.fold:
        drawn += [
            _backs(grid, kind, backs, page_text),
            pdf_operators.stroked(pdf_operators.path_of([grid.fold_line()]), dashed=True),
        ]
    if kind == "marker":
        drawn.append(pdf_operators.on_any_colour(" ".join(outline(slot, slot.width / 2) for slot in slots)))
    else:
        drawn.append(pdf_operators.on_any_colour(pdf_operators.path_of(grid.crosses(len(fronts)))))
        drawn.append(pdf_operators.stroked(pdf_operators.path_of(grid.crop_marks(len(fronts)))))
    return "\n".join(drawn)


def _backs(grid: Grid, kind: Kind, backs: list[Face | None], page_text: PageText) -> str:
    """With no marks, since the two sides of a sheet never line up exactly."""
    return "\n".join(
        _placed(page_text, kind, back, grid, *grid.behind(at), grid.back_border)
        for at, back in enumerate(backs)
        if back
    )
