"""What every format is read into, and the account that an import gives of itself."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct

from cardwright.core.cell_syntax import STAMP
from cardwright.core.errors import CardwrightError
from cardwright.core.messages import count, listed, series

Cell = Any
"""Text, or lists and dictionaries of text. An empty cell is an empty string."""

_MOST_PLACES = 4


class Look(Struct, frozen=True):
    """What a workbook knows of a cell besides its text."""

    styled: str = ""
    """The text with `<b>` and `<i>`, if any of it is bold or italic."""
    value: str = ""
    """The number or ISO date behind the text, if a format changed it."""
    date: Literal["", "part", "whole"] = ""
    """Whether it is a date, and whether that is shown with its day, month and year."""
    fault: str = ""
    """Why it has no value, such as the error of a formula."""
    picture: bytes = b""
    is_wide: bool = False
    """Whether it is merged over the columns to its right."""


class Row(Struct, frozen=True):
    place: str
    """Where the designer will find it, such as `row 5`."""
    cells: dict[str, Cell]
    remarks: tuple[str, ...] = ()
    """Words that belong to no field, and are kept as comments."""
    looks: dict[str, Look] = {}


class Sheet(Struct, frozen=True):
    name: str
    headers: tuple[str, ...]
    rows: tuple[Row, ...]
    kind: Literal["sheet", "typed", "form"] = "sheet"
    """Only a sheet lists a whole set, so only there does a missing card or an empty cell mean something."""
    game: str = ""
    """The game that the file says it is for."""
    hidden_columns: frozenset[str] = frozenset()
    hidden_cells: frozenset[str] = frozenset()
    """The texts in its hidden rows."""

    @property
    def is_export(self) -> bool:
        """Whether `cardwright export` laid it out, so that its ids are those of the game's own cards."""
        return STAMP in self.headers or (self.headers[:4] == ("id", "set", "name", "type") and "flavor" in self.headers)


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
        self._passed_over: dict[str, dict[str, None]] = {}

    def pass_over(self, kind: str, place: str) -> None:
        """All the rows and columns that hold no card go in one note. `kind` is such as `hidden row`."""
        self._passed_over.setdefault(kind, {})[place.removeprefix("row ")] = None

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
        kinds = [f"{count(len(each), kind)} ({_few(list(each))})" for kind, each in self._passed_over.items()]
        return [f"passed over {series(kinds, 'and')}"] * bool(kinds) + list(_lines(self._notes))


def _few(places: list[str]) -> str:
    if len(places) > _MOST_PLACES + 1:
        places[_MOST_PLACES:] = [count(len(places) - _MOST_PLACES, "other")]
    return series(places, "and")


def _lines(messages: dict[str, dict[str, None]]) -> Iterator[str]:
    for message, where in messages.items():
        places = list(filter(None, where))
        yield f"{_few(places)}: {message}" if places else message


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
