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


class _Part(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Limit(_Part, frozen=True):
    stat: Literal["atk", "hp", "cc", "cost"]
    at_least: Number = 0
    at_most: Amount | None = None


class Target(_Part, frozen=True):
    pick: Literal["chosen", "random", "all", "self", "holder", "it"]
    side: Side = None
    kind: Kinds = ()
    limit: Limit | None = None
    other: bool = False


class Thing(_Part, frozen=True):
    of: Literal[
        "in_play", "held", "hand", "deck", "trash", "stash", "level_number", "explorations", "cards_trashed", "trophies"
    ]
    side: Side = None
    kind: Kinds = ()


class Quantity(_Part, frozen=True):
    count: Thing


class Condition(_Part, frozen=True):
    count: Thing | None = None
    at_least: Number = 0
    at_most: Number | None = None
    active_level: str | None = None


class Event(_Part, frozen=True):
    name: Literal["attack", "damaged", "trashed", "play", "explore", "level_change", "start_of_turn"] = field(name="is")
    who: Target | None = None
    kind: Kinds = ()


class Cost(_Part, frozen=True):
    pay: Literal["action", "food", "cards", "trash"]
    amount: Amount = 1
    target: Target | None = None


class Keyword(_Part, frozen=True):
    id: Literal["shield", "pacifist"]
    value: Number = 1


def _op(class_name: str) -> str:
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in class_name)[1:]


class Effect(_Part, frozen=True, tag_field="op", tag=_op):
    pass


class Wrapper(Effect, frozen=True):
    then: "tuple[AnyEffect, ...]"


class Aimed(Effect, frozen=True):
    target: Target


class ForPlayers(Effect, frozen=True):
    player: Literal["you", "all", "opponents", "chosen_opponent"]
    amount: Amount


class If(Wrapper, frozen=True):
    condition: Condition


class May(Wrapper, frozen=True): ...


class Activate(Wrapper, frozen=True):
    costs: tuple[Cost, ...]


class When(Wrapper, frozen=True):
    event: Event


class Repeat(Wrapper, frozen=True):
    per: Quantity


class OnceATurn(Wrapper, frozen=True): ...


class Damage(Aimed, frozen=True):
    amount: Amount


class Heal(Aimed, frozen=True):
    target: Target = Target("self")
    amount: Amount | None = None


class Stun(Aimed, frozen=True): ...


class Disable(Aimed, frozen=True): ...


class Trash(Aimed, frozen=True): ...


class Annihilate(Aimed, frozen=True): ...


class ClipOut(Aimed, frozen=True): ...


class ClipIn(Aimed, frozen=True): ...


class ReturnToHand(Aimed, frozen=True): ...


class Attack(Aimed, frozen=True): ...


class Modify(Aimed, frozen=True):
    stat: Literal["atk", "hp", "cc"]
    amount: int
    duration: Duration = None


class Grant(Aimed, frozen=True):
    keyword: Keyword
    duration: Duration = None


class ModifyCost(Effect, frozen=True):
    kind: Kinds
    amount: Number
    change: Literal["more", "less"]
    side: Side = None


class Draw(ForPlayers, frozen=True): ...


class TrashFromHand(ForPlayers, frozen=True): ...


class GainFood(ForPlayers, frozen=True): ...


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
        if isinstance(effect, Wrapper):
            yield from within(effect.then)
