"""Joins placed tiles into one plan, and finds its regions."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import structs

from cardwright.compiler.model.board import Between, Cell, Edge, FloorPlan, Placement, Point, Region, Tag
from cardwright.compiler.scenarios.geometry import between, box_of, laid, neighbours, reading_order

_STATES = (None, "open", "closed", "locked")


def from_origin(placements: Sequence[Placement]) -> tuple[Placement, ...]:
    left, top = min(each.x for each in placements), min(each.y for each in placements)
    return tuple(structs.replace(each, x=each.x - left, y=each.y - top) for each in placements)


def join(placements: Sequence[Placement], region_tags: dict[str, Tag]) -> FloorPlan:
    """The placements must start from the origin."""
    cells: dict[Point, Cell] = {}
    edges: dict[Between, Edge] = {}
    for placement in placements:
        cells |= {laid(placement, point): cell for point, cell in placement.tile.cells.items()}
        for (one, other), edge in placement.tile.edges.items():
            key = between(laid(placement, one), laid(placement, other))
            edges[key] = _merged(edges[key], edge) if key in edges else edge
    cells = {point: cells[point] for point in sorted(cells, key=reading_order)}
    # An edge with no tag is only a gap, and a wall with no square on either side parts nothing.
    kept = (key for key, edge in edges.items() if edge.tags and (key[0] in cells or key[1] in cells))
    edges = {key: edges[key] for key in sorted(kept, key=lambda key: tuple(map(reading_order, key)))}
    regions = {region.id: region for region in _regions(cells, edges, region_tags)}
    region_at = {point: region.id for region in regions.values() for point in region.cells}
    boxes = list(map(box_of, placements))
    return FloorPlan(max(box[2] for box in boxes), max(box[3] for box in boxes), cells, edges, regions, region_at)


def _merged(one: Edge, other: Edge) -> Edge:
    """Where two rims touch, the one that is harder to cross counts."""
    harder = max(one, other, key=lambda edge: (edge.solid, _STATES.index(edge.state), edge.level, bool(edge.tags)))
    return structs.replace(harder, exit=None)


def _regions(cells: dict[Point, Cell], edges: dict[Between, Edge], known: dict[str, Tag]) -> Iterator[Region]:
    seen: set[Point] = set()
    numbers: Counter[str] = Counter()
    for first, cell in cells.items():
        if first in seen:
            continue
        seen.add(first)
        points, tags = [first], set(cell.region_tags)
        for point in points:
            for beside in neighbours(point):
                is_open = beside in cells and beside not in seen and between(point, beside) not in edges
                if is_open and set(cells[beside].region_tags) == tags:
                    seen.add(beside)
                    points.append(beside)
        points.sort(key=reading_order)
        kind = cell.region_tags[0] if tags else "area"
        numbers[kind] += 1
        name = next(filter(None, (cells[point].region_name for point in points)), known[kind].name if tags else "Area")
        yield Region(f"{kind}-{numbers[kind]}", name, cell.region_tags, tuple(points), cell.span)
