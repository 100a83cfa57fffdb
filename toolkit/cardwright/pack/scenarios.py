"""Scenarios: each part in words for players, and as data for engines."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from cardwright.pack.common import Id, Name, OpenStruct, SourcePath, Words

Role = Annotated[str, Meta(description="The id of the role of the cards that this is about.")]
CardIds = Annotated[tuple[str, ...], Meta(description="The id of every card that this is about.")]
Facing = Annotated[Literal["up", "down"], Meta(description="Which way up their pieces are.")]


class PackOp(OpenStruct, frozen=True):
    """An action, a test or a trigger. Its other fields are as scenario.schema.json has them, with their defaults."""

    op: str
    """What kind of thing this is. Report any that you do not know."""
    role: Role | None = None
    cards: CardIds | None = None
    face: Facing | None = None
    places: tuple[str, ...] | None = field(default=None, name="in")
    """The tags of the places that it is about."""
    spot: str | None = None
    """The tag of the cells to fill first."""
    each: int | None = None
    """How many for each region or player."""
    starts: dict[str, str] | None = None
    """For `deal`, the tag of each card's start."""


class PackClause(Words, frozen=True, kw_only=True, omit_defaults=True):
    """A set-up step, a behaviour, a special rule, a condition or a table's row."""

    id: Id | None = None
    name: Name | None = None
    effects: tuple[dict[str, Any], ...]
    """What the phrasebook reads in the text. Empty if the text only describes the data beside it."""
    references: tuple[str, ...] = ()
    """The ids of the cards that the text names."""
    role: Role | None = None
    cards: CardIds | None = None
    face: Facing | None = None
    places: tuple[str, ...] | None = field(default=None, name="in")
    """For a behaviour, the tags of the places where a piece must begin its move."""
    trigger: PackOp | None = None
    """What sets a special rule off."""
    when: tuple[PackOp, ...]
    """The tests that must all pass."""
    do: tuple[PackOp, ...]
    """What to do, in order."""


class DiceRow(PackClause, frozen=True):
    min: int
    """The row's lowest total."""
    max: int
    """The row's highest total."""


class DiceTable(Struct, frozen=True):
    id: Id
    name: Name
    dice: Annotated[int, Meta(ge=1)]
    """How many dice are rolled and added up."""
    sides: Annotated[int, Meta(ge=2)]
    """The sides of each die."""
    rows: tuple[DiceRow, ...]
    """What each total does. Every total is in exactly one row."""


class PackCounter(Struct, frozen=True):
    id: Id
    name: Name
    start: int
    """Its value when set-up begins."""


class Range(Struct, frozen=True):
    min: int
    """The least."""
    max: int
    """The most."""


class PackRole(Struct, frozen=True):
    id: Id
    name: Name
    side: Literal["players", "foes", "neutral"]
    """Whose side these cards are on."""
    cards: tuple[str, ...]
    """The ids of the cards that have it, without banned ones."""


class WayToPlay(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """All that a variant can change."""

    players: Range
    """How many can play."""
    duration: Range | None
    """How many minutes a game takes."""
    layouts: tuple[str, ...]
    """The ids of the board's layouts that the players may pick from, the usual one first."""
    setup: tuple[PackClause, ...]
    """The steps before the first round, in order."""
    behaviour: tuple[PackClause, ...]
    """What the pieces that no player controls do in their turn. Each follows the first entry that fits it."""
    rules: tuple[PackClause, ...]
    """The special rules."""
    win: tuple[PackClause, ...]
    """The players win as soon as one of these holds. One with no tests is only in words."""
    lose: tuple[PackClause, ...]
    """The players lose as soon as one of these holds. They are tested before `win`."""
    tables: tuple[DiceTable, ...]
    """The dice tables."""
    counters: tuple[PackCounter, ...]
    """The numbers that the players keep track of."""

    def sections(self) -> dict[str, tuple[PackClause, ...]]:
        return {
            "setup": self.setup,
            "behaviour": self.behaviour,
            "rules": self.rules,
            "win": self.win,
            "lose": self.lose,
        }


class PackVariant(WayToPlay, frozen=True):
    id: Id
    name: Name
    text: str
    """What it changes, with its markup."""
    plain: str
    """The same words alone."""


class PackScenario(WayToPlay, frozen=True):
    id: Id
    name: Name
    path: SourcePath
    board: str | None
    """The id of its board."""
    briefing: Words
    """The story to read aloud; may be empty."""
    goals: tuple[Words, ...]
    """What the players are after, the most important first."""
    roles: tuple[PackRole, ...]
    """The parts that the game's cards play."""
    variants: tuple[PackVariant, ...]
    """Other ways to play. Each is whole, so that nothing has to be merged."""
    author: str | None = None
    """Who wrote it."""
    source: str | None = None
    """Where its story comes from."""
    license: str | None = None
    """Its licence, if that is not the game's."""

    def clauses(self) -> Iterator[PackClause]:
        """Its own, and those of its variants."""
        for way in (self, *self.variants):
            yield from (clause for section in way.sections().values() for clause in section)
            yield from (row for table in way.tables for row in table.rows)
