"""Everything on the table."""

from collections import deque
from dataclasses import dataclass, field
from random import Random

from cardwright_engines.scp.board import NORTH, WALL, Board, Door
from cardwright_engines.scp.cards import Card, Rule
from cardwright_engines.scp.effects import ConditionOrEvent, Effect
from cardwright_engines.scp.scenario import Scenario

NOWHERE = -1
ALL_MOVES = 999


@dataclass(slots=True, eq=False)
class Piece:
    """A card in play, with its marker and tokens."""

    card: Card
    """While the marker is face down this is only a back, so that no player can peek."""
    cell: int = NOWHERE
    facing: int = NORTH
    heading: int | None = None
    """The way that a wandering SCP is going."""
    home: str = ""
    health: int = 0
    ammo: int = 0
    tokens: int = 0
    gear: list["Piece"] = field(default_factory=list)
    carrier: "Piece | None" = None
    moves: int = 0
    slowed: int = 0
    is_stunned: bool = False
    """It loses its next attack."""
    roll: int = 0
    wakes_in: int = 0
    """The first round in which it acts."""
    done: set[str | Rule] = field(default_factory=set)
    """What it has done or undergone in this round."""
    used_up: set[str | Rule] = field(default_factory=set)
    """What it may do only once in a game, and has."""
    watchers: list["Piece"] = field(default_factory=list)
    unseen_by: "Piece | None" = None
    granted: dict[Effect, int] = field(default_factory=dict)
    """Lasting effects that an event or a price gave it, each with its last round."""
    lasting: dict[str, list[tuple["Piece", Effect, ConditionOrEvent | None]]] = field(default_factory=dict)
    triggers: dict[str, list[tuple["Piece", Rule]]] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.card.name

    @property
    def is_up(self) -> bool:
        return bool(self.card.id)

    @property
    def bearer(self) -> "Piece":
        return self.carrier or self

    def index_rules(self) -> None:
        """Gathers the rules of its card and its equipment by op and by event, each with the card that gives it."""
        self.lasting, self.triggers = {}, {}
        for source in (self, *self.gear):
            for effect, condition in (*source.card.lasting, *((each, None) for each in source.granted)):
                self.lasting.setdefault(effect.op, []).append((source, effect, condition))
            for rule in source.card.triggers:
                assert rule.event
                self.triggers.setdefault(rule.event.name, []).append((source, rule))


@dataclass(slots=True)
class Event:
    name: str
    piece: Piece | None = None
    other: Piece | None = None
    amount: int = 0
    harm: int = 0
    """What is left of a hit's amount after armor."""
    damage_type: str = ""
    door: Door | None = None
    card: str = ""
    cell: int = NOWHERE
    origin: int = NOWHERE
    causes: tuple[object, ...] = ()
    """The rules that led to it. It sets none of them off again."""


class GameOver(Exception):
    def __init__(self, is_won: bool, ending: str) -> None:
        super().__init__(ending)
        self.is_won, self.ending = is_won, ending


class IllegalMoveError(Exception):
    """A player chose something that the rules do not allow. Nothing has changed."""


class HiddenState:
    """What no player may look at."""

    def __init__(self, cards: list[Card], dice: Random) -> None:
        self.dice = dice
        self.unused = cards
        self.faces: dict[Piece, Card] = {}
        self.destroyed: list[Card] = []
        self.placed: set[str] = set()

    def card_of(self, piece: Piece) -> Card:
        return self.faces.get(piece, piece.card)


class Game:
    def __init__(self, scenario: Scenario, board: Board, players: int, dice: Random, with_log: bool = False) -> None:
        self.scenario, self.numbers, self.board, self.players = scenario, scenario.numbers, board, players
        self.secrets = HiddenState([card for card in scenario.cards.values() for _ in range(card.copies)], dice)
        self.seats: list[Piece] = []
        self.first_seat = 0
        self.characters: list[Piece] = []
        """The living."""
        self.foes: list[Piece] = []
        self.loose: list[Piece] = []
        """The equipment on the board. Of a stack, the last is on top."""
        self.shut = WALL | sum(bit for bit, door in board.doors.items() if door.state != "open")
        self.locked = sum(bit for bit, door in board.doors.items() if door.state == "locked")
        self.counters: dict[str, int] = {id: each["start"] for id, each in scenario.counters.items()}
        self.round = self.rounds_ended = 0
        self.events: deque[Event] = deque()
        self.causes: tuple[object, ...] = ()
        self.has_auras = any(part.op == "aura" for card in scenario.cards.values() for part in card.every_effect())
        self.seen: set[str] = set()
        self.played: set[str] = set()
        self.log: list[str] | None = [] if with_log else None
        self._walk: tuple[Piece | None, int, tuple[str, ...]] = (None, 0, ())

    @property
    def barred(self) -> int:
        """The doors that take more than a move to open."""
        return self.locked | (self.shut & self.board.blast_doors)

    def emit(self, event: Event) -> None:
        event.causes = self.causes
        self.events.append(event)

    def occupant(self, cell: int, besides: Piece | None = None) -> Piece | None:
        for pieces in (self.characters, self.foes):
            for piece in pieces:
                if piece.cell == cell and piece is not besides:
                    return piece
        return None

    def is_clear(self, one: int, other: int) -> bool:
        return not self.board.screens_between(one, other) & self.shut

    def is_within(self, one: int, other: int, squares: int) -> bool:
        return 0 < self.board.range(one, other) <= squares and self.is_clear(one, other)

    def faces(self, origin: int, facing: int, cell: int) -> bool:
        return self.board.is_ahead(origin, facing, cell) and self.is_clear(origin, cell)

    def is_awake(self, piece: Piece) -> bool:
        return piece.cell != NOWHERE and piece.is_up and piece.wakes_in <= self.round

    def say(self, template: str, *values: object) -> None:
        if self.log is not None:
            line = template.format(*(self._name(each) if isinstance(each, Door) else each for each in values))
            line = line[:-1] if line.endswith(("!.", "?.")) else line  # A name may bring its own stop.
            self.log.append(f"  {line[0].upper()}{line[1:]}")

    def say_step(self, piece: Piece) -> None:
        """A run of steps is told as one line."""
        if self.log is None:
            return
        walker, line, path = self._walk
        if walker is piece and line == len(self.log):
            self.log.pop()
        else:
            path = ()
        square = self.board.label(piece.cell)
        place = f"{square} ({self.board.region_names[self.board.region[piece.cell]]})"
        if path:
            self.say("{} takes {} steps to {}, by {}.", piece, len(path) + 1, place, " ".join(path))
        else:
            self.say("{} takes a step to {}.", piece, place)
        self._walk = (piece, len(self.log), (*path, square))

    def _name(self, door: Door) -> str:
        kind = "blast door" if door.bit & self.board.blast_doors else "door"
        return f"the {kind} at {'/'.join(map(self.board.label, door.cells))}"
