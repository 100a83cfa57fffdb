"""The effects that this engine knows, as types. One with any other op, field or value fails to convert."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, convert, field

Number = Annotated[int, Meta(ge=0)]
Amount = Number | Literal["X"]
Kinds = tuple[Literal["entity", "object", "outpost", "phenomenon", "level", "goi", "consumable", "neutral-entity"], ...]
"""Any one of these will do. With none, every card does."""
Side = Literal["yours", "opposing"] | None
Duration = Literal["end_of_turn", "your_next_turn"] | None


class _StrictStruct(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class StatRange(_StrictStruct, frozen=True):
    stat: Literal["atk", "hp", "cc", "cost"]
    at_least: Number = 0
    at_most: Amount | None = None


class Target(_StrictStruct, frozen=True):
    pick: Literal["chosen", "random", "all", "self", "holder", "it"]
    side: Side = None
    kind: Kinds = ()
    limit: StatRange | None = None
    other: bool = False


class Countable(_StrictStruct, frozen=True):
    of: Literal[
        "in_play", "held", "hand", "deck", "trash", "stash", "level_number", "explorations", "cards_trashed", "trophies"
    ]
    side: Side = None
    kind: Kinds = ()


class Quantity(_StrictStruct, frozen=True):
    count: Countable


class Condition(_StrictStruct, frozen=True):
    count: Countable | None = None
    at_least: Number = 0
    at_most: Number | None = None
    active_level: str | None = None


class Event(_StrictStruct, frozen=True):
    name: Literal["attack", "damaged", "trashed", "play", "explore", "level_change", "start_of_turn"] = field(name="is")
    who: Target | None = None
    kind: Kinds = ()


class Cost(_StrictStruct, frozen=True):
    pay: Literal["action", "food", "cards", "trash"]
    amount: Amount = 1
    target: Target | None = None


class Keyword(_StrictStruct, frozen=True):
    id: Literal["shield", "pacifist"]
    value: Number = 1


def _op(class_name: str) -> str:
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in class_name)[1:]


class Effect(_StrictStruct, frozen=True, tag_field="op", tag=_op):
    pass


class CompoundEffect(Effect, frozen=True):
    then: "tuple[AnyEffect, ...]"


class TargetedEffect(Effect, frozen=True):
    target: Target


class PlayerEffect(Effect, frozen=True):
    player: Literal["you", "all", "opponents", "chosen_opponent"]
    amount: Amount


class If(CompoundEffect, frozen=True):
    condition: Condition


class May(CompoundEffect, frozen=True): ...


class Activate(CompoundEffect, frozen=True):
    costs: tuple[Cost, ...]


class When(CompoundEffect, frozen=True):
    event: Event


class Repeat(CompoundEffect, frozen=True):
    per: Quantity


class OnceATurn(CompoundEffect, frozen=True): ...


class Damage(TargetedEffect, frozen=True):
    amount: Amount


class Heal(TargetedEffect, frozen=True):
    target: Target = Target("self")
    amount: Amount | None = None


class Stun(TargetedEffect, frozen=True): ...


class Disable(TargetedEffect, frozen=True): ...


class Trash(TargetedEffect, frozen=True): ...


class Annihilate(TargetedEffect, frozen=True): ...


class ClipOut(TargetedEffect, frozen=True): ...


class ClipIn(TargetedEffect, frozen=True): ...


class ReturnToHand(TargetedEffect, frozen=True): ...


class Attack(TargetedEffect, frozen=True): ...


class Modify(TargetedEffect, frozen=True):
    stat: Literal["atk", "hp", "cc"]
    amount: int
    duration: Duration = None


class Grant(TargetedEffect, frozen=True):
    keyword: Keyword
    duration: Duration = None


class ModifyCost(Effect, frozen=True):
    kind: Kinds
    amount: Number
    change: Literal["more", "less"]
    side: Side = None


class Draw(PlayerEffect, frozen=True): ...


class TrashFromHand(PlayerEffect, frozen=True): ...


class GainFood(PlayerEffect, frozen=True): ...


class Study(Effect, frozen=True):
    amount: Amount


class Scavenge(Effect, frozen=True):
    amount: Amount
    kind: Kinds = ()
    card: str | None = None


class Explore(Effect, frozen=True): ...


class NextLevel(Effect, frozen=True): ...


class Create(Effect, frozen=True):
    amount: Amount
    card: str


class PutIntoPlay(Effect, frozen=True):
    zone: Literal["hand", "deck", "trash", "stash"] = field(name="from")
    kind: Kinds = ()
    card: str | None = None


class Win(Effect, frozen=True): ...


class ExtraCost(Effect, frozen=True):
    costs: tuple[Cost, ...]


class Bound(Effect, frozen=True):
    card: str


class DefineX(Effect, frozen=True):
    value: Quantity


class CopyLimit(Effect, frozen=True):
    most: Number | None = None


class StartingHand(Effect, frozen=True):
    amount: Number


AnyEffect = (
    If | May | Activate | When | Repeat | OnceATurn | Damage | Heal | Stun | Disable | Trash
    | Annihilate | ClipOut | ClipIn | ReturnToHand | Attack | Modify | Grant | ModifyCost | Draw | TrashFromHand
    | GainFood | Study | Scavenge | Explore | NextLevel | Create | PutIntoPlay | Win | ExtraCost | Bound | DefineX
    | CopyLimit | StartingHand
)  # fmt: skip
Effects = tuple[AnyEffect, ...]


def typed(effect: Any) -> AnyEffect:
    """Raises msgspec's ValidationError for anything that this engine does not know."""
    return convert([_with_listed_kinds(effect)], Effects)[0]


def _with_listed_kinds(value: Any) -> Any:
    if isinstance(value, dict):
        return {
            key: [part] if key == "kind" and isinstance(part, str) else _with_listed_kinds(part)
            for key, part in value.items()
        }
    return [_with_listed_kinds(part) for part in value] if isinstance(value, list) else value


def within(effects: Iterable[AnyEffect]) -> Iterator[AnyEffect]:
    """These effects, and all that they wrap."""
    for effect in effects:
        yield effect
        if isinstance(effect, CompoundEffect):
            yield from within(effect.then)
