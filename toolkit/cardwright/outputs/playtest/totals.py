"""Counts results as they arrive, so that memory does not grow with the number of games."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from typing import Generic, TypeVar

from cardwright.engines import GameResult, GameSetup
from cardwright.outputs.figures.win_rates import Rate

Key = TypeVar("Key", bound=Hashable)
Group = tuple[str, str | None, int, int]
"""Like games: the same side, scenario and number of players, in which the side saw as many different cards."""


class WinCounts(Generic[Key]):
    def __init__(self) -> None:
        self.games: Counter[Key] = Counter()
        self.wins: Counter[Key] = Counter()

    def add(self, key: Key, won: bool) -> None:
        self.games[key] += 1
        self.wins[key] += won

    def rates(self) -> dict[Key, Rate]:
        return {key: Rate.of(self.wins[key], games) for key, games in self.games.items()}


class ResultTotals:
    def __init__(self) -> None:
        self.games = self.undecided = self.with_unplayable = 0
        self.rounds: Counter[int] = Counter()
        self.endings: Counter[tuple[str, bool]] = Counter()
        self.unplayable: Counter[str] = Counter()
        self.played: Counter[str] = Counter()
        self.present: set[str] = set()
        self.sides = WinCounts[str]()
        self.seats = WinCounts[int]()
        self.setups = WinCounts[tuple[str | None, int]]()
        self.meetings = WinCounts[tuple[str, str]]()
        self.groups = WinCounts[Group]()
        self.seen = defaultdict[str, WinCounts[Group]](WinCounts)

    def add(self, setup: GameSetup, result: GameResult) -> None:
        self.games += 1
        self.undecided += not result.winners
        self.with_unplayable += bool(result.unplayable)
        self.unplayable.update(set(result.unplayable))
        self.rounds[result.rounds] += 1
        self.endings[result.ending, bool(result.winners)] += 1
        if len(setup.sides) == 1:
            self.setups.add((setup.scenario, setup.players), bool(result.winners))
        for seat, side in enumerate(setup.sides):
            won = seat in result.winners
            self.sides.add(side, won)
            if len(setup.sides) > 1 and result.winners:
                self.seats.add(seat, won)
            for rival in dict.fromkeys(setup.sides):
                if rival != side:
                    self.meetings.add((side, rival), won)
            uses = [use for use in result.cards if use.side == seat]
            seen = {use.card for use in uses if use.seen or use.played}
            group = (side, setup.scenario, setup.players, len(seen))
            self.groups.add(group, won)
            self.present.update(use.card for use in uses)
            self.played.update({use.card for use in uses if use.played})
            for card in seen:
                self.seen[card].add(group, won)
