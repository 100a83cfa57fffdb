"""Reads a board diagram, and holds it to the board, so that a moved wall cannot leave a wrong picture."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

from cardwright.compiler.rulebook.excerpts import Excerpt
from cardwright.compiler.scenarios.boards_and_scenarios import BoardsAndScenarios
from cardwright.compiler.scenarios.geometry import between
from cardwright.core.errors import ContentError
from cardwright.core.messages import suggest
from cardwright.pack.boards import Square, column_name
from cardwright.pack.rulebook import DiagramBlock, DiagramLine, DiagramPiece

_SQUARE = r"[a-z]{1,2}\d{1,3}"
_PIECE = re.compile(
    rf"""(?:(?P<card>\[\[.+\]\])|["“]?(?P<label>\w{{1,3}})["”]?) (?:at|on) (?P<at>{_SQUARE})"""
    r"(?:,? facing (?P<facing>north|east|south|west))?\.?",
    re.IGNORECASE,
)
_LINE = re.compile(rf"(?P<kind>show|move|sight|no sight):? (?P<squares>{_SQUARE}(?:,? (?:to )?{_SQUARE})+)\.?")
_FORMS = (
    "write `show a1 to f6`, `[[Card]] at b2, facing north`, `move b2 to b4`, `sight b2 to e2` or `no sight b2 to c5`"
)


def _mistake(message: str, hint: str) -> ContentError:
    return ContentError("bad-reference", message, hint)


def _name(square: Square) -> str:
    return f"{column_name(square[0])}{square[1] + 1}"


class DiagramReader:
    """Raises ContentError."""

    def __init__(self, read: BoardsAndScenarios, name: str) -> None:
        """`name` is a board's id, perhaps followed by that of a layout; the first of each by default."""
        board_id, _, layout_id = name.replace("/", " ").partition(" ")
        if not read.terms or not (board := read.boards.get(board_id or next(iter(read.boards), ""))):
            raise _mistake(f"the game has no board `{board_id}`", suggest(board_id, read.boards, "add one first"))
        if not (layout := board.layouts.get(layout_id.strip() or next(iter(board.layouts), ""))):
            raise _mistake(f"this board has no layout `{layout_id}`", suggest(layout_id, board.layouts))
        self._ids, self._plan, self._edge_tags = (board.id, layout.id), layout.plan, read.terms.edges
        self._columns = {column_name(x): x for x in range(self._plan.width)}
        self._first, self._last = (0, 0), (self._plan.width - 1, self._plan.height - 1)
        self._pieces: list[DiagramPiece] = []
        self._lines: list[DiagramLine] = []

    def add(self, item: Excerpt, named_cards: Callable[[Excerpt], dict[str, str]]) -> None:
        if match := _PIECE.fullmatch(item.text):
            cards = named_cards(item.part(*match.span("card"))) if match["card"] else {}
            card, name = next(iter(cards.items()), (None, ""))
            label = match["label"] or "".join(word[0] for word in name.split()[:3])
            facing: Any = match["facing"] and match["facing"].lower()
            self._pieces.append(DiagramPiece(card, label, self._floor(self._square(match["at"].lower())), facing))
        elif match := _LINE.fullmatch(item.text.lower()):
            squares = [self._square(name) for name in re.findall(_SQUARE, match["squares"])]
            self._add_line(match["kind"], squares)
        else:
            raise ContentError("bad-markup", "this is not something that a diagram can show", _FORMS)

    def finish(self) -> DiagramBlock:
        (left, top), (right, bottom) = self._first, self._last
        for x, y in (*(each.at for each in self._pieces), *(at for each in self._lines for at in each.squares)):
            if not (left <= x <= right and top <= y <= bottom):
                raise _mistake(f"{_name((x, y))} is outside the part of the board that is shown", "widen `show`")
        return DiagramBlock(None, *self._ids, self._first, self._last, tuple(self._pieces), tuple(self._lines))

    def _add_line(self, kind: Any, squares: list[Square]) -> None:
        if kind == "show":
            across, down = zip(*squares, strict=True)
            self._first, self._last = (min(across), min(down)), (max(across), max(down))
            return
        for start, end in pairwise(map(self._floor, squares)):
            if start == end:
                raise _mistake(f"this line goes from {_name(start)} to the same square", "name another")
            for one, other in _steps(start, end) if kind != "no sight" else ():
                if wall := self._wall(one, other, kind):
                    message = f"this line crosses a {wall.lower()} between {_name(one)} and {_name(other)}"
                    raise _mistake(message, "lead it round" if kind == "move" else "move it, or write `no sight`")
        self._lines.append(DiagramLine(kind, tuple(squares)))

    def _wall(self, one: Square, other: Square, kind: str) -> str | None:
        edge = self._plan.edges.get(between(one, other))
        solid = (tag for name in (edge.tags if edge else ()) if (tag := self._edge_tags[name]).solid)
        return next((tag.name for tag in solid if kind == "move" or not tag.data.get("see_through")), None)

    def _square(self, name: str) -> Square:
        letters = name.rstrip("0123456789")
        row = int(name[len(letters) :]) - 1
        if letters not in self._columns or not 0 <= row < self._plan.height:
            last = _name((self._plan.width - 1, self._plan.height - 1))
            raise _mistake(f"this board has no square {name}", f"its squares run from a1, at the top left, to {last}")
        return self._columns[letters], row

    def _floor(self, square: Square) -> Square:
        if square not in self._plan.cells:
            raise _mistake(f"there is no floor at {_name(square)}", "name a square that is on a tile")
        return square


def _steps(start: Square, end: Square) -> Iterator[tuple[Square, Square]]:
    """The pairs of squares that a line from middle to middle passes between. Through a corner, the step is diagonal."""
    (x, y), across, down = start, abs(end[0] - start[0]), abs(end[1] - start[1])
    while (x, y) != end:
        lead = (2 * abs(x - start[0]) + 1) * down - (2 * abs(y - start[1]) + 1) * across
        step = (x + (lead <= 0) * (1 if end[0] > x else -1), y + (lead >= 0) * (1 if end[1] > y else -1))
        yield (x, y), step
        x, y = step
