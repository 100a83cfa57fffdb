"""The things that a character could set out to do. A job's worth is in rounds of walking."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from cardwright_engines.scp import lasting_effects
from cardwright_engines.scp.board import FAR
from cardwright_engines.scp.bots import pushing
from cardwright_engines.scp.bots.attack_values import AttackOption
from cardwright_engines.scp.bots.goals import Chamber, Goals
from cardwright_engines.scp.bots.scp_forecast import ScpForecast
from cardwright_engines.scp.choices import Action, Lock, Open, Reveal
from cardwright_engines.scp.state import Game, Piece


class Job(NamedTuple):
    key: tuple[str, object]
    worth: float
    cells: tuple[int, ...]
    """Where it is done from."""
    crowding: float = 2
    """How much less it is worth for each teammate who is on it already."""
    near_enough: int = 0
    deed: Callable[[], list[Action]] | None = None
    deed_moves: int = 0


class JobFinder:
    def __init__(self, game: Game, goals: Goals, me: Piece, means: dict[ScpForecast, list[AttackOption]]) -> None:
        self._game, self._goals, self._me, self._means = game, goals, me, means
        self._wanted = [each for each in means if each.foe.card.id in goals.to_stop]
        self._hidden = [e for e in game.foes if goals.must_pen and not e.is_up and e.cell not in game.board.chambers]
        self._usable = [each for each in goals.chambers if each.gates and not self._is_sealed(each)]

    def _is_sealed(self, chamber: Chamber) -> bool:
        return all(gate.door.bit & self._game.locked for gate in chamber.gates)

    def _beside(self, cell: int) -> tuple[int, ...]:
        return tuple(way.to for way in self._game.board.ways[cell] if not way.door & self._game.shut)

    def all(self) -> list[Job]:
        jobs = [*self._locking(), *self._searching()]
        is_goal_open = any(job.key[0] == "find" for job in jobs)
        for forecast in self._wanted:
            jobs += self._stopping(forecast)
        if self._goals.to_reach:
            jobs.append(Job(("gather", None), -2 if is_goal_open or self._wanted else 9, self._goals.to_reach, 0))
        return jobs + list(self._looting())

    def _locking(self) -> Iterator[Job]:
        game = self._game
        for chamber in self._usable:
            inside = [each for each in self._wanted if each.foe.cell in chamber.cells]
            is_last = len(inside) == len(self._wanted) and not self._hidden
            will_stay = all(each.end in chamber.cells for each in inside)
            is_needed = len(self._usable) == 1 and will_stay and not any(each.blows for each in inside if each.seeks)
            holds_friend = any(each.cell in chamber.cells for each in game.characters if each is not self._me)
            if not inside or (not is_last and (is_needed or holds_friend)):
                continue
            for door, inner, outer in chamber.gates:
                if not door.bit & game.locked:
                    cells, deed = (outer, inner) if is_last else (outer,), partial(_just, Lock(door))
                    cost = lasting_effects.locking_cost(game, self._me)
                    yield Job(("lock", door), 8 if will_stay else 0, cells, 6, deed=deed, deed_moves=cost)

    def _searching(self) -> Iterator[Job]:
        game, goals = self._game, self._goals
        for foe in self._hidden:
            region = game.board.region[foe.cell]
            if cells := tuple(sorted(cell for cell in goals.to_search if game.board.region[cell] == region)):
                yield Job(("find", foe.cell), 9, cells, 7)
        for cell in dict.fromkeys(each.cell for each in game.loose if not each.is_up):
            if cell in goals.to_find or goals.to_fetch:
                yield self._revealing("find", cell, 12, 5)
        for gear in game.loose:
            if gear.card.id in goals.to_fetch and lasting_effects.has_room(game, self._me, gear):
                yield Job(("find", gear), 12, (gear.cell, *self._beside(gear.cell)), 12)

    def _revealing(self, name: str, cell: int, worth: float, crowding: float) -> Job:
        cells, cost = (cell, *self._beside(cell)), lasting_effects.revealing_cost(self._game, self._me)
        return Job((name, cell), worth, cells, crowding, deed=partial(_just, Reveal(cell)), deed_moves=cost)

    def _looting(self) -> Iterator[Job]:
        prey = [e for e in self._wanted if e.foe.card.health and e.blows and "push" not in e.foe.lasting]
        if self._goals.is_timed or not prey:
            return
        weakest = min(max((means.worth for means in self._means[each]), default=0) for each in prey)
        worth = 7 if weakest < 2 else 4.5 if weakest < 3 and len(self._me.gear) < 2 else 1
        for cell in dict.fromkeys(each.cell for each in self._game.loose if not each.is_up):
            yield self._revealing("loot", cell, worth, 0.7)
        for gear in self._game.loose:
            if gear.card.damage and gear.ammo and weakest < 2 and lasting_effects.has_room(self._game, self._me, gear):
                harms = (
                    lasting_effects.harm_to(self._game, e.foe, gear.card.damage, gear.card.damage_type) for e in prey
                )
                if max(harms) > 1:
                    yield Job(("arm", gear), 7.5, (gear.cell, *self._beside(gear.cell)), 8)

    def _stopping(self, forecast: ScpForecast) -> Iterator[Job]:
        foe, game = forecast.foe, self._game
        means = [each for each in self._means[forecast] if not (forecast.is_shy and each.needs_facing)]
        if best := max(means, key=lambda each: (each.worth, each.reach), default=None):
            worth = 2 + min(best.worth, 3) * 1.3 + (1.5 if forecast.seeks and not forecast.stays else 0)
            worth += 2 if foe.health <= 2 * best.worth else 0
            yield Job(("fight", foe), worth, (forecast.end,), -0.4, near_enough=min(best.reach, 3))
        if foe.cell in game.board.chambers and forecast.end in game.board.chambers:
            return
        pushes = [effect for _, effect, _ in foe.lasting.get("push", ()) if effect.squares]
        if not self._usable:
            yield from self._opening()
        elif pushes and foe.cell not in game.board.chambers:
            yield from self._pushing(forecast, pushes[0].squares, pushes[0].moves or 0)
        if forecast.seeks and not forecast.stays and not pushes and not best:
            yield from self._luring(forecast)

    def _opening(self) -> Iterator[Job]:
        """Any shut chamber that it can open, an empty one if there is one."""
        for chamber in self._goals.chambers:
            is_empty = not any(each.cell in chamber.cells for each in self._game.foes)
            for door, _, outer in chamber.gates:
                if (
                    door.bit & self._game.shut
                    and (cost := lasting_effects.opening_cost(self._game, self._me, door)) is not None
                ):
                    deed = partial(_just, Open(door))
                    yield Job(("open", None), 4 if is_empty else -6, (outer,), 8, deed=deed, deed_moves=cost)

    def _pushing(self, forecast: ScpForecast, squares: int, moves: int) -> Iterator[Job]:
        game, foe = self._game, forecast.foe
        steps = game.board.steps_to(tuple(gate.inner for each in self._usable for gate in each.gates), game.shut)
        if steps[foe.cell] == FAR:
            yield from self._opening()
            if forecast.seeks:
                yield from self._luring(forecast)
            return
        worth = 5.5 + sum(amount for _, amount, _ in forecast.blows) / 2
        worth += 4 if self._me in foe.watchers and forecast.is_statue else 0  # It cannot leave in any case.
        blocker = pushing.blocker(game, foe, steps)
        worth -= 8 if blocker and game.is_within(self._me.cell, blocker.cell, 1) else 0
        deed = partial(pushing.push, game, self._me, forecast, steps, squares)
        yield Job(("push", foe), worth, self._beside(foe.cell), 1.5, deed=deed, deed_moves=moves)

    def _luring(self, forecast: ScpForecast) -> Iterator[Job]:
        """Waits where it will follow: in a chamber, or outside one if the scenario takes it in from there."""
        game = self._game
        walks_in = any(op.op == "head_for" for each in game.scenario.behaviour for op in each.do)
        if walks_in:
            cells = tuple(gate.outer for chamber in self._usable for gate in chamber.gates)
            yield Job(("lead", forecast.foe), 6, cells, 1, near_enough=2)
        else:
            # Deep enough that it does not stop in the doorway, and no deeper, so as to get out again.
            steps = game.board.steps_to(tuple(gate.inner for each in self._usable for gate in each.gates), game.shut)
            inside = [cell for each in self._usable for cell in each.cells]
            depth = min(max((steps[cell] for cell in inside), default=0), 2)
            cells = tuple(cell for cell in inside if steps[cell] == depth)
            yield Job(("lure", forecast.foe), 1.5, cells, 0)


def _just(action: Action) -> list[Action]:
    return [action]
