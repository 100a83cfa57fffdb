"""Lays a pack's cards out as rows of cells, in the shape that `import` reads back."""

import json
import re
from collections.abc import Iterator
from typing import Any

from cardwright.core.cell_syntax import ENTITY, ICON, STAMP, TAG, field_digests
from cardwright.pack.cards import PackCard, PackPrinting
from cardwright.pack.contents import Pack
from cardwright.pack.json_form import to_json

Value = str | int | float
Row = dict[str, Value]


_CONVERTED = re.compile(rf"<(?={TAG})|&(?={ENTITY})|(?={ICON})[\[:]|\[(?=/)|(?<=!)\[", re.IGNORECASE)
_ENTITIES = {"<": "&lt;", "&": "&amp;", "[": "&#91;", ":": "&#58;"}
_SIMPLE_ITEM = re.compile(r"[^,;|\n\"'\[{•*-][^,;|\n]{0,59}|-\d+")
_LAST = (
    "flavor",
    "art",
    "artist",
    "author",
    "source",
    "license",
    "number",
    "copies",
    "rulings",
    "errata",
    "former_ids",
)


def rows_of(pack: Pack) -> list[tuple[str, Row]]:
    """Each printing's type and cells. A reprint has only what differs from its original."""
    sources = _Sources(pack)
    printed = [
        (each.id, card, sources.fields(card, printing))
        for each in pack.contents.sets
        for card, printing in pack.printings(each.id)
    ]
    spread = {name for *_, fields in printed for name, value in fields.items() if not _fits_a_cell(value, pack)}
    details = {each.id: each for each in pack.contents.sets}
    rows = []
    for set_id, card, fields in printed:
        row: Row = {"id": card.id, "set": set_id}
        for name, value in fields.items():
            row |= dict(_cells(name, value)) if name in spread else {name: _cell(value)}
        if about := details.pop(set_id, None):
            stated = ((name, getattr(about, name)) for name in ("name", "code", "released", "description"))
            row |= {f"set.{name}": value for name, value in stated if value}
        digests = field_digests(str(row["id"]), {header: str(value) for header, value in row.items()})
        row[STAMP] = json.dumps(digests, ensure_ascii=False, separators=(",", ":"))
        rows.append((card.type, row))
    return rows


def headers_of(pack: Pack, rows: list[Row], type_id: str | None = None) -> list[str]:
    """Every field of the game or type has a column, used or not, so that it can be filled in."""
    own = [name for each in pack.contents.types if type_id in (None, each.id) for name in each.fields]
    used: dict[str, dict[str, None]] = {}
    for row in rows:
        for header in row:
            used.setdefault(header.partition(".")[0], {})[header] = None
    details = [header for header in used.pop("set", {}) if header != "set"]
    headers = ["id", "set"]
    for name in dict.fromkeys(("name", "type", *own, *_LAST, *used)):
        if name not in ("id", STAMP) and (name in used or name not in _LAST[1:]):
            headers += sorted(used.get(name, [name]), key=_position)
    return [*headers, *details, STAMP]


def _position(header: str) -> tuple[list[int], bool]:
    """The items of a list in order, and an ability's name before its text."""
    return [int(step) for step in header.split(".") if step.isdecimal()], header.endswith(".text")


class _Sources:
    """Turns a packed card's values back into those of its file."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._keywords = {each.id: each.name for each in pack.contents.keywords}
        self._schemas = {
            each.id: {name: json.dumps(schema) for name, schema in each.fields.items()} for each in pack.contents.types
        }

    def fields(self, card: PackCard, printing: PackPrinting) -> dict[str, Any]:
        whole, own = to_json(card), to_json(printing)
        if printing.set == card.set:
            defaults = {"copies": 1, "license": self._pack.meta.license}
            stated = {name: value for name, value in whole.items() if value != defaults.get(name)}
        else:
            changed = {name: value for name, value in own.items() if name == "number" or value != whole.get(name)}
            stated = {"name": card.name, "type": card.type} | changed
        fields = {
            name: self._typed(value, self._has_markup(card.type, name))
            for name, value in stated.items()
            if name not in ("id", "set", "printings", "cardwright")
        }
        if focus := printing.cardwright.focus:
            fields["art.focus"] = " ".join(f"{share * 100:.10g}%" for share in focus)
        return fields

    def _has_markup(self, type_id: str, name: str) -> bool:
        schema = self._schemas[type_id].get(name, "")
        return name in ("flavor", "rulings") or '"format": "markup"' in schema or '"format": "rules-text"' in schema

    def _typed(self, value: Any, has_markup: bool, *, is_item: bool = False) -> Any:
        """An item of a list keeps its `text`, so that abilities with and without names share their columns."""
        if isinstance(value, list):
            return [self._typed(item, has_markup, is_item=True) for item in value]
        if isinstance(value, str) and has_markup and value in self._pack.markup:
            return _CONVERTED.sub(lambda sign: _ENTITIES[sign[0]], value)
        if not isinstance(value, dict):
            return value
        if value.keys() == {"id", "value"} and (keyword := self._keywords.get(str(value["id"]))):
            return keyword if value["value"] is None else f"{keyword} {value['value']}"
        derived = ("plain", "effects", "references") if {"text", "plain", "effects"} <= value.keys() else ()
        fields = {name: self._typed(item, has_markup) for name, item in value.items() if name not in derived}
        return fields["text"] if derived and len(fields) == 1 and not is_item else fields


def _fits_a_cell(value: Any, pack: Pack) -> bool:
    """Sentences get a column each, since they may hold any separator."""
    if isinstance(value, list):
        return all(
            not isinstance(item, list | dict) and item not in pack.markup and _SIMPLE_ITEM.fullmatch(str(item))
            for item in value
        )
    return not isinstance(value, dict)


def _cell(value: Any) -> Value:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(str(_cell(item)) for item in value) or "[]"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict) else value


def _cells(header: str, value: Any) -> Iterator[tuple[str, Value]]:
    if isinstance(value, list) and value:
        for number, item in enumerate(value, 1):
            yield from _cells(f"{header}.{number}", item)
    elif isinstance(value, dict) and value and all(map(str.isidentifier, value)):
        for name, item in value.items():
            yield from _cells(f"{header}.{name}", item)
    else:
        yield header, _cell(value)
