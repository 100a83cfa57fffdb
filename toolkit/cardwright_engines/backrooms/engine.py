"""The engine as the `playtest` command sees it."""

from collections.abc import Sequence
from random import Random

from cardwright.engines import CardUse, CardwrightError, GameResult, GameSetup, PackJson, PlaytestOptions
from cardwright_engines.backrooms.bots.bot import Bot
from cardwright_engines.backrooms.bots.card_values import CardValueCache
from cardwright_engines.backrooms.bots.random_player import RandomPlayer
from cardwright_engines.backrooms.card_definitions import Deck
from cardwright_engines.backrooms.decks import LegalDecks
from cardwright_engines.backrooms.pack_reading import read_rules
from cardwright_engines.backrooms.state import Game, GameOver, Player
from cardwright_engines.backrooms.turns import play_out, set_up


class BackroomsEngine:
    def __init__(self, pack: PackJson) -> None:
        self.rules = read_rules(pack)
        self.decks = LegalDecks(pack, self.rules)
        self.bot = Bot(CardValueCache(self.rules.definitions))

    def setups(self, options: PlaytestOptions) -> Sequence[GameSetup]:
        setups = self.decks.setups(options)
        if not self.rules.first_levels:
            raise CardwrightError("a game begins in Level 0, 1 or 2, and the pack has none of them; add one")
        return setups

    def unplayable(self) -> dict[str, list[str]]:
        return {
            card: definition.faults[:]
            for card, definition in sorted(self.rules.definitions.items())
            if definition.faults
        }

    def play(self, setup: GameSetup, seed: str, *, with_log: bool = False) -> GameResult:
        decks = [self.decks.legal(side) for side in setup.sides]
        players: list[Player] = [
            RandomPlayer(Random(f"{seed}/{index}")) if policy == "random" else self.bot
            for index, policy in enumerate(setup.policies or ("bot",) * len(decks))
        ]
        rng = Random(seed)
        game = Game(self.rules, players, RandomPlayer(rng), rng, with_log=with_log)
        try:
            set_up(game, decks)
            play_out(game)
        except GameOver as over:
            game.say("{} wins in round {}: {}.", over.winner.name, game.round, over.ending, indent=0)
            return _result(game, decks, over)


def _result(game: Game, decks: Sequence[Deck], over: GameOver) -> GameResult:
    # A card that lacks some of its text is not the card that was designed, so nothing is said of how it did.
    uses = tuple(
        CardUse(definition.id, seat.index, definition.id in seat.seen, definition.id in seat.played)
        for seat, deck in zip(game.seats, decks, strict=True)
        for definition in dict.fromkeys(deck.cards)
        if not definition.faults
    )
    present = [definition for deck in decks for definition in deck.cards]
    present += [card.definition for card in (*game.table, *game.level_deck, *game.discards, *game.created)]
    unplayable = tuple(sorted({definition.id for definition in present if definition.faults}))
    return GameResult((over.winner.index,), game.round, over.ending, uses, unplayable, tuple(game.log or ()))
