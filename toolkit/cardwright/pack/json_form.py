"""Turns the pack's types into the JSON of pack.json, and back. The two differ only in where open fields stand."""

from functools import cache
from typing import Any, TypeVar, get_args

from msgspec import Struct, convert, json, structs

from cardwright.pack.cards import PackCard, PackPrinting
from cardwright.pack.common import OPEN_FIELDS, OpenStruct
from cardwright.pack.contents import Contents
from cardwright.pack.decks import PackDeck
from cardwright.pack.rulebook import PackBlock
from cardwright.pack.scenarios import PackOp

Json = dict[str, Any]
Open = TypeVar("Open", bound=OpenStruct)

_fields = cache(structs.fields)
_BLOCK_TYPES = {block.__struct_config__.tag for block in get_args(PackBlock)}


def encode_contents(contents: Contents) -> bytes:
    return json.encode(to_json(contents))


def decode_contents(data: bytes) -> Contents:
    """Raises msgspec's DecodeError if it is not a pack's JSON."""
    document = json.decode(data, type=Json)
    try:
        document["cards"] = list(map(_gathered_card, document["cards"]))
        document["decks"] = [_gathered(PackDeck, deck) for deck in document.get("decks", ())]
        document["scenarios"] = _with_gathered_ops(document.get("scenarios", []))
        document["rulebook"] = _known_blocks(document.get("rulebook", []))
    except (LookupError, TypeError, AttributeError):
        pass  # The conversion says what is wrong, and where.
    return convert(document, Contents)


def to_json(value: Struct) -> Json:
    """Any part of a pack, as pack.json has it."""
    config, entry = value.__struct_config__, Json()
    if config.tag_field:
        entry[config.tag_field] = config.tag
    for field in _fields(type(value)):
        item = getattr(value, field.name)
        if field.encode_name == OPEN_FIELDS:
            entry |= item
        elif not (config.omit_defaults and item == field.default):
            entry[field.encode_name] = _plain(item)
    return entry


def from_json(kind: type[Open], entry: Json) -> Open:
    return convert(_gathered_card(entry) if kind is PackCard else _gathered(kind, entry), kind)


def _plain(value: Any) -> Any:
    if isinstance(value, Struct):
        return to_json(value)
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value


def _gathered(kind: type[OpenStruct], entry: Json) -> Json:
    typed = set(kind.__struct_encode_fields__) - {OPEN_FIELDS}
    own = {key: value for key, value in entry.items() if key not in typed}
    return {key: value for key, value in entry.items() if key in typed} | {OPEN_FIELDS: own}


def _gathered_card(card: Json) -> Json:
    return _gathered(PackCard, card) | {"printings": [_gathered(PackPrinting, each) for each in card["printings"]]}


def _with_gathered_ops(value: Any) -> Any:
    """Effects have an `op` too, but they are the game's own, and stay as they are."""
    if isinstance(value, list):
        return [_with_gathered_ops(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "op" in value:
        return _gathered(PackOp, value)
    return {key: item if key == "effects" else _with_gathered_ops(item) for key, item in value.items()}


def _known_blocks(blocks: list[Json]) -> list[Json]:
    """A later release may add kinds of block."""
    known = [block for block in blocks if block["type"] in _BLOCK_TYPES]
    return [block | {"blocks": _known_blocks(block["blocks"])} if "blocks" in block else block for block in known]
