"""A pack's cards as a CSV file or an XLSX workbook, to edit and import again. No cell is ever a formula."""

import csv
import datetime
import io
import re
import zipfile
from pathlib import Path
from typing import TYPE_CHECKING

from cardwright.core.cell_syntax import FORMULA, STAMP
from cardwright.core.output_files import write
from cardwright.outputs.exports.spreadsheet_rows import Row, Value, headers_of, rows_of
from cardwright.pack.contents import Pack

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet


_EPOCH = datetime.datetime(1980, 1, 1)
_NARROWEST, _WIDEST, _LINE_HEIGHT, _TALLEST = 8, 55, 15, 409


def write_csv(pack: Pack, folder: Path) -> Path:
    """Writes `<game>.csv`. Its byte order mark tells Excel that it is UTF-8."""
    rows = [row for _, row in rows_of(pack)]
    headers, text = headers_of(pack, rows), io.StringIO()
    csv.writer(text).writerows([headers, *([_inert(row.get(header, "")) for header in headers] for row in rows)])
    write(path := folder / f"{pack.meta.stem}.csv", "\ufeff" + text.getvalue())
    return path


def write_xlsx(pack: Pack, folder: Path) -> Path:
    """Writes `<game>.xlsx`, with a sheet for each type."""
    from openpyxl import Workbook
    from openpyxl.writer.excel import ExcelWriter

    book, rows = Workbook(), rows_of(pack)
    book.remove(book.worksheets[0])
    for card_type in pack.contents.types:
        own = [row for type_id, row in rows if type_id == card_type.id]
        # Excel allows 31 characters, and openpyxl adds a figure to a repeated title.
        title = re.sub(r"[\\/*?:\[\]'\x00-\x1f]", " ", card_type.name).strip()[:28] or card_type.id[:28]
        _fill(book.create_sheet(title), headers_of(pack, own, card_type.id), own)
    book.properties.creator, book.properties.created, book.properties.modified = "Cardwright", _EPOCH, _EPOCH
    dated, undated = io.BytesIO(), io.BytesIO()
    ExcelWriter(book, zipfile.ZipFile(dated, "w")).save()
    with zipfile.ZipFile(dated) as parts, zipfile.ZipFile(undated, "w") as archive:
        for name in parts.namelist():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 0
            archive.writestr(entry, parts.read(name), zipfile.ZIP_DEFLATED)
    write(path := folder / f"{pack.meta.stem}.xlsx", undated.getvalue())
    return path


def _inert(value: Value) -> Value:
    return f"'{value}" if isinstance(value, str) and FORMULA.match(value) else value


def _fill(sheet: "Worksheet", headers: list[str], rows: list[Row]) -> None:
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

    wrapped, lines = Alignment(wrap_text=True, vertical="top"), [1] * len(rows)
    for column, header in enumerate(headers, 1):
        title = sheet.cell(1, column, header)
        title.font, title.fill = Font(bold=True, color="FFFFFF"), PatternFill("solid", fgColor="34495E")
        width = min(_WIDEST, max(_NARROWEST, len(header) + 4, *(len(str(row.get(header, ""))) + 2 for row in rows)))
        sheet.column_dimensions[get_column_letter(column)].width = width
        sheet.column_dimensions[get_column_letter(column)].hidden = header == STAMP
        for index, value in ((index, row[header]) for index, row in enumerate(rows) if header in row):
            cell = sheet.cell(index + 2, column)
            cell.alignment = wrapped
            if isinstance(value, str):
                # The format's own escape is `_x000D_`. As text, `096` and `1/2` survive being edited.
                cell.value = re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", value)
                cell.data_type, cell.number_format, cell.quotePrefix = "s", "@", bool(FORMULA.match(value))
                needed = sum(len(line) // width + 1 for line in value.split("\n"))
                lines[index] = max(lines[index], 1 if header == STAMP else needed)
            else:
                cell.value = value
    for index, needed in enumerate(lines):
        sheet.row_dimensions[index + 2].height = min(_TALLEST, needed * _LINE_HEIGHT)
    sheet.freeze_panes, sheet.auto_filter.ref = "D2", sheet.dimensions
