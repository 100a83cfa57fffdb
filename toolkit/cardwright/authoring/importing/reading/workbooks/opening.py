"""Tells the kinds of workbook apart, and gives each one's sheets as grids."""

import io
import zipfile

from cardwright.authoring.importing.reading.grids import Grid
from cardwright.authoring.importing.reading.workbooks.ods import OdsReader
from cardwright.authoring.importing.reading.workbooks.worksheets import Worksheets, check_unpacked
from cardwright.authoring.importing.reading.workbooks.xls import read_xls
from cardwright.authoring.importing.reading.workbooks.xlsx import read_xlsx
from cardwright.authoring.importing.sheets import ImportRefused, too_large

_MOST_PARTS = 10_000


def open_workbook(data: bytes) -> list[Grid]:
    sheets = Worksheets()
    try:
        if data.startswith(b"PK"):
            _read_archive(data, sheets)
        else:
            read_xls(data, sheets)
    except ImportRefused:
        raise
    except Exception:  # Damage comes as a dozen kinds of error.
        raise ImportRefused("this workbook is damaged; open it in a spreadsheet program and save it again") from None
    return [grid for grid in sheets.grids if grid.cells]


def _read_archive(data: bytes, sheets: Worksheets) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if len(parts := archive.infolist()) > _MOST_PARTS:
            raise too_large("the workbook", _MOST_PARTS, "parts")
        check_unpacked(sum(part.file_size for part in parts))
        if "content.xml" in archive.NameToInfo:
            OdsReader(archive, sheets).read()
        else:
            read_xlsx(archive, sheets)
