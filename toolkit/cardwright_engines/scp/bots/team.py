"""Bots that share out the jobs which a scenario sets, and see each through."""

from collections.abc import Iterator, Sequence

from cardwright_engines.scp import card_effects, lasting_effects
from cardwright_engines.scp.board import FAR
from cardwright_engines.scp.bots import attack_values
from cardwright_engines.scp.bots.end_position import EndPositionChooser
from cardwright_engines.scp.bots.goals import Goals
from cardwright_engines.scp.bots.jobs import Job, JobFinder
from cardwright_engines.scp.bots.routes import Route, RoutePlanner
from cardwright_engines.scp.bots.scp_forecast import ScpForecast
from cardwright_engines.scp.choices import Action, Drop, Take, TurnToFace, Use
from cardwright_engines.scp.combat import Attack
from cardwright_engines.scp.player_actions import is_at_hand, price
from cardwright_engines.scp.scp_phase import behaviour_of
from cardwright_engines.scp.state import NOWHERE, Game, Piece

_MOST_PLANS = 12
_PATIENCE = 3
"""The turns that a bot will spend without moving, working or attacking before it tries something else."""
_LOYALTY = 0.8
"""How much better a new job must be than the one in hand, so that a bot does not dither between two."""
_WORTH_USING_UP = 0.5
_WITHIN_THE_TURN = {"lock": 12.0, "push": 1.0, "find": 1.0}


class BotTeam:
    def __init__(self, goals: Goals) -> None:
        self._goals = goals
        self._claims: dict[Piece, tuple[str, object]] = {}
        self._stuck: dict[Piece, int] = {}
        self._declared: dict[tuple[int, Piece], int] = {}

    def turn(self, game: Game, me: Piece) -> Iterator[Action]:
        start, has_worked = me.cell, False
        yield from self._use_options(game, me)
        if me.cell == NOWHERE:
            return
        failed: list[tuple[str, object]] = []
        for _ in range(_MOST_PLANS):
            yield from self._sort_gear(game, me)
            forecasts = [ScpForecast(game, foe, me) for foe in game.foes if foe.is_up]
            means = {each: self._means(game, me, each.foe) for each in forecasts}
            end_chooser = EndPositionChooser(game, self._goals, me, means)
            if not me.moves:
                break
            feet = RoutePlanner(game, self._goals, me, forecasts, may_blink=self._stuck.get(me, 0) >= _PATIENCE)
            routes = feet.routes()
            job = self._choose(game, me, JobFinder(game, self._goals, me, means).all(), routes, feet.barred)
            spot = _spot_for(job, me, routes) if job and job.key not in failed else None
            if job and job.deed and spot is not None:
                yield from feet.walk(routes[spot])
                moves = me.moves
                for action in job.deed() if me.cell == spot else ():
                    if price(game, me, action) is not None:
                        yield action
                has_worked |= me.moves < moves
                failed += [job.key] if me.moves == moves else []
                continue
            if self._stuck.get(me, 0) >= _PATIENCE and not feet.watching and not has_worked:
                # It is getting nowhere, and may be in the way of somebody who could.
                spot = end_chooser.aside(routes)
            else:
                spot = end_chooser.best_square(job, routes, feet.barred)
            context = [(each.cell, each.card) for each in game.foes]
            yield from feet.walk(routes[spot])
            if context == [(each.cell, each.card) for each in game.foes]:
                yield from self._sort_gear(game, me)
                break
        if (facing := end_chooser.best_facing()) != me.facing:
            yield TurnToFace(facing)
        is_waiting = self._claims.get(me, ("rest",))[0] in ("gather", "lure")
        self._stuck[me] = 0 if me.cell != start or has_worked or is_waiting else self._stuck.get(me, 0) + 1

    def _use_options(self, game: Game, me: Piece) -> Iterator[Action]:
        """Those that leave it its moves and its attack. What cannot be had again must be worth more."""
        for source in (me, *me.gear):
            for rule in (each for each in source.card.options if not {"attack", "all_moves"} & set(each.costs)):
                uses = [Use(source, rule, choice) for choice in card_effects.choices(game, source, rule)]
                worths = {
                    use: attack_values.worth_of_attack(
                        game, me, Attack(source, use.choice, rule), lambda foe: foe.health * self._may_kill(game, foe)
                    )
                    for use in uses
                    if price(game, me, use) is not None
                }
                least = _WORTH_USING_UP if rule.is_once_a_game or rule.costs else 0.1
                if worths and max(worths.values()) >= least:
                    yield max(worths, key=worths.__getitem__)

    def _means(self, game: Game, me: Piece, foe: Piece) -> list[attack_values.AttackOption]:
        return attack_values.means_against(game, me, foe) if self._may_kill(game, foe) else []

    def _may_kill(self, game: Game, foe: Piece) -> bool:
        if not self._goals.frowns_on_killing:
            return True
        can_be_led = any(op.op in ("follow", "head_for") for op in behaviour_of(game, foe).do)
        return not can_be_led and "push" not in foe.lasting

    def _choose(self, game: Game, me: Piece, jobs: list[Job], routes: dict[int, Route], barred: int) -> Job | None:
        efforts, pace = self._goals.effort_to((me.cell,), barred), max(lasting_effects.moves_of(game, me), 2)
        others = [self._claims.get(each) for each in game.characters if each is not me]
        best, most = None, float(-FAR)
        for job in jobs:
            effort = min((efforts[cell] for cell in job.cells), default=FAR)
            if effort == FAR:
                continue
            worth = job.worth - effort / pace + _LOYALTY * (self._claims.get(me) == job.key)
            if job.deed and job.key[0] in _WITHIN_THE_TURN and _spot_for(job, me, routes) is not None:
                worth += _WITHIN_THE_TURN[job.key[0]]
            else:
                worth -= job.crowding * others.count(job.key)
            if worth > most:
                best, most = job, worth
        self._claims[me] = best.key if best else ("rest", None)
        return best

    def _sort_gear(self, game: Game, me: Piece) -> Iterator[Action]:
        """Drops what does more harm than good, and takes up whatever is better than what it has."""

        def worth(gear: Piece) -> float:
            return attack_values.worth_of_gear(game, me, gear, self._goals.is_timed) + 100 * (
                gear.card.id in self._goals.to_fetch
            )

        yield from [Drop(each) for each in me.gear if worth(each) < 0]
        for gear in [each for each in game.loose if each.is_up and is_at_hand(game, me.cell, each.cell)]:
            if worth(gear) <= 0:
                continue
            if me.gear and not lasting_effects.has_room(game, me, gear):
                armor = [each for each in me.gear if each.card.kind == gear.card.kind == "armor"]
                if worth(least := min(armor or me.gear, key=worth)) < worth(gear):
                    yield Drop(least)
            if price(game, me, Take(gear)) is not None:
                yield Take(gear)

    def declare(self, game: Game, me: Piece, attacks: Sequence[Attack]) -> Attack | None:
        def health_to_take(foe: Piece) -> int:
            """0 of one that should be left alone, and less than that of one whom teammates will finish."""
            if foe.card.health is None or not self._may_kill(game, foe):
                return 0
            return foe.health - self._declared.get((game.round, foe), 0) or -1

        worths = [attack_values.worth_of_attack(game, me, each, health_to_take) for each in attacks]
        if max(worths) <= 0:
            return None
        best = attacks[worths.index(max(worths))]
        for _, piece, harm in attack_values.harms(game, me, best):
            self._declared[game.round, piece] = self._declared.get((game.round, piece), 0) + harm
            if harm and piece in game.foes:
                self._stuck[me] = 0
        return best


def _spot_for(job: Job, me: Piece, routes: dict[int, Route]) -> int | None:
    """The handiest square from which the job can be done in this turn."""
    spots = [cell for cell in job.cells if cell in routes and routes[cell].moves + job.deed_moves <= me.moves]
    return min(spots, key=lambda cell: routes[cell].moves + routes[cell].toll, default=None)
