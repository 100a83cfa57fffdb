"""What every reference engine offers, and what it tells of one game."""

from collections.abc import Sequence
from typing import Any, Literal, Protocol

from msgspec import Struct

PackJson = dict[str, Any]
Policy = Literal["bot", "random"]


class PlaytestOptions(Struct, frozen=True):
    """What was asked for on the command line."""

    scenario: str | None = None
    players: int | None = None
    decks: tuple[str, ...] = ()


class GameSetup(Struct, frozen=True):
    """One way to set a game up."""

    sides: tuple[str, ...]
    """Each seat's deck id, the first player's first; or `players` alone, where they win or lose together."""
    players: int
    scenario: str | None = None
    policies: tuple[Policy, ...] = ()
    """Who plays each side. Bots unless given."""


class CardUse(Struct, frozen=True, array_like=True):
    card: str
    side: int
    seen: bool
    """It was drawn, dealt or found in this game, and not only in the deck or on the board."""
    played: bool


class GameResult(Struct, frozen=True):
    winners: tuple[int, ...]
    """Indices into the table's sides; empty if nobody won."""
    rounds: int
    ending: str
    """How the game ended, in a few words that are the same each time it ends that way."""
    cards: tuple[CardUse, ...]
    unplayable: tuple[str, ...] = ()
    """The ids of the cards that the engine cannot play and that were in this game."""
    log: tuple[str, ...] = ()


class Engine(Protocol):
    """Made from pack.json alone."""

    def tables(self, request: PlaytestOptions) -> Sequence[GameSetup]:
        """The set-ups that the games take in turn. Raises UsageError or CardwrightError for an impossible request."""

    def unplayable(self) -> dict[str, list[str]]:
        """For each card that cannot be played in full, the sentences and keywords that are the reason."""

    def play(self, table: GameSetup, seed: str, *, tell: bool = False) -> GameResult:
        """One whole game, decided by the seed alone. With `tell`, its log is filled in."""
