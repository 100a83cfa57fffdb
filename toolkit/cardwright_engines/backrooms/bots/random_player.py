"""The player that bots are measured against. It also makes the choices on a Neutral Entity's card."""

from collections.abc import Sequence
from random import Random
from typing import Any

from cardwright_engines.backrooms.state import Game, Question, Seat, T


class RandomPlayer:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, game: Game, seat: Seat, question: Question, options: Sequence[T], about: Any) -> T:
        return self._rng.choice(options)
