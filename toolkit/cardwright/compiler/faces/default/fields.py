"""Decides, from its schema alone, where on the default frame each of a type's fields goes."""

import re
from collections.abc import Iterator

from msgspec import Struct

from cardwright.compiler.model.game import CardType
from cardwright.compiler.sources.game import title_of
from cardwright.compiler.sources.schema_queries import alternatives, child_schema, is_icon_stat, kinds
from cardwright.core.formats import Schema

_MOST_TERMS = 3
_LONGEST_DETAIL = 60
"""A longer plain text is prose, and is set at the size of the rules."""
_TAKEN = frozenset(
    """not true false none True False None self loop deep main bright pale paper
    stats rows across floor body notes small window left top indent need room tall crowded bare""".split()  # noqa: SIM905
)
"""Jinja's own words and the template's variables, which would hide a field of the same name."""


class FrameField(Struct, frozen=True):
    value: str
    label: str
    """Both are Jinja expressions."""
    schema: Schema


class FieldPlacement(Struct):
    numbers: list[FrameField] = []
    """The first goes on the badge, which suits a label of one word."""
    terms: list[FrameField] = []
    """The vocabularies on the type line."""
    keywords: list[str] = []
    body: list[str] = []
    details: list[str] = []
    """The expressions of the text box, and of the small print below it."""


def literal(text: str) -> str:
    """A Jinja string that needs no further escaping in a template or in XML."""
    return "'" + re.sub(r"[^\w .,:/-]", lambda mark: f"\\U{ord(mark[0]):08x}", text) + "'"


def plan_fields(card_type: CardType, most_numbers: int) -> FieldPlacement:
    plan, texts = FieldPlacement(), 0
    printed = {name: schema for name, schema in card_type.fields.items() if schema.get("printed", True)}
    for field in (part for name, schema in printed.items() for part in _parts(_variable(name), name, schema)):
        branches = alternatives(field.schema)
        items = [each for branch in branches if "array" in kinds(branch) for each in _items(branch)]
        leaves, labelled = [*branches, *items], f"{field.value} | label({field.label})"
        if any(each.get("format") == "keyword" for each in leaves):
            plan.keywords.append(field.value)
        elif any(_is_ability(each) for each in leaves):
            plan.body.append(field.value)
        elif is_icon_stat(field.schema) and len(plan.numbers) < most_numbers:
            plan.numbers.append(field)
        elif any(map(_holds_text, leaves)):
            plan.body.append(labelled if texts else field.value)
            texts += 1
        elif all(kinds(each) == {"boolean"} for each in branches):
            plan.details.append(f"({field.label} if {field.value}) | bold")
        elif not items and any(map(_is_number, branches)) and len(plan.numbers) < most_numbers:
            plan.numbers.append(field)
        elif any(map(_is_term, leaves)) and len(plan.terms) < _MOST_TERMS:
            plan.terms.append(field)
        elif kinds(field.schema) == {"string"} and "enum" not in field.schema:
            length = f"{field.value} | length"
            plan.body.append(f"({field.value} if {length} > {_LONGEST_DETAIL}) | label({field.label})")
            plan.details.append(f"({field.value} if {_LONGEST_DETAIL} >= {length}) | label({field.label})")
        else:
            plan.details.append(f"{field.value} | inline | label({field.label})")
    if badge := next((each for each in plan.numbers if " " not in each.label or is_icon_stat(each.schema)), None):
        plan.numbers.sort(key=lambda each: each is not badge)
    plan.body[:0] = (f"{each} | reminders" for each in plan.keywords)
    return plan


def _variable(name: str) -> str:
    return name if name.isidentifier() and name not in _TAKEN else f"cardwright.fields[{literal(name)}]"


def _parts(value: str, name: str, schema: Schema) -> Iterator[FrameField]:
    """A group of fields, such as a card's stats, is laid out member by member."""
    if isinstance(members := schema.get("properties"), dict) and not _is_ability(schema):
        for member in members:
            yield from _parts(f"{value}[{literal(member)}]", member, child_schema(schema, member))
    else:
        yield FrameField(value, literal(schema.get("title") or title_of(name)), schema)


def _items(array: Schema) -> list[Schema]:
    return alternatives(child_schema(array, 0))


def _is_ability(schema: Schema) -> bool:
    return "text" in schema.get("properties", ())


def _holds_text(schema: Schema) -> bool:
    members = (child_schema(schema, name) for name in schema.get("properties", ()))
    return any(each.get("format") in ("rules-text", "markup") for each in (schema, *members))


def _is_number(schema: Schema) -> bool:
    """Costs such as `X` make a column of numbers a list of choices."""
    choices = [str(each) for each in schema.get("enum", ())]
    if any(map(str.isdecimal, choices)) and max(map(len, choices)) <= 4:
        return True
    return bool(kinds(schema) & {"integer", "number"})


def _is_term(schema: Schema) -> bool:
    """A bare `No` would say nothing on a type line."""
    return bool({str(each).lower() for each in schema.get("enum", ())} - {"yes", "no", "true", "false"})
