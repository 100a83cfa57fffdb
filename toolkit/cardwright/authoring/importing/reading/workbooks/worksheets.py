"""What the three kinds of workbook share: a sheet that is filled cell by cell, within the limits."""

import re
import zipfile
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from lxml import etree
from msgspec import structs

from cardwright.authoring.importing import limits
from cardwright.authoring.importing.reading.grids import Grid
from cardwright.authoring.importing.sheets import Look, too_large

Style = tuple[bool, bool]
"""Bold and italic."""
PLAIN: Style = (False, False)


class Worksheets:
    """A few bytes can stand for a million cells, so the limits are checked before room is made for any."""

    def __init__(self) -> None:
        self.grids: list[Grid] = []
        self._width = self._cells_before = self._characters = self._merged = 0

    def start(self, name: str, *, is_hidden: bool) -> Grid:
        self._cells_before += self._width * len(self.grids[-1].cells) if self.grids else 0
        self._width = 0
        self.grids.append(Grid(name, [], is_hidden=is_hidden, is_workbook=True))
        return self.grids[-1]

    def put(self, row: int, column: int, text: str, look: Look | None = None) -> None:
        grid = self.grids[-1]
        if not text and not (look and (look.fault or look.picture)):
            return
        self._width, self._characters = max(self._width, column + 1), self._characters + len(text)
        height = max(len(grid.cells), row + 1)
        for size, most, unit in (
            (height, limits.ROWS, "rows"),
            (self._width, limits.COLUMNS, "columns"),
            (self._cells_before + height * self._width, limits.CELLS, "cells"),
        ):
            if size > most:
                raise too_large("up to its last filled cell, a sheet", most, unit)
        check_unpacked(self._characters)
        grid.cells.extend([] for _ in range(height - len(grid.cells)))
        cells = grid.cells[row]
        cells.extend([""] * (column + 1 - len(cells)))
        cells[column] = text or cells[column]
        if look:
            grid.looks.setdefault(row, {})[column] = look

    def put_picture(self, row: int, column: int, picture: bytes) -> None:
        """One that floats to the right of the table belongs to no row."""
        grid = self.grids[-1]
        if row < len(grid.cells) and column <= self._width:
            look = grid.looks.get(row, {}).get(column, Look())
            self.put(row, column, "", structs.replace(look, picture=look.picture or picture))

    def merge(self, top: int, left: int, bottom: int, right: int) -> None:
        """A cell that is merged down one column counts for each of its rows."""
        grid = self.grids[-1]
        if top >= len(grid.cells) or left >= len(grid.cells[top]) or self._merged > limits.CELLS:
            return
        look = grid.looks.get(top, {}).get(left)
        if right > left:
            self.put(top, left, grid.cells[top][left], structs.replace(look or Look(), is_wide=True))
            return
        for row in range(top + 1, min(bottom + 1, len(grid.cells))):
            self._merged += 1
            if any(grid.cells[row]):
                self.put(row, left, grid.cells[top][left], look)


def check_unpacked(size: int) -> None:
    if size > limits.EXPANDED_BYTES:
        raise too_large("unpacked, the workbook", limits.EXPANDED_BYTES, "bytes")


def styled_text(runs: Iterable[tuple[str, Style]]) -> tuple[str, Look | None]:
    text, styled = [], []
    for (is_bold, is_italic), group in groupby(runs, lambda run: run[1]):
        text.append(part := "".join(each for each, _ in group))
        part = f"<i>{part}</i>" if is_italic and part.strip() else part
        styled.append(f"<b>{part}</b>" if is_bold and part.strip() else part)
    return "".join(text), None if styled == text else Look(styled="".join(styled))


def error_look(error: str) -> Look:
    return Look(fault=f"shows the error `{error}`; correct its formula" if error else "shows an error")


def elements(archive: zipfile.ZipFile, name: str, *tags: str) -> Iterator[Any]:
    """Each is forgotten once the next is asked for, so that a large part needs little memory."""
    if name not in archive.NameToInfo:
        return
    with archive.open(name) as part:
        for _, element in etree.iterparse(part, tag=tags, resolve_entities=False, remove_comments=True):
            yield element
            element.clear()
            while (parent := element.getparent()) is not None and element.getprevious() is not None:
                del parent[0]


def attribute(element: Any, name: str, default: str = "") -> str:
    """By its name alone, since programs differ in their namespaces."""
    return next((value for key, value in element.items() if re.sub(r"^\{.*\}", "", key) == name), default)
