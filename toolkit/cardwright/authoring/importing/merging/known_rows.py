"""Finds, for each row, the card that it was when its file was last imported."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from msgspec import Struct
from rapidfuzz import fuzz

from cardwright.authoring.importing.merging.record import RecordedCard, digest
from cardwright.authoring.importing.names import key
from cardwright.authoring.importing.sheets import leaves
from cardwright.authoring.importing.understanding.card_rows import CardRow
from cardwright.authoring.importing.understanding.cells import whole
from cardwright.compiler.text.game_names import name_key

_SHARED_BY_MANY = ("name", "type", "copies", "number", "artist", "author", "license")
_MOST_PAIRS = 100_000
_TELLING_LENGTH = 20
"""A text this long is seldom on two cards by chance."""

_Facts = dict[str, str]


class RowIdentity(Struct, frozen=True):
    """What a row is known by, taken before an import fills anything in. RecordedCard explains the fields."""

    name: str
    row: str
    unnamed: str
    id: str
    set: str
    sheet: str


def identity_of(entry: CardRow, sheet: str) -> RowIdentity:
    others = {name: cell for name, cell in entry.fields.items() if cell and name not in ("name", "number")}
    unnamed = digest(others) if others.keys() - set(_SHARED_BY_MANY) else ""
    return RowIdentity(entry.name, digest(entry.row.cells), unnamed, whole(entry.id), entry.set, sheet)


def facts(fields: dict[str, Any]) -> _Facts:
    """Each field's words and figures, which are the same in a cell and in the card's file."""
    texts = {name: " ".join(map(whole, leaves(cell))) for name, cell in fields.items() if cell}
    return {key(name): key(re.sub(r"<[^<>]{1,200}>", "", text)) for name, text in texts.items()}


def known_rows(rows: dict[int, tuple[RowIdentity, CardRow]], cards: dict[str, RecordedCard]) -> dict[int, str]:
    """The card's id for each row that has one. A name counts before an id, since ids may be numbered by a formula."""
    rows, cards = dict(rows), dict(sorted(cards.items(), key=lambda pair: (pair[1].is_removed, len(pair[0]), pair[0])))
    found: dict[int, str] = {}

    def pair(index: int, card_id: str) -> None:
        if index in rows and card_id in cards:
            found[index] = card_id
            del rows[index], cards[card_id]

    tests: tuple[tuple[Callable[[RowIdentity | RecordedCard], object], bool], ...] = (
        (lambda each: (each.row, each.sheet), False),
        (lambda each: each.id and (each.id, name_key(each.name), each.set), False),
        (lambda each: each.id and (each.id, name_key(each.name)), False),
        (lambda each: each.name and (name_key(each.name), each.sheet), True),
        (lambda each: name_key(each.name), True),
        (lambda each: each.unnamed and (each.id, each.unnamed), True),
        (lambda each: each.id, False),
    )
    for test, by_likeness in tests:
        groups: dict[object, tuple[list[int], list[str]]] = {}
        for index, (row, _) in rows.items():
            groups.setdefault(test(row), ([], []))[0].append(index)
        for card_id, card in cards.items():
            if group := groups.get(test(card)):
                group[1].append(card_id)
        for indexes, ids in (group for value, group in groups.items() if value):
            has_choice = by_likeness and 1 < len(indexes) * len(ids) <= _MOST_PAIRS
            ranked = (
                _ranked({at: rows[at][1] for at in indexes}, {each: cards[each] for each in ids}) if has_choice else ()
            )
            for index, card_id in [
                *((index, card_id) for _, index, card_id in ranked),
                *zip(indexes, ids, strict=False),
            ]:
                pair(index, card_id)
    present = {card_id: card for card_id, card in cards.items() if not card.is_removed}
    if len(rows) * len(present) <= _MOST_PAIRS:
        for is_renamed, index, card_id in list(_ranked({at: entry for at, (_, entry) in rows.items()}, present)):
            if is_renamed:
                pair(index, card_id)
    return found


def _ranked(rows: dict[int, CardRow], cards: dict[str, RecordedCard]) -> Iterator[tuple[bool, int, str]]:
    """Every pair, the most alike first, and whether it is alike enough to be one card under two names."""
    old = {card_id: facts(card.fields) for card_id, card in cards.items()}
    pairs = []
    for index, entry in rows.items():
        new = facts(entry.fields)
        for card_id, card in cards.items():
            likeness, is_renamed = _compare(new, old[card_id], name_key(entry.name), name_key(card.name))
            pairs.append((likeness + (new.get("type") == old[card_id].get("type")) / 10, is_renamed, index, card_id))
    return (pair[1:] for pair in sorted(pairs, key=lambda pair: -pair[0]))


def _compare(new: _Facts, old: _Facts, new_name: str, old_name: str) -> tuple[float, bool]:
    given, had = ([text for name, text in each.items() if name not in _SHARED_BY_MANY] for each in (new, old))
    same = [text for name, text in new.items() if name not in _SHARED_BY_MANY and text in (old.get(name), *_long(had))]
    share = len(same) / max(len(given), len(had), 1)
    spelling = fuzz.ratio(new_name, old_name) / 100
    has_name = bool(new_name and old_name) and (new_name in old_name or old_name in new_name)
    is_near = spelling >= 0.8 and re.findall(r"\d+", new_name) == re.findall(r"\d+", old_name)
    is_renamed = is_near or (has_name and share >= 1 / 3) or (share >= 0.5 and bool(_long(same)))
    return share + spelling / 2, is_renamed or (share >= 0.75 and len(same) > 2)


def _long(texts: list[str]) -> list[str]:
    return [text for text in texts if len(text) >= _TELLING_LENGTH]
