"""Reads an XLS workbook, as Excel saved them until 2007."""

import io
from itertools import pairwise
from typing import Any

import xlrd

from cardwright.authoring.importing.reading.workbooks.number_formats import SHORT_DATE, shown_number
from cardwright.authoring.importing.reading.workbooks.worksheets import Style, Worksheets, error_look, styled_text
from cardwright.authoring.importing.sheets import ImportRefused, Look

_SHORT_DATE_KEY = 14


def read_xls(data: bytes, sheets: Worksheets) -> None:
    try:
        options = {"formatting_info": True, "on_demand": True, "ragged_rows": True}
        book = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), **options)
    except xlrd.XLRDError:
        raise ImportRefused(
            "this Office file has a password, or is not a workbook; save it as XLSX or CSV, with no password"
        ) from None
    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        grid = sheets.start(sheet.name, is_hidden=bool(sheet.visibility))
        grid.hidden_rows.update(row for row, about in sheet.rowinfo_map.items() if about.hidden)
        grid.hidden_columns.update(column for column, about in sheet.colinfo_map.items() if about.hidden)
        for row in range(sheet.nrows):
            for column, cell in enumerate(sheet.row(row)):
                sheets.put(row, column, *_cell(book, cell, sheet.rich_text_runlist_map.get((row, column), [])))
        for top, below, left, beyond in sheet.merged_cells:
            sheets.merge(top, left, below - 1, beyond - 1)
        book.unload_sheet(index)


def _cell(book: Any, cell: Any, fonts: list[tuple[int, int]]) -> tuple[str, Look | None]:
    """`fonts` has the place in the text at which each font starts."""
    if cell.ctype in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
        return "", None
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return "", error_look(xlrd.error_text_from_code.get(cell.value, ""))
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return str(bool(cell.value)).lower(), None
    style = book.xf_list[cell.xf_index]
    if cell.ctype == xlrd.XL_CELL_TEXT:
        runs = pairwise([(0, style.font_index), *fonts, (len(cell.value), 0)])
        return styled_text((cell.value[start:end], _style(book.font_list[font])) for (start, font), (end, _) in runs)
    code = SHORT_DATE if style.format_key == _SHORT_DATE_KEY else book.format_map[style.format_key].format_str
    return shown_number(cell.value, code or "", from_1904=bool(book.datemode))


def _style(font: Any) -> Style:
    return font.weight >= 700, bool(font.italic)
