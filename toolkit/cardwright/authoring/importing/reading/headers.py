"""Finds the row of headers, and says what is wrong where there is none."""

import re
from collections.abc import Callable, Sequence
from itertools import islice, zip_longest

from cardwright.authoring.importing import limits
from cardwright.authoring.importing.names import key
from cardwright.authoring.importing.sheets import ImportRefused
from cardwright.core.messages import listed, shortened

Cells = Sequence[Sequence[str]]
Recogniser = Callable[[str], str | None]
"""The field that a header stands for, if it stands for one."""

HEADER_SEARCH = 30
_NUMBER = re.compile(r"[-+]?\d[\d.,]*%?")
_NO_HEADER = (
    "this file seems to have no header row, since `{}` looks like a card; "
    "add a first row that names the columns, such as `Name, Cost, Text`"
)


def find_header(rows: Cells, recognise: Recogniser) -> tuple[int, int] | None:
    """The header's index and its number of known columns. It has a column of names or ids; a title has less."""
    best = None
    for index, cells in islice(((at, cells) for at, cells in enumerate(rows) if any(cells)), HEADER_SEARCH):
        known = {recognise(cell.strip()): cell for cell in cells[: limits.COLUMNS] if 0 < len(cell) < 200}
        known.pop(None, None)
        if not known.keys() & {"name", "id"}:
            continue
        is_wider = best and len(known) == best[1] and filled(rows[best[0]]) == 1 < filled(cells)
        is_doubtful = len(known) == 1 and key(known.get("name", "name")) != "name"
        if (not best or len(known) > best[1] or is_wider) and not (is_doubtful and _is_a_card(rows, index)):
            best = (index, len(known))
    return best


def filled(cells: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _is_a_card(rows: Cells, index: int) -> bool:
    """A header has no sentence, few numbers, and no word that its own column repeats."""
    cells, below = rows[index], [each for each in rows[index + 1 : index + HEADER_SEARCH] if each != rows[index]]
    if any(cell.strip().endswith((".", "!")) and cell.count(" ") > 1 for cell in cells):
        return True
    if any(cell.strip() and cell == other for each in below for cell, other in zip(cells, each, strict=False)):
        return True
    numbers = [cell.strip() for cell in cells if _NUMBER.fullmatch(cell.strip())]
    # Columns for 2, 3 and 4 players are headed by numbers in a row.
    is_series = (
        len(numbers) > 2
        and all(map(str.isdecimal, numbers))
        and numbers == [str(int(numbers[0][:9]) + step) for step in range(len(numbers))]
    )
    return bool(numbers) and not is_series


def no_names(rows: Cells, recognise: Recogniser) -> ImportRefused:
    """For rows in which no header has a column of names."""
    rows = list(islice(filter(filled, rows), 5 * HEADER_SEARCH))
    if not rows:
        return ImportRefused(
            "this file is empty, or starts with no header; check that it is the right one, and was saved"
        )
    widest = max(map(filled, rows[:HEADER_SEARCH]))
    index = next(at for at, cells in enumerate(rows) if filled(cells) >= min(widest, max(2, widest / 2)))
    if _is_a_card(rows, index):
        return ImportRefused(_NO_HEADER.format(shortened(", ".join(filter(None, rows[index])), 50)))
    columns = [(header, cells) for header, *cells in zip_longest(*rows[index:], fillvalue="") if header.strip()]

    def unlikeliness(column: tuple[str, list[str]]) -> tuple[bool, ...]:
        header, cells = column
        is_numbers, is_prose = all(map(_NUMBER.fullmatch, cells)), any(cell.endswith(".") for cell in cells)
        is_other = recognise(header) in ("id", "set", "type", "copies", "number", "art", "artist", "flavor")
        return is_other, is_numbers, len(set(filter(None, cells))) < len(cells), is_prose

    headers = listed((shortened(header, 30) for header, _ in columns), "and")
    return ImportRefused(
        f"no column holds the cards' names; the header seems to be {headers}. Call one of them `name`, or choose it "
        f'with `--map "name={shortened(min(columns, key=unlikeliness)[0])}"`. If that row is a card, add a header row'
    )
