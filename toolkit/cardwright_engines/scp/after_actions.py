"""What follows every action: the rules that it sets off, the end of the game, and SCPs that react to being seen."""

from cardwright_engines.scp import card_effects, scenario_actions, state_changes
from cardwright_engines.scp.effects import ConditionOrEvent
from cardwright_engines.scp.lasting_effects import holds, watchers
from cardwright_engines.scp.scenario import Clause
from cardwright_engines.scp.state import Event, Game, GameOver, Piece

_OF_ONE_CARD = ("fired", "hits", "used", "tokens")
"""These happen to a card. Every other event happens to a character and all that it carries."""


def settle(game: Game) -> None:
    while True:
        while game.events:
            _answer(game, game.events.popleft())
        check_ending(game)
        for piece in (*game.foes, *game.characters):
            if piece.triggers:
                notice(game, piece)
        if game.events:
            continue
        overlooked = [foe for foe in game.foes if foe.unseen_by]
        if not overlooked:
            return
        for foe in overlooked:
            foe.unseen_by = None


def announce(game: Game, name: str, piece: Piece | None = None, other: Piece | None = None) -> None:
    if name in (piece.triggers if piece else game.scenario.rules):
        game.emit(Event(name, piece, other))
        settle(game)


def notice(game: Game, piece: Piece, is_own_move: bool = False) -> None:
    """Leaves an event if the piece has just been looked at or away from; in its own move, if it is or is not."""
    if "watched" not in piece.triggers and "unwatched" not in piece.triggers:
        return
    before, piece.watchers = piece.watchers, watchers(game, piece)
    new = [each for each in piece.watchers if each.card.type == "character" and (is_own_move or each not in before)]
    if new and "watched" in piece.triggers:
        game.emit(Event("watched", piece, min(new, key=lambda e: (game.board.range(e.cell, piece.cell), e.cell))))
    if not piece.watchers and (before or is_own_move) and "unwatched" in piece.triggers:
        game.emit(Event("unwatched", piece))


def check_ending(game: Game) -> None:
    for is_won, conditions in ((False, game.scenario.lose), (True, game.scenario.win)):
        for condition in conditions:
            if scenario_actions.passes(game, condition.when):
                game.say("{}", condition.plain)
                raise GameOver(is_won, condition.name or condition.id.replace("-", " ") or condition.plain)
    if not game.characters:
        raise GameOver(False, "no survivors")


def _answer(game: Game, event: Event) -> None:
    if event.piece:
        _answer_with_cards(game, event, event.piece)
    else:
        _answer_with_scenario(game, event)
    game.causes = ()


def _answer_with_cards(game: Game, event: Event, piece: Piece) -> None:
    bearer = piece.bearer
    for source, rule in bearer.triggers.get(event.name, ()):
        assert rule.event
        if not game.is_awake(bearer) or source.bearer is not bearer or (source, rule) in event.causes:
            continue
        if (event.name in _OF_ONE_CARD and source is not piece) or not _fits(rule.event, event):
            continue
        if rule in source.used_up or not holds(game, source, rule.condition):
            continue
        if event.name in ("watched", "unwatched"):
            if rule in source.done:
                continue
            source.done.add(rule)
        game.causes = (*event.causes, (source, rule))
        card_effects.perform(game, source, rule, event.other)
        if event.name in ("watched", "unwatched") and rule.then[0].op == "chase" and "ran" not in source.done:
            source.done.discard(rule)  # It had nobody to run at, and may yet have.
    if event.name == "tokens" and piece.carrier and piece.card.durability and piece.tokens >= piece.card.durability:
        game.say("{} is destroyed.", piece)
        state_changes.remove(game, piece, is_destroyed=True)


def _fits(wanted: ConditionOrEvent, event: Event) -> bool:
    if event.name == "tokens":
        return event.amount == wanted.amount
    if wanted.who != "any" and event.other:
        return event.other.card.type == wanted.who
    if event.name != "hit":
        return True
    # To be "hit for" some type of damage counts before armor, and to be "damaged" after it.
    if wanted.damage_type:
        return event.damage_type == wanted.damage_type and event.amount >= wanted.at_least
    return event.harm >= wanted.at_least


def _answer_with_scenario(game: Game, event: Event) -> None:
    for rule in game.scenario.rules.get(event.name, ()):
        assert rule.trigger
        context = scenario_actions.scene_of(game, rule.trigger, event)
        if context and id(rule) not in event.causes and scenario_actions.passes(game, rule.when):
            game.causes = (*event.causes, id(rule))
            scenario_actions.follow(game, rule, context)
    if event.door and event.name in ("locked", "unlocked"):
        _mind_chambers(game, event)


def _mind_chambers(game: Game, event: Event) -> None:
    """The rulebook's containment, for a scenario that does not spell out its own."""
    assert event.door
    board = game.board
    if any(
        rule.trigger and scenario_actions.scene_of(game, rule.trigger, event) and _turns_markers(rule)
        for rule in game.scenario.rules.get(event.name, ())
    ):
        return
    for region in [board.region[cell] for cell in event.door.cells if cell in board.chambers]:
        doors = [door for door in board.doors.values() if region in (board.region[cell] for cell in door.cells)]
        is_sealed = all(door.bit & game.locked for door in doors)
        for foe in [each for each in game.foes if board.region[each.cell] == region and each.is_up == is_sealed]:
            if is_sealed:
                state_changes.turn_down(game, foe)
            else:
                state_changes.turn_up(game, foe, game.round + 1)


def _turns_markers(rule: Clause) -> bool:
    return any(op.op in ("reveal", "conceal") for op in rule.do)
