"""What every format is read into, and the account that an import gives of itself."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct

from cardwright.core.errors import CardwrightError
from cardwright.core.messages import count, listed, series

Cell = Any
"""Text, or lists and dictionaries of text. An empty cell is an empty string."""

_MOST_PLACES = 4


class Row(Struct, frozen=True):
    place: str
    """Where the designer will find it, such as `row 5`."""
    cells: dict[str, Cell]
    remarks: tuple[str, ...] = ()
    """Words that belong to no field, and are kept as comments."""


class Sheet(Struct, frozen=True):
    name: str
    headers: tuple[str, ...]
    rows: tuple[Row, ...]
    kind: Literal["sheet", "typed", "form"] = "sheet"
    """Only a sheet lists a whole set, so only there does a missing card or an empty cell mean something."""
    game: str = ""
    """The game that the file says it is for."""


class ImportRefused(CardwrightError):
    """The file cannot be imported. Each problem names its place, its cause and its remedy."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


class ImportReport:
    """Notes say what was guessed, changed or left out. One that holds for many rows is said once."""

    def __init__(self) -> None:
        self._notes: dict[str, dict[str, None]] = {}
        self._problems: dict[str, dict[str, None]] = {}

    def note(self, message: str, place: str = "") -> None:
        self._notes.setdefault(message, {})[place] = None

    def addition(self, kind: str, names: list[str], owner: str = "") -> None:
        if names:
            what = f"the {kind}{'s' * (len(names) > 1)} {listed(names, 'and')}"
            self.note(f"game.yaml gains {what}" + (f" for {owner}" if owner else ""))

    def problem(self, message: str, place: str = "") -> None:
        self._problems.setdefault(message, {})[place] = None

    def stop_at_problems(self) -> None:
        if self._problems:
            raise ImportRefused(*_lines(self._problems))

    @property
    def notes(self) -> list[str]:
        return list(_lines(self._notes))


def _lines(messages: dict[str, dict[str, None]]) -> Iterator[str]:
    for message, where in messages.items():
        places = list(filter(None, where))
        if len(places) > _MOST_PLACES + 1:
            places[_MOST_PLACES:] = [count(len(places) - _MOST_PLACES, "other")]
        yield f"{series(places, 'and')}: {message}" if places else message


def too_large(what: str, most: int, unit: str, place: str = "") -> ImportRefused:
    lead = f"{place}: " if place else ""
    return ImportRefused(
        f"{lead}{what} has more than {most:,} {unit}, which is the limit; make it smaller, or split it"
    )


def leaves(cell: Cell) -> Iterator[str]:
    if isinstance(cell, str):
        yield cell
    else:
        for each in cell.values() if isinstance(cell, dict) else cell:
            yield from leaves(each)
