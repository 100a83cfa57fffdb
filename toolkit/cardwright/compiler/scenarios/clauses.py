"""Reads the parts of a scenario that pair words with data: steps, behaviours, rules, conditions and tables."""

import re
from typing import Any

from cardwright.compiler.model.scenario import Clause, Op, RollTable, RollTableRow
from cardwright.compiler.model.source import Document, KeyPath
from cardwright.compiler.scenarios.ops import OpReader
from cardwright.compiler.sources.game import title_of
from cardwright.compiler.text.card_text import CardText, CardTextParser
from cardwright.core.diagnostic import Diagnostic
from cardwright.core.messages import listed
from cardwright.core.rich_text import RichText

_SUBJECT = ("role", "cards", "where", "face", "in")
_NARROWED_BY = {
    **dict.fromkeys(("round_start", "round_end"), ()),
    **dict.fromkeys(("opened", "closed", "locked", "unlocked"), ("edge", "in")),
    **dict.fromkeys(("entered", "stepped", "revealed", "concealed", "removed"), ("role", "cards", "where", "in")),
}


class ClauseReader:
    def __init__(
        self, document: Document, name: str, text: CardTextParser, ops: OpReader, found: list[Diagnostic]
    ) -> None:
        self._document, self._name, self._text, self._ops, self._found = document, name, text, ops, found
        self.passages: list[CardText] = []

    def words(self, markup: str, at: KeyPath, *, is_rules: bool = False) -> RichText:
        self.passages.append(self._text.passage(markup, self._document, at, self._name, is_rules))
        return self.passages[-1].text

    def clause(self, entry: dict[str, Any], at: KeyPath, section: str) -> Clause:
        """Words that come with data only describe it. Words alone are rules text, for the phrasebook to read."""
        has_data = "do" in entry or (section in ("win", "lose") and "when" in entry)
        subject = {"op": "subject"} | {field: entry[field] for field in _SUBJECT if field in entry}
        clause = Clause(
            id=entry.get("id", ""),
            name=entry.get("name", ""),
            text=self.words(entry["text"], (*at, "text"), is_rules=not has_data),
            at=at,
            actions=self._read_ops(entry, at, "do"),
            tests=self._read_ops(entry, at, "when"),
            trigger=self._ops.read(entry["trigger"], (*at, "trigger")) if "trigger" in entry else None,
            subject=self._ops.read(subject, at) if "role" in entry else None,
        )
        self._check_setting(clause, section)
        if "trigger" in entry:
            self._check_trigger(entry["trigger"], (*at, "trigger"))
        return clause

    def table(self, table_id: str, entry: dict[str, Any], at: KeyPath) -> RollTable:
        number, _, faces = entry["dice"].lower().partition("d")
        dice, sides, rows = int(number or 1), int(faces), []
        for index, row in enumerate(entry["rows"]):
            totals = [int(total) for total in re.findall(r"\d+", row["roll"])]
            low, high = totals[0], max(totals[0], dice * sides) if row["roll"].endswith("+") else totals[-1]
            rows.append(RollTableRow(min(low, high), max(low, high), self.clause(row, (*at, "rows", index), "tables")))
        return RollTable(table_id, entry.get("name", title_of(table_id)), dice, sides, tuple(rows), at)

    def _read_ops(self, entry: dict[str, Any], at: KeyPath, key: str) -> tuple[Op, ...]:
        return tuple(self._ops.read(each, (*at, key, index)) for index, each in enumerate(entry.get(key, ())))

    def _check_trigger(self, trigger: dict[str, Any], at: KeyPath) -> None:
        """An engine would pass over a field that the event does not have, and set the rule off too often."""
        allowed = _NARROWED_BY[trigger["op"]]
        for field in [each for each in trigger if each not in ("op", *allowed)][:1]:
            message = f"the trigger `{trigger['op']}` has no field `{field}`"
            hint = f"it can have {listed(allowed, 'and')}" if allowed else "remove it, or test for it under `when`"
            self._found.append(Diagnostic("unknown-field", self._document.key_span(*at, field), message, hint))

    def _check_setting(self, clause: Clause, section: str) -> None:
        """Some ops have a meaning only in some parts of a scenario."""
        if section == "rules" and clause.actions and not clause.trigger:
            hint = "add `trigger:` followed by the event that sets it off, such as `round_end`"
            span = self._document.key_span(*clause.at, "do")
            self._found.append(Diagnostic("missing-field", span, "a rule with `do` needs `trigger`", hint))
        is_nowhere = section == "setup" or (clause.trigger and clause.trigger.op in ("round_start", "round_end"))
        for op in clause.actions:
            if op.op == "take_way" and section != "tables":
                message, hint = "`take_way` is only for the rows of a junction's table", "move it to such a table"
                self._found.append(Diagnostic("bad-value", self._document.span(*op.at, "op"), message, hint))
            if op.fields.get("here") and is_nowhere:
                message, hint = "`here` has no meaning, since this happens in no one place", "name the places with `in`"
                self._found.append(Diagnostic("bad-value", self._document.key_span(*op.at, "here"), message, hint))
