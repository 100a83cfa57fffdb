"""Reads games/<game>/scenarios.yaml, and gives the game's cards their roles."""

import re
from typing import Any

from cardwright.compiler.model.board import Tag
from cardwright.compiler.model.game import Game
from cardwright.compiler.model.scenario import CardInRole, Role, ScenarioTerms
from cardwright.compiler.model.source import Document
from cardwright.compiler.scenarios.expressions import Expressions, names_in
from cardwright.compiler.sources.game import title_of
from cardwright.core.diagnostic import Diagnostic
from cardwright.drawing.face import Pt

_POINTS = {"pt": 1, "in": 72, "mm": 72 / 25.4, "cm": 72 / 2.54, "m": 7200 / 2.54}
_TRAITS = {"start": None, "damage": None, "immune": None, "killable": True, "containable": False}


def read_terms(
    values: dict[str, Any], document: Document, game: Game, expressions: Expressions, found: list[Diagnostic]
) -> ScenarioTerms | None:
    """The game's terms, or None after reporting why its boards and scenarios cannot be judged."""
    before = len(found)
    cells, regions, edges = (_tags(values[kind]) for kind in ("cells", "regions", "edges"))
    for name in [name for name in cells if name in regions]:
        message, hint = f"`{name}` is also the tag of a region", "rename one, since a scenario names both as places"
        found.append(Diagnostic("duplicate-id", document.key_span("cells", name), message, hint))
    for tag in edges.values():
        _check_edge(tag, document, expressions, found)
    roles = {name: _role(name, entry, document, game, expressions) for name, entry in values["roles"].items()}
    if len(found) > before:
        return None
    table = (_points(values["table"]["width"]), _points(values["table"]["height"])) if "table" in values else None
    cast = {name: role for name, role in roles.items() if role}
    return ScenarioTerms(document, _points(values["square"]), table, cells, regions, edges, cast)


def _points(length: str) -> Pt:
    number, unit, _ = re.split(r" ?([a-z]+)", length)
    return float(number) * _POINTS[unit]


def _tags(entries: dict[str, dict[str, Any]]) -> dict[str, Tag]:
    return {name: Tag(name, entry.pop("name", title_of(name)), **entry) for name, entry in entries.items()}


def _check_edge(tag: Tag, document: Document, expressions: Expressions, found: list[Diagnostic]) -> None:
    at = ("edges", tag.id)
    if tag.opens:
        expressions.is_readable(tag.opens, document, (*at, "opens"), "edge")
    if tag.solid and (tag.lockable or tag.state or tag.opens):
        message, hint = "a solid edge is never opened or locked", "remove `solid`, or `lockable`, `state` and `opens`"
        found.append(Diagnostic("bad-definition", document.span(*at, "solid"), message, hint))
    elif tag.state == "locked" and not tag.lockable:
        message = "this edge starts locked, but cannot be locked"
        found.append(Diagnostic("bad-definition", document.span(*at, "state"), message, "add `lockable: true`"))


def _role(name: str, entry: dict[str, Any], document: Document, game: Game, expressions: Expressions) -> Role | None:
    stated = {key: entry[key] for key in ("cards", *_TRAITS) if key in entry}
    readable = [expressions.is_readable(each, document, ("roles", name, key)) for key, each in stated.items()]
    if not all(readable):
        return None
    facts = expressions.facts
    playable = [card for card in facts if card not in game.banned and facts[card].get("copies", 1)]
    members = expressions.values(entry["cards"], playable, document, ("roles", name, "cards")) or {}
    cards = sorted(card for card, is_member in members.items() if is_member)
    traits = {card: dict(_TRAITS) for card in cards}
    for key in (key for key in _TRAITS if key in stated):
        for card, value in (expressions.values(entry[key], cards, document, ("roles", name, key)) or {}).items():
            traits[card][key] = value
    pieces = {
        card: CardInRole(
            id=card,
            copies=facts[card].get("copies", 1),
            start=next(iter(names_in(own["start"])), None),
            damage=frozenset(names_in(own["damage"])),
            immune=frozenset(names_in(own["immune"])),
            killable=bool(own["killable"]),
            containable=bool(own["containable"]),
        )
        for card, own in traits.items()
    }
    fields = {key: expressions.fields_in(each) for key, each in stated.items()}
    return Role(name, entry.get("name", name), entry["side"], pieces, fields)
