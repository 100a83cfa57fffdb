"""One layout, with its squares numbered in reading order, and the distances and lines of sight across it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import Struct

Point = tuple[int, int]
NORTH, EAST, SOUTH, WEST = range(4)
HEADINGS = ((0, -1), (1, 0), (0, 1), (-1, 0))
COMPASS = ("north", "east", "south", "west")
FAR = 1_000_000
WALL = 1
"""A set of doors is a number with a bit for each. This bit stands for every wall, and is always shut."""
_MOST_REMEMBERED = 2_000_000


class SquareExit(NamedTuple):
    to: int
    heading: int
    door: int
    """Its bit, or 0 for open floor."""


class Door(Struct, frozen=True):
    bit: int
    cells: tuple[int, int]
    tags: tuple[str, ...]
    level: int
    state: str
    lockable: bool


class Board:
    def __init__(self, layout: dict[str, Any], legend: dict[str, Any]) -> None:
        self.name: str = layout["name"]
        cells = sorted(layout["cells"], key=lambda cell: cell["at"][::-1])
        regions = {each["id"]: each for each in layout["regions"]}
        terrain = {each["id"]: each for each in (*legend["cells"], *legend["regions"])}
        self.points: list[Point] = [(cell["at"][0], cell["at"][1]) for cell in cells]
        self.cell_at = {point: cell for cell, point in enumerate(self.points)}
        self.region: list[str] = [cell["region"] for cell in cells]
        self.region_names: dict[str, str] = {id: each["name"] for id, each in regions.items()}
        self.tags = [(*regions[cell["region"]]["tags"], *cell["tags"]) for cell in cells]
        moves = [{k: v for tag in tags for k, v in terrain[tag]["data"].get("moves", {}).items()} for tags in self.tags]
        self.entry_cost: list[int | None] = [each.get("enter") for each in moves]
        self.bonus: list[int] = [each.get("bonus", 0) for each in moves]
        self._places: dict[tuple[str, ...], frozenset[int]] = {}
        self.chambers = self.places(tuple(tag for tag, each in terrain.items() if each.get("chamber")))
        self.doors: dict[int, Door] = {}
        self.solid: set[tuple[Point, Point]] = set()
        self.screens: dict[tuple[Point, Point], int] = {}
        """What may block sight across each line between two squares."""
        self._read_edges(layout["edges"], {each["id"]: each for each in legend["edges"]})
        self.blast_doors = sum(bit for bit, door in self.doors.items() if "blast-door" in door.tags)
        self.ways = [tuple(self._ways(point, through_walls=False)) for point in self.points]
        self.ghost_ways = [tuple(self._ways(point, through_walls=True)) for point in self.points]
        self.doors_at = [[self.doors[way.door] for way in ways if way.door] for ways in self.ways]
        self._sight: dict[tuple[int, int], int] = {}
        self._steps: dict[tuple[tuple[int, ...], int, int | None], list[int]] = {}

    def _read_edges(self, edges: list[dict[str, Any]], legend: dict[str, Any]) -> None:
        for edge in edges:
            one, other = ((x, y) for x, y in edge["between"])
            kinds = [legend[tag] for tag in edge["tags"]]
            screen = 0
            if solids := [kind for kind in kinds if kind["solid"]]:
                self.solid |= {(one, other), (other, one)}
                screen = 0 if all(kind["data"].get("see_through") for kind in solids) else WALL
            elif edge["state"] and one in self.cell_at and other in self.cell_at:
                screen = 2 << len(self.doors)
                cells, lockable = (self.cell_at[one], self.cell_at[other]), any(kind["lockable"] for kind in kinds)
                self.doors[screen] = Door(screen, cells, tuple(edge["tags"]), edge["level"], edge["state"], lockable)
            self.screens[one, other] = self.screens[other, one] = screen

    def _ways(self, point: Point, through_walls: bool) -> Iterator[SquareExit]:
        for heading in (NORTH, WEST, EAST, SOUTH):  # Reading order, which breaks ties between routes.
            beyond = (point[0] + HEADINGS[heading][0], point[1] + HEADINGS[heading][1])
            if beyond in self.cell_at and (through_walls or (point, beyond) not in self.solid):
                yield SquareExit(
                    self.cell_at[beyond], heading, 0 if through_walls else self.screens.get((point, beyond), 0)
                )

    def way(self, origin: int, to: int) -> SquareExit | None:
        for way in self.ways[origin]:
            if way.to == to:
                return way
        return None

    def places(self, tags: tuple[str, ...]) -> frozenset[int]:
        if tags not in self._places:
            self._places[tags] = frozenset(cell for cell, own in enumerate(self.tags) if any(t in own for t in tags))
        return self._places[tags]

    def rooms(self, tags: tuple[str, ...]) -> list[list[int]]:
        """The squares of those places, region by region, all in reading order."""
        rooms: dict[str, list[int]] = {}
        for cell in sorted(self.places(tags)):
            rooms.setdefault(self.region[cell], []).append(cell)
        return list(rooms.values())

    def range(self, one: int, other: int) -> int:
        (x, y), (to_x, to_y) = self.points[one], self.points[other]
        return abs(to_x - x) + abs(to_y - y)

    def is_ahead(self, origin: int, facing: int, cell: int) -> bool:
        (x, y), (to_x, to_y), (ahead_x, ahead_y) = self.points[origin], self.points[cell], HEADINGS[facing]
        across, down = to_x - x, to_y - y
        return origin != cell and across * ahead_x + down * ahead_y >= abs(across * ahead_y + down * ahead_x)

    def screens_between(self, one: int, other: int) -> int:
        """The walls and doors that the line between two squares' centres crosses or touches."""
        screens = self._sight.get((one, other))
        if screens is None:
            if len(self._sight) > _MOST_REMEMBERED // 8:
                self._sight.clear()
            screens = self._sight[one, other] = self._trace(self.points[one], self.points[other])
        return screens

    def _trace(self, start: Point, end: Point) -> int:
        (x, y), across, down = start, abs(end[0] - start[0]), abs(end[1] - start[1])
        step_x, step_y = (1 if end[0] > x else -1), (1 if end[1] > y else -1)
        screens, screen = 0, self.screens.get
        while (x, y) != end and not screens & WALL:
            lead = (2 * abs(x - start[0]) + 1) * down - (2 * abs(y - start[1]) + 1) * across
            here, beside, below = (x, y), (x + step_x, y), (x, y + step_y)
            if lead == 0:  # Through a corner, which touches all four lines that meet there.
                x, y = x + step_x, y + step_y
                for side in (beside, below):
                    screens |= screen((here, side), 0) | screen((side, (x, y)), 0)
            else:
                x, y = beside if lead < 0 else below
                screens |= screen((here, (x, y)), 0)
        return screens

    def steps_to(self, goals: tuple[int, ...], barred: int, ghost_avoids: int | None = None) -> list[int]:
        """From each square to the nearest goal. With `ghost_avoids`, through walls but not through that square."""
        key = (goals, barred, ghost_avoids)
        if (steps := self._steps.get(key)) is not None:
            return steps
        if len(self._steps) * len(self.points) > _MOST_REMEMBERED:
            self._steps.clear()
        ways = self.ways if ghost_avoids is None else self.ghost_ways
        steps = self._steps[key] = [FAR] * len(self.points)
        queue = list(goals)
        for goal in goals:
            steps[goal] = 0
        for cell in queue:
            further = steps[cell] + 1
            for to, _, door in ways[cell]:
                if steps[to] == FAR and not door & barred and to != ghost_avoids:
                    steps[to] = further
                    queue.append(to)
        return steps

    def label(self, cell: int) -> str:
        x, y = self.points[cell]
        return f"{column_name(x)}{y + 1}"


def column_name(x: int) -> str:
    return (column_name(x // 26 - 1) if x >= 26 else "") + chr(ord("A") + x % 26)
