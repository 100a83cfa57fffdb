"""What a G.O.I. is after, read from its effects, and what each step towards it is worth."""

from msgspec import Struct

from cardwright_engines.backrooms import effects as fx
from cardwright_engines.backrooms.card_definitions import CardDefinition

VICTORY = 1000.0
_WHOLE_TALLY = 30.0
_WHOLE_POSITION = 16.0
"""Less than a tally, since opponents can take it apart again."""
_AT_THE_LINE = 12.0


class Goal(Struct, frozen=True):
    condition: fx.Condition
    is_delayed: bool
    """It must still hold later, so the opponents get a chance to undo it."""

    def counts(self, of: str, definition: CardDefinition | None = None) -> bool:
        thing = self.condition.count
        return thing is not None and thing.of == of and (definition is None or definition.is_a(thing.kind))

    @property
    def usual_step(self) -> float:
        if self.condition.at_most is not None:
            return -1.5
        return (_WHOLE_POSITION if self.is_delayed else _WHOLE_TALLY) / max(5, self.condition.at_least)

    def step(self, number: int) -> float:
        """The worth of having `number` rather than one fewer. It grows as the goal comes near."""
        need, most = self.condition.at_least, self.condition.at_most
        decisive = _AT_THE_LINE if self.is_delayed else VICTORY
        if most is not None:
            return -decisive if number == most + 1 else self.usual_step
        if number >= need:
            return decisive / (1 + 0.5 * (number - need))
        return self.usual_step * (0.5 + 1.5 * (number / need) ** 2)

    def between(self, now: int, then: int) -> float:
        steps = sum(map(self.step, range(min(now, then) + 1, max(now, then) + 1)))
        return steps if then > now else -steps


def goals_of(definition: CardDefinition) -> tuple[Goal, ...]:
    abilities = [*definition.uses, *(ability for each in definition.triggers.values() for ability in each)]
    later = [
        Goal(effect.condition, is_delayed=True)
        for ability in abilities
        for effect in fx.within(ability.effects)
        if isinstance(effect, fx.If) and fx.Win() in effect.then
    ]
    return (*(Goal(condition, is_delayed=False) for condition in definition.wins), *later)
