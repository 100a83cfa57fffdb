"""The moves that are legal in a player's turn, and the making of one."""

from typing import Literal, NamedTuple

from cardwright_engines.backrooms import zones
from cardwright_engines.backrooms.after_actions import consume, settle
from cardwright_engines.backrooms.card_definitions import Ability
from cardwright_engines.backrooms.costs import affordable, can_pay, pay, total
from cardwright_engines.backrooms.effect_resolution import resolve
from cardwright_engines.backrooms.lasting_effects import refresh, surcharge
from cardwright_engines.backrooms.state import AbilityContext, Card, Game, Seat
from cardwright_engines.backrooms.targeted_effects import declare_attack
from cardwright_engines.backrooms.targeting import attackable, counted, scope_of, with_room
from cardwright_engines.backrooms.triggers import happens, may_happen, note_use

_PLAYING = {"phenomenon": "play_phenomena", "object": "play_objects"}


class Move(NamedTuple):
    kind: Literal["play", "use", "attack", "pick up"]
    card: Card
    other: Card | None = None
    """The defender, or the Entity that picks the card up."""
    ability: Ability | None = None
    x: int = 0
    food: int = 0
    """All the Food that it takes."""


def legal_moves(game: Game, seat: Seat) -> list[Move]:
    """Ending the turn is always legal too."""
    moves = [move for card in seat.hand for move in _plays(game, seat, card)]
    for card in game.working():
        if card.definition.uses and game.player_of(card) is seat:
            moves += [move for ability in card.definition.uses for move in _uses(game, card, ability)]
    defenders = [card for card in game.field if card.owner is not seat and card.definition.type != "object"]
    for card in game.field:
        if card.owner is not seat:
            continue
        if card.has_action and not card.is_pacifist:
            moves += [Move("attack", card, defender) for defender in attackable(card, defenders)]
        elif card.definition.type == "object" and not card.holder:
            moves += [Move("pick up", card, entity) for entity in with_room(game, seat)]
    return moves


def _plays(game: Game, seat: Seat, card: Card) -> list[Move]:
    definition, extra = card.definition, surcharge(game, card) if game.prices else 0
    if definition.cost == "?" or (game.bans and game.is_forbidden(seat, _PLAYING.get(definition.type, ""))):
        return []
    if isinstance(definition.cost, int) and not definition.extra_costs and not definition.x:
        price = max(0, definition.cost + extra)
        return [Move("play", card, food=price)] if price <= seat.food else []
    chooses_x = not definition.x and "X" in (definition.cost, *(cost.amount for cost in definition.extra_costs))
    scope, moves = AbilityContext(card, seat, counted(game, seat, definition.x) if definition.x else 0), list[Move]()
    while True:
        price = max(0, (definition.cost if isinstance(definition.cost, int) else scope.x) + extra)
        if not can_pay(game, definition.extra_costs, scope, price):
            return moves
        moves.append(Move("play", card, x=scope.x, food=price + total(definition.extra_costs, "food", scope)))
        if not chooses_x:
            return moves
        scope.x += 1


def _uses(game: Game, card: Card, ability: Ability) -> list[Move]:
    if not may_happen(game, card, ability):
        return []
    scope = scope_of(game, card, ability)
    return [
        Move("use", card, ability=ability, x=x, food=total(ability.costs, "food", scope.with_x(x)))
        for x in affordable(game, ability.costs, scope, chooses_x=not ability.x)
    ]


def make(game: Game, seat: Seat, move: Move) -> None:
    card = move.card
    game.steps += 1
    if move.ability:
        game.say("{} uses {}{}: {}", seat.name, card.definition.name, _for(move), move.ability.text)
        scope = AbilityContext(card, seat, move.x)
        note_use(game, card, move.ability)
        pay(game, move.ability.costs, scope)
        resolve(game, move.ability.effects, scope)
        consume(game, card)
    elif move.other is None:
        _play(game, seat, move)
    elif move.kind == "attack":
        card.has_action = False
        declare_attack(game, card, move.other)
    else:
        game.say("{} picks up {}.", move.other, card.definition.name)
        zones.attach(card, move.other)
        refresh(game)
    settle(game)


def _for(move: Move) -> str:
    return f" for {move.food} Food" if move.food else ""


def _play(game: Game, seat: Seat, move: Move) -> None:
    card, definition, scope = move.card, move.card.definition, AbilityContext(move.card, seat, move.x)
    game.say("{} plays {}{}.", seat.name, definition.name, _for(move))
    seat.played.add(definition.id)
    card.move_to(game.table)
    pay(game, definition.extra_costs, scope, move.food - total(definition.extra_costs, "food", scope))
    happens(game, "play", to=card, by=seat)
    for opponent in game.opponents(seat):
        happens(game, "opponent_plays", to=card, by=opponent)
    if definition.type != "phenomenon":
        zones.enter(game, card, move.x, is_played=True)
    else:
        card.renew(game.serial())
        refresh(game)
        for ability in definition.triggers.get("arrival", ()):
            is_counted = ability.x and definition.cost != "X"
            scope.x = counted(game, seat, ability.x) if ability.x and is_counted else move.x
            resolve(game, ability.effects, scope)
        if card.zone is game.table:
            zones.leave(game, card, seat.trash)
    refresh(game)
