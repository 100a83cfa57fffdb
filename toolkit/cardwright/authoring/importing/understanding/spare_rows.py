"""Leaves out the rows that hold no card: banners over a group, and spare rows that formulas or check boxes fill."""

import re
from itertools import pairwise

from cardwright.authoring.importing.names import key
from cardwright.authoring.importing.reading.grids import TOTALS
from cardwright.authoring.importing.sheets import ImportReport, Row, Sheet
from cardwright.compiler.model.source import KeyPath
from cardwright.core.plurals import singular

_NOTHING = re.compile(r"(?i)false|falsch|faux|falso|onwaar|fałsz|ложь|no|☐|[-–—]|n/a|[$€£]? ?[-+]?0[.,:0]* ?[%€]?")
_DECORATED = re.compile(r"(?:[-=*#~_/>—–]{2,}|[#—–■▼►]).*|\[.*\]|.*:|.*[-=*]{2,}", re.DOTALL)
_NUMBER = re.compile(r"[-+]?[\d.,]+%?")


def rows_of_cards(table: Sheet, paths: dict[str, KeyPath], report: ImportReport) -> list[Row]:
    name = next((header for header, path in paths.items() if path == ("name",)), None)
    if table.kind != "sheet" or name is None:
        return list(table.rows)
    shown = [header for header in table.headers if header not in table.hidden_columns]
    serials = {header for header, path in paths.items() if path in (("id",), ("number",))}
    banners, rows = _Banners(table, paths, name, shown), []
    for row in table.rows:
        said = {
            header: str(cell)
            for header, cell in row.cells.items()
            if header in shown and not _NOTHING.fullmatch(str(cell))
            if not (header in serials and name not in row.cells and re.fullmatch(r"\D{0,5}\d+", str(cell)))
        }
        words = [key(each) for each in said.values() if not _NUMBER.fullmatch(each)]
        is_spare = not said.keys() & paths and not _is_card_of_few_words(row, name, len(shown))
        if len(said) == 1 and len(shown) > 1 and not table.is_export and banners.is_one(row, *said):
            report.pass_over("banner row", row.place)
        elif is_spare:
            report.pass_over("spare row", row.place)
        elif len(said) > len(words) == 1 and words[0] in TOTALS and (name not in said or "total" in words[0]):
            report.pass_over("totals row", row.place)
        else:
            rows.append(row)
            if list(row.cells) == [name] and banners.are_others_full:
                report.note(
                    "this has only a name, and was imported as a card; if it is a heading, merge its cells", row.place
                )
    return rows


class _Banners:
    """A cell alone in its row is a heading if it stands out from the names of the cards."""

    def __init__(self, table: Sheet, paths: dict[str, KeyPath], name: str, shown: list[str]) -> None:
        self._name, self._first, self._paths = name, shown[0] if shown else "", paths
        self._cards = cards = [row for row in table.rows if len(row.cells) > 1 and name in row.cells]
        self._are_capitals = 2 * sum(str(row.cells[name]).isupper() for row in cards) >= len(cards)
        self._are_bold = 2 * sum(_is_bold(row, name) for row in cards) >= len(cards)
        self.are_others_full = 2 * len(cards) > len(table.rows) and all(len(row.cells) > 2 for row in cards)
        lone = [row for row, below in pairwise(table.rows) if list(row.cells) == [name] and len(below.cells) > 2]
        self._above_cards = {row.place for row in lone} if self.are_others_full else set()
        self._opens_with_one = bool(lone) and lone[0] is table.rows[0] and len(lone) > 1
        counts = [header for header, path in paths.items() if path in (("copies",), ("type",))]
        self._all_have_more = any(all(header in row.cells for row in cards) for header in counts)
        cells = (cell for row in cards for header, cell in row.cells.items() if header != name)
        self._groups = {key(cell) for cell in cells if isinstance(cell, str) and len(cell) < 40}

    def is_one(self, row: Row, header: str) -> bool:
        text = str(row.cells[header])
        if (header in row.looks and row.looks[header].is_wide) or (self._cards and _DECORATED.fullmatch(text)):
            return True
        if header != self._name:
            is_id = (
                self._paths.get(header) == ("id",) and " " not in text and not (text.isupper() or _is_bold(row, header))
            )
            return header == self._first and not (is_id or text.endswith(".") or _NUMBER.fullmatch(text))
        if "0" in row.cells.values():
            return False
        is_loud = text.isupper() and len(text) > 3 and not self._are_capitals and not re.search(r"\d", text)
        # `Creatures` above rows whose type is `Creature`, or `Event cards`.
        is_group = self.are_others_full and (key(singular(text)) in self._groups or text.lower().endswith(" cards"))
        return is_loud or is_group or self._heads_rows(row) or (_is_bold(row, header) and not self._are_bold)

    def _heads_rows(self, row: Row) -> bool:
        """Such rows divide the sheet from its top, or this one lacks the count or type that every card has."""
        return row.place in self._above_cards and (self._opens_with_one or self._all_have_more)


def _is_card_of_few_words(row: Row, name: str, columns: int) -> bool:
    """A card may be called `0` or `No`, but a formula that copies an empty name shows 0 in every column."""
    text = str(row.cells.get(name, ""))
    return bool(text) and (columns == 1 or text.lower() in ("no", "false") or len(row.cells) == 1)


def _is_bold(row: Row, header: str) -> bool:
    return header in row.looks and row.looks[header].styled.startswith("<b>")
