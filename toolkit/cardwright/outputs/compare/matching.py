"""Decides which card of the head is which card of the base."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Any

from msgspec import Struct, json

from cardwright.outputs.compare.version_index import VersionIndex
from cardwright.pack.cards import PackCard
from cardwright.pack.json_form import to_json

_NOT_SUBSTANCE = {"id", "name", "printings", "cardwright", "art", "former_ids"}
_READINGS = ("plain", "effects", "references")


class Matches(Struct, frozen=True):
    pairs: list[tuple[PackCard | None, PackCard | None]]
    new_ids: dict[str, str]
    """What each id that is gone has become."""
    warnings: dict[str, str]
    """By the id that vanished."""


def match_cards(base: VersionIndex, head: VersionIndex) -> Matches:
    gone = {name: card for name, card in base.cards.items() if name not in head.cards}
    gone = {name: card for name, card in gone.items() if ("card", name) not in head.unread}
    fresh = {name: card for name, card in head.cards.items() if name not in base.cards}
    heirs = {former: name for name, card in head.cards.items() for former in card.former_ids}
    new_ids = {name: heirs[name] for name in gone if name in heirs}
    for likeness in (_name, _substance):
        taken = set(new_ids.values())
        left = _unique({name: card for name, card in gone.items() if name not in new_ids}, likeness)
        right = _unique({name: card for name, card in fresh.items() if name not in taken}, likeness)
        new_ids |= {name: right[key] for key, name in left.items() if key in right}
    # Of several cards merged into one, the first counts as renamed and the rest as removed.
    old_ids = {new: old for old, new in reversed(new_ids.items()) if new in fresh}
    pairs: list[tuple[PackCard | None, PackCard | None]] = [
        (base.cards.get(old_ids.get(name, name)), card) for name, card in head.cards.items()
    ]
    pairs += [(card, None) for name, card in gone.items() if old_ids.get(new_ids.get(name, "")) != name]
    known = [*gone, *(former for card in base.cards.values() for former in card.former_ids)]
    known += sorted(name for kind, name in base.unread - head.unread if kind == "card")
    owners = {former: name for name, card in base.cards.items() for former in card.former_ids}
    warnings = {
        name: _warning(name, new_ids.get(owners.get(name, name)) or owners.get(name), head)
        for name in known
        if name not in heirs and name not in head.cards and ("card", owners.get(name)) not in head.unread
    }
    return Matches(pairs, new_ids, warnings)


def _warning(name: str, heir: str | None, head: VersionIndex) -> str:
    harm = f"The id `{name}` has vanished, which breaks the links, decks and saved games that use it."
    if heir in head.cards:
        return f"{harm} It seems to be `{heir}` now: list `{name}` under `former_ids` in that card."
    return f"{harm} If the card lives on under another id, list `{name}` under `former_ids` there."


def _name(card: PackCard) -> Hashable:
    return card.type, card.name.casefold()


def _substance(card: PackCard) -> Hashable:
    """All that was typed but its name, which its own text may repeat. Cards that have only a name are all unlike."""
    own = {key: _as_typed(value, card.name) for key, value in to_json(card).items() if key not in _NOT_SUBSTANCE}
    has_substance = card.fields or card.flavor or card.number
    return json.encode(own, order="sorted") if has_substance else card.id


def _as_typed(value: Any, name: str) -> Any:
    if isinstance(value, dict):
        typed = (key for key in value if "plain" not in value or key not in _READINGS)
        return {key: _as_typed(value[key], name) for key in typed}
    if isinstance(value, list):
        return [_as_typed(item, name) for item in value]
    return value.replace(name, "~") if isinstance(value, str) else value


def _unique(cards: dict[str, PackCard], likeness: Callable[[PackCard], Hashable]) -> dict[Hashable, str]:
    groups = defaultdict(list)
    for name, card in cards.items():
        groups[likeness(card)].append(name)
    return {key: names[0] for key, names in groups.items() if len(names) == 1}
