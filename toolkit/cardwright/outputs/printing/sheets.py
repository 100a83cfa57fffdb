"""Where pieces go on a sheet of paper. They may be turned, and are never scaled."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from cardwright.drawing.face import Box, Pt
from cardwright.outputs.printing.pdf_operators import Segment
from cardwright.outputs.printing.settings import PrintSettings

FOOTER = 18
_MARK_GAP, _SHORTEST_MARK, _LONGEST_MARK, _CROSS = 2, 7, 12, 4
_GUTTER = 5.67
"""Between the fold and the pieces on each side of it, since card stock does not fold to a sharp edge."""
_TOLERANCE = 0.01

Fold = Literal["", "upright", "level", "edge"]
"""An `edge` fold is upright, and is itself the right edge of each piece."""


class Grid(Struct, frozen=True):
    """Without a `pad`, pieces share their edges, so that one cut serves two."""

    paper: Box
    limit: Box
    """Where marks may go."""
    first: Box
    """The top left slot, trimmed."""
    pad: Pt
    columns: int
    rows: int
    turn: int
    fold: Fold
    back_border: Pt = 0
    """The white border that a back needs, if the printer cannot reach all of it."""

    @property
    def slots(self) -> int:
        return self.columns * self.rows

    def slot(self, index: int) -> Box:
        row, column = divmod(index, self.columns)
        first, gap = self.first, 2 * self.pad
        x, y = first.x + column * (first.width + gap), first.y + row * (first.height + gap)
        return Box(x, y, first.width, first.height)

    def behind(self, index: int) -> tuple[Box, int]:
        """The place and turn of a slot's back: across the fold, or overleaf when the long edge is the hinge."""
        slot = self.slot(index)
        if self.fold == "level":
            return Box(slot.x, self.paper.height - slot.bottom, slot.width, slot.height), 180 - self.turn
        if self.fold == "edge":
            return Box(slot.right, slot.y, slot.width, slot.height), -self.turn
        return Box(self.paper.width - slot.right, slot.y, slot.width, slot.height), -self.turn

    def crop_marks(self, pieces: int) -> Iterator[Segment]:
        """Both ends of every cut that `pieces` need, just outside the artwork that the cut runs along."""
        slots, limit, gap = list(map(self.slot, range(pieces))), self.limit, self.pad + _MARK_GAP
        # Slots come in reading order, so the last one on a cut is the one that reaches furthest down.
        bottoms = {round(x, 3): slot.bottom for slot in slots for x in (slot.x, slot.right)}
        rights = {round(y, 3): slot.right for slot in sorted(slots, key=lambda at: at.x) for y in (slot.y, slot.bottom)}
        for x, bottom in bottoms.items():
            yield from ((x, a, x, b) for a, b in _ends(self.first.y - gap, bottom + gap, limit.y, limit.bottom))
        for y, right in rights.items():
            yield from ((a, y, b, y) for a, b in _ends(self.first.x - gap, right + gap, limit.x, limit.right))

    def crosses(self, pieces: int) -> Iterator[Segment]:
        """One on every corner. The first cut takes the margin's marks with it, and these guide the rest."""
        slots = map(self.slot, range(pieces))
        corners = {(round(x, 3), round(y, 3)) for at in slots for x in (at.x, at.right) for y in (at.y, at.bottom)}
        for x, y in sorted(corners):
            yield x - _CROSS, y, x + _CROSS, y
            yield x, y - _CROSS, x, y + _CROSS

    def fold_line(self) -> Segment:
        limit = self.limit
        if self.fold == "level":
            return limit.x, limit.bottom, limit.right, limit.bottom
        return limit.right, limit.y, limit.right, limit.bottom


def _ends(first: Pt, last: Pt, least: Pt, most: Pt) -> Iterator[tuple[Pt, Pt]]:
    ends = (max(least, first - _LONGEST_MARK), first), (last, min(most, last + _LONGEST_MARK))
    return ((start, end) for start, end in ends if start < end)


def printable(settings: PrintSettings) -> Box:
    """The sheet, less its margins and its footer."""
    area = settings.page.grown(-settings.margin)
    return Box(area.x, area.y, area.width, area.height - FOOTER)


def room_for_pieces(settings: PrintSettings) -> Box:
    return printable(settings).grown(-(_MARK_GAP + _SHORTEST_MARK))


def plan_grid(width: Pt, height: Pt, pad: Pt, settings: PrintSettings, *, folded: bool = False) -> Grid:
    """The grid that holds the most, which has no slots if the piece is too large."""
    folds: tuple[Fold, ...] = ("upright", "level") if folded else ("",)
    grids = (_grid(width, height, pad, settings, turn, fold) for fold in folds for turn in (0, 90))
    best = max(grids, key=lambda grid: grid.slots)
    if folded and not pad and best.slots == 1:
        return max(
            best, *(_folded_at_the_edge(width, height, settings, turn) for turn in (0, 90)), key=lambda grid: grid.slots
        )
    return best


def _folded_at_the_edge(width: Pt, height: Pt, settings: PrintSettings, turn: int) -> Grid:
    """For a piece so wide that a column of fronts and one of backs leave no room for a gutter."""
    paper, limit, room = settings.page, printable(settings), room_for_pieces(settings)
    across, down = (height, width) if turn else (width, height)
    fold = max(paper.width / 2, limit.x + across)
    rows = int((room.height + _TOLERANCE) / down) if fold + across <= paper.width else 0
    first = Box(fold - across, room.y + (room.height - rows * down) / 2, across, down)
    border = max(0, round(fold + across - limit.right, 3))
    return Grid(paper, Box(limit.x, limit.y, fold - limit.x, limit.height), first, 0, 1, rows, turn, "edge", border)


def _grid(width: Pt, height: Pt, pad: Pt, settings: PrintSettings, turn: int, fold: Fold) -> Grid:
    """A fold halves the sheet, so that matching the paper's corners lines the backs up."""
    paper, limit, room = settings.page, printable(settings), room_for_pieces(settings)
    if fold == "upright":
        limit = Box(limit.x, limit.y, paper.width / 2 - limit.x, limit.height)
        room = Box(room.x, room.y, limit.right - _GUTTER - room.x, room.height)
    elif fold == "level":
        limit, top = Box(limit.x, limit.y, limit.width, paper.height / 2 - limit.y), paper.height - room.bottom
        room = Box(room.x, top, room.width, limit.bottom - _GUTTER - top)
    across, down = (side + 2 * pad for side in ((height, width) if turn else (width, height)))
    columns, rows = int((room.width + _TOLERANCE) / across), int((room.height + _TOLERANCE) / down)
    left = room.x + (room.width - columns * across) * (1 if fold == "upright" else 0.5)
    top = room.y + (room.height - rows * down) * (1 if fold == "level" else 0.5)
    first = Box(left, top, across, down).grown(-pad)
    return Grid(paper, limit, first, pad, max(0, columns), max(0, rows), turn, fold)
