"""Tells the formats apart by their content, since a file's extension is often wrong."""

import re
import sys
from pathlib import Path

from cardwright.authoring.importing import limits
from cardwright.authoring.importing.reading import delimited, forms, typed
from cardwright.authoring.importing.reading.grids import Recogniser
from cardwright.authoring.importing.reading.json_cards import read_json
from cardwright.authoring.importing.reading.text import decode
from cardwright.authoring.importing.sheets import ImportRefused, ImportReport, Sheet, too_large
from cardwright.compiler.sources.builtin_schemas import builtin_schema
from cardwright.core.errors import UsageError
from cardwright.core.messages import listed

_JSON = re.compile(r'\s*+(?://.*+\s*+){0,9}(?:\[\s*(?:[{\["\]]|-?\d+\s*[,\]]|null)|\{\s*["}\'])')
_UNREADABLE = {
    b"\xd0\xcf\x11\xe0": "an old Office file, or one with a password; save it as XLSX or CSV, with no password",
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


def read_tables(
    data: bytes, name: str, encoding: str | None, recognise: Recogniser, report: ImportReport
) -> list[Sheet]:
    """`name` is the file's stem, which may be that of a card type."""
    for signature, what in _UNREADABLE.items():
        if data.startswith(signature):
            raise ImportRefused(f"this is {what}")
    if data.startswith(b"PK\x03\x04"):
        from cardwright.authoring.importing.reading.workbooks import read_workbook

        tables, headers = read_workbook(data, recognise, report)
    else:
        text = _unfenced(decode(data, encoding, report))
        tables = _text_tables(text, name, recognise, report)
        headers = [] if tables else delimited.guess_headers(text)
    if not tables:
        raise no_names(headers, recognise)
    return tables


def _unfenced(text: str) -> str:
    """Text copied from a chat or a web page may come in a code fence. Its lines keep their numbers."""
    first, _, rest = text.rstrip().partition("\n")
    return "\n" + rest.removesuffix("```") if first.startswith("```") and rest.endswith("\n```") else text


def no_names(headers: list[str], recognise: Recogniser) -> ImportRefused:
    if not headers:
        return ImportRefused(
            "this file is empty, or starts with no header; check that it is the right one, and was saved"
        )
    likely = min(headers, key=lambda header: recognise(header) in ("id", "set", *builtin_schema("card")))
    return ImportRefused(
        f"no column holds the cards' names; the header seems to be {listed(headers, 'and')}. "
        f'Call one of them `name`, or choose it with `--map "name={likely}"`'
    )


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
