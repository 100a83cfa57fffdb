"""One push of an SCP toward a chamber. `steps` counts from each square to the nearest that will do."""

from collections.abc import Iterator
from itertools import islice

from cardwright_engines.scp.board import SquareExit
from cardwright_engines.scp.bots.scp_forecast import ScpForecast
from cardwright_engines.scp.choices import Action, Push, TurnToFace
from cardwright_engines.scp.state import Game, Piece


def blocker(game: Game, foe: Piece, steps: list[int]) -> Piece | None:
    """Another SCP that stands in its way."""
    ahead = (game.occupant(way.to) for way in game.board.ways[foe.cell] if steps[way.to] < steps[foe.cell])
    return next((each for each in ahead if each in game.foes), None)


def push(game: Game, me: Piece, forecast: ScpForecast, steps: list[int], squares: int) -> list[Action]:
    foe = forecast.foe
    toward, back = game.board.way(me.cell, foe.cell), game.board.way(foe.cell, me.cell)
    ways = list(islice(_onward(game, me, foe.cell, steps), squares))
    if not toward or not back or not (ways or blocker(game, foe, steps)):
        return []
    ways = ways or [back]  # Changing places with it gets at the one in its way.
    facings = tuple((way.heading + 2) % 4 if forecast.is_shy else way.heading for way in ways)
    look: list[Action] = [TurnToFace(toward.heading)] if forecast.is_statue and me.facing != toward.heading else []
    return [*look, Push(foe, tuple(way.to for way in ways), facings)]


def _onward(game: Game, me: Piece, cell: int, steps: list[int]) -> Iterator[SquareExit]:
    while ways := [
        way
        for way in game.board.ways[cell]
        if steps[way.to] < steps[cell] and not way.door & game.shut and not game.occupant(way.to, me)
    ]:
        yield ways[0]
        cell = ways[0].to
