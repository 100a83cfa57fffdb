"""Scenarios as a pack has them."""

from collections.abc import Callable
from typing import Any

from msgspec import structs

from cardwright.compiler.model.board import Board
from cardwright.compiler.model.scenario import Clause, Op, RollTable, Scenario, ScenarioRules, ScenarioTerms
from cardwright.compiler.scenarios.boards_and_scenarios import BoardsAndScenarios
from cardwright.compiler.scenarios.playable_setups import start_of
from cardwright.compiler.scenarios.variants import SECTIONS
from cardwright.core.rich_text import RichText
from cardwright.pack.common import Words
from cardwright.pack.json_form import from_json
from cardwright.pack.scenarios import (
    DiceRow,
    DiceTable,
    PackClause,
    PackCounter,
    PackOp,
    PackRole,
    PackScenario,
    PackVariant,
    Range,
)


def pack_scenarios(read: BoardsAndScenarios, words: Callable[[RichText], Words]) -> tuple[PackScenario, ...]:
    if not (terms := read.terms):
        return ()
    scenarios = read.scenarios.values()
    return tuple(_ScenarioPacker(terms, read.boards.get(each.board or ""), words).scenario(each) for each in scenarios)


class _ScenarioPacker:
    def __init__(self, terms: ScenarioTerms, board: Board | None, words: Callable[[RichText], Words]) -> None:
        self._terms, self._words = terms, words
        # A project can waive the rule that says why a layout could not be assembled.
        self._layouts = board.layouts if board else {}

    def scenario(self, scenario: Scenario) -> PackScenario:
        return PackScenario(
            id=scenario.id,
            name=scenario.name,
            path=scenario.document.source.path,
            board=scenario.board,
            briefing=self._words(scenario.briefing),
            goals=tuple(map(self._words, scenario.goals)),
            roles=tuple(
                PackRole(each.id, each.name, each.side, tuple(each.pieces)) for each in self._terms.roles.values()
            ),
            variants=tuple(
                PackVariant(each.id, each.name, self._words(each.text).text, each.text.plain, **self._way(each.play))
                for each in scenario.variants.values()
            ),
            author=scenario.credits.get("author"),
            source=scenario.credits.get("source"),
            license=scenario.credits.get("license"),
            **self._way(scenario.play),
        )

    def _way(self, play: ScenarioRules) -> dict[str, Any]:
        """The fields of a WayToPlay."""
        return {
            "players": Range(*play.players),
            "duration": play.duration and Range(*play.duration),
            "layouts": tuple(name for name in play.layouts if name in self._layouts),
            **{name: tuple(PackClause(**self._clause(each)) for each in getattr(play, name)) for name in SECTIONS},
            "tables": tuple(map(self._table, play.tables.values())),
            "counters": tuple(PackCounter(*structs.astuple(counter)) for counter in play.counters.values()),
        }

    def _table(self, table: RollTable) -> DiceTable:
        rows = tuple(DiceRow(min=row.low, max=row.high, **self._clause(row.clause)) for row in table.rows)
        return DiceTable(table.id, table.name, table.dice, table.sides, rows)

    def _clause(self, clause: Clause) -> dict[str, Any]:
        """The fields of a PackClause."""
        subject = self._op(clause.subject) if clause.subject else PackOp("")
        return structs.asdict(self._words(clause.text)) | {
            "id": clause.id or None,
            "name": clause.name or None,
            "effects": tuple(clause.text.effects),
            "references": tuple(dict.fromkeys(run.target for run in clause.text.runs if run.kind == "reference")),
            "role": subject.role,
            "cards": subject.cards,
            "face": subject.face,
            "places": subject.places,
            "trigger": clause.trigger and self._op(clause.trigger),
            "when": tuple(map(self._op, clause.tests)),
            "do": tuple(map(self._op, clause.actions)),
        }

    def _op(self, op: Op) -> PackOp:
        entry = {"op": op.op} | dict(sorted(op.fields.items()))
        if op.op == "deal":
            pieces = self._terms.roles[op.fields["role"]].pieces
            entry["starts"] = {card: start for card in op.cards if (start := start_of(pieces[card], op))}
        return from_json(PackOp, entry)
