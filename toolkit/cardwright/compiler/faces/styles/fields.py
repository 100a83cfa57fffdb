"""Decides where a style prints each of a type's fields: as the look says, or else by the field's schema."""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct

from cardwright.compiler.icons.everyday import everyday_design
from cardwright.compiler.model.game import CardType
from cardwright.compiler.model.look import Badge, Look
from cardwright.compiler.sources.game import title_of
from cardwright.compiler.sources.schema_queries import alternatives, child_schema, is_icon_stat, kinds
from cardwright.core.formats import Schema

_MOST_TERMS = 3
_FIGHTING = ("sword", "sword-cross", "heart", "shield", "arm-flex", "run-fast", "target")
_LONGEST_DETAIL = 60
"""A longer plain text is prose, and is set at the size of the rules."""
_TAKEN = frozenset(
    """not true false none True False None self loop deep main bright pale paper
    stats rows across floor body notes small window left top indent need room tall crowded bare
    tint body_of_all notes_of_all shown pictured""".split()  # noqa: SIM905
)
"""Jinja's own words and the template's variables, which would hide a field of the same name."""


class FrameField(Struct, frozen=True):
    name: str
    """With a dot before a member of a group."""
    value: str
    label: str
    """Both are Jinja expressions."""
    schema: Schema


class FieldPlacement(Struct):
    corner: FrameField | None = None
    stats: list[FrameField] = []
    shows_type: bool = True
    has_text: bool = False
    footer: list[str] = []
    terms: list[FrameField] = []
    """The vocabularies on the type line."""
    keywords: list[str] = []
    body: list[str] = []
    details: list[str] = []
    """The expressions of the text box, and of the small print below it."""


def literal(text: str) -> str:
    """A Jinja string that needs no further escaping in a template or in XML."""
    return "'" + re.sub(r"[^\w .,:/-]", lambda mark: f"\\U{ord(mark[0]):08x}", text) + "'"


def plan_fields(card_type: CardType, most_stats: int) -> FieldPlacement:
    look, plan = card_type.look, FieldPlacement()
    printed = {name: schema for name, schema in card_type.fields.items() if schema.get("printed", True)}
    fields = {part.name: part for name, schema in printed.items() for part in _parts(variable(name), name, schema)}

    def take(names: Iterable[str] | None) -> list[FrameField]:
        return [fields.pop(name) for name in names or () if name in fields]

    plan.corner = next(iter(take([look.corner or ""])), None)
    stats, plan.terms = take(look.stats), take(look.type_line)
    plan.shows_type = look.type_line is None or "type" in look.type_line
    plan.footer = ["type"] * ("type" in (look.footer or ())) + [_detail(each, look) for each in take(look.footer)]
    numbers = [each for each in fields.values() if _is_stat(each.schema)]
    if look.corner is None and (corner := _likely_corner(numbers, look)):
        plan.corner = fields.pop(corner.name)
    if look.stats is None:
        stats = take([each.name for each in numbers])
    # A row of icons is too wide for a badge.
    plan.stats = [each for each in stats if not _is_row(each, look)][:most_stats]
    for field in fields.values():
        _place(field, plan, look)
    plan.details[:0] = (_detail(each, look) for each in stats if each not in plan.stats)
    plan.body[:0] = (f"{each} | reminders(true)" for each in plan.keywords)
    return plan


def _likely_corner(numbers: list[FrameField], look: Look) -> FrameField | None:
    """The corner suits a label of one word. Styles that know a stat by its icon keep it with the others."""

    def is_for_fighting(field: FrameField) -> bool:
        design = everyday_design(field.name.rpartition(".")[2])
        return look.style != "plain" and design is not None and design.outline in _FIGHTING

    numbers = [each for each in numbers if not is_for_fighting(each)]
    short = (each for each in numbers if " " not in each.label or is_icon_stat(each.schema))
    return next(short, numbers[0] if numbers else None)


def _place(field: FrameField, plan: FieldPlacement, look: Look) -> None:
    """In the text box, on the type line or in the small print."""
    leaves = _leaves(field.schema)
    is_term = any(map(_is_term, leaves)) or (field.name == look.color_by and kinds(leaves[-1]) == {"string"})
    if any(each.get("format") == "keyword" for each in leaves):
        plan.keywords.append(field.value)
    elif any(_is_ability(each) for each in leaves):
        plan.body.append(field.value)
    elif _is_stat(field.schema):
        plan.details.append(_detail(field, look))
    elif any(map(_holds_text, leaves)):
        plan.body.append(f"{field.value} | label({field.label})" if plan.has_text else field.value)
        plan.has_text = True
    elif is_term and look.type_line is None and len(plan.terms) < _MOST_TERMS:
        plan.terms.append(field)
    elif kinds(field.schema) == {"string"} and "enum" not in field.schema:
        length = f"{field.value} | length"
        plan.body.append(f"({field.value} if {length} > {_LONGEST_DETAIL}) | label({field.label})")
        plan.details.append(f"({field.value} if {_LONGEST_DETAIL} >= {length}) | label({field.label})")
    else:
        plan.details.append(_detail(field, look))


def _detail(field: FrameField, look: Look) -> str:
    """With its label, as in the small print."""
    if all(kinds(each) == {"boolean"} for each in alternatives(field.schema)):
        return f"({field.label} if {field.value}) | bold"
    badge = look.badges.get(field.name, Badge())
    value = shown_value(field, badge)
    value = f"({value} if {field.value} | string != '0')" if badge.hide_zero else value
    return f"{value} | inline | label({field.label})"


def shown_value(field: FrameField, badge: Badge) -> str:
    if badge.show == "number":
        return field.value
    icon = badge.icon or (field.name if everyday_design(field.name) else "coin")
    return f"{field.value} | icons({literal(icon if badge.show == 'icons' else 'pip')})"


def _is_row(field: FrameField, look: Look) -> bool:
    is_counted = look.badges.get(field.name, Badge()).show != "number"
    return is_counted or (is_icon_stat(field.schema) and look.style != "plain")


def _leaves(schema: Schema) -> list[Schema]:
    branches = alternatives(schema)
    return [*branches, *(each for branch in branches if "array" in kinds(branch) for each in _items(branch))]


def _is_stat(schema: Schema) -> bool:
    branches = alternatives(schema)
    is_plain = not any("array" in kinds(each) or "format" in each or _is_ability(each) for each in branches)
    return is_icon_stat(schema) or (is_plain and any(map(_is_number, branches)))


def variable(name: str) -> str:
    return name if name.isidentifier() and name not in _TAKEN else f"cardwright.fields[{literal(name)}]"


def _parts(value: str, name: str, schema: Schema) -> Iterator[FrameField]:
    """A group of fields, such as a card's stats, is laid out member by member."""
    if isinstance(members := schema.get("properties"), dict) and not _is_ability(schema):
        for member in members:
            yield from _parts(f"{value}[{literal(member)}]", f"{name}.{member}", child_schema(schema, member))
    else:
        yield FrameField(name, value, literal(schema.get("title") or title_of(name.rpartition(".")[2])), schema)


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
