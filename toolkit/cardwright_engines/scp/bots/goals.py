"""What a scenario's data asks of the players on one board, and what it costs to get about there."""

from heapq import heappop, heappush
from typing import NamedTuple

from cardwright_engines.scp.board import FAR, Board, Door
from cardwright_engines.scp.scenario import Clause, Scenario, ScenarioAction

_MOVES_A_TICK = 5
"""What it is worth walking to keep a losing counter from going up by one."""
_MOST_REMEMBERED = 1_000_000


class ChamberDoor(NamedTuple):
    door: Door
    inner: int
    outer: int


class Chamber(NamedTuple):
    cells: tuple[int, ...]
    gates: tuple[ChamberDoor, ...]


class Goals:
    def __init__(self, scenario: Scenario, board: Board) -> None:
        self._scenario, self._board = scenario, board
        self.to_stop: set[str] = set()
        """The SCPs that must be killed or contained."""
        self.to_find: set[int] = set()
        """Where face-down equipment must be revealed."""
        self.to_fetch: set[str] = set()
        self.to_reach: tuple[int, ...] = ()
        self.must_pen = False
        for test in scenario.win[0].when if scenario.win else ():
            self._read(test)
        self._clocks = {op.counter for each in scenario.lose for op in each.when if op.op == "counter"}
        self.is_timed = bool(self._clocks)
        self.frowns_on_killing = any(self._ticks(rule) for rule in self._rules("removed", "scp"))
        self.to_search: set[int] = set()
        """Where a character's arrival turns up a hidden SCP."""
        self.toll = [0] * len(board.points)
        for rule in (*self._rules("entered", "character"), *self._rules("stepped", "character")):
            assert rule.trigger
            places = board.places(rule.trigger.places)
            if any(op.op == "reveal" for op in rule.do):
                self.to_search |= places
            for cell in places:
                self.toll[cell] += round(self._ticks(rule) * _MOVES_A_TICK)
        self.chambers = list(map(self._chamber, self._rooms_of(board.chambers)))
        self.chamber_doors = sum({gate.door.bit for chamber in self.chambers for gate in chamber.gates})
        self._effort = [(entry or 1) + toll for entry, toll in zip(board.entry_cost, self.toll, strict=True)]
        self._is_even = set(self._effort) == {1}
        self._fields: dict[tuple[tuple[int, ...], int], list[int]] = {}

    def _read(self, test: ScenarioAction) -> None:
        if test.op not in ("count", "all_in"):
            return
        types, places = self._scenario.types(test.cards), self._board.places(test.places)
        is_fewer = test.op == "count" and test.at_most is not None
        if "scp" in types and (is_fewer or test.op == "all_in" or test.face == "down"):
            self.to_stop |= test.cards or set()
            self.must_pen |= not is_fewer
        elif "equipment" in types and is_fewer:
            self.to_find |= places or set(range(len(self._board.points)))
        elif "equipment" in types:
            self.to_fetch |= test.cards or set()
            self.to_reach = tuple(sorted(places)) or self.to_reach
        elif places and not is_fewer:
            self.to_reach = tuple(sorted(places))

    def _rules(self, trigger: str, type: str) -> list[Clause]:
        rules = self._scenario.rules.get(trigger, ())
        return [each for each in rules if each.trigger and type in self._scenario.types(each.trigger.cards)]

    def _ticks(self, clause: Clause, is_row: bool = False) -> float:
        """How far it moves the counters that lose the game, on average."""
        ticks = 0.0
        for op in clause.do:
            if op.op == "add" and op.counter in self._clocks:
                ticks += max(op.amount, 0)
            elif op.op == "roll" and op.table and not is_row:
                rows = self._scenario.tables[op.table].rows
                widths = [row.max - row.min + 1 for row in rows]
                ticks += sum(self._ticks(row, True) * n for row, n in zip(rows, widths, strict=True)) / (
                    sum(widths) or 1
                )
        return ticks

    def _rooms_of(self, cells: frozenset[int]) -> list[tuple[int, ...]]:
        regions = dict.fromkeys(self._board.region[cell] for cell in sorted(cells))
        return [tuple(cell for cell in sorted(cells) if self._board.region[cell] == region) for region in regions]

    def _chamber(self, cells: tuple[int, ...]) -> Chamber:
        ways = ((cell, way) for cell in cells for way in self._board.ways[cell] if way.door and way.to not in cells)
        return Chamber(cells, tuple(ChamberDoor(self._board.doors[way.door], cell, way.to) for cell, way in ways))

    def effort_to(self, goals: tuple[int, ...], barred: int) -> list[int]:
        """A character's moves from each square to the nearest goal, with tolls counted as moves."""
        if self._is_even:
            return self._board.steps_to(goals, barred)
        if (efforts := self._fields.get((goals, barred))) is not None:
            return efforts
        if len(self._fields) * len(self._effort) > _MOST_REMEMBERED:
            self._fields.clear()
        efforts = self._fields[goals, barred] = [FAR] * len(self._effort)
        queue = [(0, goal) for goal in sorted(goals)]
        while queue:
            effort, cell = heappop(queue)
            if efforts[cell] == FAR:
                efforts[cell] = effort
                for to, _, door in self._board.ways[cell]:
                    if efforts[to] == FAR and not door & barred:
                        heappush(queue, (effort + self._effort[cell], to))
        return efforts
