"""What a card is usually worth to a G.O.I., whatever is on the table."""

from collections.abc import Mapping
from typing import NamedTuple

from cardwright_engines.backrooms import effects as fx
from cardwright_engines.backrooms.bots.goals import Goal, goals_of
from cardwright_engines.backrooms.card_definitions import Ability, CardDefinition

STATS = {"atk": 0.6, "hp": 0.45, "cc": 0.12}
CARD, SHIELD = 0.9, 1.0
_USUAL_X = 3
_HARMS: dict[type, float] = {
    fx.Stun: 0.8, fx.Disable: 0.6, fx.Trash: 3.5, fx.Annihilate: 3.5, fx.ClipOut: 3.0, fx.ReturnToHand: 1.8,
    fx.Attack: 1.0, fx.ClipIn: -0.4, fx.ReturnToDeck: 3.0, fx.TakeControl: 6.0, fx.GiveAction: -1.0, fx.SwapStats: 0.5,
    fx.Copy: -3.0, fx.Choose: 0.0, fx.Guard: -0.5, fx.Protect: -1.2, fx.SetStat: 1.5,
}  # fmt: skip
GAINS_OF_PLAYER: dict[type, float] = {
    fx.Draw: CARD, fx.GainFood: 0.6, fx.TrashFromHand: -0.7, fx.TrashFromDeck: -0.1, fx.TrashOwn: -2.5,
    fx.LoseFood: -0.3,
}  # fmt: skip
_TIMES = {"start": 3.0, "start_of_turn": 3.0, "end": 3.0, "level_change": 0.5}
_USES = 2.5


class CardValue(NamedTuple):
    presence: float
    """Of its being in play, apart from counting towards a goal."""
    arrival: float
    departure: float
    whole: float
    aimed: float
    """The part of `arrival` that depends on having good targets."""


class GoiCardValues:
    """One G.O.I.'s view of the cards."""

    def __init__(self, goi: CardDefinition, definitions: Mapping[str, CardDefinition]) -> None:
        self.goals: tuple[Goal, ...] = goals_of(goi)
        self._designs = definitions
        self._known: dict[CardDefinition, CardValue] = {}
        self._kills = self._step("cards_trashed") + self._step("trophies")
        self._explores = self._step("explorations")
        self._stats = {
            "atk": STATS["atk"] + 0.25 * bool(self._kills),
            "hp": STATS["hp"],
            "cc": STATS["cc"] + 0.2 * self._step("held"),
        }

    def _step(self, of: str, definition: CardDefinition | None = None) -> float:
        return sum(goal.usual_step for goal in self.goals if goal.counts(of, definition))

    def of(self, definition: CardDefinition) -> CardValue:
        if definition not in self._known:
            self._known[definition] = self._appraise(definition, is_created=False)
        return self._known[definition]

    def _appraise(self, definition: CardDefinition, *, is_created: bool) -> CardValue:
        """What a Created card goes on to Create is not followed, since it could be itself."""

        def rated(abilities: list[Ability]) -> float:
            return sum(self._rate(effect, is_created) for each in abilities for effect in each.effects)

        presence = rated(definition.statics) + SHIELD * definition.shield + 4 * len(definition.wins)
        presence += (
            self.stat("atk") * definition.atk * (0.4 if definition.is_pacifist else 1) + self.stat("cc") * definition.cc
        )
        presence += STATS["hp"] * definition.hp * (1 if definition.type == "entity" else 0.15)
        for ability in definition.uses:
            gain = rated([ability]) - sum(map(_usual_cost, ability.costs))
            presence += max(0.0, gain) * (0.8 if "consumable" in definition.kinds else _USES)
        for event, abilities in definition.triggers.items():
            if event not in ("arrival", "departure"):
                times = (4.0 if self._explores else 0.2) if event == "explore" else _TIMES.get(event, 1.5)
                presence += rated(abilities) * times
        arrival, departure = (rated(definition.triggers.get(event, [])) for event in ("arrival", "departure"))
        whole = (
            presence + arrival + 0.7 * departure + self._step("in_play", definition) + self._step("held", definition)
        )
        effects = [effect for ability in definition.triggers.get("arrival", ()) for effect in ability.effects]
        aimed = sum(
            max(0.0, self._rate(effect, is_created)) for effect in effects if isinstance(effect, fx.TargetedEffect)
        )
        return CardValue(presence, arrival, departure, whole - sum(map(_usual_cost, definition.extra_costs)), aimed)

    def stat(self, stat: str) -> float:
        return self._stats[stat]

    def _rate(self, effect: fx.AnyEffect, is_created: bool) -> float:
        amount = _usual(getattr(effect, "amount", 1))
        match effect:
            case fx.CompoundEffect():
                times = {fx.If: 0.6, fx.Repeat: _USUAL_X, fx.Activate: 0.4}.get(type(effect), 1)
                inner = times * sum(self._rate(each, is_created) for each in effect.then)
                return max(0.0, inner) if isinstance(effect, fx.May | fx.Activate) else inner
            case fx.TargetedEffect():
                return self._aimed(effect, amount)
            case fx.PlayerEffect():
                return (
                    amount
                    * GAINS_OF_PLAYER[type(effect)]
                    * {"you": 1, "all": 0.1, "chosen": 0.8 if GAINS_OF_PLAYER[type(effect)] > 0 else -0.6}.get(
                        effect.player, -0.6
                    )
                )
            case fx.Create():
                definition = self._designs[effect.card]
                if "neutral-entity" in definition.kinds:
                    return amount * 0.5 * self._step("cards_trashed", definition)
                return amount * (1.0 if is_created else self._appraise(definition, is_created=True).whole)
            case fx.ModifyCost():
                saving = amount if effect.change == "less" else -amount
                return saving * {"yours": 1.5, "opposing": -1.2, None: 0.2}[effect.side]
            case fx.Explore():
                return 0.6 + self._explores
        flat = {fx.Study: 0.15, fx.Scavenge: 1.2, fx.PutIntoPlay: 3.5, fx.NextLevel: 0.3, fx.Win: 6.0}
        flat |= {fx.Search: 1.6, fx.PayFood: -0.5, fx.ForbidPlayer: 0.3}
        return amount * flat.get(type(effect), 0.0)

    def _aimed(self, effect: fx.TargetedEffect, amount: int) -> float:
        match effect:
            case fx.Damage():
                harm = amount * (0.7 + 0.2 * self._kills)
            case fx.Heal():
                harm = -0.2 * amount
            case fx.Modify():
                harm = -amount * self.stat(effect.stat) * (0.4 if effect.duration else 1)
            case fx.Grant():
                harm = -SHIELD * effect.keyword.value if effect.keyword.id == "shield" else 1.0
                harm *= 0.5 if effect.duration else 1
            case _:
                harm = usual_harm(effect) + self._kills * isinstance(effect, fx.Trash)
        target = effect.target
        harm *= {"all": 2.2, "random": 0.7}.get(target.pick, 1) * (0.7 if target.limit else 1)
        if target.side == "opposing":
            return harm
        if target.side == "yours" or target.pick in ("self", "holder"):
            return -harm
        return abs(harm) * (1 if target.pick in ("chosen", "it") else 0.25)


def usual_harm(effect: fx.TargetedEffect) -> float:
    """To the card that it touches. Below 0, it helps."""
    if isinstance(effect, fx.Forbid):
        return {"attack": 1.0, "attack_outposts": 0.2, "be_healed": 0.3, "be_damaged": -2.5}.get(effect.deed, -0.6)
    return _HARMS[type(effect)]


def _usual(amount: int | str | None) -> int:
    return amount if isinstance(amount, int) else _USUAL_X


def _usual_cost(cost: fx.Cost) -> float:
    return _usual(cost.amount) * {"action": 0.3, "food": 0.5, "cards": 0.7, "trash": 2.0}[cost.pay]


class CardValueCache:
    """Keeps each G.O.I.'s taste from game to game. It depends on the pack alone."""

    def __init__(self, definitions: Mapping[str, CardDefinition]) -> None:
        self._designs = definitions
        self._values_by_goi: dict[CardDefinition, GoiCardValues] = {}

    def goi_values(self, goi: CardDefinition) -> GoiCardValues:
        if goi not in self._values_by_goi:
            self._values_by_goi[goi] = GoiCardValues(goi, self._designs)
        return self._values_by_goi[goi]
