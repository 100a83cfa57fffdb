"""Makes a sheet of a grid of cells, leaving out the rows that are hidden or that repeat or sum the others."""

import re

from msgspec import Struct, structs

from cardwright.authoring.importing import limits
from cardwright.authoring.importing.names import key
from cardwright.authoring.importing.reading.headers import filled
from cardwright.authoring.importing.reading.text import tidy
from cardwright.authoring.importing.sheets import ImportReport, Look, Row, Sheet, too_large
from cardwright.core.messages import shortened

_ERROR = re.compile(r"#(?:DIV/0!|REF!|VALUE!|NUM!|NULL!|ERROR!|SPILL!|NAME\?|N/A|WERT!|BEZUG!|VALEUR!)|Err:5\d\d")
TOTALS = ("total", "totals", "sum", "grandtotal", "totalcards", "subtotal", "summe", "gesamt", "totale", "totaal")


class Grid(Struct):
    name: str
    cells: list[list[str]]
    lines: list[int] = []
    """In a text file, the line on which each row starts."""
    looks: dict[int, dict[int, Look]] = {}
    hidden_rows: set[int] = set()
    hidden_columns: set[int] = set()
    is_hidden: bool = False
    is_workbook: bool = False


def row_place(index: int, line: int) -> str:
    return f"row {index + 1}" + (f" (line {line})" if line != index + 1 else "")


def read_grid(grid: Grid, start: int, report: ImportReport, *, is_one_of_many: bool = False) -> Sheet:
    """`start` is the header's index."""

    def place_of(index: int) -> str:
        return row_place(index, grid.lines[index] if grid.lines else index + 1) + f" of {grid.name}" * is_one_of_many

    headers = _headers(grid, start, place_of(start), report)
    for index in (index for index in range(start) if filled(grid.cells[index])):
        title = shortened(" ".join(grid.cells[index]), 40)
        report.note(f"`{title}` is above the header, so it was not imported", place_of(index))
    rows, keys, hidden = [], [key(header) for header in headers if header], set[str]()
    for index in range(start + 1, len(grid.cells)):
        place = place_of(index)
        cells = [tidy(cell, place, report) for cell in grid.cells[index]]
        if index in grid.hidden_rows:
            hidden.update(cells)
            if any(cells):
                report.pass_over("hidden row", place)
        elif len(keys) > 1 and [key(cell) for cell in cells if cell] == keys:
            report.pass_over("repeated header", place)
        elif any(cells[len(headers) :]):
            report.problem(
                "this has more cells than the header; put quotes around a cell that holds the separator", place
            )
        elif (row := _row(grid, index, headers, cells, place, report)).cells or row.looks:
            rows.append(row)
    if rows and _is_total(list(rows[-1].cells.values())):
        report.pass_over("totals row", rows.pop().place)
    unseen = {header for column, header in enumerate(headers) if column in grid.hidden_columns}
    unseen -= {header for column, header in enumerate(headers) if column not in grid.hidden_columns}
    names = tuple(dict.fromkeys(filter(None, headers)))
    return Sheet(grid.name, names, tuple(rows), hidden_columns=frozenset(unseen), hidden_cells=frozenset(hidden))


def _headers(grid: Grid, start: int, place: str, report: ImportReport) -> list[str]:
    width = max(map(len, grid.cells))
    for size, most, unit in ((width, limits.COLUMNS, "columns"), (width * len(grid.cells), limits.CELLS, "cells")):
        if size > most:
            raise too_large("the sheet", most, unit)
    headers = [" ".join(tidy(cell, place, report).split()) for cell in grid.cells[start]]
    headers += [""] * (width - len(headers) if grid.is_workbook else 0)
    seen: dict[str, int] = {}
    for column in sorted(range(len(headers)), key=grid.hidden_columns.__contains__):
        if (header := headers[column]) and (first := seen.setdefault(header, column)) != column:
            if column in grid.hidden_columns:
                headers[column] = ""
            else:
                report.problem(
                    f"columns {letters(first)} and {letters(column)} are both called `{header}`; rename one", place
                )
    return headers


def _row(grid: Grid, index: int, headers: list[str], cells: list[str], place: str, report: ImportReport) -> Row:
    looks, named = dict[str, Look](), dict[str, str]()
    for column, (header, cell) in enumerate(zip(headers, cells, strict=False)):
        look = grid.looks.get(index, {}).get(column)
        if cell[:1] in ("#", "E") and _ERROR.fullmatch(cell):
            cell, look = "", Look(fault=f"shows the error `{cell}`; correct its formula")
        if look and look.styled:
            look = structs.replace(look, styled=tidy(look.styled, place, report))
        if header and cell:
            named[header] = cell
        elif cell and column not in grid.hidden_columns:
            report.note(f"column {letters(column)} has no header, so it was not imported", place)
        if look and (header or look.picture):
            looks[header] = look
    if len(named) > 1 and any(headers[len(cells) :]) and not grid.is_workbook:
        report.note("this has fewer cells than the header, so the last ones were taken as empty", place)
    return Row(place, named, looks=looks)


def _is_total(cells: list[str]) -> bool:
    words = [key(cell) for cell in cells if not re.fullmatch(r"[-+]?[\d.,]+%?", cell)]
    return len(cells) > len(words) == 1 and words[0] in TOTALS


def letters(column: int) -> str:
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
