"""Reads cards from JSON: a list, a list under a key, a list for each type, cards by id, or one on each line."""

import json
import re
from itertools import pairwise
from typing import Any

from cardwright.authoring.importing import limits
from cardwright.authoring.importing.names import key
from cardwright.authoring.importing.reading.headers import Recogniser
from cardwright.authoring.importing.reading.rpg_cards import from_rpg_card, is_rpg_card
from cardwright.authoring.importing.reading.text import tidy
from cardwright.authoring.importing.sheets import Cell, ImportRefused, ImportReport, Row, Sheet, too_large
from cardwright.core.messages import listed

_SPACE = re.compile(r"\s*")


def read_json(text: str, name: str, recognise: Recogniser, report: ImportReport) -> list[Sheet]:
    if sum(map(text.count, ",[{")) > 2 * limits.CELLS:
        raise too_large("the file", limits.CELLS, "values")
    documents = _parse(text)
    groups = _groups(documents[0] if len(documents) == 1 else documents, name, recognise, report, 0)
    if not groups:
        raise ImportRefused('this JSON has no list of cards; write [{"name": …}, …], or put such a list under a key')
    return [_table(title, cards, len(groups) > 1, report) for title, cards in groups.items()]


def _parse(text: str) -> list[Any]:
    # Numbers stay as they were typed, like every other cell.
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_object)
    documents, at = [], 0
    try:
        while (at := _SPACE.match(text, at).end()) < len(text):  # type: ignore[union-attr]
            document, at = decoder.raw_decode(text, at)
            documents.append(document)
    except json.JSONDecodeError as error:
        cause = error.msg[:1].lower() + error.msg[1:].removesuffix(" at")
        hint = "look there for a missing or extra comma, quote or bracket"
        raise ImportRefused(
            f"line {error.lineno}, column {error.colno}: this is not valid JSON ({cause}); {hint}"
        ) from None
    except RecursionError:
        raise too_large("a value", limits.DEPTH, "levels of nesting") from None
    return documents


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if fields.setdefault(name, value) is not value and fields[name] != value:
            owner = f"`{fields['name']}`" if isinstance(fields.get("name"), str) else "one object"
            raise ImportRefused(f"the key `{name}` is given twice in {owner}; keep one")
    return fields


def _groups(value: Any, name: str, recognise: Recogniser, report: ImportReport, depth: int) -> dict[str, list[Any]]:
    if isinstance(value, list):
        return {name: value} if not depth or any(isinstance(each, dict) for each in value) else {}
    if not isinstance(value, dict) or not value or depth > limits.DEPTH:
        return {}

    def is_card(each: Any) -> bool:
        return isinstance(each, dict) and any(recognise(field) == "name" for field in each)

    if all(map(is_card, value.values())) and not any("cards" in each for each in value.values()):
        return {name: [card if "id" in map(key, card) else {"id": each} | card for each, card in value.items()]}
    holders = [each for each in value if key(each) == "cards"]
    if not holders and not depth and is_card(value) and "type" in map(recognise, value):
        return {name: [value]}
    inner = {each: _groups(value[each], each, recognise, report, depth + 1) for each in holders or value}
    if any(is_card(cards[0]) for groups in inner.values() for cards in groups.values()):
        inner = {each: found for each, found in inner.items() if any(is_card(cards[0]) for cards in found.values())}
    groups: dict[str, list[Any]] = {}
    for title, cards in (group for found in inner.values() for group in found.items()):
        groups.setdefault(title, []).extend(cards)
    if not groups and holders and value[holders[0]] == []:
        return {name: []}
    if groups and (others := [each for each in value if not inner.get(each)]):
        report.note(f"outside the cards, these keys were not imported: {listed(others, 'and')}")
    return groups or ({name: [value]} if not depth and is_card(value) else {})


def _table(name: str, cards: list[Any], is_one_of_many: bool, report: ImportReport) -> Sheet:
    if len(cards) > limits.ROWS:
        raise too_large("the list", limits.ROWS, "cards")
    if any(map(is_rpg_card, cards)):
        cards = [from_rpg_card(card) if isinstance(card, dict) else card for card in cards]
    rows, headers, known = [], list[str](), set[str]()
    for number, card in enumerate(cards, 1):
        place = f"card {number} of {name}" if is_one_of_many else f"card {number}"
        if not isinstance(card, dict):
            report.problem('this is not a card; write each as {"name": …}', place)
            continue
        # A key that only some cards have goes after the one that it follows there.
        for previous, header in pairwise([None, *(tidy(each, place, report) for each in card)]):
            if header is not None and header not in known:
                headers.insert(0 if previous is None else headers.index(previous) + 1, header)
                known.add(header)
            if len(headers) > limits.COLUMNS:
                raise too_large("the list", limits.COLUMNS, "different keys")
        rows.append(Row(place, as_cell(card, place, report) or {}))
    if len(headers) * len(rows) > limits.CELLS:
        raise too_large("the list", limits.CELLS, "values")
    return Sheet(name, tuple(headers), tuple(rows))


def as_cell(value: Any, place: str, report: ImportReport, depth: int = 0) -> Cell:
    """With every scalar as text, and all that is null or empty left out."""
    if depth > limits.DEPTH:
        raise too_large("a value", limits.DEPTH, "levels of nesting", place)
    if isinstance(value, dict):
        pairs = ((tidy(name, place, report), as_cell(each, place, report, depth + 1)) for name, each in value.items())
        return {name: each for name, each in pairs if each} or ""
    if isinstance(value, list):
        return list(filter(None, (as_cell(each, place, report, depth + 1) for each in value))) or ""
    return "" if value is None else tidy(value if isinstance(value, str) else json.dumps(value), place, report)
