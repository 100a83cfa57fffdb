"""Answers each question that the engine asks with the option that gains most."""

from collections.abc import Sequence
from typing import Any

from cardwright_engines.backrooms import effects as fx
from cardwright_engines.backrooms.bots.card_values import CardValueCache
from cardwright_engines.backrooms.bots.forecast import GainForecast
from cardwright_engines.backrooms.bots.move_choice import best_move, holding
from cardwright_engines.backrooms.card_definitions import CardDefinition
from cardwright_engines.backrooms.costs import total
from cardwright_engines.backrooms.state import Card, Game, Question, Seat

_ENOUGH_FOOD = 6


class Bot:
    """It keeps nothing between questions, so one bot can sit in every seat."""

    def __init__(self, value_cache: CardValueCache) -> None:
        self._value_cache = value_cache

    def choose(self, game: Game, seat: Seat, question: Question, options: Sequence[Any], about: Any) -> Any:
        if question in ("order", "shelter"):
            return options[0]
        view = GainForecast(game, seat, self._value_cache)
        match question:
            case "move":
                return best_move(view, options[1:])
            case "stash":
                return min(options[1:], key=lambda card: _keeping(view, card)) if _wants_food(view) else None
            case "study":
                return _studied(view, options)
        return max(options, key=lambda option: _gain(view, question, option, about))


def _gain(view: GainForecast, question: Question, option: Any, about: Any) -> float:
    match question:
        case "target" if option is not None:
            return view.touching(about[0], option, about[1])
        case "opponent":
            return view.for_player(about[0], option, about[1])
        case "may":
            return view.effects(about[0].then, about[1].with_x(about[1].x)) if option else 0.0
        case "pay" if option is not None:
            effect, scope = about[0], about[1].with_x(option)
            price = view.paying(effect.costs, scope) - 0.5 * total(effect.costs, "food", scope)
            return price + view.effects(effect.then, scope)
        case "no-clip":
            return view.changing_level() if option else 0.0
        case "take":
            return view.keeping(option.definition)
        case "give up":
            return -_keeping(view, option)
        case "sacrifice":
            return view.trashing(option, view.me)
        case "actor":
            return -float(option.atk * (not option.is_pacifist) + 3 * len(option.definition.uses))
        case "holder":
            return holding(view, about, option)
        case "drop":
            return -view.stake(option)
        case "first level":
            return _suits(view, option)
    return 0.0


def _keeping(view: GainForecast, card: Card) -> float:
    """A card that cannot be played is worth keeping only beside one that puts it into play."""
    definition = card.definition
    if definition.cost == "?":
        return (
            view.goi_values.of(definition).whole
            if any(_brings(each.definition, definition) for each in view.me.hand)
            else 0.0
        )
    if any(_brings(definition, each.definition) and each.definition.cost == "?" for each in view.me.hand):
        return 2 * view.keeping(definition)
    return view.keeping(definition)


def _brings(bringer: CardDefinition, definition: CardDefinition) -> bool:
    return any(
        isinstance(effect, fx.PutIntoPlay) and effect.card in (None, definition.id) and definition.is_a(effect.kind)
        for ability in (*bringer.triggers.get("arrival", ()), *bringer.uses)
        for effect in ability.effects
    )


def _wants_food(view: GainForecast) -> bool:
    """Stashing replaces the card, so its only price is a thinner deck."""
    me = view.me
    gain = view.progress(me, "stash", 1) + view.progress(me, "deck", -1)
    if abs(gain) > 0 and me.deck:
        return gain > 0
    return len(me.deck) > (2 if len(me.stash) < _ENOUGH_FOOD else 10)


def _studied(view: GainForecast, options: Sequence[tuple[Card, bool]]) -> tuple[Card, bool]:
    """The worst card goes back first, so that the best ends on top. A player knows what their deck holds."""
    worst = min((card for card, _ in options), key=lambda card: view.keeping(card.definition))
    rest = sorted(view.keeping(card.definition) for card in view.me.deck)
    return worst, view.keeping(worst.definition) >= rest[len(rest) // 2]


def _suits(view: GainForecast, level: CardDefinition) -> float:
    """How much more a Level's static ability does for me than for the others, going by what each is after."""
    gain = 0.3 * sum(card.definition.home == level.id for card in view.me.deck)
    for seat, goi_values in view.values_by_goi.items():
        wanted = {kind for goal in goi_values.goals if goal.condition.count for kind in goal.condition.count.kind}
        for effect in (effect for ability in level.statics for effect in ability.effects):
            if isinstance(effect, fx.Modify):
                gain += view.care(seat) * effect.amount * (goi_values.stat(effect.stat) - 0.5 * (effect.stat != "cc"))
            elif isinstance(effect, fx.ModifyCost) and wanted.intersection(effect.kind):
                gain += view.care(seat) * effect.amount * (1 if effect.change == "less" else -1)
    return gain
