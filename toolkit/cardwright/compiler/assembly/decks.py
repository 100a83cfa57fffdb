"""Decks and their limits as a pack has them. An engine cannot run our expressions, so it gets their results."""

from collections import Counter
from typing import Any

from msgspec import structs

from cardwright.compiler.decks.limits import DeckLimits, DeckSlot
from cardwright.compiler.decks.reading import DeckEntry, GameDecks
from cardwright.compiler.text.facts import Facts


def packed_decks(shelf: GameDecks) -> tuple[dict[str, Any], ...]:
    slots = shelf.limits.slots if shelf.limits else {}
    return tuple(
        {"id": deck.id, **deck.about} | {name: _cards(deck.slots.get(name, []), slot) for name, slot in slots.items()}
        for deck in shelf.decks.values()
    )


def shape_of(slot: DeckSlot) -> str:
    return "one" if slot.size.most == 1 else "list" if slot.copies == 1 and not slot.copies_from else "counts"


def _cards(entries: list[DeckEntry], slot: DeckSlot) -> Any:
    counts = Counter[Any]()
    for entry in entries:
        counts[entry.card] += entry.copies
    return {"one": next(iter(counts), None), "list": list(counts.elements()), "counts": dict(counts)}[shape_of(slot)]


def packed_limits(limits: DeckLimits | None, cards: dict[str, Facts]) -> dict[str, Any] | None:
    if limits is None:
        return None
    slots: dict[str, dict[str, Any]] = {}
    for name, slot in limits.slots.items():
        own = {card_id: limits.most_copies(name, card) for card_id, card in cards.items() if card["type"] in slot.types}
        exceptions = {card_id: most for card_id, most in own.items() if most != slot.copies}
        slots[name] = {"description": slot.description, "shape": shape_of(slot), "types": slot.types}
        slots[name] |= {"size": structs.asdict(slot.size), "copies": slot.copies, "exceptions": exceptions}
    kinds = []
    for index, limit in enumerate(limits.limits):
        members = (card_id for card_id, card in cards.items() if limits.counts_toward(index, card, {}))
        kinds.append(structs.asdict(limit) | {"ids": None if limits.needs_deck(index) else list(members)})
    return {"slots": slots, "limits": kinds}
