"""A scenario's actions, tests and triggers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cardwright_engines.scp import card_placement, state_changes
from cardwright_engines.scp.board import Door
from cardwright_engines.scp.scenario import MOVES, Clause, ScenarioAction
from cardwright_engines.scp.state import Event, Game, Piece

_DEEPEST = 50
"""Tables and steps may lead to each other, but not for ever."""


@dataclass(slots=True)
class ActionContext:
    """What `here` means to an action, and what a table's row can say to the SCP that rolled."""

    door: Door | None = None
    regions: tuple[str, ...] = ()
    way: str | None = None
    move: Callable[[ScenarioAction], None] | None = None
    depth: int = 0


def pieces(game: Game, op: ScenarioAction, context: ActionContext | None = None) -> list[Piece]:
    """The pieces in play that an op is about."""
    card_of, cards = game.secrets.card_of, op.cards
    types = game.scenario.types(cards)
    found = [*(game.characters if "character" in types else ()), *(game.foes if "scp" in types else ())]
    if "equipment" in types:
        found += [*game.loose, *(each for character in game.characters for each in character.gear)]
    found = [each for each in found if cards is None or card_of(each).id in cards]
    if op.face:
        found = [each for each in found if each.is_up == (op.face == "up")]
    if op.carried is not None:
        found = [each for each in found if bool(each.carrier) == op.carried]
    if op.places and op.op != "all_in":
        found = [each for each in found if each.bearer.cell in game.board.places(op.places)]
    if op.here and context:
        found = [each for each in found if game.board.region[each.bearer.cell] in context.regions]
    return found


def passes(game: Game, tests: Sequence[ScenarioAction]) -> bool:
    for op in tests:
        if op.op == "all_in":
            found, places = pieces(game, op), game.board.places(op.places)
            is_passed = bool(found) and all(each.bearer.cell in places for each in found)
        elif op.op == "count":
            is_passed = op.passes(len(pieces(game, op)))
        else:
            is_passed = op.passes(game.rounds_ended if op.op == "rounds" else game.counters[op.counter])
        if not is_passed:
            return False
    return True


def scene_of(game: Game, trigger: ScenarioAction, event: Event) -> ActionContext | None:
    """None unless the event fits the trigger."""
    board = game.board
    cells: tuple[int, ...] = event.door.cells if event.door else (event.cell,) if event.card else ()
    if trigger.places:
        places = board.places(trigger.places)
        cells = tuple(cell for cell in cells if cell in places)
        is_inside = event.origin in places and board.region[event.origin] == board.region[event.cell]
        if not cells or (trigger.op == "entered" and is_inside):
            return None
    elif trigger.op == "entered" and board.region[event.origin] == board.region[event.cell]:
        return None
    if event.door and trigger.edge and trigger.edge not in event.door.tags:
        return None
    if trigger.cards is not None and event.card not in trigger.cards:
        return None
    return ActionContext(event.door, tuple(board.region[cell] for cell in cells))


def follow(game: Game, clause: Clause, context: ActionContext) -> None:
    if context.depth < _DEEPEST:
        context.depth += 1
        for op in clause.do:
            _do(game, op, context)
        context.depth -= 1


def roll(game: Game, table_id: str, context: ActionContext) -> None:
    table = game.scenario.tables[table_id]
    total = sum(game.secrets.dice.randint(1, table.sides) for _ in range(table.dice))
    for row in table.rows:
        if row.min <= total <= row.max:
            game.say("{}, rolled {}: {}", table.name, total, row.plain)
            follow(game, row, context)
            return


def _do(game: Game, op: ScenarioAction, context: ActionContext) -> None:
    match op.op:
        case "place" | "spread":
            card_placement.place(game, op)
        case "deal":
            card_placement.deal(game, op)
        case "reveal":
            for piece in _picked(game, op, [each for each in pieces(game, op, context) if not each.is_up]):
                state_changes.turn_up(game, piece, game.round + 1 if op.acts == "next_round" else 0)
        case "conceal":
            for piece in _picked(game, op, [each for each in pieces(game, op, context) if each.is_up]):
                state_changes.turn_down(game, piece)
        case "remove":
            for piece in _picked(game, op, pieces(game, op, context)):
                game.say("{} leaves the board.", piece)
                state_changes.remove(game, piece)
        case "set_edges":
            for door in _picked_doors(game, op, context):
                game.say("{} is now {}.", door, "closed and unlocked" if op.state == "closed" else op.state)
                state_changes.set_door(game, door, op.state)
        case "roll" if op.table:
            roll(game, op.table, context)
        case "repeat":
            for step in game.scenario.setup:
                if step.id == op.step:
                    follow(game, step, context)
        case "add":
            game.counters[op.counter] += op.amount + (op.per_player or 0) * game.players
            game.say("{} is now {}.", game.scenario.counters[op.counter]["name"], game.counters[op.counter])
        case "take_way":
            context.way = op.way
        case name if name in MOVES and context.move:
            context.move(op)


def _picked(game: Game, op: ScenarioAction, found: list[Piece]) -> list[Piece]:
    if op.count is None and op.per_player is None:
        return found
    return game.secrets.dice.sample(found, min((op.count or 0) + (op.per_player or 0) * game.players, len(found)))


def _picked_doors(game: Game, op: ScenarioAction, context: ActionContext) -> list[Door]:
    board, found = game.board, []
    for door in [context.door] if op.here and context.door else board.doors.values():
        regions = [board.region[cell] for cell in door.cells if not op.places or cell in board.places(op.places)]
        if op.here and not context.door:
            regions = [each for each in regions if each in context.regions]
        if op.holding:
            held = [board.region[each.cell] for each in (*game.foes, *game.loose) if each.is_up == (op.holding == "up")]
            regions = [each for each in regions if each in held]
        if regions and (not op.edge or op.edge in door.tags):
            found.append(door)
    return found
