"""Which regions of a plan can be reached from which."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from cardwright.compiler.model.board import Edge, FloorPlan, Region
from cardwright.compiler.scenarios.geometry import between, neighbours


class Crossing(Struct, frozen=True):
    """A way out of a region: through an edge, or over open floor."""

    to: str
    edge: Edge | None


class Routes:
    def __init__(self, plan: FloorPlan) -> None:
        self.plan = plan
        self.crossings: dict[str, list[Crossing]] = {region: [] for region in plan.regions}
        self._places: dict[str, dict[str, Region]] = {}
        for point, cell in plan.cells.items():
            region = plan.regions[plan.region_at[point]]
            for tag in (*region.tags, *cell.tags):
                self._places.setdefault(tag, {})[region.id] = region
            for beside in neighbours(point):
                edge, other = plan.edges.get(between(point, beside)), plan.region_at.get(beside, region.id)
                if other != region.id and not (edge and edge.solid):
                    self.crossings[region.id].append(Crossing(other, edge))

    def places(self, tags: Iterable[str]) -> list[Region]:
        """The regions that have one of the tags, or have a cell that does."""
        return list({name: each for tag in tags for name, each in self._places.get(tag, {}).items()}.values())

    def reachable(self, starts: Iterable[str], passable: Callable[[Crossing], bool] = lambda _: True) -> set[str]:
        queue = list(starts)
        reached = set(queue)
        for region in queue:
            for crossing in self.crossings[region]:
                if crossing.to not in reached and passable(crossing):
                    reached.add(crossing.to)
                    queue.append(crossing.to)
        return reached

    def islands(self, among: Iterable[str]) -> list[list[Region]]:
        """The given regions in groups that are joined to one another, all in reading order."""
        left, order, groups = set(among), {name: at for at, name in enumerate(self.plan.regions)}, []
        for region in self.plan.regions:
            if region in left:
                group = self.reachable([region], lambda crossing: crossing.to in left)
                left.difference_update(group)
                groups.append([self.plan.regions[name] for name in sorted(group, key=order.__getitem__)])
        return groups
