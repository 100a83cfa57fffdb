"""Where a character can get to in this turn, and how to walk there without looking the wrong way."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from cardwright_engines.scp import lasting_effects
from cardwright_engines.scp.board import SquareExit
from cardwright_engines.scp.bots.goals import Goals
from cardwright_engines.scp.bots.scp_forecast import ScpForecast
from cardwright_engines.scp.choices import Action, Open, Step, TurnToFace
from cardwright_engines.scp.player_actions import price
from cardwright_engines.scp.state import Game, Piece


class Route(NamedTuple):
    moves: int
    toll: int
    ways: tuple[SquareExit, ...]


class RoutePlanner:
    def __init__(self, game: Game, goals: Goals, me: Piece, forecasts: list[ScpForecast], may_blink: bool) -> None:
        self._game, self._goals, self._me = game, goals, me
        primed = [each for each in forecasts if "ran" not in each.foe.done and not each.is_held]
        self.watching = [each.foe.cell for each in primed if each.is_statue and me in each.foe.watchers]
        self._keep = [] if may_blink else self.watching
        # A glimpse of a statue in passing would set it off as surely as a look at one that is shy.
        self._shun = [e.foe.cell for e in primed if (e.is_shy or e.is_statue) and e.foe.cell not in self.watching]
        self._minds_facing = any(each.is_shy or each.is_statue or "set_cost" in each.foe.lasting for each in forecasts)
        self._door_costs: dict[int, int | None] = {}
        self.barred = game.barred & (goals.chamber_doors | game.board.blast_doors)
        """The doors that it cannot open, or had better not."""
        for bit, door in game.board.doors.items():
            if bit & game.locked and door.level > me.card.clearance and self._door_cost(bit) is None:
                self.barred |= bit

    def _door_cost(self, bit: int) -> int | None:
        if bit not in self._door_costs:
            self._door_costs[bit] = lasting_effects.opening_cost(self._game, self._me, self._game.board.doors[bit])
        return self._door_costs[bit]

    def routes(self) -> dict[int, Route]:
        """The easiest way to each square that it can stop on."""
        game, me, tolls, entry = self._game, self._me, self._goals.toll, self._game.board.entry_cost
        foes, friends = [each.cell for each in game.foes], [each.cell for each in game.characters if each is not me]
        found: dict[int, Route] = {}
        queue = [(0, me.cell, Route(0, 0, ()))]
        while queue:
            _, cell, trip = heappop(queue)
            if cell in found:
                continue
            found[cell] = trip
            for way in game.board.ways[cell] if trip.moves < me.moves else ():
                if way.to in found or way.to in foes or way.door & self.barred:
                    continue
                moves = trip.moves + (entry[way.to] or game.numbers.move_costs.step)
                if way.door & game.shut:
                    if self._keep or cell in friends:
                        continue
                    moves += self._door_cost(way.door) or 0
                if self._keep:
                    facing = self._facing_for(cell, (way,))
                    if not all(game.faces(way.to, facing, each) for each in self._keep):
                        continue
                    moves = trip.moves + lasting_effects.step_cost(game, me, cell, way.to, way.heading, facing)
                if moves <= me.moves:
                    toll = trip.toll + tolls[way.to]
                    heappush(queue, (moves + toll, way.to, Route(moves, toll, (*trip.ways, way))))
        return {cell: trip for cell, trip in found.items() if cell not in friends}

    def _facing_for(self, origin: int, ways: tuple[SquareExit, ...]) -> int:
        board, heading = self._game.board, ways[0].heading
        shut = self._game.shut & ~ways[0].door

        def faults(facing: int) -> int:
            return sum(
                (board.is_ahead(cell, facing, foe) and not board.screens_between(cell, foe) & shut) != is_wanted
                for cell in (origin, ways[-1].to)
                for foes, is_wanted in ((self._keep, True), (self._shun, False))
                for foe in foes
            )

        return heading if not faults(heading) else min(range(4), key=faults)

    def walk(self, trip: Route) -> Iterator[Action]:
        """Stops early if an SCP moves meanwhile, or the way turns out to cost more than it has."""
        game, me = self._game, self._me
        expected = [(each.cell, each.card) for each in game.foes]
        hop: tuple[SquareExit, ...] = ()
        for way in trip.ways:
            hop += (way,)
            if game.occupant(way.to):
                continue
            steps: list[Action] = [Open(game.board.doors[hop[0].door])] if hop[0].door & game.shut else []
            if self._minds_facing and (facing := self._facing_for(me.cell, hop)) != me.facing:
                steps.insert(0, TurnToFace(facing))
            for action in (*steps, Step(tuple(each.to for each in hop))):
                if price(game, me, action) is None:
                    return
                yield action
                if expected != [(each.cell, each.card) for each in game.foes]:
                    return
            hop = ()
