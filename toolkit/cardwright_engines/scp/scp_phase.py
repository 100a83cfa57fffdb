"""The SCPs' phase: each follows its card, and where that is silent the scenario, and then the rulebook."""

from cardwright_engines.scp import card_effects, scenario_actions, scp_movement, state_changes
from cardwright_engines.scp.after_actions import announce, notice, settle
from cardwright_engines.scp.board import FAR, Door, SquareExit
from cardwright_engines.scp.cards import Rule
from cardwright_engines.scp.lasting_effects import in_force, in_reach, is_frozen
from cardwright_engines.scp.scenario import Clause, ScenarioAction
from cardwright_engines.scp.scp_movement import ScpMove
from cardwright_engines.scp.state import Game, Piece

_HUNTING = Clause(do=(ScenarioAction("hunt", edge="locked-door"),))
_PURSUING = Clause(do=(ScenarioAction("hunt"),))
_WANDERING = Clause(do=(ScenarioAction("wander", places=("corridor",), edge="cell-door"),))
_FORCES_ON = 5


def in_order(game: Game) -> list[Piece]:
    return sorted((each for each in game.foes if game.is_awake(each)), key=lambda each: (each.card.order, each.cell))


def behaviour_of(game: Game, foe: Piece) -> Clause:
    if in_force(game, foe, "pursue"):
        return _PURSUING
    for each in game.scenario.behaviour:
        is_for_it = each.face == "up" and (each.cards is None or foe.card.id in each.cards)
        is_there = not each.places or foe.cell in game.board.places(each.places)
        if is_for_it and is_there and scenario_actions.passes(game, each.when):
            return each
    return _HUNTING if foe.card.sentient else _WANDERING


def aim(game: Game, foe: Piece, rule: Rule) -> list[card_effects.Choice]:
    """The one choice that an SCP makes for an option, or none if it cannot use it."""
    found = card_effects.choices(game, foe, rule) if game.is_awake(foe) and not is_frozen(game, foe) else ()
    if targets := [each for each in found if isinstance(each, Piece)]:
        parts = (part for each in rule.then for part in each.parts())
        effect = next(each for each in parts if each.target and each.target.pick == "chosen")
        return [card_effects.obvious(foe, effect, targets)]
    return list(found[:1])


def take_turn(game: Game, foe: Piece) -> None:
    announce(game, "start_of_move", foe)
    notice(game, foe, is_own_move=True)
    if game.events:
        settle(game)
    _use_options(game, foe, [rule for rule in foe.card.options if "all_moves" in rule.costs])
    if game.is_awake(foe) and "ran" not in foe.done and not is_frozen(game, foe) and not in_force(game, foe, "stay"):
        foe.done.add("ran")  # Its own steps must not set it running.
        if any(each.target and each.target.pick == "random" for each in in_force(game, foe, "pursue")):
            foe.roll = game.secrets.dice.randrange(60)
        with ScpMove(game, foe, settle) as walk:
            scenario_actions.follow(
                game, behaviour_of(game, foe), scenario_actions.ActionContext(move=lambda op: _move(walk, op))
            )
        if "unwatched" not in foe.triggers:
            foe.done.discard("ran")
        settle(game)
    foe.slowed = 0
    _use_options(game, foe, [rule for rule in foe.card.options if not {"attack", "all_moves"} & set(rule.costs)])
    announce(game, "end_of_move", foe)


def _use_options(game: Game, foe: Piece, rules: list[Rule]) -> None:
    for rule in rules:
        if "all_moves" in rule.costs and "ran" in foe.done:
            return
        for choice in aim(game, foe, rule):
            card_effects.use(game, foe, rule, choice)
            if "all_moves" in rule.costs:
                foe.done.add("ran")
            settle(game)


def _move(walk: ScpMove, op: ScenarioAction) -> None:
    game, foe = walk.game, walk.piece
    if op.op in ("stay", "follow"):
        foe.done.add("attack")
    if not game.is_awake(foe):
        return
    if op.op == "wander":
        _wander(walk, op)
    elif op.op == "head_for":
        walk.follow(route_into(game, foe, op))
    elif op.op != "stay":
        match quarry_of(game, foe, op):
            case Piece(cell=cell):
                walk.follow(scp_movement.route_to(game, foe, cell), until=cell)
            case Door() as door:
                walk.follow(scp_movement.route(game, foe, scp_movement.steps_to(game, foe, door.cells)))
                if foe.cell in door.cells and not walk.is_sharing and not is_frozen(game, foe):
                    _force(game, foe, door, op)


def route_into(game: Game, foe: Piece, op: ScenarioAction) -> list[SquareExit]:
    """To the nearest square of the op's places that no other SCP holds."""
    places, taken = game.board.places(op.places), [each.cell for each in game.foes if each is not foe]
    steps = scp_movement.steps_to(game, foe, (foe.cell,))
    goal = min((cell for cell in places if cell not in taken), key=lambda cell: (steps[cell], cell), default=foe.cell)
    return list(scp_movement.route(game, foe, scp_movement.steps_to(game, foe, (goal,))))


def quarry_of(game: Game, foe: Piece, op: ScenarioAction, besides: Piece | None = None) -> Piece | Door | None:
    """What a hunter or a follower makes for."""
    for target in (each.target for each in in_force(game, foe, "pursue") if each.target):
        found = [each for each in in_reach(game, foe, target) if each is not besides]
        if target.pick == "random" and found:  # Its roll is made as it sets off, so that a forecast needs no dice.
            return found[foe.roll % len(found)]
        return scp_movement.picked(game, foe, found, target.pick)
    others = game.characters if op.cards is None else [*game.characters, *game.foes, *game.loose]
    wanted = (each for each in others if each not in (foe, besides) and (op.cards is None or each.card.id in op.cards))
    piece = scp_movement.nearest(game, foe, wanted)
    if not op.edge or scp_movement.is_ghost(game, foe):
        return piece
    steps = scp_movement.steps_to(game, foe, (foe.cell,))
    sides = [
        (steps[cell], cell, bit)
        for bit, door in game.board.doors.items()
        if bit & game.locked and op.edge in door.tags
        for cell in door.cells
    ]
    to_door, _, bit = min(sides, default=(FAR, 0, 0))
    # Both counts are of the steps that it takes to stand beside the thing.
    return piece if to_door == FAR or (piece and steps[piece.cell] - 1 <= to_door) else game.board.doors[bit]


def _force(game: Game, foe: Piece, door: Door, op: ScenarioAction) -> None:
    if in_force(game, foe, "cannot_open_doors"):
        return
    game.say("{} tries {}.", foe, door)
    is_sure = in_force(game, foe, "break_doors")
    if op.table and not is_sure:
        scenario_actions.roll(
            game, op.table, scenario_actions.ActionContext(door, tuple(game.board.region[cell] for cell in door.cells))
        )
    elif is_sure or game.secrets.dice.randint(1, 6) >= _FORCES_ON:
        game.say("The lock gives way.")
        state_changes.set_door(game, door, "closed")
    settle(game)


def ways_on(game: Game, foe: Piece, op: ScenarioAction, cell: int, heading: int | None) -> list[SquareExit]:
    """From left to right; or clockwise from the top, for an SCP that is setting off. At a dead end, the way back."""
    places, barred = game.board.places(op.places), game.barred
    every = (game.board.ghost_ways if scp_movement.is_ghost(game, foe) else game.board.ways)[cell]
    ways = [way for way in every if way.to in places and not way.door & barred]
    if heading is None:
        return sorted(ways, key=lambda way: way.heading)
    ways.sort(key=lambda way: (way.heading - heading + 1) % 4)
    return [way for way in ways if (way.heading - heading) % 4 != 2] or ways


def _wander(walk: ScpMove, op: ScenarioAction) -> None:
    game, foe = walk.game, walk.piece
    if foe.cell not in game.board.places(op.places):
        foe.heading = None
        for way in scp_movement.route(
            game, foe, scp_movement.steps_to(game, foe, tuple(sorted(game.board.places(op.places))))
        ):
            if not walk.step(way):
                return
        _try_doors(walk, op)
    while foe.cell in game.board.places(op.places) and walk.can_go_on:
        ways = ways_on(game, foe, op, foe.cell, foe.heading)
        if not ways:
            return
        way = _pick_way(game, foe, op, ways)
        before, foe.heading = foe.heading, way.heading
        if not walk.step(way):
            foe.heading = before
            return
        _try_doors(walk, op)


def _pick_way(game: Game, foe: Piece, op: ScenarioAction, ways: list[SquareExit]) -> SquareExit:
    if len(ways) == 1:
        return ways[0]
    context = scenario_actions.ActionContext()
    if foe.heading is not None and (table := op.junctions.get(str(len(ways)))):
        game.say("{} comes to a junction.", foe)
        scenario_actions.roll(game, table, context)
        if context.way == "back":
            return next((way for way in game.board.ways[foe.cell] if (way.heading - foe.heading) % 4 == 2), ways[0])
    if context.way is None:
        return game.secrets.dice.choice(ways)
    return ways[{"left": 0, "straight": len(ways) // 2, "right": -1}[context.way]]


def _try_doors(walk: ScpMove, op: ScenarioAction) -> None:
    game, foe = walk.game, walk.piece
    for door in game.board.doors_at[foe.cell]:
        is_own = foe.home in (game.board.region[cell] for cell in door.cells if cell != foe.cell)
        if (
            door.bit & game.locked
            and op.edge in door.tags
            and not is_own
            and game.is_awake(foe)
            and not walk.is_sharing
        ):
            _force(game, foe, door, op)
