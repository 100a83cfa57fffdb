"""Reads the sheets of an XLSX or ODS workbook."""

import datetime
import io
from functools import partial

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from cardwright.authoring.importing import limits
from cardwright.authoring.importing.reading.archives import Fault, inspect_workbook
from cardwright.authoring.importing.reading.grids import Grid, Recogniser, find_header, likely_headers, read_grid
from cardwright.authoring.importing.sheets import ImportRefused, ImportReport, Sheet, too_large


def read_workbook(data: bytes, recognise: Recogniser, report: ImportReport) -> tuple[list[Sheet], list[str]]:
    """The sheets that hold cards, and the headers of the first that does not."""
    (grids, names, faults), tables, other = _load(data, report), list[Sheet](), list[str]()
    for name, grid in grids.items():
        if header := find_header(grid, recognise):
            where = partial(_place, name if len(grids) > 1 else "")
            tables.append(read_grid(grid, header[0], name, where, report))
        else:
            report.note(f"the sheet `{name}` has no column of names, so it was not imported")
            other = other or likely_headers(grid)
    unread = set(names) - {table.name for table in tables}
    for number, cell, message in faults:
        name = names[number - 1] if number <= len(names) else f"sheet {number}"
        (report.note if name in unread else report.problem)(message, f"{cell} of {name}")
    return tables, other


def _place(sheet: str, index: int) -> str:
    return f"row {index + 1}" + (f" of {sheet}" if sheet else "")


def _load(data: bytes, report: ImportReport) -> tuple[dict[str, Grid], list[str], list[Fault]]:
    """The sheets that show something, the names of all, and the faulty cells."""
    grids: dict[str, Grid] = {}
    cells = 0
    try:
        faults = inspect_workbook(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in (each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet):
            if about.visible != SheetVisibleEnum.Visible:
                report.note(f"the sheet `{about.name}` is hidden, so it was not imported")
            elif any(map(any, grid := _grid(book.get_sheet_by_name(about.name), report))):
                grids[about.name] = grid
                if (cells := cells + sum(map(len, grid))) > limits.CELLS:
                    raise too_large("the workbook", limits.CELLS, "cells")
    except (ImportRefused, KeyboardInterrupt):
        raise
    except BaseException:  # Damage comes as a dozen kinds of error, and a panic in Rust is not even an Exception.
        raise ImportRefused("this workbook is damaged; open it in a spreadsheet program and save it again") from None
    return grids, book.sheet_names, faults


def _grid(sheet: CalamineSheet, report: ImportReport) -> Grid:
    grid = [[_text(value) for value in values] for values in sheet.to_python(skip_empty_area=False)]
    budget = len(grid) * len(grid[0]) if grid else 0
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        if left == right and top < len(grid) and left < len(grid[top]) and (budget := budget - bottom + top) > 0:
            report.note("a cell that is merged over several rows counts for each", _place(sheet.name, top))
            for cells in filter(any, grid[top : bottom + 1]):
                cells[left] = grid[top][left]
    return grid


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return str(value)
