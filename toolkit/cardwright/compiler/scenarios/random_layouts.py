"""Joins tiles at random, so that every exit meets another and the whole fits the table.

A seed must give the same board for ever. So the only source of chance is `Random.random`, the one method whose
numbers Python promises to keep, and any change to the order of this search is a change of format.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from random import Random
from typing import TypeVar

from msgspec import Struct, structs

from cardwright.compiler.model.board import Placement, Point
from cardwright.compiler.scenarios import limits
from cardwright.compiler.scenarios.geometry import TURNS, Box, exits_of, fits, holds, overlap, size_of

_Item = TypeVar("_Item")
_Way = tuple[Point, Point]
"""An exit, as the square inside it and the square beyond it."""
_Exits = dict[_Way, bool]
"""Whether each exit has to be met."""
_FIRST_ATTEMPT = 4_000


class Unjoinable(Exception):
    def __init__(self, is_certain: bool) -> None:
        super().__init__()
        self.is_certain = is_certain


class _OutOfSteps(Exception):
    pass


class _Shape(Struct, frozen=True):
    """A tile turned one way, at the origin."""

    turn: int
    size: tuple[int, int]
    exits: _Exits


def shuffle(tiles: Sequence[Placement], seed: int, room: tuple[int, int] | None) -> list[Placement]:
    """The tiles, each with a position and a turn. Raises Unjoinable."""
    # A road should meet a road and not the side of a field, wherever the tiles allow it.
    if len({must for each in tiles for must in _shape(each, 0).exits.values()}) > 1:
        with suppress(Unjoinable):
            return _persist(_Search(tiles, seed, room, like_to_like=True), limits.SEARCH_STEPS // 4)
    return _persist(_Search(tiles, seed, room, like_to_like=False), limits.SEARCH_STEPS)


def _persist(search: "_Search", left: int) -> list[Placement]:
    allowance = _FIRST_ATTEMPT
    # A bad start can take very long to rule out, so the search starts again, each time with more patience.
    while left > 0:
        try:
            if placements := search.attempt(min(allowance, left)):
                return placements
            raise Unjoinable(is_certain=True)
        except _OutOfSteps:
            left, allowance = left - allowance, allowance * 5 // 4
    raise Unjoinable(is_certain=False)


class _Search:
    def __init__(self, tiles: Sequence[Placement], seed: int, room: tuple[int, int] | None, like_to_like: bool) -> None:
        self._like_to_like = like_to_like
        self._tiles, self._room, self._chance, self._steps = tiles, room, Random(seed).random, 0
        self._shapes = {each.tile.id: [_shape(each, turn) for turn in TURNS] for each in tiles}
        self._exits = [self._shapes[each.tile.id][0].exits for each in tiles]

    def attempt(self, steps: int) -> list[Placement] | None:
        self._steps = steps
        musts = [must for exits in self._exits for must in exits.values()]
        if all(musts) and len(musts) % 2:
            return None
        # Every tile is somewhere in every answer, so one first tile is as good as all of them.
        first, *rest = self._shuffled(range(len(self._tiles)))
        shape = self._shuffled(self._shapes[self._tiles[first].tile.id])[0]
        return self._lay(first, shape, (0, 0), sorted(rest), [], {})

    def _shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        return sorted(items, key=lambda _: self._chance())

    def _spend(self, steps: int) -> None:
        self._steps -= steps
        if self._steps < 0:
            raise _OutOfSteps

    def _lay(
        self, index: int, shape: _Shape, at: Point, rest: list[int], boxes: list[Box], loose: _Exits
    ) -> list[Placement] | None:
        """This tile and all the rest, if they can be added to those whose boxes and loose exits are given."""
        self._spend(1 + len(boxes) + len(loose) + len(shape.exits))
        box = (*at, at[0] + shape.size[0], at[1] + shape.size[1])
        if any(overlap(box, other) for other in boxes) or (after := self._met(shape, box, boxes, loose)) is None:
            return None
        boxes = [*boxes, box]
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        if not fits(max(rights) - min(lefts), max(bottoms) - min(tops), self._room):
            return None
        if sum(after.values()) > sum(len(self._exits[each]) for each in rest):
            return None
        placement = structs.replace(self._tiles[index], x=at[0], y=at[1], turn=shape.turn)
        if not rest:
            return [placement]
        for other, other_shape, other_at in self._choices(rest, after):
            if others := self._lay(
                other, other_shape, other_at, [each for each in rest if each != other], boxes, after
            ):
                return [placement, *others]
        return None

    def _met(self, shape: _Shape, box: Box, boxes: list[Box], loose: _Exits) -> _Exits | None:
        """The exits still loose once the tile is down, or None if one that has to be met would face a wall."""
        after, (left, top, _, _) = dict(loose), box
        for ((x, y), (far_x, far_y)), must in shape.exits.items():
            inside, beyond = (x + left, y + top), (far_x + left, far_y + top)
            if (other_must := after.pop((beyond, inside), None)) is not None:
                if self._like_to_like and other_must != must:
                    return None
                continue
            self._spend(len(boxes))
            if not any(holds(other, beyond) for other in boxes):
                after[inside, beyond] = must
            elif must:
                return None
        for way in [way for way in after if holds(box, way[1])]:
            if after.pop(way):
                return None
        return after

    def _choices(self, rest: list[int], loose: _Exits) -> list[tuple[int, _Shape, Point]]:
        """Every way to put a tile against the oldest exit that has to be met, or else against any."""
        ways = [way for way, must in loose.items() if must][:1] or list(loose)
        kinds = {self._tiles[index].tile.id: index for index in rest}
        choices = {}
        for (x, y), (far_x, far_y) in ways:
            for kind, index in kinds.items():
                self._spend(1 + len(self._exits[index]))
                for shape in self._shapes[kind]:
                    for (inside, beyond), must in shape.exits.items():
                        if self._like_to_like and must != loose[(x, y), (far_x, far_y)]:
                            continue
                        if (beyond[0] - inside[0], beyond[1] - inside[1]) == (x - far_x, y - far_y):
                            at = (far_x - inside[0], far_y - inside[1])
                            choices[index, shape.turn, at] = (index, shape, at)
        return self._shuffled(choices.values())


def _shape(placement: Placement, turn: int) -> _Shape:
    exits = exits_of(structs.replace(placement, x=0, y=0, turn=turn))
    ways = {(inside, beyond): edge.exit == "required" for inside, beyond, edge in exits}
    return _Shape(turn, size_of(placement.tile, turn), ways)
