"""Gathers each row's cells into fields, once the columns are known."""

from typing import Any

from msgspec import Struct

from cardwright.authoring.importing.sheets import Cell, ImportReport, Row, Sheet
from cardwright.authoring.importing.understanding.export_stamps import ExportStamp, export_stamp
from cardwright.compiler.model.source import KeyPath


class CardRow(Struct):
    """One row, by field. A field whose cell is empty is an empty string."""

    row: Row
    table: Sheet
    fields: dict[str, Cell]
    id: str = ""
    set: str = ""
    set_details: dict[str, str] = {}
    stamp: ExportStamp | None = None

    def is_as_exported(self, field: str) -> bool:
        return bool(self.stamp and field not in self.stamp.edited)

    @property
    def place(self) -> str:
        return self.row.place

    @property
    def name(self) -> str:
        return str(self.fields.get("name", ""))

    @property
    def picture(self) -> bytes:
        return next((look.picture for look in self.row.looks.values() if look.picture), b"")


def card_row(row: Row, table: Sheet, paths: dict[str, KeyPath], report: ImportReport) -> CardRow:
    fields: dict[Any, Any] = {}
    for header, cell in row.cells.items():
        if header in paths and not _put(fields, paths[header], cell):
            report.problem(
                f"`{header}` and another column both give `{paths[header][0]}`; empty one of them", row.place
            )
    stated = {str(path[0]): "" for path in paths.values() if table.kind == "sheet" and path[1:] != ("focus",)}
    fields = stated | (_listed(fields) or {})
    details, _ = fields.pop("set.", None) or {}, fields.setdefault("type", "")
    for name in ("id", "set", "name", "type"):
        if not isinstance(fields.get(name, ""), str):
            report.problem(f"`{name}` must be one piece of text, not a list or group", row.place)
            fields[name] = ""
    card_id = fields.pop("id", "")
    stamp = export_stamp(row, card_id, paths) if table.is_export else None
    return CardRow(row, table, fields, card_id, fields.pop("set", ""), details, stamp)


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
