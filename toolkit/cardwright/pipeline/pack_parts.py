"""Parts of a pack. A file that is made from one is kept until a card of its own changes."""

import re
from collections.abc import Mapping, Sequence

from msgspec import json, structs

from cardwright.drawing.face import Face
from cardwright.outputs.printing.print_list import PrintList
from cardwright.pack.cards import PackCard
from cardwright.pack.contents import Pack
from cardwright.pack.decks import PackDeck


def narrowed(pack: Pack, decks: Sequence[PackDeck], spares: Mapping[str, int]) -> Pack:
    """With only these decks and spares, and no other copy of any card."""
    wanted = set(spares).union(*map(pack.deck_counts, decks))
    cards = tuple(
        structs.replace(card, printings=tuple(structs.replace(each, copies=0) for each in card.printings))
        for card in pack.contents.cards
        if card.id in wanted
    )
    contents = structs.replace(
        pack.contents,
        cards=cards,
        decks=tuple(decks),
        markers=tuple(marker for marker in pack.contents.markers if marker.card in wanted),
        printing=pack.contents.printing | {"spares": dict(spares)},
        **dict.fromkeys(("scenarios", "boards", "tiles", "rulebook"), ()),
    )
    return structs.replace(pack, contents=contents, faces=_faces_of(pack, cards))


def with_cards_of(pack: Pack, print_list: PrintList) -> Pack:
    """With the cards that are printed, and any whose id stands anywhere else in the pack."""
    printed = {piece.key for parts_line in print_list.parts_lines for piece in parts_line.pieces}
    elsewhere = json.encode(structs.replace(pack.contents, cards=(), sets=())).decode()
    named = set(re.findall(r'"([\w-]+)"', elsewhere)) | printed
    cards = tuple(
        card
        for card in pack.contents.cards
        if card.id in named or any(each.cardwright.face in named for each in card.printings)
    )
    return structs.replace(pack, contents=structs.replace(pack.contents, cards=cards), faces=_faces_of(pack, cards))


def _faces_of(pack: Pack, cards: Sequence[PackCard]) -> dict[str, Face]:
    return {each.cardwright.face: pack.faces[each.cardwright.face] for card in cards for each in card.printings}
