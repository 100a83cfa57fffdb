"""A packed scenario, or one of its variants, as typed values, with a list of what in it cannot be played."""

from collections.abc import Collection
from typing import Literal

import msgspec
from msgspec import Struct, field

from cardwright.engines import CardwrightError, PackJson, read_as
from cardwright_engines.scp.board import Board
from cardwright_engines.scp.card_reading import Json, read_card
from cardwright_engines.scp.cards import Card

ACTIONS = (
    "lay_board", "place", "spread", "deal", "reveal", "conceal", "remove", "set_edges", "roll", "repeat", "add",
    "take_way", "nothing",
)  # fmt: skip
MOVES = ("stay", "wander", "hunt", "follow", "head_for")
TESTS = ("count", "all_in", "rounds", "counter")
DOOR_TRIGGERS = ("opened", "closed", "locked", "unlocked")
TRIGGERS = ("round_start", "round_end", "entered", "stepped", "revealed", "concealed", "removed", *DOOR_TRIGGERS)
_TYPES_FOR = {
    "place": {"scp", "equipment"}, "spread": {"scp", "equipment"}, "conceal": {"scp", "equipment"},
    "deal": {"character", "equipment"},
}  # fmt: skip


class MoveCosts(Struct, frozen=True):
    step: int = 1
    open_door: int = 1
    close_door: int = 1
    open_locked_door: int = 2
    lock_door: int = 2
    close_blast_door: int = 1


class RuleNumbers(Struct, frozen=True):
    """The game's `data`. A pack from before it had any gets these."""

    move_costs: MoveCosts = MoveCosts()
    firearm_range: int = 6
    unarmed_damage: int = 1
    carry_limit: int = 3
    round_limit: int = 40


class ScenarioAction(Struct, frozen=True, forbid_unknown_fields=True):
    op: str
    role: str | None = None
    cards: frozenset[str] | None = None
    places: tuple[str, ...] = field(default=(), name="in")
    here: bool = False
    face: Literal["up", "down"] | None = None
    count: int | None = None
    per_player: int | None = None
    each: int = 1
    spot: str | None = None
    start: str | None = None
    own_start: bool = True
    starts: dict[str, str | None] = {}
    acts: Literal["at_once", "next_round"] = "at_once"
    edge: str | None = None
    holding: Literal["up", "down"] | None = None
    state: Literal["open", "closed", "locked"] = "closed"
    table: str | None = None
    junctions: dict[str, str] = {}
    step: str = ""
    counter: str = ""
    amount: int = 1
    way: Literal["left", "straight", "right", "back"] = "straight"
    carried: bool | None = None
    at_least: int | None = None
    at_most: int | None = None

    def passes(self, number: int) -> bool:
        return (self.at_least is None or number >= self.at_least) and (self.at_most is None or number <= self.at_most)


class Clause(Struct, frozen=True):
    """A set-up step, a behaviour, a rule, a condition or a table's row."""

    id: str = ""
    name: str = ""
    plain: str = ""
    do: tuple[ScenarioAction, ...] = ()
    when: tuple[ScenarioAction, ...] = ()
    trigger: ScenarioAction | None = None
    cards: frozenset[str] | None = None
    face: Literal["up", "down"] = "up"
    places: tuple[str, ...] = field(default=(), name="in")
    min: int = 0
    max: int = 0


class DiceTable(Struct, frozen=True):
    name: str
    dice: int
    sides: int
    rows: tuple[Clause, ...]


class Scenario:
    def __init__(self, pack: PackJson, packed: Json, variant: Json | None = None) -> None:
        play = variant or packed
        self.id: str = packed["id"] + (f":{variant['id']}" if variant else "")
        self.name: str = packed["name"] + (f" ({variant['name']})" if variant else "")
        self.numbers = read_as(pack.get("data", {}), RuleNumbers, "the game's `data`")
        self.players = range(play["players"]["min"], play["players"]["max"] + 1)
        self.unplayable: list[str] = []
        self._damage_types = damage_types(pack)
        self._packed = {card["id"]: card for card in pack["cards"]}
        self._types: dict[frozenset[str] | None, set[str]] = {}
        self._lent: dict[str, list[Json]] = {}
        ids = dict.fromkeys(id for role in packed["roles"] for id in role["cards"])
        if missing := [id for id in ids if id not in self._packed]:
            raise CardwrightError(f"{self.name} needs the card `{missing[0]}`, which the pack lacks; put it back")
        self.setup = self._clauses(play["setup"], ACTIONS)
        self.behaviour = self._clauses([e for e in play["behaviour"] if not self._lend(e, ids)], (*MOVES, *ACTIONS))
        self.rules: dict[str, list[Clause]] = {}
        for rule in self._clauses([each for each in play["rules"] if not self._lend(each, ids)], ACTIONS):
            if rule.trigger:
                self.rules.setdefault(rule.trigger.op, []).append(rule)
            else:
                self.unplayable.append(f"{rule.plain} (nothing sets it off)")
        self.win, self.lose = self._clauses(play["win"], ()), self._clauses(play["lose"], ())
        self.tables = {
            each["id"]: DiceTable(
                each["name"], each["dice"], each["sides"], self._clauses(each["rows"], (*ACTIONS, *MOVES))
            )
            for each in play["tables"]
        }
        self.counters: dict[str, Json] = {each["id"]: each for each in play["counters"]}
        self.cards: dict[str, Card] = {
            id: read_card(self._packed[id], self._damage_types, self._lent.get(id, ())) for id in ids
        }
        board = next((each for each in pack["boards"] if each["id"] == packed["board"]), None)
        layouts = [each for each in board["layouts"] if each["id"] in play["layouts"]] if board else []
        self.boards = [Board(layout, board["legend"]) for layout in layouts] if board else []

    def _lend(self, entry: Json, ids: Collection[str]) -> bool:
        """Adds house sentences that are always in force to the cards of those whom they concern, if it can."""
        if not entry["effects"] or any(entry.get(key) for key in ("trigger", "when", "in", "do")):
            return False
        concerned = entry.get("cards") or [id for id in ids if self._packed[id]["type"] == "character"]
        for id in concerned:
            alone, lent = (read_card(self._packed[id], self._damage_types, texts) for texts in ([], [entry]))
            if entry.get("face") == "down" or len(lent.unplayable) > len(alone.unplayable):
                return False
        for id in concerned:
            self._lent.setdefault(id, []).append(entry)
        return True

    def _clauses(self, entries: list[Json], actions: tuple[str, ...]) -> tuple[Clause, ...]:
        clauses = []
        for entry in entries:
            try:
                clause = msgspec.convert(entry, Clause)
                fault = "it is words alone" if entry["effects"] else self._fault(clause, actions)
            except msgspec.ValidationError as error:
                fault = f"it has something unknown: {error}"
            if fault:
                self.unplayable.append(f"{entry['plain']} ({fault})")
            else:
                clauses.append(clause)
        return tuple(clauses)

    def _fault(self, clause: Clause, actions: tuple[str, ...]) -> str | None:
        triggers = (clause.trigger,) if clause.trigger else ()
        for ops, allowed in ((clause.do, actions), (clause.when, TESTS), (triggers, TRIGGERS)):
            for op in ops:
                if op.op not in allowed:
                    return f"the engine does not know `{op.op}` here"
                if op.op in _TYPES_FOR and not self.types(op.cards) <= _TYPES_FOR[op.op]:
                    return f"`{op.op}` means nothing for these cards"
        is_moving = any(op.op != "stay" for op in clause.do)
        if is_moving and (clause.face == "down" or not self.types(clause.cards or frozenset()) <= {"scp"}):
            return "only a face-up SCP moves by itself"
        return None

    def types(self, cards: frozenset[str] | None) -> set[str]:
        if cards not in self._types:
            self._types[cards] = {self._packed[id]["type"] for id in (self._packed if cards is None else cards)}
        return self._types[cards]


def damage_types(pack: PackJson) -> list[str]:
    return list(pack["vocabularies"].get("damage_type", ()))
