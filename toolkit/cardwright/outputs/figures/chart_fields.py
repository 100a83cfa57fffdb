"""A game's fields as things to count, sort and search, whatever the game calls them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal

from msgspec import Struct, structs

from cardwright.core.formats import Schema
from cardwright.core.translated_messages import say
from cardwright.outputs.figures.charts import Point, bar_chart, column_chart
from cardwright.pack.cards import PackCard, PackPrinting
from cardwright.pack.contents import Pack
from cardwright.pack.json_form import to_json

Kind = Literal["number", "choice", "keyword", "rules", "text"]
Scalar = str | int | float

_MOST_COLUMNS, _MOST_BARS = 21, 12


class ChartField(Struct, frozen=True):
    id: str
    title: str
    kind: Kind
    description: str = ""
    choices: dict[str, str] = {}
    """Each value's name, in the game's order. A number's are the words that may stand in its place."""
    within: tuple[str, ...] = ()
    """For a part of an ability, such as its trigger, the fields that hold the abilities."""

    def values(self, card: PackCard | PackPrinting) -> list[Scalar]:
        if self.within:
            abilities = (item for name in self.within for item in items_of(card.get(name)) if isinstance(item, dict))
            return list(dict.fromkeys(value for item in abilities for value in _scalars(item.get(self.id))))
        if self.kind == "keyword":
            return [item["id"] if isinstance(item, dict) else item for item in items_of(card.get(self.id))]
        return list(_scalars(card.get(self.id)))


def items_of(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def mappings_in(value: Any) -> Iterator[dict[str, Any]]:
    """However deep, each before those inside it."""
    if isinstance(value, Struct):
        value = to_json(value)
    if isinstance(value, dict):
        yield value
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else ():
        if isinstance(item, dict | list | tuple | Struct):
            yield from mappings_in(item)


def cards_named_in(value: Any) -> set[str]:
    """The ids in the ops and references of a card or a scenario."""
    named = (each[key] for each in mappings_in(value) for key in ("card", "cards", "references") if key in each)
    ids = (item for each in named for item in (each if isinstance(each, list | tuple) else [each]))
    return {each for each in ids if isinstance(each, str)}


def item_schema(schema: Schema) -> Schema:
    items = schema.get("items", schema if schema.get("type") != "array" else {})
    return items if isinstance(items, dict) else {}


def title_of(name: str, schema: Schema) -> str:
    return str(schema.get("title", name.replace("_", " ").capitalize()))


def fields_of(pack: Pack) -> dict[str, ChartField]:
    """`type`, then the fields of every type in the order of their definition."""
    types = pack.contents.types
    fields = {
        "type": ChartField(
            "type", say("Type"), "choice", say("The kind of card."), {each.id: each.name for each in types}
        )
    }
    own = [(name, schema) for each in types for name, schema in each.fields.items()]
    names = {name for name, _ in own} | {"type", "name"}
    found = [_field(name, schema, pack) for name, schema in own]
    for name, schema in own:
        parts = (_field(key, part, pack) for key, part in item_schema(schema).get("properties", {}).items())
        found += [structs.replace(p, within=(name,)) for p in parts if p.kind == "choice" and p.id not in names]
    for field in found:
        first = fields.setdefault(field.id, field)
        fields[field.id] = structs.replace(
            first,
            kind=first.kind if first.kind == field.kind else "text",
            choices=first.choices | field.choices,
            within=tuple(dict.fromkeys(first.within + field.within)),
        )
    return fields


def _field(name: str, schema: Schema, pack: Pack) -> ChartField:
    if not isinstance(schema, dict):
        return ChartField(name, title_of(name, {}), "text")
    item = item_schema(schema)
    forms = [each for each in (item, *item.get("anyOf", ()), *item.get("oneOf", ())) if isinstance(each, dict)]
    types = {each for form in forms for each in items_of(form.get("type"))}
    formats = {
        each.get("format") for each in (*forms, item.get("properties", {}).get("text")) if isinstance(each, dict)
    }
    choices = {
        str(value): str(shown)
        for form in forms
        for value, shown in zip(form.get("enum", ()), form.get("enumNames") or form.get("enum", ()), strict=False)
    }
    kind: Kind = "text"
    if "keyword" in formats:
        kind, choices = "keyword", {each.id: each.name for each in pack.contents.keywords}
    elif "rules-text" in formats:
        kind = "rules"
    elif types & {"integer", "number"} and "items" not in schema:
        kind = "number"
    elif types == {"boolean"}:
        kind, choices = "choice", {"yes": say("Yes"), "no": say("No")}
    elif choices:
        kind = "choice"
    return ChartField(name, title_of(name, schema), kind, str(schema.get("description", "")), choices)


def _scalars(value: Any) -> Iterator[Scalar]:
    for item in items_of(value):
        if isinstance(item, bool):
            yield "yes" if item else "no"
        elif isinstance(item, dict) and "plain" in item:
            yield item["plain"]
        elif isinstance(item, dict | list):
            yield from _scalars(list(item.values()) if isinstance(item, dict) else item)
        elif item is not None:
            yield item


def distribution(field: ChartField, values: Iterable[Scalar]) -> list[Point]:
    """How often each value occurs. Numbers are in order with the gaps filled, or in ranges if many."""
    counts = Counter(values)
    if field.kind != "number":
        return [(field.choices.get(str(value), value), number) for value, number in counts.most_common()]
    numbers = {value: number for value, number in counts.items() if not isinstance(value, str)}
    return [*_in_order(numbers), *sorted((word, number) for word, number in counts.items() if isinstance(word, str))]


def _in_order(counts: dict[int | float, int]) -> list[Point]:
    if not counts:
        return []
    low, high = min(counts), max(counts)
    if isinstance(low, int) and isinstance(high, int) and high - low < _MOST_COLUMNS:
        counts = {**dict.fromkeys(range(low, high), 0), **counts}
    if len(counts) <= _MOST_COLUMNS:
        return sorted(counts.items())
    step = (high - low) / 10
    step = -(-step // 1) if step > 1 else step
    ranges = Counter(dict.fromkeys(range(int((high - low) // step) + 1), 0))
    for value, number in counts.items():
        ranges[int((value - low) // step)] += number
    return [(f"{low + index * step:.6g}+", number) for index, number in ranges.items()]


def numeric_fields(fields: Iterable[ChartField], cards: Sequence[PackCard]) -> list[ChartField]:
    """Those that these cards have, the most widely held first. In most games that one is the cost."""
    held = [(sum(each.id in card.fields for card in cards), each) for each in fields if each.kind == "number"]
    return [field for number, field in sorted(held, key=lambda pair: -pair[0]) if number]


def field_chart(field: ChartField, cards: Sequence[PackCard], title: str = "") -> str:
    """Empty if the cards are all alike in this field, or all unlike, unless the chart was asked for by its `title`."""
    points = distribution(field, (value for card in cards for value in field.values(card)))
    if not title and (len(points) < 2 or (field.kind == "number" and max(number for _, number in points) == 1)):
        return ""
    if field.kind == "number":
        return column_chart(title or field.title, points)
    cut = ", " + say("the {number} commonest", number=_MOST_BARS) if len(points) > _MOST_BARS else ""
    return bar_chart((title or field.title) + cut, points[:_MOST_BARS])
