"""Tells the formats apart by their content, since a file's extension is often wrong."""

import re
import sys
from pathlib import Path

from msgspec import structs

from cardwright.authoring.importing import limits
from cardwright.authoring.importing.names import key
from cardwright.authoring.importing.reading import delimited, forms, typed
from cardwright.authoring.importing.reading.grids import Grid, read_grid
from cardwright.authoring.importing.reading.headers import Recogniser, find_header, no_names
from cardwright.authoring.importing.reading.json_cards import read_json
from cardwright.authoring.importing.reading.text import decode
from cardwright.authoring.importing.sheets import ImportRefused, ImportReport, Sheet, too_large
from cardwright.core.errors import UsageError
from cardwright.core.messages import suggest

_JSON = re.compile(r'\s*+(?://.*+\s*+){0,9}(?:\[\s*(?:[{\["\]]|-?\d+\s*[,\]]|null)|\{\s*["}\'])')
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_UNREADABLE = {
    b"{\\rtf": "rich text (RTF); save it as plain text",
    b"%PDF": "a PDF; import the spreadsheet or text that it was made from",
}


def read_bytes(path: Path) -> bytes:
    """`-` is standard input."""
    try:
        with open(sys.stdin.fileno(), "rb", closefd=False) if str(path) == "-" else path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise UsageError(f"{path} cannot be read: {error.strerror}") from None
    if len(data) > limits.FILE_BYTES:
        raise too_large("the file", limits.FILE_BYTES, "bytes")
    return data


def open_file(data: bytes, encoding: str | None, report: ImportReport) -> list[Grid] | str:
    """A workbook's sheets, or any other file's text."""
    for signature, what in _UNREADABLE.items():
        if data.startswith(signature):
            raise ImportRefused(f"this is {what}")
    if data.startswith(_WORKBOOKS):
        from cardwright.authoring.importing.reading.workbooks.opening import open_workbook

        return open_workbook(data)
    return _unfenced(decode(data, encoding, report))


def read_sheets(content: list[Grid] | str, name: str, recognise: Recogniser, report: ImportReport) -> list[Sheet]:
    """`name` is the file's stem, which may be that of a card type."""
    if isinstance(content, str):
        if tables := _text_tables(content, name, recognise, report):
            return tables
        raise no_names(delimited.likely_rows(content), recognise)
    tables, visible = [], [grid for grid in content if not grid.is_hidden]
    for grid in content:
        if grid.is_hidden:
            report.pass_over("hidden sheet", f"`{grid.name}`")
        elif header := find_header(grid.cells, recognise):
            tables.append(read_grid(grid, header[0], report, is_one_of_many=len(visible) > 1))
        else:
            report.note(f"the sheet `{grid.name}` has no column of names, so it was not imported")
    if not tables:
        raise no_names(max((grid.cells for grid in visible), key=len, default=[]), recognise)
    return tables


def chosen_sheets(content: list[Grid] | str, names: list[str]) -> list[Grid] | str:
    """Only the sheets with these names, even if they are hidden."""
    if not names:
        return content
    if isinstance(content, str):
        raise UsageError("--sheet chooses one sheet of a workbook, and this file is not a workbook")
    known = [grid.name for grid in content]
    exact = [grid for grid in content if grid.name in names]
    if not (chosen := exact or [grid for grid in content if key(grid.name) in map(key, names)]):
        raise UsageError(f"the workbook has no sheet `{names[0]}`, which --sheet named; {suggest(names[0], known)}")
    return [structs.replace(grid, is_hidden=False) for grid in chosen]


def _unfenced(text: str) -> str:
    """Text copied from a chat or a web page may come in a code fence. Its lines keep their numbers."""
    first, _, rest = text.rstrip().partition("\n")
    return "\n" + rest.removesuffix("```") if first.startswith("```") and rest.endswith("\n```") else text


def _text_tables(text: str, name: str, recognise: Recogniser, report: ImportReport) -> list[Sheet]:
    if _JSON.match(text):
        return read_json(text, name, recognise, report)
    if any(recognise(label) == "name" for label in forms.HEADING.findall(text[:100_000])):
        return [forms.read_form(text, recognise, report)]
    if separator := delimited.separator_of(text, recognise):
        table = delimited.read_delimited(text, separator, name, recognise, report)
        return [table] if table else []
    if typed.looks_typed(text):
        return [typed.read_typed(text, recognise, report)]
    first = forms.HEADING.match(text.lstrip())
    return [forms.read_form(text, recognise, report)] if first else []
