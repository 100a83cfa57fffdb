"""The cards that lie on a table, as stacks."""

from collections.abc import Iterable

from msgspec import Struct

from cardwright.drawing.face import Face
from cardwright.outputs.exports.cards import PlainCardText, creations, filled_slots
from cardwright.pack.cards import PackCard
from cardwright.pack.contents import Pack
from cardwright.pack.pieces import PackToken
from cardwright.pack.print_notes import notes_of


class TableCard(Struct, frozen=True, eq=False):
    """One printing, or one marker. Each is made once, and is known by its identity."""

    id: str
    name: str
    text: str
    front: Face
    back_id: str
    back: Face


class Stack(Struct, frozen=True):
    name: str
    cards: tuple[TableCard, ...]
    """One entry for each copy, all of one size."""
    is_face_up: bool


class Stacks(Struct, frozen=True):
    decks: list[tuple[str, list[Stack]]]
    """Each deck's name and its slots, the one to draw from first."""
    supply: list[Stack]
    cards: list[TableCard]
    """Every card that is in any of them."""


_SPARES_OF_A_CREATED_CARD = 8


def table_token(pack: Pack, token: PackToken) -> TableCard:
    front, back = token.front.face, (token.back or token.front).face
    return TableCard(front, token.name, token.description, pack.pieces[front], back, pack.pieces[back])


def stacks_of(pack: Pack) -> Stacks:
    """The pack must have a back for every type."""
    wording, by_face, by_type = PlainCardText(pack), dict[str, TableCard](), dict[str, list[TableCard]]()

    def table_card(card: PackCard, face: str) -> TableCard:
        own = next((each.cardwright.back for each in card.printings if each.cardwright.face == face), None)
        back = own or str(wording.types[card.type].back)
        return TableCard(face, card.name, wording.text(card), pack.faces[face], back, pack.backs[back])

    for card, printing in pack.all_printings():
        face = printing.cardwright.face
        by_face[face] = table_card(card, face)
        by_type.setdefault(card.type, []).extend([by_face[face]] * printing.copies)
    by_id = {card.id: by_face[card.printings[0].cardwright.face] for card in pack.contents.cards}
    decks = []
    for deck in pack.contents.decks:
        slots = []
        for slot, held in filled_slots(pack, deck).items():
            limits = pack.contents.deck_limits.slots[slot] if pack.contents.deck_limits else None
            kinds, name = (limits.types, limits.name) if limits else ((), "")
            title = wording.types[kinds[0]].name if len(kinds) == 1 else name or slot.replace("_", " ").capitalize()
            slots += _by_size(title, (by_id[card] for card in held.elements()), is_face_up=held.total() == 1)
        decks.append((deck.name, slots))
    # Where players bring decks or follow a scenario, the rest is a box to look through; otherwise it is the game.
    is_a_box = bool(decks or pack.contents.scenarios)
    supply = [Stack(wording.types[name].name, tuple(cards), is_a_box) for name, cards in by_type.items() if cards]
    spares = {made: _SPARES_OF_A_CREATED_CARD for made, _ in creations([card.fields for card in pack.contents.cards])}
    for spare, copies in (spares | notes_of(pack).spares).items():
        if copies and spare in by_id:
            supply.append(Stack(by_id[spare].name, (by_id[spare],) * copies, True))
    for token in pack.contents.tokens:
        if token.shape != "circle" and token.copies:  # Round ones lie with the markers.
            by_face[token.front.face] = table_token(pack, token)
            supply.append(Stack(token.name, (by_face[token.front.face],) * token.copies, True))
    used = {card for stack in (*supply, *(stack for _, slots in decks for stack in slots)) for card in stack.cards}
    return Stacks(decks, supply, [card for card in by_face.values() if card in used])


def _by_size(name: str, cards: Iterable[TableCard], *, is_face_up: bool) -> list[Stack]:
    sizes: dict[tuple[float, float], list[TableCard]] = {}
    for card in cards:
        sizes.setdefault((card.front.width, card.front.height), []).append(card)
    return [Stack(name, tuple(each), is_face_up) for each in sizes.values()]
