"""The effects that this engine knows, as types. One with any other op, field or value fails to convert."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

from msgspec import convert, field

from cardwright_engines.backrooms.effect_parts import Amount as Amount
from cardwright_engines.backrooms.effect_parts import Condition as Condition
from cardwright_engines.backrooms.effect_parts import Cost as Cost
from cardwright_engines.backrooms.effect_parts import Countable as Countable
from cardwright_engines.backrooms.effect_parts import Duration as Duration
from cardwright_engines.backrooms.effect_parts import Event as Event
from cardwright_engines.backrooms.effect_parts import Keyword, Number, Players, Quantity, StrictStruct
from cardwright_engines.backrooms.effect_parts import Kinds as Kinds
from cardwright_engines.backrooms.effect_parts import Side as Side
from cardwright_engines.backrooms.effect_parts import Target as Target


def _op(class_name: str) -> str:
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in class_name)[1:]


class Effect(StrictStruct, frozen=True, tag_field="op", tag=_op):
    pass


class CompoundEffect(Effect, frozen=True):
    then: "tuple[AnyEffect, ...]"


class TargetedEffect(Effect, frozen=True):
    target: Target


class PlayerEffect(Effect, frozen=True):
    player: Players
    amount: Amount | Literal["all"]


class If(CompoundEffect, frozen=True):
    condition: Condition


class May(CompoundEffect, frozen=True): ...


class Activate(CompoundEffect, frozen=True):
    costs: tuple[Cost, ...]


class When(CompoundEffect, frozen=True):
    event: Event


class Repeat(CompoundEffect, frozen=True):
    per: Quantity | None = None
    times: Number = 1


class OnceATurn(CompoundEffect, frozen=True): ...


class OnceAGame(CompoundEffect, frozen=True): ...


class Roll(Effect, frozen=True): ...


class Flip(Effect, frozen=True): ...


class Choose(TargetedEffect, frozen=True): ...


class ReturnToDeck(TargetedEffect, frozen=True):
    place: Literal["top", "bottom", "shuffled"]


class TakeControl(TargetedEffect, frozen=True): ...


class GiveAction(TargetedEffect, frozen=True): ...


class SwapStats(TargetedEffect, frozen=True): ...


class SetStat(TargetedEffect, frozen=True):
    stat: Literal["atk", "hp", "cc"]
    amount: Number


class Copy(TargetedEffect, frozen=True): ...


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


class Forbid(TargetedEffect, frozen=True):
    deed: Literal[
        "attack", "attack_outposts", "be_attacked", "be_damaged", "be_healed", "be_stunned", "be_disabled",
        "be_trashed", "be_chosen",
    ]  # fmt: skip
    duration: Duration = None


class Protect(TargetedEffect, frozen=True):
    amount: Number
    duration: Duration = None


class Guard(TargetedEffect, frozen=True):
    duration: Duration = None


class ForbidPlayer(Effect, frozen=True):
    player: Literal["you", "all", "opponents"]
    deed: Literal["stash", "explore", "scavenge", "play_phenomena", "play_objects"]


class ModifyCost(Effect, frozen=True):
    kind: Kinds
    amount: Number
    change: Literal["more", "less"]
    side: Side = None


class Draw(PlayerEffect, frozen=True): ...


class TrashFromHand(PlayerEffect, frozen=True):
    at_random: bool = False


class TrashFromDeck(PlayerEffect, frozen=True): ...


class TrashOwn(PlayerEffect, frozen=True):
    kind: Kinds


class LoseFood(PlayerEffect, frozen=True): ...


class PayFood(Effect, frozen=True):
    amount: Amount


class Search(Effect, frozen=True):
    kind: Kinds = ()
    card: str | None = None


class Shuffle(Effect, frozen=True): ...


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
    | CopyLimit | StartingHand | OnceAGame | Roll | Flip | Choose | ReturnToDeck | TakeControl | GiveAction | SwapStats
    | Copy | Forbid | Protect | Guard | ForbidPlayer | TrashFromDeck | TrashOwn | LoseFood | PayFood | Search | Shuffle
    | SetStat
)  # fmt: skip
CardChange = Modify | Grant | Forbid | Protect | Guard
"""What can last on a card."""
Limited = OnceATurn | OnceAGame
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
