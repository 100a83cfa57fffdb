"""Decides which field each column holds, and gathers a row's cells into fields."""

import re
from typing import Any

from msgspec import Struct

from cardwright.authoring.importing import limits
from cardwright.authoring.importing.names import field_name, key
from cardwright.authoring.importing.reading.files import no_names
from cardwright.authoring.importing.reading.typed import PREFIX, RULES
from cardwright.authoring.importing.sheets import Cell, ImportReport, Row, Sheet
from cardwright.authoring.importing.understanding.cells import is_prose
from cardwright.authoring.importing.understanding.typos import is_typo
from cardwright.compiler.model.game import Game
from cardwright.compiler.model.source import KeyPath
from cardwright.compiler.sources.builtin_schemas import RESERVED_FIELDS, builtin_schema
from cardwright.compiler.sources.game import is_inferred
from cardwright.compiler.sources.schema_queries import child_schema
from cardwright.core.errors import UsageError
from cardwright.core.formats import Schema
from cardwright.core.messages import nearest, suggest
from cardwright.core.plurals import singular

_ALIASES = {
    "name": ("cardname", "title", "cardtitle", "card"),
    "type": ("cardtype",),
    "id": ("cardid",),
    "set": ("cardset", "setname", "expansion", "setcode"),
    "flavor": ("flavour", "flavortext", "flavourtext"),
    "copies": ("quantity", "qty", "count"),
    "art": ("image", "picture", "artwork", "illustration", "imagefile", "artfile"),
    "artist": ("illustrator",),
    "author": ("yourname",),
    "license": ("licence",),
    "number": ("cardnumber", "collectornumber", "#"),
}
_RULES_ALIASES = ("text", "cardtext", "rulestext", "rules", "effect", "effects", "ability", "abilities")
_SET_DETAILS = ("name", "code", "released", "description")
_NUMBERED = re.compile(r"(\D+?)[\W_]*(\d{1,3})[\W_]*(\D*)")


class CardRow(Struct):
    """One row, by field. A field whose cell is empty is an empty string."""

    row: Row
    table: Sheet
    fields: dict[str, Cell]
    id: str = ""
    set: str = ""
    set_details: dict[str, str] = {}

    @property
    def place(self) -> str:
        return self.row.place

    @property
    def name(self) -> str:
        return str(self.fields.get("name", ""))


def game_fields(game: Game) -> dict[str, Schema]:
    return {name: field for each in game.types.values() for name, field in each.fields.items()}


class Columns:
    """With no game, or an inferred one, a column that matches nothing becomes a field."""

    def __init__(self, game: Game | None, mapped: dict[str, str], ignored: list[str], report: ImportReport) -> None:
        self._is_new, self._report, self._ignored = game is None, report, ignored
        own = game_fields(game) if game else {}
        self._fields: dict[str, Schema] = {"id": {}, "set": {}} | builtin_schema("card") | own
        self._grows = game is not None and is_inferred(game)
        self._prose = {(name,) for name, field in own.items() if is_prose(field) or is_prose(child_schema(field, 0))}
        self._exact = {key(name): name for name in self._fields} | {key(PREFIX): PREFIX}
        titles = {key(str(field.get("title", name))): name for name, field in own.items()}
        self._loose = dict.fromkeys(_RULES_ALIASES, RULES) if game else {}
        self._loose |= {key(singular(name)): name for name in own} | {key(name) + "s": name for name in own}
        self._loose |= {alias: name for name, aliases in _ALIASES.items() for alias in aliases} | titles
        self._titles = set(titles)
        self._mapped = {column: self._mapped_path(field) for field, column in mapped.items()}
        self.titles: dict[str, str] = {}
        """The header that each new field came from."""

    def _mapped_path(self, field: str) -> KeyPath:
        if path := self._path(field) or (self._loose.get(key(field)) == RULES and (RULES,)):
            return path
        if not (self._is_new or self._grows) or field_name(field) in RESERVED_FIELDS:
            raise UsageError(f"--map names the field `{field}`, which the game lacks; {suggest(field, self._fields)}")
        return (field_name(field),)

    def recognise(self, header: str) -> str | None:
        mapped = next((path for column, path in self._mapped.items() if key(column) == key(header)), None)
        return str(mapped[0]) if mapped else self._exact.get(key(header)) or self._loose.get(key(header))

    def entries(self, tables: list[Sheet]) -> list[CardRow]:
        headers = [header for table in tables for header in table.headers]
        for column in (*self._mapped, *self._ignored):
            if key(column) not in map(key, headers) and any(table.kind == "sheet" for table in tables):
                raise UsageError(f"the file has no column `{column}`; {suggest(column, dict.fromkeys(headers))}")
        return [entry for table in tables for entry in self._entries(table)]

    def _entries(self, table: Sheet) -> list[CardRow]:
        paths = self._assign(table)
        if table.rows and ("name",) not in paths.values() and (self._is_new or ("id",) not in paths.values()):
            raise no_names(list(table.headers), self.recognise)
        stated = {str(path[0]): "" for path in paths.values() if table.kind == "sheet" and path[1:] != ("focus",)}
        entries = []
        for row in table.rows:
            fields: dict[Any, Any] = {}
            for header, cell in row.cells.items():
                if header in paths and not _put(fields, paths[header], cell):
                    message = f"`{header}` and another column both give `{paths[header][0]}`; empty one of them"
                    self._report.problem(message, row.place)
            fields = stated | (_listed(fields) or {})
            details, _ = fields.pop("set.", None) or {}, fields.setdefault("type", "")
            for name in ("id", "set", "name", "type"):
                if not isinstance(fields.get(name, ""), str):
                    self._report.problem(f"`{name}` must be one piece of text, not a list or group", row.place)
                    fields[name] = ""
            entries.append(CardRow(row, table, fields, fields.pop("id", ""), fields.pop("set", ""), details))
        return entries

    def _assign(self, table: Sheet) -> dict[str, KeyPath]:
        """A `--map` comes first, then a field's own name, then the other names that it goes by."""
        paths = {each: path for each in table.headers for name, path in self._mapped.items() if key(name) == key(each)}
        chosen, ignored = set(paths.values()), set(map(key, self._ignored))
        free = [header for header in table.headers if header not in paths and key(header) not in ignored]
        has_sets = ("set",) in chosen or "set" in map(key, free)
        for header in free:
            detail = key(header).removeprefix("set")
            is_detail = has_sets and detail in _SET_DETAILS and detail != key(header)
            path = (RULES,) if header == RULES else ("set.", detail) if is_detail else self._path(header)
            if path and path not in chosen:
                paths[header] = path
        for header in sorted((each for each in free if each not in paths), key=self._rank):
            field, grows = self._loose.get(key(header)), self._grows and table.kind == "sheet"
            if field == RULES and grows and self._prose <= set(paths.values()):
                field = None
            # A header that is nearly a field's name is a typo, unless that field has its column.
            similar = nearest(header, (name for name in self._fields if (name,) not in paths.values()))
            if field and ((field,) not in paths.values() or table.kind == "typed"):
                paths[header] = (field,)
                if field != RULES and table.kind == "sheet" and key(header) not in self._titles:
                    self._report.note(f"the column `{header}` was taken for `{field}`")
            elif not any(header in row.cells for row in table.rows):
                if self._is_new:
                    self._report.note(f"the column `{header}` is empty, so no field was made of it")
            elif self._is_new or (grows and not (similar and is_typo(header, similar))):
                paths[header] = self._new_path(header, set(paths.values()) if table.kind == "sheet" else set())
            else:
                remedy = f'if it is `{similar}`, add --map "{similar}={header}"' if similar else "declare the field"
                self._report.note(f"`{header}` is not a field of the game, so it was not imported; {remedy}")
        return {header: paths[header] for header in table.headers if header in paths}

    def _rank(self, header: str) -> int:
        aliases = _ALIASES.get(self._loose.get(key(header), ""), ())
        return aliases.index(key(header)) if key(header) in aliases else 0

    def _path(self, header: str) -> KeyPath | None:
        """`abilities.1.text` and `Ability 1 Text` lead into a field."""
        if name := header if header in self._fields else self._exact.get(key(header)):
            return (name,)
        first, *steps = header.split(".")
        if (name := self._exact.get(key(first))) and name not in ("id", "set", "name", "type") and _are_steps(steps):
            return (name, *(int(step) if step.isdecimal() else step for step in steps))
        if numbered := _NUMBERED.fullmatch(header):
            name = self._exact.get(key(numbered[1])) or self._loose.get(key(numbered[1]), "")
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


def _are_steps(steps: list[str]) -> bool:
    return 0 < len(steps) <= limits.DEPTH and all(re.fullmatch(r"\d{1,4}|[^\W\d]\w*", step) for step in steps)


def _put(fields: dict[Any, Any], path: KeyPath, cell: Cell) -> bool:
    """False if something else is there already."""
    for step in path[:-1]:
        if step == "art" and isinstance(fields.get(step), str):
            fields[step] = {"file": fields[step]}
        if not isinstance(fields := fields.setdefault(step, {}), dict):
            return False
    if path == ("art",) and isinstance(fields.get("art"), dict):
        return _put(fields, ("art", "file"), cell)
    return bool(fields.setdefault(path[-1], cell) == cell)


def _listed(value: Any) -> Any:
    """Numbered columns become a list, with its gaps closed."""
    if not isinstance(value, dict):
        return value
    if value and all(isinstance(step, int) for step in value):
        return [_listed(value[step]) for step in sorted(value)]
    return {str(step): _listed(each) for step, each in value.items()}
