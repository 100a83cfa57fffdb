"""Looks through an XLSX or ODS file before it is loaded, since loading makes room for every cell that it implies."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

from lxml import etree

from cardwright.authoring.importing import limits
from cardwright.authoring.importing.sheets import ImportRefused, too_large

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_ADDRESS = re.compile(r"([A-Za-z]+)(\d+)")
_MOST_PARTS = 10_000
_ERROR = "this cell shows the error `{}`; correct its formula"


Fault = tuple[int, str, str]
"""A cell that would be read as empty although it is not: its sheet's number, its address and what is wrong."""


def inspect_workbook(data: bytes) -> list[Fault]:
    """Raises ImportRefused past a limit."""
    faults: list[Fault] = []
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if len(parts) > _MOST_PARTS:
            raise too_large("the workbook", _MOST_PARTS, "parts")
        _check_expansion(sum(part.file_size for part in parts))
        names = archive.namelist()
        if "content.xml" in names:
            return _inspect_ods(archive)
        sheets = [name for name in names if re.search(r"(?i)worksheets/[^/]+$", name)]
        if not sheets:
            raise ImportRefused("this archive is not a workbook; import an XLSX or ODS file, or save the sheet as CSV")
        strings = (name for name in names if name.lower().endswith("sharedstrings.xml"))
        lengths = [len("".join(each.itertext())) for name in strings for each in _elements(archive, name, "{*}si")]
        characters = 0
        for number, name in enumerate(sorted(sheets, key=lambda name: (len(name), name)), 1):
            _check_expansion(characters := characters + _inspect_sheet(archive, name, number, lengths, faults))
        return faults


def _elements(archive: zipfile.ZipFile, name: str, tag: str) -> Iterator[Any]:
    with archive.open(name) as part:
        for _, element in etree.iterparse(part, tag=tag, resolve_entities=False):
            yield element
            element.clear()
            while (parent := element.getparent()) is not None and element.getprevious() is not None:
                del parent[0]


def _inspect_sheet(archive: zipfile.ZipFile, name: str, number: int, lengths: list[int], faults: list[Fault]) -> int:
    """The characters of the shared texts that its cells repeat."""
    characters = rows = columns = 0
    for position, row in enumerate(_elements(archive, name, "{*}row"), 1):
        for index, cell in enumerate(row, 1):
            if not len(cell):
                continue
            address, value = cell.get("r", ""), cell.findtext("{*}v")
            if found := _ADDRESS.fullmatch(address):
                index = sum((ord(letter) - 64) * 26**at for at, letter in enumerate(found[1].upper()[:9][::-1]))
            rows, columns = max(rows, int(found[2] if found else row.get("r", position))), max(columns, index)
            if cell.get("t") == "s" and value:
                characters += lengths[int(value)]
            elif cell.get("t") == "e":
                faults.append((number, f"cell {address}", _ERROR.format(value)))
            elif not value and cell.get("t") != "str" and cell.find("{*}f") is not None:
                message = "this formula has no saved result; open the file in a spreadsheet program and save it again"
                faults.append((number, f"cell {address}", message))
        _check_extent(rows, columns)
    return characters


def _inspect_ods(archive: zipfile.ZipFile) -> list[Fault]:
    """One element can stand for a million equal rows. Empty ones count only if something follows them."""
    sheet, number, above, columns, characters, faults = None, 0, 0, 0, 0, list[Fault]()
    for row in _elements(archive, "content.xml", f"{_TABLE}table-row"):
        if (table := next(row.iterancestors(f"{_TABLE}table"), None)) is not sheet:
            sheet, number, above, columns = table, number + 1, 0, 0
        repeats, left, is_filled = abs(int(row.get(f"{_TABLE}number-rows-repeated", 1))), 0, False
        above += repeats
        for cell in row:
            left += (copies := abs(int(cell.get(f"{_TABLE}number-columns-repeated", 1))))
            if len(cell) or any("value" in name for name in cell.attrib):
                spaces = sum(abs(int(each.get(f"{_TEXT}c", 1))) for each in cell.iter(f"{_TEXT}s"))
                characters += (len("".join(cell.itertext())) + spaces) * copies * repeats
                columns, is_filled = max(columns, left), True
            if any(name.endswith("}value-type") and kind == "error" for name, kind in cell.items()):
                faults.append((number, f"row {above}", _ERROR.format("".join(cell.itertext()))))
        if is_filled:
            _check_extent(above, columns)
            _check_expansion(characters)
    return faults


def _check_expansion(size: int) -> None:
    if size > limits.EXPANDED_BYTES:
        raise too_large("unpacked, the workbook", limits.EXPANDED_BYTES, "bytes")


def _check_extent(rows: int, columns: int) -> None:
    for size, most, unit in ((rows, limits.ROWS, "rows"), (columns, limits.COLUMNS, "columns")):
        if size > most:
            raise too_large("up to its last filled cell, a sheet", most, unit)
    if rows * columns > limits.CELLS:
        raise too_large("up to its last filled cell, a sheet", limits.CELLS, "cells")
