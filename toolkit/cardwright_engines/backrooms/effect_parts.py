"""What effects are made of: targets, counts, conditions, events and costs."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

Number = Annotated[int, Meta(ge=0)]
Amount = Number | Literal["X"]
Kinds = tuple[Literal["entity", "object", "outpost", "phenomenon", "level", "goi", "consumable", "neutral-entity"], ...]
"""Any one of these will do. With none, every card does."""
Stat = Literal["atk", "hp", "cc", "cost"]
Players = Literal["you", "all", "opponents", "chosen_opponent", "its_player", "chosen"]
Side = Literal["yours", "opposing"] | None
Duration = Literal["end_of_turn", "your_next_turn"] | None


class StrictStruct(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class StatRange(StrictStruct, frozen=True):
    stat: Stat
    at_least: Number = 0
    at_most: Amount | None = None


class Target(StrictStruct, frozen=True):
    pick: Literal["chosen", "random", "all", "self", "holder", "it", "rival"]
    side: Side = None
    kind: Kinds = ()
    limit: StatRange | None = None
    other: bool = False
    card: str | None = None
    damaged: bool = False
    highest: Stat | None = None
    lowest: Stat | None = None
    count: Number = 1
    up_to: bool = False


class Countable(StrictStruct, frozen=True):
    of: Literal[
        "in_play", "held", "hand", "deck", "trash", "stash", "level_number", "explorations", "cards_trashed",
        "trophies", "own_atk", "own_objects", "opponents",
    ]  # fmt: skip
    side: Side = None
    kind: Kinds = ()
    other: bool = False


class Quantity(StrictStruct, frozen=True):
    count: Countable


class Condition(StrictStruct, frozen=True):
    count: Countable | None = None
    at_least: Number = 0
    at_most: Number | None = None
    active_level: str | None = None
    damaged: Target | None = None
    holding: Target | None = None
    roll: tuple[Number, Number] | None = None
    coin: Literal["heads", "tails"] | None = None
    did: bool = False
    otherwise: bool = False

    @property
    def is_result(self) -> bool:
        """Whether it asks what its own ability has done so far."""
        return bool(self.roll or self.coin or self.did or self.otherwise)


class Event(StrictStruct, frozen=True):
    name: Literal[
        "attack", "attacked", "wins_fight", "finishes", "damaged", "trashed", "arrival", "departure", "play",
        "explore", "stash", "level_change", "start_of_turn", "start", "end", "opponent_plays", "draw",
    ] = field(name="is")  # fmt: skip
    who: Target | None = None
    kind: Kinds = ()


class Cost(StrictStruct, frozen=True):
    pay: Literal["action", "food", "cards", "trash"]
    amount: Amount = 1
    target: Target | None = None


class Keyword(StrictStruct, frozen=True):
    id: Literal["shield", "pacifist"]
    value: Number = 1
