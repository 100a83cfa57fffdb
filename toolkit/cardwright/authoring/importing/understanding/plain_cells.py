"""Tidies what a cell picked up on its way from another program or another country's number format."""

import re

from cardwright.authoring.importing.sheets import ImportReport, Row
from cardwright.authoring.importing.understanding.html_tags import has_tags, without_entities, without_tags
from cardwright.compiler.model.source import KeyPath

_SPACE_BETWEEN_WORDS = re.compile(r"(?<=[^\W\d])[\xa0\t](?=[^\W\d])")
_DECIMAL_COMMA = re.compile(r"[-+]?\d+,\d\d?")
_DECIMAL_POINT = re.compile(r"[-+]?\d+\.\d\d?")
_THOUSANDS_POINTS = re.compile(r"[-+]?[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?")
_THREE_DECIMALS = re.compile(r"[-+]?\d+,\d{3}")


def tidy_cells(rows: list[Row], paths: dict[str, KeyPath], report: ImportReport) -> None:
    """Changes the rows' cells."""
    texts = [(row, header, cell) for row in rows for header, cell in row.cells.items() if isinstance(cell, str)]
    has_commas = any(_DECIMAL_COMMA.fullmatch(cell) for *_, cell in texts)
    has_commas = has_commas and not any(_DECIMAL_POINT.fullmatch(cell) for *_, cell in texts)
    with_whole_numbers = {header for _, header, cell in texts if cell.isdecimal()}
    for row, header, cell in (each for each in texts if each[1] in paths):
        if paths[header] in (("name",), ("type",)):
            cell = _as_label(cell)
        elif paths[header] in (("id",), ("number",)) or header in row.looks:
            pass
        elif has_commas and (_THOUSANDS_POINTS.fullmatch(cell) or _THREE_DECIMALS.fullmatch(cell)):
            cell = cell.replace(".", "").replace(",", ".")
        elif (
            _THOUSANDS_POINTS.fullmatch(cell)
            and cell.endswith("0")
            and header in with_whole_numbers
            and "," not in cell
        ):
            choices = f"`{cell.replace('.', '')}` or `{cell.rstrip('0').rstrip('.')}`"
            report.problem(f"`{cell}` in `{header}` may be in thousands or have decimals; type {choices}", row.place)
        row.cells[header] = cell if cell.isascii() and "\t" not in cell else _SPACE_BETWEEN_WORDS.sub(" ", cell)


def _as_label(text: str) -> str:
    """A name has no markup."""
    if has_tags(text):
        text = without_tags(re.sub(r"(?i)</?(?:b|i|em|strong|cite|h\d)>", "", text), lambda _: None)
    return re.sub(r"^\*\*([^*]+)\*\*$", r"\1", without_entities(text).strip())
