"""Takes a game's private fields, such as its designers' notes, out of a Pack."""

from collections.abc import Iterator
from typing import Any, TypeVar

from msgspec import structs, to_builtins

from cardwright.core.formats import Schema
from cardwright.pack.cards import PackCard, PackPrinting
from cardwright.pack.contents import Pack

Entry = TypeVar("Entry", PackCard, PackPrinting)


def is_private(field: Schema) -> bool:
    """A field that game.yaml lists under `unprinted`, and not under `published`."""
    return field.get("printed") is False and not field.get("published")


def without_private_fields(pack: Pack) -> Pack:
    """Also without their definitions and vocabularies. The same pack if it has none."""
    contents = pack.contents
    booster = contents.printing.get("booster")
    # Boosters cannot be made without the field that they are drawn by.
    needed = booster.get("field") if isinstance(booster, dict) else None
    private = {
        each.id: {name: field for name, field in each.fields.items() if is_private(field) and name != needed}
        for each in contents.types
    }
    if not any(private.values()):
        return pack

    def public(entry: Entry, type_id: str) -> Entry:
        return structs.replace(entry, fields=_without(entry.fields, private[type_id]))

    types = tuple(structs.replace(each, fields=_without(each.fields, private[each.id])) for each in contents.types)
    cards = tuple(
        structs.replace(public(card, card.type), printings=tuple(public(each, card.type) for each in card.printings))
        for card in contents.cards
    )
    unused = set(_strings(private, "vocabulary")) - set(_strings(to_builtins((types, contents.keywords)), "vocabulary"))
    vocabularies = {name: values for name, values in contents.vocabularies.items() if name not in unused}
    contents = structs.replace(contents, types=types, cards=cards, vocabularies=vocabularies)
    texts = set(_strings(to_builtins(contents)))
    return structs.replace(
        pack, contents=contents, markup={text: runs for text, runs in pack.markup.items() if text in texts}
    )


def _without(fields: dict[str, Any], private: dict[str, Schema]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if name not in private}


def _strings(value: object, only_under: str | None = None, key: object = None) -> Iterator[str]:
    """Every text in some JSON, or with `only_under`, those that are the value of that key."""
    if isinstance(value, str) and only_under in (None, key):
        yield value
    elif isinstance(value, dict | list | tuple):
        for inner_key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _strings(inner, only_under, inner_key)
