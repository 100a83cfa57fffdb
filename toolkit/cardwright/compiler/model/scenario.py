"""Scenarios as data, and the terms in which a game states them."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct

from cardwright.compiler.model.board import Tag
from cardwright.compiler.model.source import Document, KeyPath
from cardwright.core.rich_text import RichText
from cardwright.drawing.face import Pt


class CardInRole(Struct, frozen=True):
    """A card in one of its roles, with what the game's expressions say of it."""

    id: str
    copies: int
    start: str | None
    damage: frozenset[str]
    immune: frozenset[str]
    killable: bool
    containable: bool


class Role(Struct, frozen=True):
    id: str
    name: str
    side: Literal["players", "foes", "neutral"]
    pieces: dict[str, CardInRole]
    fields: dict[str, tuple[str, ...]]
    """For each of the role's expressions, the fields that it reads, so that a finding can point at one."""


class ScenarioTerms(Struct, frozen=True):
    """What a game's tags and roles mean."""

    document: Document
    square: Pt
    table: tuple[Pt, Pt] | None
    cells: dict[str, Tag]
    regions: dict[str, Tag]
    edges: dict[str, Tag]
    roles: dict[str, Role]

    @property
    def table_squares(self) -> tuple[int, int] | None:
        if self.table is None:
            return None
        # Without the margin, a table of exactly 40 squares could round down to 39.
        return int(self.table[0] / self.square + 1e-6), int(self.table[1] / self.square + 1e-6)


class Op(Struct, frozen=True):
    """An action, a test or a trigger."""

    op: str
    fields: dict[str, Any]
    """With their defaults, and with `cards` listing every card that the op is about."""
    at: KeyPath

    @property
    def cards(self) -> list[str]:
        return list(self.fields.get("cards", ()))


class Clause(Struct, frozen=True):
    """A set-up step, a behaviour, a special rule, a condition or a table's row: its words, and the same as data."""

    id: str
    name: str
    text: RichText
    at: KeyPath
    actions: tuple[Op, ...] = ()
    tests: tuple[Op, ...] = ()
    trigger: Op | None = None
    subject: Op | None = None
    """The pieces that follow a behaviour."""

    @property
    def ops(self) -> tuple[Op, ...]:
        return tuple(filter(None, (self.subject, self.trigger, *self.tests, *self.actions)))


class RollTableRow(Struct, frozen=True):
    low: int
    high: int
    clause: Clause


class RollTable(Struct, frozen=True):
    id: str
    name: str
    dice: int
    sides: int
    rows: tuple[RollTableRow, ...]
    at: KeyPath

    @property
    def totals(self) -> range:
        return range(self.dice, self.dice * self.sides + 1)


class Counter(Struct, frozen=True):
    id: str
    name: str
    start: int


class ScenarioRules(Struct, frozen=True):
    """One whole way to play a scenario: as it stands, or with a variant applied."""

    players: tuple[int, int]
    duration: tuple[int, int] | None
    layouts: tuple[str, ...]
    setup: tuple[Clause, ...]
    behaviour: tuple[Clause, ...]
    rules: tuple[Clause, ...]
    win: tuple[Clause, ...]
    lose: tuple[Clause, ...]
    tables: dict[str, RollTable]
    counters: dict[str, Counter]
    at: KeyPath
    """Empty unless it is a variant."""

    @property
    def clauses(self) -> Iterator[Clause]:
        yield from (*self.setup, *self.behaviour, *self.rules, *self.win, *self.lose)
        yield from (row.clause for table in self.tables.values() for row in table.rows)

    def ops(self, *names: str) -> list[Op]:
        """Every op, or those of the given names."""
        return [op for clause in self.clauses for op in clause.ops if not names or op.op in names]


class Variant(Struct, frozen=True):
    id: str
    name: str
    text: RichText
    play: ScenarioRules


class Scenario(Struct, frozen=True):
    id: str
    name: str
    document: Document
    credits: dict[str, str]
    board: str | None
    briefing: RichText
    goals: tuple[RichText, ...]
    play: ScenarioRules
    variants: dict[str, Variant]
    is_sound: bool
    """False if something that it names is missing, which makes a finding about its play a guess."""

    @property
    def plays(self) -> list[ScenarioRules]:
        return [self.play, *(variant.play for variant in self.variants.values())]
