"""What each choice costs and does. Every player comes through `take`, which refuses anything illegal."""

from collections.abc import Iterator

from cardwright_engines.scp import card_effects, lasting_effects, state_changes
from cardwright_engines.scp.after_actions import settle
from cardwright_engines.scp.board import COMPASS, Door
from cardwright_engines.scp.choices import Action, Close, Drop, Lock, Open, Push, Reveal, Step, Take, TurnToFace, Use
from cardwright_engines.scp.state import NOWHERE, Game, IllegalMoveError, Piece


def price(game: Game, me: Piece, action: Action) -> int | None:
    """The moves that it takes, or None if the rules forbid it or the character cannot pay."""
    cost = _price(game, me, action) if me.cell != NOWHERE else None
    return cost if cost is not None and cost <= me.moves else None


def _price(game: Game, me: Piece, action: Action) -> int | None:
    match action:
        case Step(path):
            return _step_price(game, me, path)
        case TurnToFace(facing):
            return 0 if facing in range(4) else None
        case Open(door) if me.cell in door.cells and door.bit & game.shut:
            return lasting_effects.opening_cost(game, me, door)
        case Close(door) if me.cell in door.cells and not door.bit & game.shut:
            return lasting_effects.cost_of(
                game, me, _closing(game, door), getattr(game.numbers.move_costs, _closing(game, door))
            )
        case Lock(door) if me.cell in door.cells and door.lockable and not door.bit & game.locked:
            return lasting_effects.locking_cost(game, me)
        case Reveal(cell) if top_of_stack(game, cell) and is_at_hand(game, me.cell, cell):
            least = lasting_effects.revealing_cost(game, me)
            return max(least, me.moves) if lasting_effects.takes_every_move(game, me) else least
        case Take(equipment) if equipment in game.loose and equipment.is_up:
            return (
                0
                if is_at_hand(game, me.cell, equipment.cell) and lasting_effects.has_room(game, me, equipment)
                else None
            )
        case Drop(equipment) if equipment in me.gear:
            return 0
        case Push():
            return _push_price(game, me, action)
        case Use(source, rule, choice) if source.bearer is me and rule in source.card.options:
            if rule.is_combat_action or choice not in card_effects.choices(game, source, rule):
                return None
            if "attack" in rule.costs and "attack" in me.done:
                return None
            if "moves" in rule.costs:
                return rule.price
            return 0 if "all_moves" not in rule.costs else None if "moves" in me.done else max(me.moves, 1)
    return None


def _closing(game: Game, door: Door) -> str:
    return "close_blast_door" if door.bit & game.board.blast_doors else "close_door"


def top_of_stack(game: Game, cell: int) -> Piece | None:
    return next((each for each in reversed(game.loose) if each.cell == cell and not each.is_up), None)


def is_at_hand(game: Game, origin: int, cell: int) -> bool:
    return origin == cell or game.is_within(origin, cell, 1)


def _step_price(game: Game, me: Piece, path: tuple[int, ...]) -> int | None:
    cell, cost = me.cell, 0
    for count, to in enumerate(path, 1):
        way, occupant = game.board.way(cell, to), game.occupant(to)
        if way is None or way.door & game.shut or (occupant is None) != (count == len(path)):
            return None
        if occupant and occupant not in game.characters:
            return None
        cost += lasting_effects.step_cost(game, me, cell, to, way.heading, me.facing)
        cell = to
    return cost if path else None


def _push_price(game: Game, me: Piece, push: Push) -> int | None:
    foe, mine = push.foe, me.cell
    if foe not in game.foes or not push.path or len(push.facings) not in (0, len(push.path)):
        return None
    if not set(push.facings) <= {0, 1, 2, 3} or not (game.board.way(mine, foe.cell) and game.is_clear(mine, foe.cell)):
        return None
    if lasting_effects.in_force(game, foe, "cannot_be_pushed"):
        return None
    its = foe.cell
    for to in push.path:
        way = game.board.way(its, to)
        if way is None or way.door & game.shut or game.occupant(to) not in (None, me, foe):
            return None
        mine, its = its if push.facings or to == mine else mine, to
    prices = [each.moves or 0 for each in lasting_effects.in_force(game, foe, "push") if each.squares >= len(push.path)]
    return min(prices, default=None)


def take(game: Game, me: Piece, action: Action) -> None:
    cost = price(game, me, action)
    if cost is None:
        raise IllegalMoveError(f"{me} cannot {type(action).__name__.lower()} like that now")
    me.moves -= cost
    if cost:
        me.done.add("moves")
    match action:
        case Step(path):
            for to in path:
                way = game.board.way(me.cell, to)
                if way and way.heading != me.facing:
                    card_effects.look_away(game, me, "step_while_watching")
                state_changes.move(game, me, to)
                game.say_step(me)
        case TurnToFace(facing):
            me.facing = facing
            if game.log is not None and any(game.faces(me.cell, facing, e.cell) or me in e.watchers for e in game.foes):
                game.say("{} turns to face {}.", me, COMPASS[facing])
        case Open(door):
            card_effects.open_door(game, me, door)
        case Close(door) | Lock(door):
            is_lock = isinstance(action, Lock)
            game.say("{} {} {}.", me, "locks" if is_lock else "closes", door)
            state_changes.set_door(game, door, "locked" if is_lock else "closed")
            card_effects.look_away(game, me, "lock_door" if is_lock else _closing(game, door))
        case Reveal(cell):
            marker = top_of_stack(game, cell)
            assert marker
            game.say("{} searches {}.", me, game.board.label(cell))
            state_changes.turn_up(game, marker)
            card_effects.look_away(game, me, "reveal_equipment")
        case Take(equipment):
            game.say("{} takes up {}.", me, equipment)
            state_changes.take(game, me, equipment)
            equipment.done.add("take_up")
        case Drop(equipment):
            game.say("{} drops {}.", me, equipment)
            state_changes.drop(game, me, equipment)
        case Push():
            _push(game, me, action)
        case Use(source, rule, choice):
            card_effects.use(game, source, rule, choice)
    settle(game)


def _push(game: Game, me: Piece, push: Push) -> None:
    foe = push.foe
    for index, to in enumerate(push.path):
        if push.facings or to == me.cell:
            state_changes.move(game, me, foe.cell)
        if push.facings:
            me.facing = push.facings[index]
        state_changes.move(game, foe, to)
    foe.heading = None
    if game.log is not None:
        *between, last = map(game.board.label, push.path)
        way = f"{last}, by {' '.join(between)}" if between else last
        game.say("{} pushes {} to {}, and stands on {}.", me, foe, way, game.board.label(me.cell))


def legal_actions(game: Game, me: Piece) -> list[Action]:
    """All that is legal now, but for pushes of more than a square and steps through more than one character."""
    return [each for each in _conceivable(game, me) if price(game, me, each) is not None]


def _conceivable(game: Game, me: Piece) -> Iterator[Action]:
    board = game.board
    yield from (TurnToFace(facing) for facing in range(4) if facing != me.facing)
    for way in board.ways[me.cell]:
        occupant = game.occupant(way.to)
        if occupant is None:
            yield Step((way.to,))
        for beyond in board.ways[way.to] if occupant else ():
            assert occupant
            yield Step((way.to, beyond.to))
            yield from (Push(occupant, (beyond.to,), facings) for facings in ((), (beyond.heading,)))
    for door in board.doors_at[me.cell]:
        yield from (Open(door), Close(door), Lock(door))
    near = [each for each in game.loose if board.range(me.cell, each.cell) <= 1]
    yield from map(Reveal, dict.fromkeys(each.cell for each in near))
    yield from map(Take, near)
    yield from map(Drop, me.gear)
    for source in (me, *me.gear):
        yield from (
            Use(source, rule, each) for rule in source.card.options for each in card_effects.choices(game, source, rule)
        )
