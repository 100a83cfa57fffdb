"""Where pieces go on a sheet of paper. They may be turned, and are never scaled."""

from collections.abc import Iterator

from msgspec import Struct

from cardwright.model.errors import CardwrightError
from cardwright.model.face import POINTS_PER_INCH, Box, Pt

PAPERS = {"a4": (595.276, 841.89), "letter": (612.0, 792.0)}
MARGIN = 18
"""What home printers cannot reach."""
FOOTER = 10
_MARK_GAP, _SHORTEST_MARK, _LONGEST_MARK = 2, 7, 12
_TOLERANCE = 0.01

Segment = tuple[Pt, Pt, Pt, Pt]


class Grid(Struct, frozen=True):
    """Pieces that share their edges, so that one cut serves two."""

    paper: Box
    first: Box
    """The top left slot."""
    columns: int
    rows: int
    turned: bool

    @property
    def slots(self) -> int:
        return self.columns * self.rows

    def slot(self, index: int) -> Box:
        row, column = divmod(index, self.columns)
        first = self.first
        return Box(first.x + column * first.width, first.y + row * first.height, first.width, first.height)

    def crop_marks(self, pieces: int) -> Iterator[Segment]:
        """Both ends of every cut that `pieces` need, outside the artwork."""
        columns, rows, first = min(pieces, self.columns), -(-pieces // self.columns), self.first
        right, bottom = first.x + columns * first.width, first.y + rows * first.height
        across = min(_LONGEST_MARK, first.x - MARGIN - _MARK_GAP)
        down = min(_LONGEST_MARK, first.y - MARGIN - _MARK_GAP)
        for x in (first.x + column * first.width for column in range(columns + 1)):
            yield x, first.y - _MARK_GAP - down, x, first.y - _MARK_GAP
            yield x, bottom + _MARK_GAP, x, bottom + _MARK_GAP + down
        for y in (first.y + row * first.height for row in range(rows + 1)):
            yield first.x - _MARK_GAP - across, y, first.x - _MARK_GAP, y
            yield right + _MARK_GAP, y, right + _MARK_GAP + across, y


def plan_grid(width: Pt, height: Pt, paper: str) -> Grid:
    sheet = Box(0, 0, *PAPERS[paper])
    room = sheet.grown(-(MARGIN + _MARK_GAP + _SHORTEST_MARK))
    grids = []
    for turned, (across, down) in enumerate(((width, height), (height, width))):
        columns = int((room.width + _TOLERANCE) / across)
        rows = int((room.height - FOOTER + _TOLERANCE) / down)
        left, top = (sheet.width - columns * across) / 2, (sheet.height - FOOTER - rows * down) / 2
        grids.append(Grid(sheet, Box(left, top, across, down), columns, rows, bool(turned)))
    best = max(grids, key=lambda grid: grid.slots)
    if not best.slots:
        size = f"{width / POINTS_PER_INCH:g} × {height / POINTS_PER_INCH:g} inch"
        remedy = "make the card smaller, or print the files from `cardwright render` on larger paper"
        raise CardwrightError(f"a {size} card does not fit on {paper.capitalize()} paper; {remedy}")
    return best
