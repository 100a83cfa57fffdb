"""Reads scenarios/<game>/<id>.yaml."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from cardwright.compiler.model.board import Board
from cardwright.compiler.model.scenario import Scenario, ScenarioRules, ScenarioTerms, Variant
from cardwright.compiler.model.source import Document, KeyPath
from cardwright.compiler.scenarios import limits
from cardwright.compiler.scenarios.clauses import ClauseReader
from cardwright.compiler.scenarios.expressions import Expressions
from cardwright.compiler.scenarios.ops import OpReader, places_named
from cardwright.compiler.scenarios.setup_simulation import setup_actions
from cardwright.compiler.scenarios.variants import ScenarioRulesBuilder
from cardwright.compiler.sources.builtin_schemas import builtin_schema
from cardwright.compiler.sources.game import title_of
from cardwright.compiler.sources.validation import SchemaChecker
from cardwright.compiler.text.card_text import CardText, CardTextParser
from cardwright.core.diagnostic import Diagnostic
from cardwright.core.messages import suggest


class ScenarioReader:
    def __init__(
        self,
        terms: ScenarioTerms | None,
        boards: dict[str, Board | None],
        text: CardTextParser,
        expressions: Expressions,
        found: list[Diagnostic],
    ) -> None:
        """`boards` has None for a board whose file is there but could not be read."""
        self._terms, self._boards, self._text, self._expressions, self._found = terms, boards, text, expressions, found
        self.passages: list[CardText] = []

    def read(self, scenario_id: str, document: Document) -> Scenario | None:
        """Without the game's terms, only the file's shape can be checked."""
        values, document, wrong = SchemaChecker(builtin_schema("scenario"), "scenario").check(document, self._found)
        if wrong or not self._terms:
            return None
        if _ops_in(values) > limits.SCENARIO_OPS:
            self._found.append(_too_large(document, ("name",), limits.SCENARIO_OPS, "ops"))
            return None
        mistakes: list[Diagnostic] = []
        ops = OpReader(document, self._terms, self._text.lexicon, self._expressions.reporting_to(mistakes), mistakes)
        clauses = ClauseReader(document, values["name"], self._text, ops, mistakes)
        plays, board = ScenarioRulesBuilder(document, clauses, mistakes), self._boards.get(values.get("board", ""))
        blank = ScenarioRules((1, 1), None, board.layout_ids if board else (), (), (), (), (), (), {}, {}, ())
        play, variants = plays.build(values, blank, ()), {}
        for name, entry in values.get("variants", {}).items():
            at = ("variants", name)
            text = clauses.words(entry["text"], (*at, "text"))
            variants[name] = Variant(name, entry.get("name", title_of(name)), text, plays.build(entry, play, at))
        every = [play, *(each.play for each in variants.values())]
        self._check_board(values, document, every, mistakes)
        mistakes += islice(_excesses(every, document), 1)
        scenario = Scenario(
            id=scenario_id,
            name=values["name"],
            document=document,
            credits={name: values[name] for name in ("author", "source", "license") if name in values},
            board=values.get("board"),
            briefing=clauses.words(values.get("briefing", ""), ("briefing",)),
            goals=tuple(clauses.words(goal, ("goals", index)) for index, goal in enumerate(values.get("goals", ()))),
            play=play,
            variants=variants,
            is_sound=not mistakes,
        )
        self._found += mistakes
        self.passages += (passage for passage in clauses.passages if passage.text.markup)
        return scenario

    def _check_board(
        self, values: dict[str, Any], document: Document, plays: list[ScenarioRules], found: list[Diagnostic]
    ) -> None:
        if "board" not in values:
            if any(play.layouts or play.ops("lay_board") or any(map(places_named, play.ops())) for play in plays):
                message = "this scenario is played on a board, so it needs `board`"
                hint = "add `board:` followed by the name of a file in boards/, without .yaml"
                found.append(Diagnostic("missing-field", document.key_span("board"), message, hint))
        elif (name := values["board"]) not in self._boards:
            hint = suggest(name, self._boards, "use the name of a file in boards/, without .yaml")
            found.append(Diagnostic("bad-reference", document.span("board"), f"no board has the id `{name}`", hint))
        elif (board := self._boards[name]) and board.layout_ids:
            self._check_layouts(values, (), board, document, found)
            for variant, entry in values.get("variants", {}).items():
                self._check_layouts(entry, ("variants", variant), board, document, found)

    @staticmethod
    def _check_layouts(
        entry: dict[str, Any], at: KeyPath, board: Board, document: Document, found: list[Diagnostic]
    ) -> None:
        for index, name in enumerate(entry.get("layouts", ())):
            if name not in board.layout_ids:
                span, message = document.span(*at, "layouts", index), f"the board `{board.id}` has no layout `{name}`"
                hint, related = suggest(name, board.layout_ids), (board.document.source.path,)
                found.append(Diagnostic("bad-reference", span, message, hint, related=related))


def _ops_in(value: Any) -> int:
    if isinstance(value, dict):
        return (not value.keys().isdisjoint(("op", "role"))) + sum(map(_ops_in, value.values()))
    return sum(map(_ops_in, value)) if isinstance(value, list) else 0


def _excesses(plays: list[ScenarioRules], document: Document) -> Iterator[Diagnostic]:
    """The linter rehearses every set-up on every layout, so both are bounded."""
    if sum(len(play.layouts) for play in plays) > limits.STAGINGS:
        yield _too_large(document, ("variants",), limits.STAGINGS, "pairings of a variant with a layout")
    for play in plays:
        if len(setup_actions(play)) > limits.SETUP_ACTIONS:
            yield _too_large(document, (*play.at, "setup"), limits.SETUP_ACTIONS, "actions in its set-up")


def _too_large(document: Document, at: KeyPath, most: int, things: str) -> Diagnostic:
    message = f"this scenario has more than {most:,} {things}"
    return Diagnostic("too-large", document.key_span(*at), message, "make it simpler, or split it in two")
