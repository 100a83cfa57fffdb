"""Decides which field each column holds."""

import re

from msgspec import Struct

from cardwright.authoring.importing import limits
from cardwright.authoring.importing.names import field_name, key
from cardwright.authoring.importing.reading.headers import no_names
from cardwright.authoring.importing.reading.typed import PREFIX, RULES
from cardwright.authoring.importing.sheets import ImportReport, Look, Sheet
from cardwright.authoring.importing.understanding.card_rows import CardRow, card_row
from cardwright.authoring.importing.understanding.cell_looks import settle_column
from cardwright.authoring.importing.understanding.cells import is_prose
from cardwright.authoring.importing.understanding.copies import ask_about_counts, counts_in
from cardwright.authoring.importing.understanding.header_names import ALIASES, RULES_ALIASES, are_german, spelling
from cardwright.authoring.importing.understanding.plain_cells import tidy_cells
from cardwright.authoring.importing.understanding.spare_rows import rows_of_cards
from cardwright.authoring.importing.understanding.typos import is_typo
from cardwright.compiler.model.game import Game
from cardwright.compiler.model.source import KeyPath
from cardwright.compiler.sources.builtin_schemas import RESERVED_FIELDS, builtin_schema
from cardwright.compiler.sources.game import is_inferred
from cardwright.compiler.sources.schema_queries import child_schema
from cardwright.core.cell_syntax import STAMP
from cardwright.core.errors import UsageError
from cardwright.core.formats import Schema
from cardwright.core.messages import nearest, suggest
from cardwright.core.plurals import singular

_SET_DETAILS = ("name", "code", "released", "description")
_NUMBERED = re.compile(r"(\D+?)[\W_]*(\d{1,3})[\W_]*(\D*)")


class ColumnChoices(Struct, frozen=True):
    mapped: dict[str, str] = {}
    """The column of each field."""
    ignored: list[str] = []
    required: list[str] = []
    """The columns that were named just now. One that is only remembered may have gone."""
    settled: list[str] = []
    """Those that were imported before, and are not asked about again."""


def game_fields(game: Game) -> dict[str, Schema]:
    return {name: field for each in game.types.values() for name, field in each.fields.items()}


class Columns:
    """With no game, or an inferred one, a column that matches nothing becomes a field."""

    def __init__(self, game: Game | None, choices: ColumnChoices, report: ImportReport) -> None:
        self._is_new, self._report, self._choices = game is None, report, choices
        own = game_fields(game) if game else {}
        self._fields: dict[str, Schema] = {"id": {}, "set": {}} | builtin_schema("card") | own
        self._grows = game is not None and is_inferred(game)
        self._prose = {(name,) for name, field in own.items() if is_prose(field) or is_prose(child_schema(field, 0))}
        self._exact = {key(name): name for name in self._fields} | {key(PREFIX): PREFIX}
        titles = {key(str(field.get("title", name))): name for name, field in own.items()}
        self._loose = dict.fromkeys(RULES_ALIASES, RULES) if game else {}
        self._loose |= {spelling(form): name for name in own for form in (singular(name), f"{name}s")}
        self._loose |= {alias: name for name, aliases in ALIASES.items() for alias in aliases}
        self._loose |= {spelling(title): name for title, name in titles.items()}
        self._titles = set(titles)
        self._mapped: dict[str, KeyPath] = {}
        for field, column in choices.mapped.items():
            try:
                self._mapped[column] = self._mapped_path(field)
            except UsageError:
                if column in choices.required:  # A remembered field may have left the game.
                    raise
        self.titles: dict[str, str] = {}
        """The header that each new field came from."""
        self.fields: dict[str, str] = {}
        """The field that each header gave."""

    def _mapped_path(self, field: str) -> KeyPath:
        if path := self._path(field) or (self._loose.get(spelling(field)) == RULES and (RULES,)):
            return path
        if not (self._is_new or self._grows) or field_name(field) in RESERVED_FIELDS:
            raise UsageError(f"--map names the field `{field}`, which the game lacks; {suggest(field, self._fields)}")
        return (field_name(field),)

    def recognise(self, header: str) -> str | None:
        mapped = next((path for column, path in self._mapped.items() if is_same_header(column, header)), None)
        return str(mapped[0]) if mapped else self._exact.get(key(header)) or self._loose.get(spelling(header))

    def entries(self, tables: list[Sheet]) -> list[CardRow]:
        headers = [header for table in tables for header in table.headers]
        for column in self._choices.required if any(table.kind == "sheet" for table in tables) else ():
            if not any(is_same_header(column, header) for header in headers):
                raise UsageError(f"the file has no column `{column}`; {suggest(column, dict.fromkeys(headers))}")
        return [entry for table in tables for entry in self._entries(table)]

    def _entries(self, table: Sheet) -> list[CardRow]:
        paths = self._assign(table)
        if table.rows and ("name",) not in paths.values() and (self._is_new or ("id",) not in paths.values()):
            shown = [header for header in table.headers if header not in table.hidden_columns]
            cells = [[str(row.cells.get(header, "")) for header in shown] for row in table.rows[:100]]
            raise no_names([shown, *cells], self.recognise)
        rows = rows_of_cards(table, paths, self._report)
        if not table.is_export:
            tidy_cells(rows, paths, self._report)
        for header, path in paths.items():
            self.fields[header] = str(path[0])
            settle_column(rows, header, path, self._fields.get(str(path[0])), self._report)
        if table.kind == "sheet" and not table.is_export:
            unsettled = {
                header: self._is_new or self._grows
                for header in self._free(table)
                if header not in self._choices.settled
                and paths.get(header, ("",))[0] not in self._fields.keys() - {"number"}
            }
            ask_about_counts(rows, paths, unsettled, self._report)
        return [card_row(row, table, paths, self._report) for row in rows]

    def _free(self, table: Sheet) -> list[str]:
        """The headers that are not hidden, mapped or ignored."""
        taken = (*self._mapped, *self._choices.ignored, STAMP)
        shown = (header for header in table.headers if header not in table.hidden_columns)
        return [header for header in shown if not any(is_same_header(header, each) for each in taken)]

    def _alias(self, header: str, table: Sheet) -> str | None:
        """`Nombre` is a name in Spanish and a count in French, and a check box is no number of copies."""
        field = self._loose.get(spelling(header))
        if spelling(header) == "nombre" and counts_in(list(table.rows), header):
            return "copies"
        cells = (str(row.cells[header]) for row in table.rows if header in row.cells)
        is_new_alias = field == "copies" and spelling(header) not in ("quantity", "qty", "count")
        return None if is_new_alias and not any(re.search(r"\d", cell) for cell in cells) else field

    def _assign(self, table: Sheet) -> dict[str, KeyPath]:
        """A `--map` comes first, then a field's own name, then the other names that it goes by."""
        paths = {
            each: path for each in table.headers for name, path in self._mapped.items() if is_same_header(name, each)
        }
        chosen, free = set(paths.values()), self._free(table)
        for header in (each for each in table.headers if each in table.hidden_columns and each not in (*paths, STAMP)):
            self._report.pass_over("hidden column", f"`{header}`")
        has_sets = ("set",) in chosen or "set" in map(key, free)
        for header in free:
            detail = key(header).removeprefix("set")
            is_detail = has_sets and detail in _SET_DETAILS and detail != key(header)
            path = (RULES,) if header == RULES else ("set.", detail) if is_detail else self._path(header)
            if path == ("art",) and _is_german_type(header, table):
                path = ("type",)
            if path and path not in chosen:
                paths[header] = path
        for header in sorted((each for each in free if each not in paths), key=self._rank):
            field, grows = self._alias(header, table), self._grows and table.kind == "sheet"
            if field == RULES and grows and self._prose <= set(paths.values()):
                field = None
            # A header that is nearly a field's name is a typo, unless that field has its column.
            similar = nearest(header, (name for name in self._fields if (name,) not in paths.values()))
            if field and ((field,) not in paths.values() or table.kind == "typed"):
                paths[header] = (field,)
                if field != RULES and table.kind == "sheet" and key(header) not in self._titles:
                    self._report.note(f"the column `{header}` was taken for `{field}`")
            elif not any(
                header in row.cells or (row.cells and row.looks.get(header, Look()).fault) for row in table.rows
            ):
                if self._is_new and not any(row.looks.get(header, Look()).picture for row in table.rows):
                    self._report.pass_over("empty column", f"`{header}`")
            elif self._is_new or (grows and not (similar and is_typo(header, similar))):
                paths[header] = self._new_path(header, set(paths.values()) if table.kind == "sheet" else set())
            else:
                remedy = f'if it is `{similar}`, add --map "{similar}={header}"' if similar else "declare the field"
                self._report.note(f"`{header}` is not a field of the game, so it was not imported; {remedy}")
        return {header: paths[header] for header in table.headers if header in paths}

    def _rank(self, header: str) -> int:
        aliases = ALIASES.get(self._loose.get(spelling(header), ""), [])
        return aliases.index(spelling(header)) if spelling(header) in aliases else 0

    def _path(self, header: str) -> KeyPath | None:
        """`abilities.1.text` and `Ability 1 Text` lead into a field."""
        if name := header if header in self._fields else self._exact.get(key(header)):
            return (name,)
        first, *steps = header.split(".")
        if (name := self._exact.get(key(first))) and name not in ("id", "set", "name", "type") and _are_steps(steps):
            return (name, *(int(step) if step.isdecimal() else step for step in steps))
        if numbered := _NUMBERED.fullmatch(header):
            name = self._exact.get(key(numbered[1])) or self._loose.get(spelling(numbered[1]), "")
            if self._fields.get(name, {}).get("type") == "array":
                return (name, int(numbered[2]), *([field_name(numbered[3])] if numbered[3] else []))
        return None

    def _new_path(self, header: str, taken: set[KeyPath]) -> KeyPath:
        first, *steps = header.split(".") if _are_steps(header.split(".")[1:]) else (header,)
        name = field_name(first)
        if not taken:  # Typed cards say `Moves` on one and `Move` on the next.
            name = next((each for each in self.titles if singular(each) == singular(name)), name)
        inner = tuple(int(step) if step.isdecimal() else field_name(step) for step in steps)
        while name in RESERVED_FIELDS or name in self._fields or (name, *inner) in taken:
            name = f"other_{name}"
        self.titles.setdefault(name, first)
        return (name, *inner)


def is_same_header(one: str, other: str) -> bool:
    return key(one) == key(other) and ("#" in one) == ("#" in other)


def _is_german_type(header: str, table: Sheet) -> bool:
    """`Art` is German for a kind."""
    cells = [str(row.cells[header]) for row in table.rows if header in row.cells]
    has_type = any(spelling(each) in ("type", *ALIASES["type"]) for each in table.headers)
    return bool(cells) and are_german(table.headers) and not has_type and not any("." in cell for cell in cells)


def _are_steps(steps: list[str]) -> bool:
    return 0 < len(steps) <= limits.DEPTH and all(re.fullmatch(r"\d{1,4}|[^\W\d]\w*", step) for step in steps)
