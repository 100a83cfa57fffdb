"""A player who picks evenly among all that is legal, ending the turn and passing included."""

from collections.abc import Iterator, Sequence
from random import Random

from cardwright_engines.scp.choices import Action, TurnToFace
from cardwright_engines.scp.combat import Attack
from cardwright_engines.scp.player_actions import legal_actions
from cardwright_engines.scp.state import Game, Piece


class RandomPlayer:
    def __init__(self, chance: Random) -> None:
        self._chance = chance

    def turn(self, game: Game, me: Piece) -> Iterator[Action]:
        # Turning is free, so among the other choices it would crowd them out. It is chosen once, at the end.
        while options := [each for each in legal_actions(game, me) if not isinstance(each, TurnToFace)]:
            pick = self._chance.randrange(len(options) + 1)
            if pick == len(options):
                break
            yield options[pick]
        yield TurnToFace(self._chance.randrange(4))

    def declare(self, game: Game, me: Piece, attacks: Sequence[Attack]) -> Attack | None:
        return self._chance.choice([*attacks, None])
