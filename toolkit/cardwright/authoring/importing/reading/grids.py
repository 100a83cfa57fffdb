"""Finds the header and the cards in a grid of cells."""

import re
from collections.abc import Callable, Sequence
from itertools import islice

from cardwright.authoring.importing import limits
from cardwright.authoring.importing.names import key
from cardwright.authoring.importing.reading.text import tidy
from cardwright.authoring.importing.sheets import ImportReport, Row, Sheet, too_large
from cardwright.core.messages import shortened

Grid = Sequence[Sequence[str]]
Recogniser = Callable[[str], str | None]
"""The field that a header stands for, if it stands for one."""

HEADER_SEARCH = 30
_ERROR = re.compile(r"#(?:DIV/0!|REF!|VALUE!|NUM!|NULL!|ERROR!|SPILL!|NAME\?|N/A)|Err:5\d\d")
TOTALS = ("total", "totals", "sum", "grandtotal", "totalcards")


def find_header(grid: Grid, recognise: Recogniser) -> tuple[int, int] | None:
    """The header's index and its number of known columns. It has a column of names or ids; a title has less."""
    best = None
    for index, cells in islice(((at, cells) for at, cells in enumerate(grid) if any(cells)), HEADER_SEARCH):
        fields = {recognise(cell.strip()) for cell in cells[: limits.COLUMNS] if 0 < len(cell) < 200} - {None}
        is_wider = best and len(fields) == best[1] and _filled(grid[best[0]]) == 1 < _filled(cells)
        if fields & {"name", "id"} and (not best or len(fields) > best[1] or is_wider):
            best = (index, len(fields))
    return best


def _filled(cells: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def likely_headers(grid: Grid) -> list[str]:
    rows = islice(filter(any, grid), HEADER_SEARCH)
    return [shortened(cell, 30) for cell in max(rows, key=_filled, default=()) if cell.strip()]


def read_grid(grid: Grid, start: int, name: str, where: Callable[[int], str], report: ImportReport) -> Sheet:
    """`start` is the header's index, and `where` gives the place of the row at an index."""
    if len(grid) > limits.ROWS:
        raise too_large("the sheet", limits.ROWS, "rows")
    if (width := max(map(len, grid))) > limits.COLUMNS:
        raise too_large("the sheet", limits.COLUMNS, "columns")
    if width * len(grid) > limits.CELLS:
        raise too_large("the sheet", limits.CELLS, "cells")
    for index in (index for index in range(start) if _filled(grid[index])):
        title = shortened(" ".join(grid[index]), 40)
        report.note(f"`{title}` is above the header, so it was not imported", where(index))
    headers = [" ".join(tidy(cell, where(start), report).split()) for cell in grid[start]]
    seen: dict[str, int] = {}
    for column, header in enumerate(headers):
        if header and (first := seen.setdefault(header, column)) != column:
            message = f"columns {letters(first)} and {letters(column)} are both called `{header}`; rename one"
            report.problem(message, where(start))
    rows, keys = [], [key(header) for header in headers if header]
    for index in range(start + 1, len(grid)):
        place = where(index)
        cells = [tidy(cell, place, report) for cell in grid[index]]
        filled = [(column, cell) for column, cell in enumerate(cells) if cell]
        if len(filled) == len(keys) > 1 and all(
            key(cell) == each for (_, cell), each in zip(filled, keys, strict=True)
        ):
            report.note("this repeats the header, so it was not imported", place)
        elif filled and filled[-1][0] >= len(headers):
            message = "this has more cells than the header; put quotes around a cell that holds the separator"
            report.problem(message, place)
        elif filled:
            for column in (column for column, _ in filled if not headers[column]):
                report.note(f"column {letters(column)} has no header, so it was not imported", place)
            for column, cell in (each for each in filled if headers[each[0]] and _ERROR.fullmatch(each[1])):
                report.note(f"`{headers[column]}` holds `{cell}`, the error of a formula; mend it in the sheet", place)
            if any(headers[len(cells) :]):
                report.note("this has fewer cells than the header, so the last ones were taken as empty", place)
            if named := {headers[column]: cell for column, cell in filled if headers[column]}:
                rows.append(Row(place, named))
    if rows and _is_total(list(rows[-1].cells.values())):
        report.note("this only sums the rows above, so it was not imported", rows.pop().place)
    return Sheet(name, tuple(seen), tuple(rows))


def _is_total(cells: list[str]) -> bool:
    words = [key(cell) for cell in cells if not re.fullmatch(r"[-+]?[\d.,]+%?", cell)]
    return len(cells) > len(words) == 1 and words[0] in TOTALS


def letters(column: int) -> str:
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
