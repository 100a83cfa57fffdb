"""Reads an XLSX workbook in one pass over each sheet."""

import re
import zipfile
from typing import Any

from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.cell import column_index_from_string, range_boundaries

from cardwright.authoring.importing import limits
from cardwright.authoring.importing.reading.workbooks.number_formats import SHORT_DATE, shown_number
from cardwright.authoring.importing.reading.workbooks.worksheets import (
    PLAIN,
    Style,
    Worksheets,
    attribute,
    elements,
    error_look,
    styled_text,
)
from cardwright.authoring.importing.reading.workbooks.xlsx_parts import Parts
from cardwright.authoring.importing.sheets import ImportRefused, Look

_YES = ("1", "true")
_UNSAVED = Look(fault="has a formula with no saved result; open the file in a spreadsheet program and save it again")
# The numbers from 27 to 36 and from 50 to 58 are East Asian dates.
_FORMATS = dict(BUILTIN_FORMATS) | dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), SHORT_DATE)
_Runs = list[tuple[str, Style | None]]
"""A run with no style of its own has that of its cell."""


def read_xlsx(archive: zipfile.ZipFile, sheets: Worksheets) -> None:
    parts = Parts(archive)
    if not (book := parts.linked("", "officeDocument")).endswith(".xml") or book.startswith(("word/", "ppt/")):
        raise ImportRefused("this archive is not a workbook; import an XLSX or ODS file, or save the sheet as CSV")
    reader, links, done = _SheetReader(parts, book, sheets), parts.links(book), set()
    for sheet in elements(archive, book, "{*}sheet"):
        kind, part = links[attribute(sheet, "id")]
        if kind == "worksheet" and part not in done:
            done.add(part)
            sheets.start(sheet.get("name", ""), is_hidden=sheet.get("state", "visible") != "visible")
            reader.read(part)


class _SheetReader:
    def __init__(self, parts: Parts, book: str, sheets: Worksheets) -> None:
        self._parts, self._sheets, archive = parts, sheets, parts.archive
        self._from_1904 = any(each.get("date1904") in _YES for each in elements(archive, book, "{*}workbookPr"))
        self._texts = [_runs(each) for each in elements(archive, parts.linked(book, "sharedStrings"), "{*}si")]
        self._pictures = parts.pictures_in_cells()
        self._styles: list[tuple[str, Style]] = []
        formats, fonts = dict(_FORMATS), list[Style]()
        for listing in elements(archive, parts.linked(book, "styles"), "{*}numFmts", "{*}fonts", "{*}cellXfs"):
            formats |= {int(each.get("numFmtId")): each.get("formatCode") for each in listing.iterfind("{*}numFmt")}
            fonts += map(_style, listing.iterfind("{*}font"))
            for each in listing.iterfind("{*}xf"):
                font = int(each.get("fontId", 0))
                code = formats.get(int(each.get("numFmtId", 0)), "")
                self._styles.append((code, fonts[font] if font < len(fonts) else PLAIN))

    def read(self, part: str) -> None:
        grid, row = self._sheets.grids[-1], -1
        for element in elements(self._parts.archive, part, "{*}row", "{*}col", "{*}mergeCell"):
            if element.tag.endswith("row"):
                row = int(element.get("r", row + 2)) - 1
                self._row(element, row)
                if element.get("hidden") in _YES:
                    grid.hidden_rows.add(row)
            elif element.tag.endswith("mergeCell"):
                left, top, right, bottom = ((each or 1) - 1 for each in range_boundaries(element.get("ref")))
                self._sheets.merge(top, left, bottom, right)
            elif element.get("hidden") in _YES:
                grid.hidden_columns.update(
                    range(int(element.get("min")) - 1, min(int(element.get("max")), limits.COLUMNS))
                )
        for place in self._parts.pictures_over_cells(part):
            self._sheets.put_picture(*place)

    def _row(self, cells: Any, row: int) -> None:
        column = -1
        for cell in cells.iterfind("{*}c"):
            letters = cell.get("r", "").rstrip("0123456789")
            column = column_index_from_string(letters) - 1 if letters else column + 1
            if len(cell):
                self._sheets.put(row, column, *self._cell(cell))

    def _cell(self, cell: Any) -> tuple[str, Look | None]:
        kind, value, index = cell.get("t", "n"), cell.findtext("{*}v"), int(cell.get("s", 0))
        code, style = self._styles[index] if index < len(self._styles) else ("", PLAIN)
        if picture := self._pictures.get(cell.get("vm")):
            return "", Look(picture=picture)
        if kind == "inlineStr" or (kind in ("s", "str") and value):
            inline = cell.find("{*}is")
            runs = (
                self._texts[int(value)] if kind == "s" else [(value or "", None)] if inline is None else _runs(inline)
            )
            return styled_text((text, own or style) for text, own in runs)
        if not value:
            return "", _UNSAVED if kind != "str" and cell.find("{*}f") is not None else None
        if kind == "e":
            return "", error_look(value)
        if kind == "d":
            return value[:10], Look(value=value[:10], date="whole")
        if kind == "b":
            return str(value in _YES).lower(), None
        return shown_number(float(value), code, from_1904=self._from_1904)


def _runs(text: Any) -> _Runs:
    """`_x000D_` is the format's own way to write a character."""
    runs: _Runs = []
    for each in (text, *text.iterfind("{*}r")):
        words = re.sub(r"_x([0-9A-Fa-f]{4})_", lambda code: chr(int(code[1], 16)), each.findtext("{*}t") or "")
        font = each.find("{*}rPr")
        runs += [(words, None if font is None else _style(font))] if words else []
    return runs


def _style(font: Any) -> Style:
    bold, italic = (font.find(tag) for tag in ("{*}b", "{*}i"))
    return bold is not None and bold.get("val", "1") in _YES, italic is not None and italic.get("val", "1") in _YES
