"""The reference engine for SCP: The Board Game."""

from collections.abc import Sequence
from random import Random

from cardwright.engines import (
    CardUse,
    CardwrightError,
    GameResult,
    GameSetup,
    PackJson,
    PlaytestOptions,
    UsageError,
    count,
    suggest,
)
from cardwright_engines.scp import board_text, rounds
from cardwright_engines.scp.bots.goals import Goals
from cardwright_engines.scp.bots.random_player import RandomPlayer
from cardwright_engines.scp.bots.team import BotTeam
from cardwright_engines.scp.card_reading import read_card
from cardwright_engines.scp.scenario import Scenario, damage_types
from cardwright_engines.scp.state import Game


class ScpEngine:
    def __init__(self, pack: PackJson) -> None:
        self._pack = pack
        self._packed = {each["id"]: (each, None) for each in pack["scenarios"]} | {
            f"{each['id']}:{variant['id']}": (each, variant)
            for each in pack["scenarios"]
            for variant in each["variants"]
        }
        self._scenarios: dict[str, Scenario] = {}
        self._goals: dict[tuple[str, int], Goals] = {}

    def scenario(self, id: str | None) -> Scenario:
        """`ID`, or `ID:VARIANT`. With none, the main scenario, which is taken to be the longest."""
        if not self._packed:
            raise CardwrightError("this pack has no scenario to play; add one, or use a pack of the whole game")
        if id is None:
            id = max(self._pack["scenarios"], key=lambda each: (each.get("duration") or {}).get("max", 0))["id"]
        if id not in self._packed:
            raise UsageError(f"there is no scenario `{id}`; {suggest(id, self._packed)}")
        if id not in self._scenarios:
            self._scenarios[id] = Scenario(self._pack, *self._packed[id])
        return self._scenarios[id]

    def setups(self, options: PlaytestOptions) -> Sequence[GameSetup]:
        if options.decks:
            raise UsageError("this game has no decks; leave out --deck, and choose with --scenario and --players")
        scenario = self.scenario(options.scenario)
        allowed = scenario.players
        if options.players is not None and options.players not in allowed:
            counts = f"{allowed[0]} to {allowed[-1]} players" if len(allowed) > 1 else count(allowed[0], "player")
            raise UsageError(f"{scenario.name} is for {counts}, not {options.players}")
        if not scenario.boards:
            raise CardwrightError(f"{scenario.name} cannot be played without a board; give it a `board`")
        dealt = (op.cards for step in scenario.setup for op in step.do if op.op == "deal")
        if not any("character" in scenario.types(cards) for cards in dealt):
            raise CardwrightError(f"{scenario.name} deals no characters; give a step of its set-up a `deal` op")
        return [GameSetup(("players",), each, scenario.id) for each in allowed if options.players in (None, each)]

    def unplayable(self) -> dict[str, list[str]]:
        """Cards, and after them any scenario with an entry that cannot be played."""
        types, banned = damage_types(self._pack), self._pack["meta"]["banned"]
        cards = [read_card(each, types) for each in self._pack["cards"] if each["id"] not in banned]
        found = {card.id: card.unplayable for card in cards if card.unplayable}
        for scenario in map(self.scenario, self._packed):
            if scenario.unplayable:
                found[scenario.id] = found.get(scenario.id, []) + scenario.unplayable
        return found

    def play(self, setup: GameSetup, seed: str, *, with_log: bool = False) -> GameResult:
        scenario, dice = self.scenario(setup.scenario), Random(f"dice {seed}")
        layout = dice.randrange(len(scenario.boards))
        game = Game(scenario, scenario.boards[layout], setup.players, dice, with_log)
        player: rounds.Player
        if setup.policies == ("random",):
            player = RandomPlayer(Random(f"player {seed}"))
        else:
            if (scenario.id, layout) not in self._goals:
                self._goals[scenario.id, layout] = Goals(scenario, game.board)
            player = BotTeam(self._goals[scenario.id, layout])
        over = rounds.play(game, player)
        if game.log is not None:
            verdict = f"The players {'win' if over.is_won else 'lose'} in round {game.round}: {over.ending}."
            game.log += ["", "The end", *board_text.draw(game, with_key=False), verdict]
        present = sorted(game.secrets.placed)
        broken = [id for id in present if scenario.cards[id].unplayable]
        return GameResult(
            winners=(0,) if over.is_won else (),
            rounds=game.round,
            ending=over.ending,
            cards=tuple(CardUse(id, 0, id in game.seen, id in game.played and id not in broken) for id in present),
            unplayable=(*broken, *([scenario.id] if scenario.unplayable else [])),
            log=tuple(game.log or ()),
        )
