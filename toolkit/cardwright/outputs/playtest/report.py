"""What a playtest found. As JSON, this is the output of `--format json`."""

from msgspec import Struct

from cardwright.outputs.figures.win_rates import Difference, Rate


class SetupFigures(Struct, frozen=True):
    scenario: str | None
    players: int
    wins: Rate


class GameLengths(Struct, frozen=True):
    mean: float
    median: int
    shortest: int
    longest: int
    games: dict[int, int]
    """By the number of rounds."""


class Ending(Struct, frozen=True):
    ending: str
    won: bool
    """Whether anybody won."""
    rate: Rate


class CardFigures(Struct, frozen=True):
    card: str
    seen: int
    played: int
    wins: Rate
    """Of the games in which its side saw it."""
    lift: Difference | None
    """Over like games in which its side did not. None where there are too few to compare."""


class BotsAgainstRandom(Struct, frozen=True):
    games: int
    bot: Rate
    random: Rate


class DisplayNames(Struct, frozen=True):
    sides: dict[str, str]
    scenarios: dict[str, str]
    cards: dict[str, str]


class PlaytestReport(Struct, frozen=True):
    game: str
    name: str
    version: str
    note: str
    seed: str
    games: int
    win_rates: dict[str, float]
    wins: dict[str, Rate]
    no_winner: int
    setups: list[SetupFigures]
    """Where the players win or lose together."""
    match_ups: dict[str, dict[str, Rate]]
    """How often a deck won with another at the table."""
    seats: list[Rate]
    """Each seat's share of the games that somebody won, in the order of play."""
    rounds: GameLengths
    endings: list[Ending]
    cards: list[CardFigures]
    stand_out: list[str]
    never_played: list[str]
    never_seen: list[str]
    unplayable_cards: list[str]
    unplayable_reasons: dict[str, list[str]]
    unplayable_games: dict[str, int]
    games_with_unplayable: int
    against_random: BotsAgainstRandom | None
    names: DisplayNames
    log: tuple[str, ...]
