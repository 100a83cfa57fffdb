"""Which square to end a turn on, and which way to face there."""

from cardwright_engines.scp.board import FAR
from cardwright_engines.scp.bots import attack_values
from cardwright_engines.scp.bots.attack_values import AttackOption
from cardwright_engines.scp.bots.goals import Goals
from cardwright_engines.scp.bots.jobs import Job
from cardwright_engines.scp.bots.routes import Route
from cardwright_engines.scp.bots.scp_forecast import ScpForecast
from cardwright_engines.scp.state import Game, Piece

# Everything is weighed in points of damage dealt.
_A_MOVE, _A_MOVE_IN_A_RACE = 0.25, 0.6
_A_WOUND, _A_DEATH = 0.6, 6.0
_A_WATCH = 1.5
_IN_THE_WAY = 2.0


class EndPositionChooser:
    def __init__(self, game: Game, goals: Goals, me: Piece, means: dict[ScpForecast, list[AttackOption]]) -> None:
        self._game, self._goals, self._me, self._means = game, goals, me, means

    def best_square(self, job: Job | None, routes: dict[int, Route], barred: int) -> int:
        game, me = self._game, self._me
        efforts = self._goals.effort_to(job.cells, barred) if job else None
        pull = _A_MOVE_IN_A_RACE if self._goals.is_timed else _A_MOVE
        # Caution wears off as time runs out, since a game that is never decided is lost too.
        caution = min(1.0, 2 - 2 * game.round / game.numbers.round_limit)
        near = [(each, self._longest_reach(each)) for each in self._means if self._matters(each, me.moves)]
        cures = list(attack_values.cures(game, me))
        best, most = me.cell, float(-FAR)
        for cell, trip in routes.items():
            worth = -pull * trip.toll - 0.001 * trip.moves
            if job and efforts:
                worth -= pull * max(efforts[cell], job.near_enough)
            if cell in game.board.chambers and not (job and job.key[0] == "lure"):
                worth -= 1
            action = harm = 0.0
            for forecast, reach in near:
                end = forecast.end_if(cell)
                if forecast.is_statue:
                    worth += _A_WATCH * (not forecast.is_held and game.is_clear(cell, forecast.foe.cell))
                    continue
                worth -= _IN_THE_WAY * (forecast.op.op == "head_for" and cell in forecast.track)
                if not forecast.is_sure or game.board.range(cell, end) <= reach:
                    harm += forecast.harm_at(cell, end)
                    action = max(action, self._attack_from(cell, forecast, end, None))
            for friend, means in cures:
                if means.worth > action and game.is_within(cell, friend.cell, means.reach):
                    action = means.worth
            worth += action - caution * (harm * _A_WOUND + _A_DEATH * min(harm / me.health, 1) ** 3)
            if worth > most:
                best, most = cell, worth
        return best

    def _longest_reach(self, forecast: ScpForecast) -> int:
        return max((each[0] for each in (*self._means[forecast], *forecast.blows)), default=0)

    def _matters(self, forecast: ScpForecast, my_moves: int) -> bool:
        """Whether it could come within reach, of it or of this character, in this round."""
        reach = my_moves + (0 if forecast.is_still else forecast.moves) + self._longest_reach(forecast)
        is_near = self._game.board.range(forecast.foe.cell, self._me.cell) <= reach
        return is_near or forecast.is_statue or forecast.is_shy

    def aside(self, routes: dict[int, Route]) -> int:
        """The safest square that is well away from this one."""

        def worth(cell: int) -> float:
            harm = sum(each.harm_at(cell, each.end_if(cell)) for each in self._means)
            is_shut_in = cell in self._game.board.chambers
            return min(routes[cell].moves, 3) - 2 * harm - routes[cell].toll - 4 * is_shut_in

        return max(routes, key=worth)

    def _attack_from(self, cell: int, forecast: ScpForecast, end: int, facing: int | None) -> float:
        best, board = 0.0, self._game.board
        for reach, worth, needs_facing in self._means[forecast]:
            if needs_facing and (forecast.is_shy or (facing is not None and not board.is_ahead(cell, facing, end))):
                continue
            if worth > best and self._game.is_within(cell, end, reach):
                best = worth
        return best if forecast.is_sure else best * 0.6

    def best_facing(self) -> int:
        game, me = self._game, self._me
        ends = [(each, each.end_if(me.cell)) for each in self._means if self._matters(each, 0)]

        def worth(facing: int) -> float:
            total = 0.01 * (facing == me.facing)
            for forecast, end in ends:
                sees, will_see = (game.faces(me.cell, facing, cell) for cell in (forecast.foe.cell, end))
                if forecast.is_statue:
                    is_due = game.board.is_ahead(me.cell, facing, end) and game.board.range(me.cell, end) == 1
                    total += (1 if forecast.is_held else 10) * sees + 6 * (will_see or is_due)
                elif forecast.is_shy:
                    total -= 5 * sees
                else:
                    total += self._attack_from(me.cell, forecast, end, facing) + 0.1 * will_see
            return total

        return max(range(4), key=worth)
