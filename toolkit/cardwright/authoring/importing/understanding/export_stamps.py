"""Reads the column in which `cardwright export` says what each row held, to tell which cells were edited since."""

from typing import Any

import msgspec
from msgspec import Struct

from cardwright.authoring.importing.sheets import Row, leaves
from cardwright.compiler.model.source import KeyPath
from cardwright.core.cell_syntax import STAMP, field_digests
from cardwright.core.formats import Schema


class ExportStamp(Struct, frozen=True):
    text: str
    card_id: str
    digests: dict[str, str]
    edited: frozenset[str]
    """The fields whose cells have changed."""

    def file_has_changed(self, name: str, value: Any, schema: Schema) -> bool:
        """Whether a card's value is no longer the exported one. Only plain text and numbers can be compared."""
        is_derived = schema.get("format") in ("keyword", "card-id") or "default_from" in schema
        if type(value) not in (str, int, float) or is_derived or name in ("art", "artist", "license", "copies"):
            return False
        return field_digests(self.card_id, {name: str(value)}).get(name) != self.digests.get(name)


def export_stamp(row: Row, card_id: str, paths: dict[str, KeyPath]) -> ExportStamp | None:
    """None for a row that was added to the sheet, or copied from another."""
    try:
        digests = msgspec.json.decode(text := str(row.cells.get(STAMP, "")), type=dict[str, str])
    except msgspec.MsgspecError:
        return None
    now = field_digests(card_id, {header: " ".join(leaves(cell)) for header, cell in row.cells.items()})
    if now.get("id") != digests.get("id"):
        return None
    edited = {name for name in (*now, *digests) if now.get(name) != digests.get(name)}
    return ExportStamp(
        text, card_id, digests, frozenset(edited | {str(paths[each][0]) for each in edited & paths.keys()})
    )
