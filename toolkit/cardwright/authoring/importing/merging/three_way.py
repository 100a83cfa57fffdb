"""Merges a row with its card's file, given what the row said last time."""

import json
from typing import Any

from msgspec import Struct

from cardwright.authoring.importing.merging.card_values import CardValues
from cardwright.authoring.importing.merging.existing_cards import ExistingFile
from cardwright.authoring.importing.names import key
from cardwright.authoring.importing.sheets import leaves
from cardwright.authoring.yaml.editing import plain
from cardwright.compiler.model.game import CardType


class Merged(Struct):
    changes: dict[str, Any] = {}
    """The values to write; None to remove a field."""
    conflicts: list[str] = []
    """Those of the changes that would replace something which the sheet did not give."""


def as_recorded(value: Any) -> Any:
    return None if value is None else plain(value)


def merge_fields(
    values: dict[str, Any],
    last_time: dict[str, Any],
    stored: ExistingFile,
    in_file: dict[str, Any],
    card_type: CardType,
    card_values: CardValues,
    *,
    is_export: bool,
) -> Merged:
    """`values` are those that differ from `last_time`. `in_file` has the file's fields as they are read."""
    merged, after = Merged(), card_values.replaced(in_file, values, card_type)
    before = None
    for name, value in values.items():
        typed = stored.cells.get(key(name))
        # An export has the number without its sign.
        has_other_sign = _has_plus(value) != _has_plus(typed) and (_has_plus(value) or not is_export)
        if (value is None and typed is None) or (
            card_values.are_same(name, in_file, after, card_type) and not has_other_sign
        ):
            continue
        if before is None:
            before = card_values.replaced(in_file, {each: last_time.get(each) for each in values}, card_type)
        if typed == last_time.get(name) or card_values.are_same(name, in_file, before, card_type):
            merged.changes[name] = value
        elif last_time.get(name) is None or not card_values.are_same(name, before, after, card_type):
            merged.changes[name] = value
            merged.conflicts.append(name)
    return merged


def _has_plus(value: Any) -> bool:
    return value is not None and any(text[:1] == "+" and text[1:2].isdigit() for text in leaves(plain(value)))


def shown(value: Any) -> str:
    text = as_recorded(value)
    return "nothing" if text is None else f"`{text if isinstance(text, str) else json.dumps(text, ensure_ascii=False)}`"


def conflict(name: str, in_sheet: Any, in_file: Any, path: str) -> str:
    return (
        f"`{name}` is {shown(in_sheet)} here and {shown(in_file)} in {path}, and both have changed since they "
        "last agreed; make them agree, or add --overwrite to take this file's"
    )
