"""Reads what the symbols of a board's grids stand for."""

from typing import Any

from cardwright.compiler.model.board import Cell, Edge, Tag
from cardwright.compiler.model.scenario import ScenarioTerms
from cardwright.compiler.model.source import Document
from cardwright.core.diagnostic import Diagnostic
from cardwright.core.messages import suggest

Legend = dict[str, Cell | Edge]

_OF_SQUARES = ("region", "cell", "name")


def read_legend(
    entries: dict[str, dict[str, Any]], document: Document, terms: ScenarioTerms, found: list[Diagnostic]
) -> Legend:
    return {symbol: _Entry(symbol, entry, document, terms, found).read() for symbol, entry in entries.items()}


class _Entry:
    def __init__(
        self, symbol: str, entry: dict[str, Any], document: Document, terms: ScenarioTerms, found: list[Diagnostic]
    ) -> None:
        self._at, self._entry = ("legend", symbol), entry
        self._document, self._terms, self._found = document, terms, found

    def read(self) -> Cell | Edge:
        entry, span = self._entry, self._document.key_span(*self._at)
        is_edge = bool(entry) and (next(iter(entry)) not in _OF_SQUARES)
        for field in [field for field in entry if (field in _OF_SQUARES) == is_edge][:1]:
            message = f"this symbol is {'an edge' if is_edge else 'a square'}, so it cannot have `{field}`"
            self._report(field, message, "give the square and the edge a symbol each")
        if not is_edge:
            cells, regions = self._tags("cell", self._terms.cells), self._tags("region", self._terms.regions)
            return Cell(_ids(cells), _ids(regions), entry.get("name", ""), span)
        tags = self._tags("edge", self._terms.edges)
        solid, lockable = any(tag.solid for tag in tags), any(tag.lockable for tag in tags)
        if solid and (idle := [field for field in entry if field not in ("edge", *_OF_SQUARES)]):
            self._report(idle[0], f"nothing crosses this edge, so it cannot have `{idle[0]}`", "remove it")
        elif entry.get("state") == "locked" and not lockable and len(tags) == len(entry.get("edge", ())):
            self._report("state", "this edge starts locked, but cannot be locked", "give it a tag that is lockable")
        state = entry.get("state", next((tag.state for tag in tags if tag.state), None))
        return Edge(_ids(tags), entry.get("level", 0), state, solid, lockable, entry.get("exit"), span)

    def _tags(self, kind: str, known: dict[str, Tag]) -> list[Tag]:
        names = self._entry.get(kind, [])
        for index, name in enumerate(names):
            if name not in known:
                path = self._terms.document.source.path
                hint = suggest(name, known, f"declare it under `{kind}s` in {path}")
                span, message = self._document.span(*self._at, kind, index), f"the game has no {kind} tag `{name}`"
                self._found.append(Diagnostic("bad-reference", span, message, hint, related=(path,)))
        return [known[name] for name in names if name in known]

    def _report(self, field: str, message: str, hint: str) -> None:
        self._found.append(Diagnostic("bad-value", self._document.key_span(*self._at, field), message, hint))


def _ids(tags: list[Tag]) -> tuple[str, ...]:
    return tuple(tag.id for tag in tags)
