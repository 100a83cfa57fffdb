"""The cards that a deck's player needs besides the deck."""

from collections import Counter
from collections.abc import Mapping

from cardwright.outputs.wiki.relations import Relations
from cardwright.pack.contents import Pack
from cardwright.pack.decks import PackDeck
from cardwright.pack.print_notes import notes_of

_MOST_COPIES = 8


def extra_cards(pack: Pack, deck: PackDeck, related: Relations) -> dict[str, int]:
    """The copies of each: the game's spares that no card creates, and whatever any of these cards creates in turn."""
    spares, held = notes_of(pack).spares, pack.deck_counts(deck)
    extra = {card: copies for card, copies in spares.items() if not related.created_by.get(card)}
    while fresh := _brought_in(held + Counter(extra), related, spares).items() - extra.items():
        extra |= {card: max(copies, extra.get(card, 0)) for card, copies in sorted(fresh)}
    return {card.id: extra[card.id] for card in pack.contents.cards if extra.get(card.id)}


def _brought_in(held: Mapping[str, int], related: Relations, spares: Mapping[str, int]) -> dict[str, int]:
    """Where `spares` gives no number, one for each copy of a card that creates it."""
    creators = Counter[str]()
    for card, copies in held.items():
        creators.update(dict.fromkeys(related.creates.get(card, ()), copies))
    return {card: spares.get(card, min(copies, _MOST_COPIES)) for card, copies in creators.items()}
