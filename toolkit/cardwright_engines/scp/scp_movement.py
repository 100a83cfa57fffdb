"""How an SCP finds its way and walks it."""

from collections.abc import Callable, Iterable, Iterator

from cardwright_engines.scp import state_changes
from cardwright_engines.scp.board import FAR, SquareExit
from cardwright_engines.scp.lasting_effects import in_force, is_frozen, moves_of
from cardwright_engines.scp.state import NOWHERE, Game, Piece


def is_ghost(game: Game, piece: Piece) -> bool:
    return bool(in_force(game, piece, "ignore_barriers"))


def steps_to(game: Game, mover: Piece, goals: tuple[int, ...]) -> list[int]:
    if is_ghost(game, mover):
        return game.board.steps_to(goals, 0, NOWHERE)
    return game.board.steps_to(goals, game.barred)


def nearest(game: Game, mover: Piece, pieces: Iterable[Piece]) -> Piece | None:
    steps = steps_to(game, mover, (mover.cell,))
    reachable = (each for each in pieces if steps[each.cell] < FAR)
    return min(reachable, key=lambda each: (steps[each.cell], each.cell), default=None)


def picked(game: Game, mover: Piece, pieces: list[Piece], pick: str) -> Piece | None:
    """The farthest, weakest or strongest, and of equals or by any other word the nearest."""
    if pick == "farthest":
        steps = steps_to(game, mover, (mover.cell,))
        return max(
            (each for each in pieces if steps[each.cell] < FAR), key=lambda e: (steps[e.cell], -e.cell), default=None
        )
    if pick in ("weakest", "strongest") and pieces:
        health = (min if pick == "weakest" else max)(each.health for each in pieces)
        pieces = [each for each in pieces if each.health == health]
        return nearest(game, mover, pieces) or pieces[0]
    return nearest(game, mover, pieces)


def route(game: Game, mover: Piece, steps: list[int]) -> Iterator[SquareExit]:
    """The ways that lead down `steps` from where the mover stands. Of equals, it takes one that nobody blocks."""
    ways, barred = game.board.ghost_ways if is_ghost(game, mover) else game.board.ways, game.barred
    cell, blocked = mover.cell, [each.cell for each in (*game.characters, *game.foes)]
    while 0 < steps[cell] < FAR:
        onward = [way for way in ways[cell] if steps[way.to] < steps[cell] and not way.door & barred]
        way = next((each for each in onward if each.to not in blocked), onward[0])
        yield way
        cell = way.to


def route_to(game: Game, mover: Piece, cell: int) -> Iterator[SquareExit]:
    """Toward whoever stands on that square."""
    if is_ghost(game, mover):  # It crosses walls, but does not strike through them.
        beside = tuple(way.to for way in game.board.ways[cell] if not way.door & game.shut)
        return route(game, mover, game.board.steps_to(beside, 0, cell))
    return route(game, mover, steps_to(game, mover, (cell,)))


class ScpMove:
    """One move of an SCP's, to be used with `with`. `settle` is called whenever it lands on a square of its own."""

    def __init__(self, game: Game, piece: Piece, settle: Callable[[Game], None] | None = None) -> None:
        self.game, self.piece, self._settle = game, piece, settle
        self.moves, piece.slowed = moves_of(game, piece), 0
        self._last_free = (piece.cell, piece.heading)

    def __enter__(self) -> "ScpMove":
        return self

    def __exit__(self, *_: object) -> None:
        if self.is_sharing:
            self.piece.cell, self.piece.heading = self._last_free
            self.game.say("{} falls back to {}, for want of room.", self.piece, self.game.board.label(self.piece.cell))

    @property
    def is_sharing(self) -> bool:
        return self.piece.cell != NOWHERE and self.game.occupant(self.piece.cell, self.piece) is not None

    @property
    def can_go_on(self) -> bool:
        return self.moves > 0 and self.game.is_awake(self.piece) and not is_frozen(self.game, self.piece)

    def step(self, way: SquareExit) -> bool:
        """Opens any door in the way, and steps. False if it gets no further in this move."""
        game, piece, costs = self.game, self.piece, self.game.numbers.move_costs
        if not self.can_go_on or way.door & game.barred:
            return False
        if way.door & game.shut:
            if self.moves < costs.open_door or self.is_sharing or in_force(game, piece, "cannot_open_doors"):
                return False
            self.moves -= costs.open_door
            game.say("{} opens {}.", piece, game.board.doors[way.door])
            state_changes.set_door(game, game.board.doors[way.door], "open")
            self._land()
            if not self.can_go_on or way.door & game.shut:
                return False
        if self.moves < costs.step or any(each.cell == way.to for each in game.characters):
            return False
        self.moves -= max(costs.step, 1)
        state_changes.move(game, piece, way.to)
        game.say_step(piece)
        if not self.is_sharing:
            self._last_free = (piece.cell, way.heading if piece.heading is not None else None)
            self._land()
        return game.is_awake(piece)

    def follow(self, ways: Iterable[SquareExit], until: int = NOWHERE) -> None:
        """Stops short of the square `until`, though it opens a door that leads there."""
        for way in ways:
            if (way.to == until and not way.door & self.game.shut) or not self.step(way):
                return

    def _land(self) -> None:
        if self._settle:
            self._settle(self.game)
