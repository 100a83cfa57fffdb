"""Decks and their limits as a pack has them. An engine cannot run our expressions, so it gets their results."""

from collections import Counter
from typing import Any

from cardwright.compiler.decks.limits import DeckLimits, DeckSlot
from cardwright.compiler.decks.reading import DeckEntry, GameDecks
from cardwright.compiler.text.card_facts import Facts
from cardwright.pack.decks import PackDeck, PackDeckLimit, PackDeckLimits, PackDeckSlot, SlotShape, SlotSize


def packed_decks(decks: GameDecks) -> tuple[PackDeck, ...]:
    slots = decks.limits.slots if decks.limits else {}
    return tuple(
        PackDeck(
            deck.id, **deck.about, fields={name: _cards(deck.slots.get(name, []), slot) for name, slot in slots.items()}
        )
        for deck in decks.decks.values()
    )


def shape_of(slot: DeckSlot) -> SlotShape:
    return "one" if slot.size.most == 1 else "list" if slot.copies == 1 and not slot.copies_from else "counts"


def _cards(entries: list[DeckEntry], slot: DeckSlot) -> Any:
    counts = Counter[Any]()
    for entry in entries:
        counts[entry.card] += entry.copies
    return {"one": next(iter(counts), None), "list": list(counts.elements()), "counts": dict(counts)}[shape_of(slot)]


def packed_limits(limits: DeckLimits | None, cards: dict[str, Facts]) -> PackDeckLimits | None:
    if limits is None:
        return None
    slots = {}
    for name, slot in limits.slots.items():
        own = {card_id: limits.most_copies(name, card) for card_id, card in cards.items() if card["type"] in slot.types}
        exceptions = {card_id: most for card_id, most in own.items() if most != slot.copies}
        size = SlotSize(slot.size.least, slot.size.most)
        slots[name] = PackDeckSlot(
            slot.description, shape_of(slot), tuple(slot.types), size, slot.copies, exceptions, slot.name
        )
    kinds = []
    for index, limit in enumerate(limits.limits):
        members = (card_id for card_id, card in cards.items() if limits.counts_toward(index, card, {}))
        ids = None if limits.needs_deck(index) else tuple(members)
        kinds.append(PackDeckLimit(limit.cards, limit.where, limit.most, ids))
    return PackDeckLimits(slots, tuple(kinds))
