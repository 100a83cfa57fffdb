"""Moves that a card makes a marker take, outside anybody's own move."""

from cardwright_engines.scp import state_changes
from cardwright_engines.scp.lasting_effects import in_force
from cardwright_engines.scp.state import Game, Piece


def _free_beside(game: Game, cell: int) -> list[int]:
    return [way.to for way in game.board.ways[cell] if not way.door & game.shut and not game.occupant(way.to)]


def knock_back(game: Game, actor: Piece, target: Piece, squares: int) -> None:
    """Along the row or column in which it is farther off, until something is in the way."""
    (x, y), (its_x, its_y) = game.board.points[actor.cell], game.board.points[target.cell]
    across, down = its_x - x, its_y - y
    step = ((across > 0) - (across < 0), 0) if abs(across) >= abs(down) else (0, (down > 0) - (down < 0))
    for _ in range(0 if in_force(game, target, "cannot_be_pushed") else squares):
        its_x, its_y = its_x + step[0], its_y + step[1]
        to = game.board.cell_at.get((its_x, its_y))
        if to is None or to not in _free_beside(game, target.cell):
            break
        state_changes.move(game, target, to)
        target.heading = None
        game.say("{} is knocked back to {}.", target, game.board.label(to))


def teleport(game: Game, actor: Piece, target: Piece) -> None:
    if not game.is_within(actor.cell, target.cell, 1) and (free := _free_beside(game, target.cell)):
        state_changes.move(game, actor, min(free))
        actor.heading = None
        game.say("{} appears on {}.", actor, game.board.label(actor.cell))
