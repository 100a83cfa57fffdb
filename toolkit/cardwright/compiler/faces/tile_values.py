"""What a tile's frame can read. The geometry is worked out here, so that a frame only has to draw."""

import zlib
from collections.abc import Iterator
from typing import Any

from cardwright.compiler.model.board import Between, Board, Edge, FloorPlan, Placement, Point, Region, Tag, Tile
from cardwright.compiler.model.scenario import ScenarioTerms
from cardwright.compiler.scenarios.floor_plans import join
from cardwright.compiler.scenarios.geometry import between

Values = dict[str, Any]

_SIDES = {0: (0, -1), 90: (1, 0), 180: (0, 1), 270: (-1, 0)}
"""The step to each side, by the clockwise turn that brings a drawing's top to it."""
_WIDEST_LABEL = 3


def tile_values(board: Board, tile: Tile, terms: ScenarioTerms) -> Values:
    plan = join([Placement(tile, 0, 0, 0, board.document.key_span("tiles", tile.id))], terms.regions)
    labels = {region.id: _label_cells(region, plan) for region in plan.regions.values()}

    def square(point: Point) -> Values:
        # A frame has no `random`, since the same sources must give the same bytes.
        noise = zlib.crc32(f"{board.id} {tile.id} {point}".encode()) // 7 % 10_000
        return {"x": point[0], "y": point[1], "noise": noise}

    cells = {
        point: square(point)
        | {"tags": list(cell.tags), "labelled": point in labels[plan.region_at[point]]}
        | _sides(point, tile, plan)
        for point, cell in plan.cells.items()
    }
    regions = [
        {"id": region.id, "name": region.name, "tags": list(region.tags)}
        | {"cells": [cells[point] for point in region.cells], "label": _label(labels[region.id])}
        for region in plan.regions.values()
    ]
    everywhere = ((x, y) for y in range(tile.height) for x in range(tile.width))
    kinds = {"cells": terms.cells, "regions": terms.regions, "edges": terms.edges}
    return {
        "board": {"id": board.id, "name": board.name},
        "tile": {"id": tile.id, "name": tile.name, "width": tile.width, "height": tile.height},
        "cells": list(cells.values()),
        "regions": regions,
        "edges": [_edge(key, edge, tile) for key, edge in tile.edges.items()],
        "rock": [square(point) for point in everywhere if point not in cells],
        "legend": {kind: {tag.id: _tag(tag) for tag in tags.values()} for kind, tags in kinds.items()},
    }


def _tag(tag: Tag) -> Values:
    return {"name": tag.name, "description": tag.description, "data": tag.data}


def _sides(point: Point, tile: Tile, plan: FloorPlan) -> Values:
    sides: dict[str, list[int]] = {"walls": [], "doors": [], "borders": [], "open": []}
    for turn, (across, down) in _SIDES.items():
        beside = (point[0] + across, point[1] + down)
        edge = tile.edges.get(between(point, beside))
        if edge and edge.tags:
            sides["walls" if edge.solid else "doors"].append(turn)
        else:
            is_border = beside in plan.cells and plan.region_at[beside] != plan.region_at[point]
            sides["borders" if is_border else "open"].append(turn)
    return sides


def _edge(key: Between, edge: Edge, tile: Tile) -> Values:
    (left, top), (right, bottom) = key
    x, y, is_upright = (left + right + 1) / 2, (top + bottom + 1) / 2, top == bottom
    rims = {0: y == 0, 90: x == tile.width, 180: y == tile.height, 270: x == 0}
    rim = next((turn for turn, is_there in rims.items() if is_there), None)
    place = {"x": x, "y": y, "turn": (90 if is_upright else 0) if rim is None else rim, "rim": rim is not None}
    facts = {name: getattr(edge, name) for name in ("level", "state", "solid", "lockable", "exit")}
    return place | facts | {"tags": list(edge.tags)}


def _label_cells(region: Region, plan: FloorPlan) -> list[Point]:
    """The best place for a name: a wide row of untagged cells, near the middle of the region."""
    free = [point for point in region.cells if not plan.cells[point].tags]
    middle = [sum(point[axis] for point in region.cells) / len(region.cells) for axis in (0, 1)]

    def rank(row: list[Point]) -> tuple[int, float]:
        return -len(row), ((row[0][0] + row[-1][0]) / 2 - middle[0]) ** 2 + (row[0][1] - middle[1]) ** 2

    return min(_rows(free, plan), key=rank, default=[])


def _rows(points: list[Point], plan: FloorPlan) -> Iterator[list[Point]]:
    members = set(points)
    for x, y in points:
        row = [(x, y)]
        while len(row) < _WIDEST_LABEL and (beside := (x + len(row), y)) in members:
            if between(row[-1], beside) in plan.edges:
                break
            row.append(beside)
        yield row


def _label(row: list[Point]) -> Values | None:
    return {"x": row[0][0], "y": row[0][1], "width": len(row)} if row else None
