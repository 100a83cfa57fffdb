"""A card as the engine plays it: what always holds, what events set off, and what can be chosen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from cardwright_engines.scp.effects import ConditionOrEvent, Effect


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    """Effects that happen together: at an event, or else when they are chosen and paid for."""

    name: str
    then: tuple[Effect, ...]
    condition: ConditionOrEvent | None = None
    event: ConditionOrEvent | None = None
    costs: tuple[str, ...] = ()
    price: int = 0
    """How much ammo, health or how many moves it costs."""
    is_once_a_game: bool = False

    @property
    def is_combat_action(self) -> bool:
        return "attack" in self.costs and "all_moves" not in self.costs


@dataclass(slots=True, eq=False)
class Card:
    id: str
    name: str
    type: str
    copies: int = 1
    order: tuple[int, str] = (0, "")
    kind: str | None = None
    clearance: int = 0
    moves: int = 0
    health: int | None = None
    track: Sequence[int] = ()
    sentient: bool = False
    damage: int | None = None
    damage_type: str = ""
    ammo: int | None = None
    durability: int | None = None
    lasting: list[tuple[Effect, ConditionOrEvent | None]] = field(default_factory=list)
    triggers: list[Rule] = field(default_factory=list)
    options: list[Rule] = field(default_factory=list)
    starts_with: list[Effect] = field(default_factory=list)
    unplayable: list[str] = field(default_factory=list)

    def every_effect(self) -> Iterator[Effect]:
        in_rules = (effect for rule in (*self.triggers, *self.options) for effect in rule.then)
        for effect in (*(each for each, _ in self.lasting), *in_rules):
            yield from effect.parts()


BACKS = {
    "scp": Card("", "a face-down SCP", "scp"),
    "equipment": Card("", "a face-down equipment marker", "equipment"),
}
"""All that can be seen of a face-down marker."""
