"""The effects that the engine knows, and the cards on which each means something."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct, field

Deed = Literal[
    "open_door", "open_locked_door", "close_door", "lock_door", "close_blast_door", "reveal_equipment",
    "step_while_watching",
]  # fmt: skip


class Target(Struct, frozen=True, forbid_unknown_fields=True):
    pick: Literal["chosen", "nearest", "farthest", "weakest", "strongest", "random", "all", "self", "that"]
    who: Literal["character", "scp", "any"] = "any"
    range: int | None = None
    in_sight: bool = False
    or_self: bool = False


class ConditionOrEvent(Struct, frozen=True, forbid_unknown_fields=True):
    """A condition or an event."""

    name: str = field(name="is")
    amount: int = 0
    at_least: int = 0
    damage_type: str | None = None
    who: Literal["character", "scp", "any"] = "any"


class Faces(Struct, frozen=True, forbid_unknown_fields=True):
    low: int
    high: int


class Effect(Struct, frozen=True, forbid_unknown_fields=True):
    op: str
    then: tuple["Effect", ...] = ()
    condition: ConditionOrEvent | None = None
    event: ConditionOrEvent | None = None
    costs: tuple[Literal["attack", "all_moves", "discard", "ammo", "health", "moves"], ...] = ()
    target: Target | None = None
    amount: int = 0
    damage_type: str | None = None
    damage_types: tuple[str, ...] = ()
    change: Literal["more", "less"] = "more"
    below_maximum: int = 0
    fully: bool = False
    kind: Literal["firearm", "armor", "item"] | None = None
    card: str | None = None
    action: Deed | None = None
    moves: int | None = None
    times: int = 1
    clearance: int = 0
    door: Literal["normal", "locked", "blast"] | None = None
    in_turn_of: tuple[Literal["hand_over", "take_up"], ...] = ()
    range: int = 1
    squares: int = 0
    faces: Faces | None = None
    period: Literal["round", "game"] = "round"

    @property
    def signed(self) -> int:
        return self.amount if self.change == "more" else -self.amount

    def parts(self) -> Iterator["Effect"]:
        yield self
        for each in self.then:
            yield from each.parts()


# Each name maps to what a card must be or have for it to mean anything, in words that finish "needs …".
ANY, SCP, CHARACTER, EQUIPMENT = "a card", "an SCP", "a character", "equipment"
STAFF, WEAPON, AMMO, HEALTH = "a character or equipment", "a weapon", "a card with ammo", "a card with health"
ACTION, TOKENS = "a card that can be used", "a card that gains tokens"

LASTING = {
    "modify_damage_dealt": ANY, "modify_damage_taken": ANY, "immune": ANY, "modify_moves": ANY, "set_cost": ANY,
    "bypass_locks": STAFF, "spend_ammo": AMMO, "cannot_fire": WEAPON, "set_range": WEAPON, "cannot_heal": HEALTH,
    "frozen": SCP, "break_sight": SCP, "push": SCP, "stay": SCP, "ignore_barriers": SCP, "break_doors": SCP,
    "watch": ANY, "moves_per_token": TOKENS, "contain": SCP, "can_be_killed": HEALTH, "pursue": SCP, "aura": ANY,
    "multiply_damage_taken": ANY, "immune_to_kind": ANY, "prevent_first_damage": ANY, "survive": HEALTH,
    "cannot_attack": ANY, "cannot_use": STAFF, "cannot_open_doors": ANY, "cannot_be_pushed": ANY,
}  # fmt: skip
INSTANT = {
    "deal_damage": ANY, "restore_health": ANY, "regain_health": HEALTH, "slow": ANY, "open_door": ANY,
    "hand_over": EQUIPMENT, "add_token": ANY, "destroy": ANY, "chase": SCP, "roll": ANY, "on_roll": ANY,
    "lose_health": ANY, "kill": ANY, "stun": ANY, "pin": ANY, "gain_moves": ANY, "knock_back": ANY, "teleport": ANY,
    "reveal": ANY, "reload": STAFF,
}  # fmt: skip
CONDITIONS = {
    "watched": ANY, "frozen": SCP, "health_at_most": HEALTH, "health_at_least": HEALTH, "unhurt": HEALTH,
    "wounded": HEALTH, "near": ANY, "alone": ANY, "out_of_ammo": AMMO,
}  # fmt: skip
COSTS = {"attack": ANY, "all_moves": ANY, "discard": EQUIPMENT, "ammo": AMMO, "health": HEALTH, "moves": STAFF}
EVENTS = {
    "watched": ANY, "unwatched": ANY, "start_of_move": ANY, "end_of_move": ANY, "hit": ANY, "approached": ANY,
    "fired": WEAPON, "hits": ANY, "used": ACTION, "tokens": TOKENS, "round_start": ANY, "round_end": ANY,
    "attacked": ANY, "kills": ANY, "dies": HEALTH,
}  # fmt: skip
ABOUT_SOMEBODY = ("watched", "hit", "approached", "fired", "hits", "attacked")
"""The events after which "that character" means somebody."""
REQUIRED = {
    "deal_damage": "damage_type", "restore_health": "target", "slow": "target", "hand_over": "target",
    "chase": "target", "open_door": "door", "set_cost": "action", "break_sight": "action", "push": "moves",
    "lose_health": "target", "kill": "target", "stun": "target", "pin": "target", "gain_moves": "target",
    "knock_back": "target", "teleport": "target", "pursue": "target", "aura": "target", "on_roll": "faces",
    "immune_to_kind": "kind", "cannot_use": "kind",
}  # fmt: skip
