"""Puts a scenario's parts together, applies each variant, and checks how the parts refer to one another."""

from collections.abc import Iterable
from typing import Any

from cardwright.compiler.model.scenario import Clause, Counter, Op, ScenarioRules
from cardwright.compiler.model.source import Document, KeyPath
from cardwright.compiler.scenarios.clauses import ClauseReader
from cardwright.compiler.sources.game import title_of
from cardwright.core.diagnostic import Diagnostic, Span
from cardwright.core.messages import suggest

SECTIONS = ("setup", "behaviour", "rules", "win", "lose")


def tables_named(op: Op) -> list[tuple[str, KeyPath]]:
    named = [(table, (*op.at, "junctions", ways)) for ways, table in op.fields.get("junctions", {}).items()]
    return named + [(op.fields[field], (*op.at, field)) for field in ("table",) if field in op.fields]


class ScenarioRulesBuilder:
    def __init__(self, document: Document, clauses: ClauseReader, found: list[Diagnostic]) -> None:
        self._document, self._clauses, self._found = document, clauses, found
        self._reported: set[Span] = set()

    def build(self, values: dict[str, Any], base: ScenarioRules, at: KeyPath) -> ScenarioRules:
        """`base` with what `values` says laid over it."""
        ids = [clause.id for section in SECTIONS for clause in getattr(base, section) if clause.id]
        for index, name in enumerate(without := values.get("without", ())):
            self._check_known(name, ids, (*at, "without", index), "step, behaviour, rule or condition")
        sections = {
            section: self._section(
                values, at, section, [each for each in getattr(base, section) if each.id not in without]
            )
            for section in SECTIONS
        }
        tables, counters = values.get("tables", {}).items(), values.get("counters", {}).items()
        play = ScenarioRules(
            players=self._range(values, at, "players") or base.players,
            duration=self._range(values, at, "duration") or base.duration,
            layouts=tuple(values.get("layouts", base.layouts)),
            tables=base.tables
            | {name: self._clauses.table(name, each, (*at, "tables", name)) for name, each in tables},
            counters=base.counters
            | {name: Counter(name, each.get("name", title_of(name)), each["start"]) for name, each in counters},
            at=at,
            **sections,
        )
        self._check_ids(play)
        self._check_references(play)
        return play

    def _range(self, values: dict[str, Any], at: KeyPath, field: str) -> tuple[int, int] | None:
        if field not in values:
            return None
        stated = values[field]
        least, most = (stated["min"], stated["max"]) if isinstance(stated, dict) else (stated, stated)
        if most < least:
            message = f"the most, {most}, is less than the least, {least}"
            self._report("bad-value", self._document.span(*at, field, "max"), message, "swap `min` and `max`")
        return least, most

    def _section(self, values: dict[str, Any], at: KeyPath, section: str, kept: list[Clause]) -> tuple[Clause, ...]:
        clauses, inherited, added = list(kept), {each.id: each for each in kept if each.id}, 0
        for index, entry in enumerate(values.get(section, ())):
            clause = self._clauses.clause(entry, (*at, section, index), section)
            # The first behaviour that fits is followed, so a variant's own must come before those that it overrides.
            position = added if section == "behaviour" else len(clauses)
            if replaced := inherited.pop(clause.id, None):
                position = clauses.index(replaced)
                del clauses[position]
            else:
                added += 1
            ids = [each.id for each in clauses]
            if "after" in entry and self._check_known(entry["after"], ids, (*clause.at, "after"), "earlier step"):
                position = ids.index(entry["after"]) + 1
            clauses.insert(position, clause)
        return tuple(clauses)

    def _check_ids(self, play: ScenarioRules) -> None:
        first: dict[str, Span] = {}
        named = [each for each in play.clauses if each.id]
        for clause in sorted(named, key=lambda each: each.at[0] == "variants"):
            span = self._document.span(*clause.at, "id")
            if clause.id in first:
                message = f"the id `{clause.id}` is already taken, on line {first[clause.id].line}"
                self._report("duplicate-id", span, message, "give one of the two another id")
            first.setdefault(clause.id, span)

    def _check_references(self, play: ScenarioRules) -> None:
        steps = [clause.id for clause in play.setup]
        for op in play.ops():
            for table, at in tables_named(op):
                self._check_known(table, play.tables, at, "table", play)
            if "step" in op.fields:
                self._check_known(op.fields["step"], steps, (*op.at, "step"), "set-up step", play)
            if "counter" in op.fields:
                self._check_known(op.fields["counter"], play.counters, (*op.at, "counter"), "counter", play)

    def _check_known(
        self, name: str, known: Iterable[str], at: KeyPath, kind: str, play: ScenarioRules | None = None
    ) -> bool:
        if name and name in known:
            return True
        owner = f"the variant `{play.at[-1]}`" if play and play.at else "this scenario"
        hint = suggest(name, filter(None, known), "add one with that id")
        self._report("bad-reference", self._document.span(*at), f"{owner} has no {kind} `{name}`", hint)
        return False

    def _report(self, rule: str, span: Span, message: str, hint: str) -> None:
        """A variant inherits the mistakes of its scenario, and need not repeat them."""
        if span not in self._reported:
            self._reported.add(span)
            self._found.append(Diagnostic(rule, span, message, hint))
