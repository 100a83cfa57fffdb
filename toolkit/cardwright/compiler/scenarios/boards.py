"""Reads scenarios/<game>/boards/<id>.yaml, and assembles its layouts."""

from typing import Any

from cardwright.compiler.model.board import Board, Layout, LayoutProblem, Placement, Tile
from cardwright.compiler.model.scenario import ScenarioTerms
from cardwright.compiler.model.source import Document, KeyPath
from cardwright.compiler.scenarios import limits
from cardwright.compiler.scenarios.floor_plans import from_origin, join
from cardwright.compiler.scenarios.grids import GridReader
from cardwright.compiler.scenarios.legend import read_legend
from cardwright.compiler.scenarios.random_layouts import Unjoinable, shuffle
from cardwright.compiler.scenarios.tile_fit import misfit
from cardwright.compiler.sources.builtin_schemas import builtin_schema
from cardwright.compiler.sources.game import title_of
from cardwright.compiler.sources.validation import SchemaChecker
from cardwright.core.diagnostic import Diagnostic, Span
from cardwright.core.messages import suggest


def read_board(board_id: str, document: Document, terms: ScenarioTerms | None, found: list[Diagnostic]) -> Board | None:
    """Without the game's terms, only the file's shape can be checked."""
    values, document, wrong = SchemaChecker(builtin_schema("board"), "board").check(document, found)
    return None if wrong or not terms else _BoardBuilder(values, document, terms, found).build(board_id)


class _BoardBuilder:
    def __init__(
        self, values: dict[str, Any], document: Document, terms: ScenarioTerms, found: list[Diagnostic]
    ) -> None:
        self._values, self._document, self._terms, self._found = values, document, terms, found
        self._tiles: dict[str, Tile] = {}
        self._flaws: list[LayoutProblem] = []

    def build(self, board_id: str) -> Board:
        values = self._values
        self._read_tiles()
        declared = values.get("layouts") or self._only_layout()
        layouts = {}
        # Tiles that do not fit as written are unlikely to fit at random, and that is the same mistake.
        for name in sorted(declared, key=lambda name: "seed" in declared[name]):
            if layout := self._layout(name, declared[name]):
                layouts[name] = layout
        in_order = {name: layouts[name] for name in declared if name in layouts}
        about = (board_id, values["name"], values["description"], self._document)
        return Board(*about, self._tiles, tuple(declared), in_order, tuple(self._flaws))

    def _read_tiles(self) -> None:
        before = len(self._found)
        legend = read_legend(self._values["legend"], self._document, self._terms, self._found)
        if len(self._found) > before:
            return
        grids = GridReader(self._document, legend, self._found)
        for name, entry in self._values["tiles"].items():
            if tile := grids.read(name, entry.get("name", title_of(name)), ("tiles", name, "grid")):
                self._tiles[name] = tile
        self._flaws += grids.flaws

    def _only_layout(self) -> dict[str, Any]:
        if len(self._values["tiles"]) == 1:
            return {"standard": {"tiles": [{"tile": name} for name in self._values["tiles"]]}}
        hint = "add `layouts:`, and under it a layout that places the tiles or has a `seed`"
        self._report(
            "missing-field", self._document.key_span("tiles"), "a board of several tiles needs `layouts`", hint
        )
        return {}

    def _layout(self, name: str, entry: dict[str, Any]) -> Layout | None:
        at = ("layouts", name) if "layouts" in self._values else ("tiles",)
        span, seed, flaw = self._document.key_span(*at), entry.get("seed"), None
        if not (placements := self._placements(entry, at)):
            return None
        if sum(each.tile.width * each.tile.height for each in placements) > limits.LAID_SQUARES:
            self._report("too-large", span, f"this layout has more than {limits.LAID_SQUARES:,} squares", "split it up")
            return None
        if seed is None:
            flaw = misfit(placements, name)
        elif self._flaws or not (placements := self._shuffled(placements, seed, span)):
            return None
        if flaw and all(flaw.span != each.span for each in self._flaws):
            self._flaws.append(flaw)
        laid = from_origin(placements)
        return Layout(
            name, entry.get("name", title_of(name)), seed, laid, join(laid, self._terms.regions), span, not flaw
        )

    def _placements(self, entry: dict[str, Any], at: KeyPath) -> list[Placement] | None:
        document, known, before = self._document, self._values["tiles"], len(self._found)
        if not entry.keys() & {"seed", "tiles"}:
            hint = "list where each tile goes, or give a `seed` to join them at random"
            self._report("missing-field", document.key_span(*at), "this layout needs `tiles` or `seed`", hint)
            return None
        wanted = entry.get("tiles", [{"tile": name} for name in known])
        for index, each in enumerate(wanted):
            if (name := each["tile"]) not in known:
                span, hint = document.span(*at, "tiles", index, "tile"), suggest(name, known, "draw it under `tiles`")
                self._report("bad-reference", span, f"this board has no tile `{name}`", hint)
        fixed = [(index, field) for index, each in enumerate(wanted) for field in each if field != "tile"]
        if "seed" in entry and fixed:
            span, message = document.key_span(*at, "tiles", *fixed[0]), "a layout with a seed places its own tiles"
            self._report("bad-value", span, message, "remove `seed`, or every `x`, `y` and `turn`")
        if len(self._found) > before or any(each["tile"] not in self._tiles for each in wanted):
            return None
        return [
            Placement(
                self._tiles[each["tile"]],
                x=each.get("x", 0),
                y=each.get("y", 0),
                turn=each.get("turn", 0),
                span=document.span(*at, "tiles", index, "tile"),
            )
            for index, each in enumerate(wanted)
        ]

    def _shuffled(self, tiles: list[Placement], seed: int, span: Span) -> list[Placement] | None:
        # Tiles that join only when there is no table are laid anyway, so that the finding is about their size.
        is_certain = True
        for room in dict.fromkeys((self._terms.table_squares, None)):
            try:
                return shuffle(tiles, seed, room)
            except Unjoinable as failure:
                is_certain = failure.is_certain
        if is_certain:
            message = "these tiles cannot be joined so that every exit meets another"
            hint = "exits meet in pairs: add or remove a tile, or give an exit's symbol `exit: optional`"
        else:
            message = "the search gave up before it had joined these tiles with every exit meeting another"
            hint = "try another seed, or use fewer tiles, or more tiles with a single exit"
        self._flaws.append(LayoutProblem("unjoinable", span, message, hint))
        return None

    def _report(self, rule: str, span: Span, message: str, hint: str) -> None:
        self._found.append(Diagnostic(rule, span, message, hint))
