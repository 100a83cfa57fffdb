"""Reads what a rulebook's pictures, cards and board diagrams are to show."""

import re
from collections.abc import Callable

from cardwright.compiler.model.source import Source
from cardwright.compiler.rulebook.blocks import CallOutNote, CardFigure, Diagram, Figure, Picture
from cardwright.compiler.rulebook.diagrams import DiagramReader
from cardwright.compiler.rulebook.excerpts import Excerpt
from cardwright.compiler.scenarios.boards_and_scenarios import BoardsAndScenarios
from cardwright.core.diagnostic import Diagnostic
from cardwright.core.errors import ContentError
from cardwright.core.rich_text import RichText

MOST_CARDS, MOST_ITEMS = 4, 60
_CALL_OUT = re.compile(r"`?(?P<field>[\w-]+)`?(?: at (?P<x>\d\d?|100)%,? (?P<y>\d\d?|100)%)?: *(?=\S)")


class FigureReader:
    def __init__(
        self,
        source: Source,
        folder: str,
        read: Callable[[Excerpt], RichText],
        boards: BoardsAndScenarios,
        found: list[Diagnostic],
    ) -> None:
        """`folder` is the game's."""
        self._source, self._folder, self._read, self._boards, self._found = source, folder, read, boards, found

    def read(self, mark: Excerpt, subject: Excerpt, caption: RichText | None, items: list[Excerpt]) -> Figure | None:
        """`subject` is the rest of the mark's line, and `items` are those of the block's list."""
        kind = mark.text.upper()
        if len(items) > (most := 0 if kind == "[!PICTURE]" else MOST_ITEMS):
            self._report(items[most], f"this block has room for {most or 'no'} items", "remove the rest, or split it")
        elif kind == "[!BOARD]":
            return self._diagram(subject if subject.text else mark, subject.text, caption, items)
        elif kind == "[!CARD]":
            return self._cards(mark, subject, caption, items)
        elif subject.text:
            return Picture(caption, f"{self._folder}/{subject.text}", subject.span(self._source))
        else:
            self._report(mark, "this block names no picture", "add its file, as in `> [!PICTURE] pictures/table.svg`")
        return None

    def _report(self, at: Excerpt, message: str, hint: str, rule: str = "bad-markup") -> None:
        self._found.append(Diagnostic(rule, at.span(self._source), message, hint))

    def _named_cards(self, typed: Excerpt) -> dict[str, str]:
        """The name of each card that is named, by its id. Read as text, so that `rename` and the linter see it."""
        return {run.target: run.text for run in self._read(typed).runs if run.kind == "reference"}

    def _cards(self, mark: Excerpt, subject: Excerpt, caption: RichText | None, items: list[Excerpt]) -> Figure | None:
        reported, cards = len(self._found), list(self._named_cards(subject))
        if len(self._found) > reported:
            return None
        if not 1 <= len(cards) <= (1 if items else MOST_CARDS):
            message = "call-outs explain one card" if items else f"this block shows from 1 to {MOST_CARDS} cards"
            self._report(mark, message, "name each after the mark, as in `> [!CARD] [[Card Name]]`")
            return None
        notes = []
        for item in items:
            if match := _CALL_OUT.match(item.text):
                point = (int(match["x"]) / 100, int(match["y"]) / 100) if match["x"] else None
                span = item.span(self._source, *match.span("field"))
                notes.append(CallOutNote(match["field"], point, self._read(item.part(match.end())), span))
            else:
                self._report(item, "this call-out names no field", "start it with one, as in `cost: What you pay.`")
        return CardFigure(caption, cards, notes)

    def _diagram(self, at: Excerpt, name: str, caption: RichText | None, items: list[Excerpt]) -> Figure | None:
        if len(self._boards.boards) < len(self._boards.board_paths):
            return None  # A board that cannot be read has errors of its own.
        try:
            reader = DiagramReader(self._boards, name)
            for item in items:
                at = item
                reader.add(item, self._named_cards)
            return Diagram(caption, reader.finish())
        except ContentError as error:
            self._report(at, error.message, error.hint, error.rule)
            return None
