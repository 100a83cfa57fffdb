"""Reads tiles drawn as text, in which squares and edges take turns:

+-+-+
|. .:
+-+-+
"""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct, structs

from cardwright.compiler.model.board import Between, Cell, Edge, LayoutProblem, Point, Tile
from cardwright.compiler.model.source import Document, KeyPath, Scalar
from cardwright.compiler.scenarios import limits
from cardwright.compiler.scenarios.legend import Legend
from cardwright.core.diagnostic import Diagnostic, Span
from cardwright.core.messages import count

_TURNS = "squares and edges take turns, across and down, with `+` or a space where four squares meet"


class _Line(Struct, frozen=True):
    text: str
    start: Span

    def span(self, column: int, length: int = 1) -> Span:
        return structs.replace(self.start, column=self.start.column + column, length=length)


class GridReader:
    """Reads the grids of one board."""

    def __init__(self, document: Document, legend: Legend, found: list[Diagnostic]) -> None:
        self._document, self._legend, self._found = document, legend, found
        self._typed = document.source.text.split("\n")
        self._unknown: set[str] = set()
        self._squares = 0
        self.flaws: list[LayoutProblem] = []

    def read(self, tile_id: str, name: str, at: KeyPath) -> Tile | None:
        """The tile, or None after noting what is wrong with its drawing."""
        if self._squares > limits.DRAWN_SQUARES or not (lines := self._lines(at)) or not self._is_small(lines, at):
            return None
        if flaws := list(self._ragged(lines)):
            self.flaws += flaws
            return None
        in_step = [self._is_in_step(line, row) for row, line in enumerate(lines)]
        if not all(in_step):
            return None
        cells = {
            (x, y): structs.replace(meaning, span=line.span(2 * x + 1))
            for y, line in enumerate(lines[1::2])
            for x, symbol in enumerate(line.text[1::2])
            if isinstance(meaning := self._legend.get(symbol), Cell)
        }
        if not cells:
            self._report(self._document.span(*at), "this grid has no squares", _TURNS)
            return None
        before, width, height = len(self._found), len(lines[0].text) // 2, len(lines) // 2
        edges = dict(self._edges(lines, cells, width, height))
        return Tile(tile_id, name, width, height, cells, edges) if len(self._found) == before else None

    def _lines(self, at: KeyPath) -> list[_Line]:
        node, source = self._document.find(at)[1], self._document.source
        if not isinstance(node, Scalar) or node.style != "|" or not node.text.strip():
            hint = "write `grid: |`, and draw the tile on the lines below, indented"
            self._report(self._document.span(*at), "a grid must follow a `|`, or YAML runs its lines together", hint)
            return []
        lines: list[_Line] = []
        for number, text in enumerate(node.text.rstrip().split("\n"), source.span(node.start, node.end).line + 1):
            typed = self._typed[min(number, len(self._typed)) - 1]
            indent = max(0, len(typed.rstrip()) - len(text.rstrip()))
            if lines or text.strip():
                lines.append(_Line(text.rstrip(), Span(source.path, number, indent + 1, 1, typed)))
        return lines

    def _is_small(self, lines: list[_Line], at: KeyPath) -> bool:
        width, height = max(len(line.text) for line in lines) // 2, len(lines) // 2
        if max(width, height) > limits.TILE_SIDE:
            message = f"this tile is {width} by {height} squares, and the most is {limits.TILE_SIDE} each way"
        else:
            self._squares += width * height
            if self._squares <= limits.DRAWN_SQUARES:
                return True
            message = f"the tiles of this board have more than {limits.DRAWN_SQUARES:,} squares"
        self._found.append(Diagnostic("too-large", self._document.span(*at), message, "split it up"))
        return False

    def _ragged(self, lines: list[_Line]) -> Iterator[LayoutProblem]:
        lengths = Counter(len(line.text) for line in lines)
        width = max(lengths, key=lambda length: (lengths[length], length % 2))
        uneven = [line for line in lines if len(line.text) != width]
        for line in uneven:
            length = len(line.text)
            message = f"this line of the grid has {count(length, 'character')}, and the others have {width}"
            hint = f"{'add' if length < width else 'remove'} {abs(width - length)}; every line ends at the tile's rim"
            yield LayoutProblem("ragged", line.span(min(length, width), max(1, length - width)), message, hint)
        if not uneven and (width % 2 == 0 or width < 3):
            message = "the lines of this grid do not end with the tile's right rim"
            yield LayoutProblem("ragged", lines[0].span(width - 1), message, _TURNS)
        elif not uneven and (len(lines) % 2 == 0 or len(lines) < 3):
            astray = (line for row, line in enumerate(lines) if self._has_squares(line) != (row % 2 == 1))
            message = "this grid has a line too many or too few"
            yield LayoutProblem("ragged", next(astray, lines[-1]).span(0, width), message, _TURNS)

    def _has_squares(self, line: _Line) -> bool:
        return any(isinstance(self._legend.get(symbol), Cell) for symbol in line.text)

    def _is_in_step(self, line: _Line, row: int) -> bool:
        """Only the first misplaced symbol is reported, since one slip can shift the rest of its line."""
        unknown = {symbol for symbol in line.text if symbol not in self._legend and symbol not in " +"}
        for symbol in sorted(unknown - self._unknown):
            message = f"`{symbol}` is not in the legend" if symbol.strip() else "only plain spaces can be in a grid"
            hint = "add it under `legend`, or use one of: " + " ".join(self._legend)
            self._found.append(Diagnostic("bad-reference", line.span(line.text.index(symbol)), message, hint))
        self._unknown |= unknown
        for column, symbol in enumerate(line.text):
            meaning = self._legend.get(symbol)
            kind = "a square" if isinstance(meaning, Cell) else "an edge" if meaning else "a corner"
            place = ("a corner", "an edge", "a square")[row % 2 + column % 2]
            # A wall may be drawn straight through its corners.
            is_wall = place == "a corner" and isinstance(meaning, Edge) and meaning.solid
            if symbol != " " and symbol not in unknown and kind != place and not is_wall:
                self._report(line.span(column), f"`{symbol}` is {kind}, and this is the place of {place}", _TURNS)
                return False
        return not unknown

    def _edges(
        self, lines: list[_Line], cells: dict[Point, Cell], width: int, height: int
    ) -> Iterator[tuple[Between, Edge]]:
        holes: set[Point] = set()
        for row, line in enumerate(lines):
            for column in range(1 - row % 2, len(line.text), 2):
                x, y = column // 2, row // 2
                between = ((x - 1, y) if row % 2 else (x, y - 1), (x, y))
                edge, span = self._legend.get(line.text[column]), line.span(column)
                empty = [point for point in between if point not in cells]
                blank = [(x, y) for x, y in empty if 0 <= x < width and 0 <= y < height]
                if isinstance(edge, Edge) and (edge.solid or not empty):
                    yield between, structs.replace(edge, span=span, exit=None)
                elif isinstance(edge, Edge) and not blank:
                    yield between, structs.replace(edge, span=span, exit=edge.exit or "required")
                elif empty and not blank:
                    hint = "draw a wall or an exit; an exit is a symbol with `exit: required` in the legend"
                    self._report(span, "the tile's rim is blank here", hint)
                elif blank and (edge or len(empty) == 1) and blank[0] not in holes:
                    holes.add(blank[0])
                    hole = lines[2 * blank[0][1] + 1].span(2 * blank[0][0] + 1)
                    self._report(
                        hole, "there is no square here, but a way leads to it", "draw a square, or wall it off"
                    )

    def _report(self, span: Span, message: str, hint: str) -> None:
        self._found.append(Diagnostic("bad-value", span, message, hint))
