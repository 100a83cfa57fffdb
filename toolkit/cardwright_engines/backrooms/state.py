"""A game in progress, and the one door through which players make their choices."""

from collections import deque
from collections.abc import Sequence
from random import Random
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from cardwright_engines.backrooms.card_definitions import Ability, CardDefinition, Rules
from cardwright_engines.backrooms.effects import CardChange, ForbidPlayer, ModifyCost

T = TypeVar("T")
Question = Literal[
    "first level", "stash", "move", "target", "may", "pay", "opponent", "order", "study", "no-clip",
    "take", "give up", "sacrifice", "actor", "holder", "drop", "shelter",
]  # fmt: skip


class Player(Protocol):
    def choose(self, game: "Game", seat: "Seat", question: Question, options: Sequence[T], about: Any) -> T:
        """One of the options. A player changes nothing, and reads nothing that its seat could not see."""


class IllegalChoice(Exception):
    """A player chose something that was not on offer."""


class GameOver(Exception):
    def __init__(self, winner: "Seat", ending: str) -> None:
        self.winner, self.ending = winner, ending


class Seat:
    """A player's place. The Neutral Entities have one too, with the index -1."""

    goi: "Card"

    def __init__(self, index: int, player: Player) -> None:
        self.index, self.player = index, player
        self.name = f"Player {index + 1}" if index >= 0 else "Nobody"
        self.deck: list[Card] = []  # Its top card is the last.
        self.hand: list[Card] = []
        self.trash: list[Card] = []
        self.stash: list[Card] = []
        self.food = self.turns = self.explorations = 0
        self.trashed: list[Card] = []
        self.trophies: list[Card] = []  # Those of them that had been played.
        self.is_out = False
        self.seen: set[str] = set()
        self.played: set[str] = set()


class Card:
    __slots__ = (
        "armor",
        "atk",
        "bans",
        "bound_to",
        "cc",
        "changes",
        "damage",
        "definition",
        "disabled_until",
        "finisher",
        "first_owner",
        "has_action",
        "held",
        "holder",
        "hp",
        "is_created",
        "is_guard",
        "is_pacifist",
        "is_stunned",
        "owner",
        "shields",
        "spent",
        "stay",
        "waits_for",
        "was_played",
        "x",
        "zone",
    )  # fmt: skip

    def __init__(
        self, definition: CardDefinition, owner: Seat, zone: "list[Card]", *, is_created: bool = False
    ) -> None:
        self.definition, self.owner, self.zone, self.is_created = definition, owner, zone, is_created
        self.first_owner = owner  # Whose zones it leaves play for, whoever has taken control of it.
        zone.append(self)
        self.holder: Card | None = None
        self.held: list[Card] = []
        self.bound_to: str | None = None
        self.waits_for: str | None = None
        self.x, self.was_played = 0, False
        self.renew(0)

    def renew(self, stay: int) -> None:
        """Makes it as new. `stay` tells this time in play from every other, of any card."""
        definition, self.stay = self.definition, stay
        self.atk, self.hp, self.cc, self.is_pacifist = (
            definition.atk,
            definition.hp,
            definition.cc,
            definition.is_pacifist,
        )
        self.damage = self.disabled_until = 0
        self.has_action = self.is_stunned = self.is_guard = False
        self.armor = 0
        self.bans: tuple[str, ...] = ()
        self.finisher: Seat | None = None
        self.changes: list[Modifier] = []
        self.shields: tuple[tuple[object, int], ...] = ()  # What gives each Shield, and its uses.
        self.spent: dict[object, int] = {}

    @property
    def shield(self) -> int:
        return sum(uses - self.spent.get(giver, 0) for giver, uses in self.shields) if self.shields else 0

    def move_to(self, zone: "list[Card]") -> None:
        self.zone.remove(self)
        zone.append(self)
        self.zone = zone

    def __str__(self) -> str:
        if self.definition.type == "level":
            return self.definition.name
        return f"{self.owner.name}'s {self.definition.name}" if self.owner.index >= 0 else f"the {self.definition.name}"


class Modifier(NamedTuple):
    """What an effect that happened once did to a card's numbers or keywords."""

    effect: CardChange
    by: Seat
    serial: int


class AbilityContext:
    """What the words of an ability stand for while it is carried out."""

    __slots__ = ("card", "coin", "did", "holder", "it", "matched", "rival", "roll", "x", "you")

    def __init__(self, card: Card, you: Seat, x: int = 0) -> None:
        self.card, self.you, self.x, self.holder, self.it = card, you, x, card.holder, [card]
        self.rival: Card | None = None
        self.roll, self.coin = 0, ""
        self.did = self.matched = False  # Whether the last effect happened, and whether the last condition held.

    def with_x(self, x: int) -> "AbilityContext":
        """A copy, to try something out on."""
        trial = AbilityContext(self.card, self.you, x)
        trial.holder, trial.it = self.holder, self.it
        return trial

    @property
    def credit(self) -> Seat | None:
        """Who has trashed what it trashes. A Level is nobody's card."""
        return None if self.card.definition.type == "level" else self.you


class PendingAbility(NamedTuple):
    ability: Ability
    scope: AbilityContext
    event: str


class Game:
    level: Card

    def __init__(self, rules: Rules, players: Sequence[Player], nobody: Player, rng: Random, *, with_log: bool) -> None:
        self.rules, self.rng = rules, rng
        self.seats = [Seat(index, player) for index, player in enumerate(players)]
        self.nobody, self.current = Seat(-1, nobody), self.seats[0]
        self.field: list[Card] = []  # Every player's, and the Neutral Entities, in order of arrival.
        self.face_down: list[Card] = []
        self.gone: list[Card] = []
        self.table: list[Card] = []  # The G.O.I. cards, the Active Level, and a card that is being played.
        self.level_deck: list[Card] = []
        self.discards: list[Card] = []
        self.created: list[Card] = []
        self.set_off: list[PendingAbility] = []
        self.queue: deque[PendingAbility] = deque()
        self.fights: deque[tuple[Card, int, Card, int]] = deque()  # Each card with its stay.
        self.used: set[tuple[Card, int, int]] = set()
        self.turn_prices: list[tuple[ModifyCost, Seat]] = []
        self.prices: list[tuple[ModifyCost, Seat]] = []
        self.round_bans: list[tuple[ForbidPlayer, Seat]] = []
        self.bans: list[tuple[ForbidPlayer, Seat]] = []
        self.used_up: set[tuple[Card, int]] = set()  # Text that is allowed once a game.
        self.round = self.steps = self._serial = 0
        self.is_in_encounter = False
        self.log: list[str] | None = [] if with_log else None

    def ask(self, seat: Seat, question: Question, options: Sequence[T], about: Any = None) -> T:
        if len(options) == 1:
            return options[0]
        choice = seat.player.choose(self, seat, question, tuple(options), about)
        if choice not in options:
            raise IllegalChoice(f"{seat.name} was asked `{question}`, and chose {choice!r}")
        return options[options.index(choice)]

    def say(self, words: str, *parts: object, indent: int = 2) -> None:
        """`words` is always our own text. Whatever comes from a card is one of the parts."""
        if self.log is not None:
            line = words.format(*parts)
            self.log.append(" " * indent + line[:1].upper() + line[1:])

    def serial(self) -> int:
        self._serial += 1
        return self._serial

    def in_order(self) -> list[Seat]:
        """The players left, clockwise from the one whose turn it is."""
        first = self.current.index
        return [seat for seat in self.seats[first:] + self.seats[:first] if not seat.is_out]

    def opponents(self, seat: Seat) -> list[Seat]:
        return [other for other in self.in_order() if other is not seat]

    def entities(self, seat: Seat) -> list[Card]:
        return [card for card in self.field if card.owner is seat and card.definition.type == "entity"]

    def is_forbidden(self, seat: Seat, deed: str) -> bool:
        return any(
            ban.deed == deed and (ban.player == "all" or (seat is by) == (ban.player == "you")) for ban, by in self.bans
        )

    def player_of(self, card: Card) -> Seat:
        return self.current if card is self.level else card.owner

    def working(self) -> list[Card]:
        """The cards whose text applies."""
        cards = [seat.goi for seat in self.seats if not seat.is_out]
        cards += [c for c in self.field if not c.disabled_until and (c.holder or c.definition.type != "object")]
        cards.append(self.level)
        return cards
