"""All that a playtest engine needs from Cardwright. It is public: see docs/guides/writing-an-engine.md."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, Protocol, TypeVar

from msgspec import Meta, Struct, ValidationError, convert

from cardwright.core.errors import CardwrightError, UsageError
from cardwright.core.messages import count, listed, series, suggest

__all__ = [
    "AnyCard",
    "CardUse",
    "CardwrightError",
    "Count",
    "Engine",
    "GameResult",
    "GameSetup",
    "PackJson",
    "PlaytestOptions",
    "Policy",
    "UsageError",
    "count",
    "listed",
    "read_as",
    "series",
    "suggest",
]

PackJson = dict[str, Any]
Policy = Literal["bot", "random"]
Count = Annotated[int, Meta(ge=0)]
_Shape = TypeVar("_Shape")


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
    """Indices into the set-up's sides; empty if nobody won."""
    rounds: int
    ending: str
    """How the game ended, in a few words that are the same each time it ends that way."""
    cards: tuple[CardUse, ...] = ()
    unplayable: tuple[str, ...] = ()
    """The ids of the cards that the engine cannot play and that were in this game."""
    log: tuple[str, ...] = ()


class Engine(Protocol):
    """Made by calling its entry point with the contents of pack.json."""

    def setups(self, options: PlaytestOptions) -> Sequence[GameSetup]:
        """The set-ups that the games take in turn. Raises UsageError or CardwrightError for impossible options."""

    def unplayable(self) -> dict[str, list[str]]:
        """For each card that cannot be played in full, the sentences and keywords that are the reason."""

    def play(self, setup: GameSetup, seed: str, *, with_log: bool = False) -> GameResult:
        """One whole game, decided by the seed alone. With `with_log`, its log is filled in."""


class _Keyword(Struct):
    id: str


class AnyCard(Struct, kw_only=True):
    """The fields of every card, as a base for a game's own."""

    id: str
    name: str
    type: str
    keywords: list[_Keyword] | None = None


def read_as(value: Any, shape: type[_Shape], what: str) -> _Shape:
    """Part of a pack as typed values, or an error that names `what`: both game.yaml and pack.json can be edited."""
    try:
        return convert(value, shape)
    except ValidationError as error:
        raise CardwrightError(
            f"the engine cannot read {what}: {error}. Correct its source, or pack.json if you edited that"
        ) from None
