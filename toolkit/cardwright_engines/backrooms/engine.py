"""The engine as the `playtest` command sees it."""

from collections.abc import Sequence
from random import Random

from cardwright.core.errors import CardwrightError
from cardwright.outputs.playtest.engine import CardUse, GameResult, GameSetup, PackJson, PlaytestOptions
from cardwright_engines.backrooms.bots.bot import Bot
from cardwright_engines.backrooms.bots.chance import RandomPlayer
from cardwright_engines.backrooms.bots.worth import Appraiser
from cardwright_engines.backrooms.decks import Decks
from cardwright_engines.backrooms.designs import Deck
from cardwright_engines.backrooms.reading import read_rules
from cardwright_engines.backrooms.state import Game, GameOver, Player
from cardwright_engines.backrooms.turns import play_out, set_up


class BackroomsEngine:
    def __init__(self, pack: PackJson) -> None:
        self.rules = read_rules(pack)
        self.decks = Decks(pack, self.rules)
        self.bot = Bot(Appraiser(self.rules.designs))

    def tables(self, request: PlaytestOptions) -> Sequence[GameSetup]:
        tables = self.decks.tables(request)
        if not self.rules.first_levels:
            raise CardwrightError("a game begins in Level 0, 1 or 2, and the pack has none of them; add one")
        return tables

    def unplayable(self) -> dict[str, list[str]]:
        return {card: design.faults[:] for card, design in sorted(self.rules.designs.items()) if design.faults}

    def play(self, table: GameSetup, seed: str, *, tell: bool = False) -> GameResult:
        decks = [self.decks.legal(side) for side in table.sides]
        players: list[Player] = [
            RandomPlayer(Random(f"{seed}/{index}")) if policy == "random" else self.bot
            for index, policy in enumerate(table.policies or ("bot",) * len(decks))
        ]
        rng = Random(seed)
        game = Game(self.rules, players, RandomPlayer(rng), rng, tell=tell)
        try:
            set_up(game, decks)
            play_out(game)
        except GameOver as over:
            game.say("{} wins in round {}: {}.", over.winner.name, game.round, over.ending, indent=0)
            return _result(game, decks, over)


def _result(game: Game, decks: Sequence[Deck], over: GameOver) -> GameResult:
    # A card that lacks some of its text is not the card that was designed, so nothing is said of how it did.
    uses = tuple(
        CardUse(design.id, seat.index, design.id in seat.seen, design.id in seat.played)
        for seat, deck in zip(game.seats, decks, strict=True)
        for design in dict.fromkeys(deck.cards)
        if not design.faults
    )
    present = [design for deck in decks for design in deck.cards]
    present += [card.design for card in (*game.table, *game.level_deck, *game.discards, *game.created)]
    unplayable = tuple(sorted({design.id for design in present if design.faults}))
    return GameResult((over.winner.index,), game.round, over.ending, uses, unplayable, tuple(game.log or ()))
