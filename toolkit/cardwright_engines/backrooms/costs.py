"""Whether costs can be paid in full, and the paying of them."""

from collections.abc import Sequence

from cardwright_engines.backrooms.effects import Cost, Target
from cardwright_engines.backrooms.lasting_effects import refresh
from cardwright_engines.backrooms.state import AbilityContext, Card, Game
from cardwright_engines.backrooms.targeting import amount_of, matching
from cardwright_engines.backrooms.zones import trash, trash_from_hand


def total(costs: Sequence[Cost], what: str, scope: AbilityContext) -> int:
    return sum([amount_of(cost.amount, scope) for cost in costs if cost.pay == what])


def affordable(game: Game, costs: Sequence[Cost], scope: AbilityContext, *, chooses_x: bool) -> list[int]:
    """Each value of X at which the costs can be paid: only the scope's own, unless the player chooses."""
    if not (chooses_x and any(cost.amount == "X" for cost in costs)):
        return [scope.x] if can_pay(game, costs, scope) else []
    trial = scope.with_x(0)
    while can_pay(game, costs, trial):
        trial.x += 1
    return list(range(trial.x))


def can_pay(game: Game, costs: Sequence[Cost], scope: AbilityContext, price: int = 0) -> bool:
    seat = scope.you
    if actions := total(costs, "action", scope):
        own = _own_actor(game, scope)
        if own is not None and not (own.has_action and own.zone is game.field):
            return False
        if (own is None or actions > 1) and sum(card.has_action for card in game.entities(seat)) < actions:
            return False
    return (
        price + total(costs, "food", scope) <= seat.food
        and total(costs, "cards", scope) <= len(seat.hand) - (scope.card.zone is seat.hand)
        and _can_trash(game, [cost.target for cost in costs if cost.target], scope, [])
    )


def _own_actor(game: Game, scope: AbilityContext) -> Card | None:
    """The Entity that must give the Action, unless any of the player's may."""
    card = scope.card
    if card.zone is scope.you.hand or card.zone is game.table:
        return None
    return card if card.definition.type == "entity" else scope.holder


def sacrifices(game: Game, target: Target, scope: AbilityContext) -> list[Card]:
    found = matching(game.field, target, scope)
    is_open = target.side is None and target.pick in ("chosen", "random")
    return [card for card in found if card.owner is scope.you] if is_open else found


def _ways(game: Game, targets: list[Target], scope: AbilityContext, taken: list[Card]) -> list[list[Card]]:
    found = [card for card in sacrifices(game, targets[0], scope) if card not in taken]
    return [[card] for card in found] if targets[0].pick in ("chosen", "random") else [found] * bool(found)


def _can_trash(game: Game, targets: list[Target], scope: AbilityContext, taken: list[Card]) -> bool:
    return not targets or any(
        _can_trash(game, targets[1:], scope, taken + way) for way in _ways(game, targets, scope, taken)
    )


def pay(game: Game, costs: Sequence[Cost], scope: AbilityContext, price: int = 0) -> None:
    seat, taken = scope.you, list[Card]()
    targets = [cost.target for cost in costs if cost.target]
    for done, target in enumerate(targets, 1):
        ways = _ways(game, targets[done - 1 :], scope, taken)
        ways = [way for way in ways if _can_trash(game, targets[done:], scope, taken + way)]
        if target.pick == "chosen":
            taken.append(game.ask(seat, "sacrifice", [way[0] for way in ways]))
        else:
            taken += game.rng.choice(ways)
    seat.food -= price + total(costs, "food", scope)
    for number in range(total(costs, "action", scope)):
        actor = None if number else _own_actor(game, scope)
        if actor is None:
            actor = game.ask(seat, "actor", [card for card in game.entities(seat) if card.has_action])
        if actor is not scope.card:
            game.say("{} spends its Action.", actor, indent=4)
        actor.has_action = False
    if (cards := total(costs, "cards", scope)) or taken:
        trash_from_hand(game, seat, cards)
        trash(game, taken, seat)
        refresh(game)
