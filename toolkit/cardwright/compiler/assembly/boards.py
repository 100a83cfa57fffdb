"""Boards as a pack has them."""

from typing import Any

from msgspec import convert

from cardwright.compiler.model.board import Board, FloorPlan, Layout, Placement, Tile
from cardwright.compiler.model.scenario import ScenarioTerms
from cardwright.compiler.scenarios.boards_and_scenarios import BoardsAndScenarios
from cardwright.compiler.scenarios.floor_plans import join
from cardwright.pack.boards import (
    BoardTile,
    Legend,
    PackBoard,
    PackCell,
    PackEdge,
    PackLayout,
    PackRegion,
    TileExit,
    TilePlace,
)


def pack_boards(read: BoardsAndScenarios) -> tuple[PackBoard, ...]:
    return tuple(_board(board, read.terms) for board in read.boards.values()) if read.terms else ()


def _board(board: Board, terms: ScenarioTerms) -> PackBoard:
    cells = [cell for tile in board.tiles.values() for cell in tile.cells.values()]
    used = {
        "cells": {tag for cell in cells for tag in cell.tags},
        "regions": {tag for cell in cells for tag in cell.region_tags},
        "edges": {tag for tile in board.tiles.values() for edge in tile.edges.values() for tag in edge.tags},
    }
    legend = {kind: [tag for tag in getattr(terms, kind).values() if tag.id in ids] for kind, ids in used.items()}
    return PackBoard(
        id=board.id,
        name=board.name,
        description=board.description,
        path=board.document.source.path,
        square=round(terms.square, 3),
        legend=convert(legend, Legend, from_attributes=True),
        tiles=tuple(_tile(tile, board, terms) for tile in board.tiles.values()),
        layouts=tuple(map(_layout, board.layouts.values())),
    )


def _tile(tile: Tile, board: Board, terms: ScenarioTerms) -> BoardTile:
    uses = [sum(each.tile is tile for each in layout.placements) for layout in board.layouts.values()]
    alone = Placement(tile, 0, 0, 0, board.document.key_span("tiles", tile.id))
    exits = tuple(TileExit(between, edge.exit == "required") for between, edge in tile.edges.items() if edge.exit)
    return BoardTile(tile.id, tile.name, max([1, *uses]), exits, **_floor_plan(join([alone], terms.regions)))


def _layout(layout: Layout) -> PackLayout:
    tiles = tuple(TilePlace(each.tile.id, each.x, each.y, each.turn) for each in layout.placements)
    return PackLayout(layout.id, layout.name, layout.seed, tiles, **_floor_plan(layout.plan))


def _floor_plan(plan: FloorPlan) -> dict[str, Any]:
    """The fields that a tile and a layout share."""
    return {
        "width": plan.width,
        "height": plan.height,
        "cells": tuple(PackCell(at, plan.region_at[at], tuple(cell.tags)) for at, cell in plan.cells.items()),
        "edges": tuple(PackEdge(at, tuple(edge.tags), edge.level, edge.state) for at, edge in plan.edges.items()),
        "regions": tuple(PackRegion(each.id, each.name, tuple(each.tags)) for each in plan.regions.values()),
    }
