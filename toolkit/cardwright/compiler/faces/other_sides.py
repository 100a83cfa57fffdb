"""Cards whose back is the face of another card."""

from collections.abc import Iterator

from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.card import Card, Printing
from cardwright.core.diagnostic import Diagnostic


def paired_cards(loaded: LoadedGame) -> Iterator[tuple[Printing, Card, Card]]:
    """Each such printing, its card, and the card on its back."""
    for reading in loaded.parsed_cards.values():
        if field := loaded.game.types[reading.card.type].other_side.card:
            for printing, values in zip(reading.card.printings, reading.values, strict=True):
                if other := loaded.collection.cards.get(values.get(field, "")):
                    yield printing, reading.card, other


def cards_that_are_only_backs(loaded: LoadedGame) -> set[str]:
    """They are printed behind their fronts, and so need no copies of their own. Two that name each other are one."""
    backs = {card.id: other.id for _, card, other in paired_cards(loaded)}
    return {other for own, other in backs.items() if other not in backs or (backs[other] == own and own < other)}


def unequal_sides(loaded: LoadedGame) -> Iterator[Diagnostic]:
    for _, card, other in paired_cards(loaded):
        own = loaded.game.types[card.type]
        if own.size != loaded.game.types[other.type].size:
            message = f"`{other.name}` cannot be this card's other side, since it has another size"
            yield Diagnostic("bad-reference", card.document.span(own.other_side.card), message, "name another card")
