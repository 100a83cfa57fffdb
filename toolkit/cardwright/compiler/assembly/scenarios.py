"""The `boards` and `scenarios` of pack.json. pack-board.yaml and pack-scenario.yaml are their schemas."""

from collections.abc import Callable
from typing import Any

from msgspec import structs

from cardwright.compiler.model.board import Board, FloorPlan, Layout, Placement, Tag, Tile
from cardwright.compiler.model.scenario import Clause, Op, RollTable, Scenario, ScenarioRules, ScenarioTerms
from cardwright.compiler.scenarios.boards_and_scenarios import BoardsAndScenarios
from cardwright.compiler.scenarios.floor_plans import join
from cardwright.compiler.scenarios.playable_setups import start_of
from cardwright.compiler.scenarios.variants import SECTIONS
from cardwright.core.rich_text import RichText

Json = dict[str, Any]
Wording = Callable[[RichText], Json]
"""Gives a piece of text's `text` and `plain`."""

_TAG_FIELDS = {"cells": (), "regions": ("chamber", "remote"), "edges": ("solid", "lockable", "state")}


def pack_boards(playbook: BoardsAndScenarios) -> tuple[Json, ...]:
    terms = playbook.terms
    return tuple(_board(board, terms) for board in playbook.boards.values()) if terms else ()


def pack_scenarios(playbook: BoardsAndScenarios, wording: Wording) -> tuple[Json, ...]:
    if not (terms := playbook.terms):
        return ()
    scenarios = playbook.scenarios.values()
    return tuple(
        _ScenarioPacker(terms, playbook.boards.get(each.board or ""), wording).scenario(each) for each in scenarios
    )


def _board(board: Board, terms: ScenarioTerms) -> Json:
    cells = [cell for tile in board.tiles.values() for cell in tile.cells.values()]
    used = {
        "cells": {tag for cell in cells for tag in cell.tags},
        "regions": {tag for cell in cells for tag in cell.region_tags},
        "edges": {tag for tile in board.tiles.values() for edge in tile.edges.values() for tag in edge.tags},
    }
    legend = {
        kind: [_tag(tag, fields) for tag in getattr(terms, kind).values() if tag.id in used[kind]]
        for kind, fields in _TAG_FIELDS.items()
    }
    return {
        "id": board.id,
        "name": board.name,
        "description": board.description,
        "path": board.document.source.path,
        "square": round(terms.square, 3),
        "legend": legend,
        "tiles": [_tile(tile, board, terms) for tile in board.tiles.values()],
        "layouts": [_layout(layout) for layout in board.layouts.values()],
    }


def _tag(tag: Tag, fields: tuple[str, ...]) -> Json:
    return {field: getattr(tag, field) for field in ("id", "name", "description", *fields, "data")}


def _tile(tile: Tile, board: Board, terms: ScenarioTerms) -> Json:
    uses = [sum(each.tile is tile for each in layout.placements) for layout in board.layouts.values()]
    alone = Placement(tile, 0, 0, 0, board.document.key_span("tiles", tile.id))
    exits = [
        {"between": list(map(list, between)), "required": edge.exit == "required"}
        for between, edge in tile.edges.items()
        if edge.exit
    ]
    about = {"id": tile.id, "name": tile.name, "copies": max([1, *uses])}
    return about | _plan(join([alone], terms.regions)) | {"exits": exits}


def _layout(layout: Layout) -> Json:
    tiles = [{"tile": each.tile.id, "x": each.x, "y": each.y, "turn": each.turn} for each in layout.placements]
    return {"id": layout.id, "name": layout.name, "seed": layout.seed, "tiles": tiles} | _plan(layout.plan)


def _plan(plan: FloorPlan) -> Json:
    return {
        "width": plan.width,
        "height": plan.height,
        "cells": [
            {"at": list(point), "region": plan.region_at[point], "tags": list(cell.tags)}
            for point, cell in plan.cells.items()
        ],
        "edges": [
            {"between": list(map(list, between)), "tags": list(edge.tags), "level": edge.level, "state": edge.state}
            for between, edge in plan.edges.items()
        ],
        "regions": [{"id": each.id, "name": each.name, "tags": list(each.tags)} for each in plan.regions.values()],
    }


class _ScenarioPacker:
    def __init__(self, terms: ScenarioTerms, board: Board | None, wording: Wording) -> None:
        self._terms, self._wording = terms, wording
        # A project can waive the rule that says why a layout could not be assembled.
        self._layouts = board.layouts if board else {}

    def scenario(self, scenario: Scenario) -> Json:
        roles = self._terms.roles.values()
        return {
            "id": scenario.id,
            "name": scenario.name,
            "path": scenario.document.source.path,
            **scenario.credits,
            "board": scenario.board,
            "briefing": self._wording(scenario.briefing),
            "goals": [self._wording(goal) for goal in scenario.goals],
            "roles": [
                {"id": each.id, "name": each.name, "side": each.side, "cards": list(each.pieces)} for each in roles
            ],
            **self._play(scenario.play),
            "variants": [
                {"id": each.id, "name": each.name, **self._wording(each.text), **self._play(each.play)}
                for each in scenario.variants.values()
            ],
        }

    def _play(self, play: ScenarioRules) -> Json:
        return {
            "players": _range(play.players),
            "duration": play.duration and _range(play.duration),
            "layouts": [name for name in play.layouts if name in self._layouts],
            **{section: [self._clause(clause) for clause in getattr(play, section)] for section in SECTIONS},
            "tables": [self._table(table) for table in play.tables.values()],
            "counters": [structs.asdict(counter) for counter in play.counters.values()],
        }

    def _table(self, table: RollTable) -> Json:
        rows = [{"min": row.low, "max": row.high} | self._clause(row.clause) for row in table.rows]
        return {"id": table.id, "name": table.name, "dice": table.dice, "sides": table.sides, "rows": rows}

    def _clause(self, clause: Clause) -> Json:
        references = list(dict.fromkeys(run.target for run in clause.text.runs if run.kind == "reference"))
        return {
            **{field: value for field, value in (("id", clause.id), ("name", clause.name)) if value},
            **self._wording(clause.text),
            "effects": clause.text.effects,
            **({"references": references} if references else {}),
            **(clause.subject.fields if clause.subject else {}),
            **({"trigger": self._op(clause.trigger)} if clause.trigger else {}),
            "when": [self._op(op) for op in clause.tests],
            "do": [self._op(op) for op in clause.actions],
        }

    def _op(self, op: Op) -> Json:
        packed = {"op": op.op} | dict(sorted(op.fields.items()))
        if op.op == "deal":
            pieces = self._terms.roles[op.fields["role"]].pieces
            packed["starts"] = {card: start for card in op.cards if (start := start_of(pieces[card], op))}
        return packed


def _range(bounds: tuple[int, int]) -> Json:
    return {"min": bounds[0], "max": bounds[1]}
