"""Reads CSV and its kin, whatever the separator."""

import csv
import io
import re
from contextlib import suppress
from itertools import islice
from typing import Literal

from cardwright.authoring.importing import limits
from cardwright.authoring.importing.reading.grids import Grid, read_grid, row_place
from cardwright.authoring.importing.reading.headers import HEADER_SEARCH, Recogniser, filled, find_header
from cardwright.authoring.importing.sheets import ImportRefused, ImportReport, Sheet, too_large
from cardwright.core.cell_syntax import FORMULA

_SEPARATORS = ",\t;|"
_DECLARED = re.compile(r'"?sep=([^\w"\n])"?[^\w\n]*\n', re.IGNORECASE)
_SAMPLE = 200_000


def separator_of(text: str, recognise: Recogniser) -> str | None:
    """The separator that gives the best header; None if none gives one."""
    if declared := _DECLARED.match(text):
        return declared[1]
    scores = {}
    for separator in _SEPARATORS:
        grid = _sample(text, separator)
        if header := find_header(grid, recognise):
            scores[separator] = (header[1], len(grid[header[0]]))
    return max(scores, key=scores.__getitem__, default=None)


def likely_rows(text: str) -> list[list[str]]:
    """The first rows, by the separator that splits the most of them."""
    samples = (_sample(text, separator) for separator in _SEPARATORS)
    return max(samples, key=lambda rows: (sum(filled(row) > 1 for row in rows), sum(map(filled, rows))))


def _sample(text: str, separator: str) -> list[list[str]]:
    grid: list[list[str]] = []
    with suppress(csv.Error):
        lines = io.StringIO(text[:_SAMPLE])
        grid += islice(csv.reader(lines, delimiter=separator, skipinitialspace=True), 5 * HEADER_SEARCH)
    return grid


def read_delimited(text: str, separator: str, name: str, recognise: Recogniser, report: ImportReport) -> Sheet | None:
    if declared := _DECLARED.match(text):
        text = "\n" + text[declared.end() :]
    if text.count(separator) > 2 * limits.CELLS:
        raise too_large("the sheet", limits.CELLS, "cells")
    try:
        grid, lines = _parse(text, separator, quoted=True)
    except ImportRefused:
        # Many programs write tab-separated text with no quoting, so that a cell may begin with speech.
        grid, lines = _parse(text, separator, quoted=False) if separator == "\t" else ([], [])
        if len({len(cells) for cells in grid if len(cells) > 1}) != 1 or _has_loose_lines(grid):
            raise
        report.note("the quotation marks do not enclose whole cells, so they were kept as text")
    grid = [[cell[1:] if cell[:1] == "'" and FORMULA.match(cell) else cell for cell in cells] for cells in grid]
    header = find_header(grid, recognise)
    return header and read_grid(Grid(name, grid, lines), header[0], report)


def _has_loose_lines(grid: list[list[str]]) -> bool:
    first = next(index for index, cells in enumerate(grid) if len(cells) > 1)
    return any(len(cells) == 1 for cells in grid[first:])


def _parse(text: str, separator: str, *, quoted: bool) -> tuple[list[list[str]], list[int]]:
    """The rows, and the line on which each starts."""
    if quoted:
        # Spaces after a closing quote are no reason to refuse a file.
        cell = re.compile(rf'((?<![^\n{re.escape(separator)}]) *+"(?:[^"]++|"")*+(?:"|\Z)) *+')
        text = cell.sub(r"\1", text) if '" ' in text else text
    quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    reader = csv.reader(io.StringIO(text), delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True)
    grid, lines = list[list[str]](), [1]
    try:
        for cells in reader:
            grid.append(cells)
            lines.append(reader.line_num + 1)
            if len(grid) > limits.ROWS:
                raise too_large("the sheet", limits.ROWS, "rows")
    except csv.Error as error:
        place = row_place(len(grid), lines[-1])
        if "field limit" in str(error):
            raise too_large("a cell, or an unclosed quotation,", limits.CELL_CHARACTERS, "characters", place) from None
        raise ImportRefused(
            f"{place}: a quotation mark opens a cell and does not close it; "
            'put quotes around the whole cell, and type each one inside it twice: "He said ""run""."'
        ) from None
    return grid, lines
