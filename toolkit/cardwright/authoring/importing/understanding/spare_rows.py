"""Leaves out the rows that hold no card: banners over a group, and spare rows that formulas or check boxes fill."""

import re

from cardwright.authoring.importing.names import key
from cardwright.authoring.importing.reading.grids import TOTALS
from cardwright.authoring.importing.sheets import ImportReport, Row, Sheet
from cardwright.compiler.model.source import KeyPath

_NOTHING = re.compile(r"(?i)false|falsch|faux|falso|onwaar|fałsz|ложь|no|☐|[-–—]|n/a|[$€£]? ?[-+]?0[.,:0]* ?[%€]?")
_DECORATED = re.compile(r"(?:[-=*#~_/>—–]{2,}|[#—–■▼►]).*|\[.*\]|.*:|.*[-=*]{2,}", re.DOTALL)
_NUMBER = re.compile(r"[-+]?[\d.,]+%?")


def rows_of_cards(table: Sheet, paths: dict[str, KeyPath], report: ImportReport) -> list[Row]:
    name = next((header for header, path in paths.items() if path == ("name",)), None)
    if table.kind != "sheet" or name is None:
        return list(table.rows)
    shown = [header for header in table.headers if header not in table.hidden_columns]
    serials = {header for header, path in paths.items() if path in (("id",), ("number",))}
    full = [row for row in table.rows if len(row.cells) > 1 and name in row.cells]
    # A name alone in its row is a heading only if it stands out from the names of the cards.
    are_capitals = 2 * sum(str(row.cells[name]).isupper() for row in full) >= len(full)
    are_bold = 2 * sum(_is_bold(row, name) for row in full) >= len(full)
    rows = []
    for row in table.rows:
        said = {
            header: str(cell)
            for header, cell in row.cells.items()
            if header in shown and not _NOTHING.fullmatch(str(cell))
            if not (header in serials and name not in row.cells and re.fullmatch(r"\D{0,5}\d+", str(cell)))
        }
        header, text = next(iter(said.items()), ("", ""))
        words = [key(each) for each in said.values() if not _NUMBER.fullmatch(each)]
        is_alone = len(said) == 1 and len(shown) > 1 and header not in serials
        if not (said or _is_card_of_few_words(row, name, len(shown))) or (
            name not in row.cells and not said.keys() & paths
        ):
            report.pass_over("spare row", row.place)
        elif len(said) > len(words) == 1 and words[0] in TOTALS and (name not in said or "total" in words[0]):
            report.pass_over("totals row", row.place)
        elif is_alone and (
            (header in row.looks and row.looks[header].is_wide)
            or (full and _DECORATED.fullmatch(text))
            or (header == shown[0] != name and not text.endswith(".") and not _NUMBER.fullmatch(text))
            or (header == name and _is_bold(row, name) and not are_bold)
            or (header == name and text.isupper() and len(text) > 3 and not are_capitals and not re.search(r"\d", text))
        ):
            report.pass_over("banner row", row.place)
        else:
            rows.append(row)
    return rows


def _is_card_of_few_words(row: Row, name: str, columns: int) -> bool:
    """A card may be called `0` or `No`, but a formula that copies an empty name shows 0 in every column."""
    text = str(row.cells.get(name, ""))
    return bool(text) and (columns == 1 or text.lower() in ("no", "false") or len(row.cells) == 1)


def _is_bold(row: Row, header: str) -> bool:
    return header in row.looks and row.looks[header].styled.startswith("<b>")
