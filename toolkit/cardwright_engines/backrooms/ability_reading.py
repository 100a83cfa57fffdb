"""Sorts one paragraph of a card's text into abilities: what always holds, what waits for an event, what is used."""

from collections.abc import Mapping

from msgspec import structs

from cardwright_engines.backrooms import effects as fx
from cardwright_engines.backrooms.card_definitions import Ability, CardDefinition
from cardwright_engines.backrooms.effect_validation import EffectValidator, require

_ACTION = fx.Cost("action")
_STANDING = (fx.Activate, fx.When, fx.OnceATurn, fx.OnceAGame, fx.ExtraCost, fx.Bound, fx.CopyLimit, fx.StartingHand)
_IN_PLAY = ("entity", "object", "outpost")
_EVENTS = {
    "On Arrival": ("arrival", (*_IN_PLAY, "phenomenon")),
    "On Departure": ("departure", _IN_PLAY),
    "On Attack": ("attack", ("entity", "object")),
    "On Explore": ("explore", (*_IN_PLAY, "goi")),
    "Start of Turn": ("start", (*_IN_PLAY, "goi")),
    "End of Turn": ("end", (*_IN_PLAY, "goi")),
    "Encounter": ("encounter", ("level",)),
}


class AbilityReader:
    """Adds to `definition`, or raises UnplayableTextError."""

    def __init__(
        self, definition: CardDefinition, definitions: Mapping[str, CardDefinition], text: str, x: fx.Countable | None
    ) -> None:
        self._design, self._designs, self._blank = definition, definitions, Ability(text, (), x)

    def read(self, trigger: str | None, effects: fx.Effects) -> None:
        if self._blank.x:
            self._reader().thing(self._blank.x)
        if trigger == "Action":
            require(self._design.type != "phenomenon", "a Phenomenon is never in play")
            self._use(_joined(effects, standing=False), (_ACTION,))
        elif trigger is not None:
            require(trigger in _EVENTS, f"the trigger `{trigger}` is not known")
            self._triggered(trigger, effects)
        elif self._design.type == "phenomenon":
            for effect in effects:
                if isinstance(effect, fx.ExtraCost | fx.CopyLimit):
                    self._standing(effect)
            self._triggered("On Arrival", tuple(e for e in effects if not isinstance(e, fx.ExtraCost | fx.CopyLimit)))
        else:
            self._untriggered(_joined(effects, standing=True))

    def _reader(self) -> EffectValidator:
        definition = self._design
        has_x = (
            bool(self._blank.x) or definition.cost == "X" or any(cost.amount == "X" for cost in definition.extra_costs)
        )
        return EffectValidator(definition, self._designs, has_x=has_x)

    def _triggered(self, trigger: str, effects: fx.Effects) -> None:
        event, types = _EVENTS[trigger]
        require(self._design.type in types, f"{trigger} never happens to this card")
        reader, ability = self._reader(), structs.replace(self._blank, effects=_joined(effects, standing=False))
        if event == "attack":
            ability = structs.replace(ability, who=fx.Target("self" if self._design.type == "entity" else "holder"))
        if event in ("attack", "explore"):
            reader.event(fx.Event("attack" if ability.who else "explore", ability.who))
        reader.effects(ability.effects)
        if effects:
            self._design.triggers.setdefault(event, []).append(ability)

    def _untriggered(self, effects: fx.Effects) -> None:
        lasting = tuple(effect for effect in effects if _lasts(effect))
        standing = [effect for effect in effects if isinstance(effect, _STANDING) or _wins(effect)]
        if loose := tuple(effect for effect in effects if effect not in lasting and effect not in standing):
            require("consumable" in self._design.kinds, "nothing says when it happens")
            self._use(loose, ())
        if lasting:
            self._reader().effects(lasting)
            self._design.statics.append(structs.replace(self._blank, effects=lasting))
        for effect in standing:
            self._standing(effect)

    def _standing(self, effect: fx.AnyEffect, limits: tuple[type, ...] = ()) -> None:
        definition, reader = self._design, self._reader()
        match effect:
            case fx.OnceATurn(then=(inner,)) | fx.OnceAGame(then=(inner,)) if _waits(inner):
                self._standing(inner, (*limits, type(effect)))
            case fx.OnceATurn() | fx.OnceAGame() | fx.Activate():
                require(not all(map(_lasts, effect.then)) or isinstance(effect, fx.Activate), "it always holds")
                self._use((effect,), ())
            case fx.When(event=event):
                reader.event(event)
                reader.effects(effect.then)
                ability = structs.replace(self._blank, effects=effect.then, who=event.who, kind=event.kind)
                is_of_others = event.name == "arrival" and event.who and event.who.pick != "self"
                name = "any_arrival" if is_of_others else event.name
                definition.triggers.setdefault(name, []).append(_limited(ability, limits))
            case fx.If():
                reader.effects((effect,))
                definition.wins.append(effect.condition)
            case fx.ExtraCost():
                require(definition.type not in ("goi", "level"), "this card is never played")
                reader.costs(effect.costs)
                picks = {cost.target.pick for cost in effect.costs if cost.target}
                require(picks.isdisjoint(("self", "holder", "it")), "the card is not in play yet")
                definition.extra_costs += effect.costs
            case fx.Bound():
                reader.effects((effect,))
                definition.is_bound, definition.home = True, effect.card
            case fx.StartingHand():
                require(definition.type == "goi", "only a G.O.I. is in play at the start")
                definition.starting_hand = effect.amount

    def _use(self, effects: fx.Effects, costs: tuple[fx.Cost, ...]) -> None:
        limits: tuple[type, ...] = ()
        while len(effects) == 1 and isinstance(only := effects[0], fx.Limited | fx.Activate):
            if isinstance(only, fx.Activate):
                # The Action that marks an ability, written again among its costs, is the same Action.
                costs = only.costs if _ACTION in only.costs and costs == (_ACTION,) else costs + only.costs
            effects, limits = only.then, (*limits, type(only))
        reader = self._reader()
        reader.costs(costs)
        reader.effects(effects)
        self._design.uses.append(_limited(structs.replace(self._blank, effects=effects, costs=costs), limits))


def _waits(effect: fx.AnyEffect) -> bool:
    if isinstance(effect, fx.Limited):
        return len(effect.then) == 1 and _waits(effect.then[0])
    return isinstance(effect, fx.When)


def _limited(ability: Ability, limits: tuple[type, ...]) -> Ability:
    return structs.replace(ability, once_a_turn=fx.OnceATurn in limits, once_a_game=fx.OnceAGame in limits)


def _lasts(effect: fx.AnyEffect) -> bool:
    if isinstance(effect, fx.CardChange):
        return effect.duration is None and effect.target.pick not in ("chosen", "random")
    if isinstance(effect, fx.Repeat) or (isinstance(effect, fx.If) and not effect.condition.is_result):
        return all(map(_lasts, effect.then))
    return isinstance(effect, fx.ModifyCost | fx.ForbidPlayer)


def _wins(effect: fx.AnyEffect) -> bool:
    return isinstance(effect, fx.If) and effect.then == (fx.Win(),) and not effect.condition.is_result


def _joined(effects: fx.Effects, *, standing: bool) -> fx.Effects:
    """In "2 Food: Study 1. Draw a card." the second sentence belongs to the first one's ability."""
    joined: list[fx.AnyEffect] = []
    for effect in effects:
        is_about_it = isinstance(effect, fx.TargetedEffect) and effect.target.pick == "it"
        stands = isinstance(effect, _STANDING) or (standing and (_wins(effect) or (_lasts(effect) and not is_about_it)))
        if joined and not stands and isinstance(joined[-1], fx.Activate | fx.When | fx.Limited):
            joined[-1] = _extended(joined[-1], effect)
        else:
            joined.append(effect)
    return tuple(joined)


def _extended(opener: fx.Activate | fx.When | fx.Limited, effect: fx.AnyEffect) -> fx.AnyEffect:
    if opener.then and isinstance(last := opener.then[-1], fx.Activate | fx.When | fx.Limited):
        return structs.replace(opener, then=(*opener.then[:-1], _extended(last, effect)))
    return structs.replace(opener, then=(*opener.then, effect))
