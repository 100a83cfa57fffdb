"""Chooses a bot's next move: the best way to spend its Food, and then the best use of each Action."""

from collections.abc import Sequence

from cardwright_engines.backrooms import effects as fx
from cardwright_engines.backrooms.bots.forecast import GainForecast
from cardwright_engines.backrooms.moves import Move
from cardwright_engines.backrooms.state import AbilityContext, Card
from cardwright_engines.backrooms.targeting import holds

_WORTHWHILE = 0.05
_RESTRAINT = 0.5
"""The part of a Phenomenon's usual worth that it must gain now, rather than wait for better targets."""
# Cards that make others cheaper, or can carry them, come before those others.
_ORDER = {"outpost": 0, "entity": 1, "object": 2}


def best_move(view: GainForecast, moves: Sequence[Move]) -> Move | None:
    lifts = [(holding(view, move.card, move.other), move) for move in moves if move.kind == "pick up" and move.other]
    if lifts and (lift := max(lifts, key=_gain))[0] > 0:
        return lift[1]
    priced = [(_price(view, move), move) for move in moves if move.kind in ("play", "use")]
    priced = [each for each in priced if each[0] > _WORTHWHILE]
    if basket := _basket([each for each in priced if each[1].kind == "play" or each[1].food], view.me.food):
        return min(basket, key=lambda move: _ORDER.get(move.card.definition.type, 3))
    priced += _attacks(view, [move for move in moves if move.kind == "attack"])
    gain, best = max(priced, key=_gain, default=(0.0, None))
    return best if gain > _WORTHWHILE else None


def _gain(priced: tuple[float, object]) -> float:
    return priced[0]


def _basket(priced: list[tuple[float, Move]], food: int) -> tuple[Move, ...]:
    """The moves that gain most together, one at most for each card."""
    by_card: dict[Card, list[tuple[float, Move]]] = {}
    for each in priced:
        by_card.setdefault(each[1].card, []).append(each)
    best: dict[int, tuple[float, tuple[Move, ...]]] = {0: (0.0, ())}
    for ways in by_card.values():
        for spent, (so_far, chosen) in list(best.items()):
            for gain, move in ways:
                after = spent + move.food
                if after <= food and (after not in best or best[after][0] < so_far + gain):
                    best[after] = (so_far + gain, (*chosen, move))
    return max(best.values(), key=_gain)[1]


def _price(view: GainForecast, move: Move) -> float:
    card, definition = move.card, move.card.definition
    scope = AbilityContext(card, view.me, move.x)
    if move.ability:
        gain = view.paying(move.ability.costs, scope) + view.effects(move.ability.effects, scope)
        # A Consumable's own worth lies in being used, so only part of it counts against using it now.
        spending = (
            view.removal(card) + 0.6 * view.goi_values.of(definition).presence
            if "consumable" in definition.kinds
            else 0.0
        )
        return gain + spending - 0.01 * move.food
    gain = view.paying(definition.extra_costs, scope) + view.progress(view.me, "hand", -1) - 0.01 * move.food
    if definition.home in (None, view.game.level.definition.id):
        gain += sum(view.effects(ability.effects, scope) for ability in definition.triggers.get("arrival", ()))
    if definition.type != "phenomenon":
        return gain + view.arriving(definition, is_played=True)
    waiting = _RESTRAINT * (1 if len(view.me.hand) < 6 else 0.3) * view.goi_values.of(definition).aimed
    return gain + view.progress(view.me, "trash", 1) - waiting


def _attacks(view: GainForecast, moves: list[Move]) -> list[tuple[float, Move]]:
    swings = {card: _swing(view, card) for card in dict.fromkeys(move.card for move in moves)}
    strength = sum(atk for atk, _ in swings.values())
    priced = []
    for move in moves:
        atk, extra = swings[move.card]
        if move.other:
            # Of two attackers that would do, the weaker goes first.
            gain = view.fighting(move.card, move.other, atk, strength - atk) + extra - 0.01 * atk
            priced.append((gain, move))
    return priced


def _swing(view: GainForecast, attacker: Card) -> tuple[int, float]:
    """Its ATK once its On Attack abilities have happened, and what else they gain."""
    atk, extra = attacker.atk, 0.0
    for card in attacker.held if attacker.disabled_until else (attacker, *attacker.held):
        for ability in card.definition.triggers.get("attack", ()):
            if ability.who and ability.who.side != "opposing":
                for effect in ability.effects:
                    if isinstance(effect, fx.Modify) and effect.stat == "atk" and effect.target.side != "opposing":
                        atk += effect.amount
                    else:
                        extra += view.effects((effect,), AbilityContext(card, view.me, card.x))
    return atk, extra


def holding(view: GainForecast, card: Card, holder: Card) -> float:
    """How well an Entity suits an Object. Below 0, it is better left on the floor."""
    gain = 1 + 0.05 * (holder.hp - holder.damage)
    if card.definition.uses:
        gain += 0.5 * holder.has_action - 0.3 * bool(holder.definition.uses) - 0.05 * holder.atk
    if "attack" in card.definition.triggers and holder.is_pacifist:
        gain -= 0.5
    for ability in card.definition.statics:
        for effect in ability.effects:
            is_live = isinstance(effect, fx.If) and holds(view.game, view.me, effect.condition)
            for each in effect.then if isinstance(effect, fx.If) and is_live else (effect,):
                if isinstance(each, fx.Modify) and each.target.pick == "holder":
                    fights = 0.2 if holder.is_pacifist else 1.0 + holder.has_action
                    gain += each.amount * (3.0 if each.amount < 0 else fights if each.stat == "atk" else 0.5)
                elif isinstance(each, fx.Grant) and each.target.pick == "holder":
                    gain += 0.1 * view.stake(holder) if each.keyword.id == "shield" else -holder.atk
    return gain
