"""A catalogue as a spreadsheet, there and back. No cell is ever a formula."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

import polib

from cardwright.authoring.importing.reading.files import open_file, read_bytes
from cardwright.authoring.importing.sheets import ImportRefused, ImportReport
from cardwright.authoring.translating.updating import key_of, set_fuzzy
from cardwright.core.cell_syntax import FORMULA
from cardwright.core.errors import CardwrightError
from cardwright.core.translated_messages import forms_of

_COLUMNS = {"context": 32, "source": 60, "translation": 60, "needs review": 14, "earlier source": 40, "note": 40}
_FORM = re.compile(r"(.*) \[(\d)\]")
"""Each plural form has a row of its own, whose context ends in the form's number."""


def _rows(file: polib.POFile, plural_examples: list[str]) -> Iterator[list[str]]:
    yield list(_COLUMNS)
    for entry in (each for each in file if not each.obsolete):
        context, rest = entry.msgctxt or "", ["yes" * entry.fuzzy, entry.previous_msgid or ""]
        if not entry.msgid_plural:
            yield [context, entry.msgid, entry.msgstr, *rest, entry.comment]
        for form, text in sorted(entry.msgstr_plural.items()):
            numbers = "".join(plural_examples[form : form + 1])
            yield [f"{context} [{form}]", entry.msgid, text, *rest, f"For {numbers}. {entry.comment}".strip()]


def as_csv(file: polib.POFile, plural_examples: list[str]) -> bytes:
    text = io.StringIO()
    rows = _rows(file, plural_examples)
    csv.writer(text).writerows([f"'{cell}" if FORMULA.match(cell) else cell for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(file: polib.POFile, plural_examples: list[str]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Alignment, Font

    book, data = Workbook(), io.BytesIO()
    sheet, wrapped = book.worksheets[0], Alignment(wrap_text=True, vertical="top")
    for number, row in enumerate(_rows(file, plural_examples), 1):
        for column, text in enumerate(row, 1):
            cell = sheet.cell(number, column, ILLEGAL_CHARACTERS_RE.sub("", text))
            cell.data_type, cell.number_format, cell.alignment, cell.font = "s", "@", wrapped, Font(bold=number == 1)
    for letter, width in zip("ABCDEF", _COLUMNS.values(), strict=True):
        sheet.column_dimensions[letter].width = width
    sheet.title, sheet.freeze_panes, sheet.auto_filter.ref = "Translation", "A2", sheet.dimensions
    book.save(data)
    return data.getvalue()


def _table(path: Path) -> list[list[str]]:
    try:
        content = open_file(read_bytes(path), None, ImportReport())
        if not isinstance(content, str):
            return next((grid.cells for grid in content if _has_headers(grid.cells)), [])
        separator = max(",;\t", key=content.partition("\n")[0].count)
        rows = csv.reader(io.StringIO(content), delimiter=separator)
        return [[cell[1:] if cell[:1] == "'" and FORMULA.match(cell) else cell for cell in row] for row in rows]
    except (ImportRefused, csv.Error) as error:
        raise CardwrightError(f"{path} cannot be read: {error}") from None


def _has_headers(rows: list[list[str]]) -> bool:
    return bool(rows) and {"context", "source", "translation"} <= {each.strip().lower() for each in rows[0]}


def take_rows(file: polib.POFile, path: Path) -> int:
    """Copies a spreadsheet's translations into the catalogue, and gives how many differed.

    An empty cell changes nothing. A row whose source has changed since becomes an entry for that old source, and so is
    found to be outdated.
    """
    if not _has_headers(rows := _table(path)):
        remedy = "start from the one that `cardwright translate LANG --to FILE` writes"
        raise CardwrightError(f"{path} lacks the columns `context`, `source` and `translation`; {remedy}")
    headers, changed = [each.strip().lower() for each in rows[0]], 0
    entries = {(key_of(each)[0], each.msgid.strip()): each for each in file}
    for row in (dict(zip(headers, map(str.strip, cells), strict=False)) for cells in rows[1:]):
        if not (text := row.get("translation")) or not (source := row.get("source")):
            continue
        form = _FORM.fullmatch(context := row.get("context", ""))
        if not (entry := entries.get(key := (form[1] if form else context, source))):
            entry = entries[key] = polib.POEntry(msgctxt=key[0] or None, msgid=source, msgid_plural=source * bool(form))
            file.append(entry)
        before = (forms_of(entry), entry.fuzzy)
        is_edited = text != (entry.msgstr_plural.get(int(form[2])) if form else entry.msgstr)
        if form:
            entry.msgstr_plural[int(form[2])] = text
        else:
            entry.msgstr = text
        # Without its column, nothing says that an outdated translation has been looked at.
        set_fuzzy(entry, bool(row.get("needs review", entry.fuzzy)) and not (is_edited and entry.fuzzy))
        changed += before != (forms_of(entry), entry.fuzzy)
        entry.obsolete = False
    return changed
