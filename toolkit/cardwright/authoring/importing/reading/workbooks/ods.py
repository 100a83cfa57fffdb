"""Reads an ODS workbook, which stores each cell's text as it is shown."""

import re
import zipfile
from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec import structs

from cardwright.authoring.importing import limits
from cardwright.authoring.importing.reading.workbooks.worksheets import (
    PLAIN,
    Style,
    Worksheets,
    attribute,
    elements,
    error_look,
    styled_text,
)
from cardwright.authoring.importing.sheets import Look, too_large

_HIDDEN = ("collapse", "filter")


class OdsReader:
    def __init__(self, archive: zipfile.ZipFile, sheets: Worksheets) -> None:
        self._archive, self._sheets, self._read = archive, sheets, cache(archive.read)
        self._styles: dict[str, tuple[str, str]] = {}
        """The weight and slant of each style; empty where it does not say."""
        self._hidden_styles: set[str] = set()
        self._column_styles: list[str] = []
        self._merges: list[tuple[int, int, int, int]] = []

    def read(self) -> None:
        table, row = None, 0
        for element in elements(self._archive, "content.xml", "{*}style", "{*}table-column", "{*}table-row"):
            if element.tag.endswith("}style"):
                self._learn_style(element)
                continue
            if (owner := next(element.iterancestors("{*}table"))) is not table:
                self._merge()
                table, row, self._column_styles = owner, 0, []
                is_hidden = attribute(owner, "style-name") in self._hidden_styles
                self._sheets.start(attribute(owner, "name"), is_hidden=is_hidden)
            grid, is_hidden = self._sheets.grids[-1], attribute(element, "visibility") in _HIDDEN
            if element.tag.endswith("}table-column"):
                first = len(self._column_styles)
                columns = range(first, min(first + _number(element, "number-columns-repeated"), limits.COLUMNS))
                self._column_styles += [attribute(element, "default-cell-style-name")] * len(columns)
                grid.hidden_columns.update(columns if is_hidden else ())
            else:
                rows = range(row, row := row + _number(element, "number-rows-repeated"))
                if self._row(element, rows) and is_hidden:
                    grid.hidden_rows.update(rows)
        self._merge()

    def _merge(self) -> None:
        while self._merges:
            self._sheets.merge(*self._merges.pop())

    def _learn_style(self, style: Any) -> None:
        for each in style.iterfind("{*}text-properties"):
            self._styles[attribute(style, "name")] = (attribute(each, "font-weight"), attribute(each, "font-style"))
        if any(attribute(each, "display") == "false" for each in style.iterfind("{*}table-properties")):
            self._hidden_styles.add(attribute(style, "name"))

    def _row(self, cells: Any, rows: range) -> bool:
        """Whether it holds anything."""
        end, is_filled = 0, False
        for cell in cells:
            columns = range(end, end := end + _number(cell, "number-columns-repeated"))
            if not (len(cell) or any("value" in name for name in cell.attrib)) or "covered" in cell.tag:
                continue
            text, look = self._cell(cell, "".join(self._column_styles[columns.start : columns.start + 1]))
            if not (text or look):
                continue
            is_filled = True
            for row, column in ((row, column) for row in rows for column in columns):
                self._sheets.put(row, column, text, look)
            down, across = (_number(cell, f"number-{each}-spanned") - 1 for each in ("rows", "columns"))
            if down or across:
                self._merges.append((rows.start, columns.start, rows.start + down, columns.start + across))
        return is_filled

    def _cell(self, cell: Any, column_style: str) -> tuple[str, Look | None]:
        style = self._style(attribute(cell, "style-name", column_style), PLAIN)
        lines = [run for line in cell.iterfind("{*}p") for run in (("\n", style), *self._runs(line, style))]
        text, look = styled_text(lines[1:])
        if any(name.endswith("}value-type") and kind == "error" for name, kind in cell.items()):
            return "", error_look(text)
        if day := attribute(cell, "date-value")[:10]:
            is_whole = not text or len(re.findall(r"\d+|[^\W\d]+", text)) > 2
            text, look = text or day, Look(value=day, date="whole" if is_whole else "part")
        elif truth := attribute(cell, "boolean-value"):
            text, look = truth, None
        elif number := attribute(cell, "value"):
            text, look = text or number, Look(value=number) if text not in (number, "") else None
        for name in (attribute(image, "href") for image in cell.iterfind("{*}frame/{*}image")):
            if name in self._archive.NameToInfo:
                return text, structs.replace(look or Look(), picture=self._read(name))
        return text, look if text else None

    def _style(self, name: str, outer: Style) -> Style:
        weight, slant = self._styles.get(name, ("", ""))
        return weight in ("bold", "700") if weight else outer[0], slant != "normal" if slant else outer[1]

    def _runs(self, element: Any, style: Style) -> Iterator[tuple[str, Style]]:
        yield element.text or "", style
        for child in element:
            tag = str(child.tag).rpartition("}")[2]
            if tag == "s":
                if (spaces := _number(child, "c")) > limits.CELL_CHARACTERS:
                    raise too_large("a cell", limits.CELL_CHARACTERS, "characters")
                yield " " * min(spaces, 100), style
            elif tag in ("tab", "line-break"):
                yield "\t" if tag == "tab" else "\n", style
            else:
                yield from self._runs(child, self._style(attribute(child, "style-name"), style))
            yield child.tail or "", style


def _number(element: Any, name: str) -> int:
    return max(1, int(attribute(element, name, "1")))
