"""Where one face-up SCP is likely to be after its move, and what it would do to a character there."""

from functools import cached_property
from itertools import islice

from cardwright_engines.scp import lasting_effects, scp_movement, scp_phase
from cardwright_engines.scp.board import FAR, Door
from cardwright_engines.scp.scenario import ScenarioAction
from cardwright_engines.scp.state import Game, Piece

_ANY_RANGE = 12


class ScpForecast:
    def __init__(self, game: Game, foe: Piece, me: Piece) -> None:
        self.game, self.foe, self._me = game, foe, me
        self.op = next(iter(scp_phase.behaviour_of(game, foe).do), ScenarioAction("stay"))
        self.is_statue = "unwatched" in foe.triggers or any(
            when and when.name == "watched" for _, _, when in foe.lasting.get("frozen", ())
        )
        """It is safest watched."""
        self.is_shy = "watched" in foe.triggers and not self.is_statue
        self.is_held = self.is_statue and any(each is not me for each in foe.watchers)
        self.moves = lasting_effects.moves_of(game, foe)
        self.stays = not self.moves or self.op.op == "stay" or bool(lasting_effects.in_force(game, foe, "stay"))
        self.is_still = self.stays or self.is_held or "ran" in foe.done or not game.is_awake(foe)
        self.seeks = self.op.op in ("hunt", "follow")
        self.is_sure = True
        self.rival = FAR
        """The steps that it needs to stand beside whatever else it could make for."""
        self.track = [] if self.is_still else self._track()
        self.end = self.track[-1] if self.track else foe.cell

    @cached_property
    def steps(self) -> list[int]:
        return scp_movement.steps_to(self.game, self.foe, (self.foe.cell,))

    def _track(self) -> list[int]:
        """The squares that it will cross if this character keeps out of it."""
        game, foe, until = self.game, self.foe, None
        if self.seeks:
            quarry = scp_phase.quarry_of(
                game, foe, ScenarioAction("hunt") if self.is_statue else self.op, besides=self._me
            )
            if isinstance(quarry, Door):
                self.rival = min(self.steps[cell] for cell in quarry.cells)
                ways = scp_movement.route(game, foe, scp_movement.steps_to(game, foe, quarry.cells))
            elif quarry:
                self.rival, until = self.steps[quarry.cell] - 1, quarry.cell
                ways = scp_movement.route_to(game, foe, quarry.cell)
            else:
                return []
            cells = [way.to for way in islice(ways, self.moves) if way.to != until]
        elif self.op.op == "head_for":
            cells = [way.to for way in scp_phase.route_into(game, foe, self.op)[: self.moves]]
        else:
            cells = self._wandering()
        blocked = [each.cell for each in game.characters if each is not self._me]
        return cells[: next((index for index, cell in enumerate(cells) if cell in blocked), len(cells))]

    def _wandering(self) -> list[int]:
        game, foe, cells = self.game, self.foe, []
        cell, heading, places = foe.cell, foe.heading, game.board.places(self.op.places)
        if cell not in places:
            ways = scp_movement.route(game, foe, scp_movement.steps_to(game, foe, tuple(sorted(places))))
            cells, heading = [way.to for way in islice(ways, self.moves)], None
            cell = cells[-1] if cells else cell
        while len(cells) < self.moves:
            onward = scp_phase.ways_on(game, foe, self.op, cell, heading)
            if len(onward) != 1:
                self.is_sure = False
                break
            cell, heading = onward[0].to, onward[0].heading
            cells.append(cell)
        return cells

    def comes_for(self, cell: int) -> bool:
        return self.seeks and not self.is_still and self.steps[cell] - 1 <= self.rival and self.steps[cell] < FAR

    def end_if(self, cell: int) -> int:
        """Where it stops if this character stands on that square."""
        if self.comes_for(cell):
            steps, barred, board = self.steps, self.game.barred, self.game.board
            ways = board.ghost_ways if "ignore_barriers" in self.foe.lasting else board.ways
            stop = min(self.moves, steps[cell] - 1)
            while steps[cell] > max(stop, 0):
                for way in ways[cell]:
                    if steps[way.to] < steps[cell] and not way.door & barred:
                        cell = way.to
                        break
            return cell
        if cell in self.track:
            index = self.track.index(cell)
            return self.track[index - 1] if index else self.foe.cell
        return self.end

    @cached_property
    def blows(self) -> list[tuple[int, float, bool]]:
        """The range of each of its ways to hurt this character, the harm, and whether it hurts all in range."""
        found = []
        for rule in (*self.foe.card.options, *self.foe.card.triggers):
            if rule.event and rule.event.name in ("watched", "unwatched", "hit"):
                continue
            for effect in rule.then:
                if (target := effect.target) and target.pick != "self" and target.who != "scp":
                    reach = target.range or (1 if target.pick == "that" else _ANY_RANGE)
                    if effect.op == "deal_damage":
                        harm = lasting_effects.harm_to(self.game, self._me, effect.amount, effect.damage_type or "")
                        found.append((reach, float(harm), target.pick != "chosen"))
                    elif effect.op == "slow":
                        found.append((reach, effect.amount / 6, True))
        return found if self.game.is_awake(self.foe) else []

    def harm_at(self, cell: int, end: int) -> float:
        harm = 0.0
        for reach, amount, hits_all in self.blows:
            if self.game.is_within(end, cell, reach):
                harm += amount * (1 if hits_all else self._share(amount, end, reach)) * (1 if self.is_sure else 0.6)
            elif not self.is_sure and self.steps[cell] <= self.moves + reach:
                harm += amount * 0.3
        return harm

    def _share(self, amount: float, end: int, reach: int) -> float:
        """How much of a blow at one character is the fault of this one's standing there."""
        me, is_within = self._me, self.game.is_within
        others = [each for each in self.game.characters if each is not me]
        if any(each.health < me.health and is_within(end, each.cell, reach) for each in others):
            return 0.2  # It strikes the weakest, unless they step away.
        is_due_anyway = any(is_within(self.end, each.cell, reach) for each in others)
        return 0.4 if is_due_anyway and amount < me.health else 1
