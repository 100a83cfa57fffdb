"""Turns a pack's cards, markers and tiles into lines of the parts list."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from itertools import groupby
from typing import get_args

from cardwright.core.translated_messages import say, say_count, to_say
from cardwright.outputs.printing.print_list import Kind, PartsLine, PrintPiece
from cardwright.pack.cards import PackCard, PackPrinting
from cardwright.pack.contents import Pack
from cardwright.pack.decks import PackDeck
from cardwright.pack.pieces import PackToken
from cardwright.pack.print_notes import notes_of


def _title(token: PackToken) -> str:
    if token.kind in token.name.casefold():
        return token.name
    if token.kind == "summary":
        return say("Summary: {name}", name=token.name)
    if token.kind == "track":
        return say_count("{name} track", "{name} tracks", token.copies, name=token.name)
    return say_count("{name} token", "{name} tokens", token.copies, name=token.name)


class Printables:
    def __init__(self, pack: Pack) -> None:
        self.pack, self.notes = pack, notes_of(pack)
        self._types = {each.id: each for each in pack.contents.types}
        self._printings = pack.all_printings()
        self.cards: dict[str, PackCard] = {card.id: card for card, _ in self._printings}
        self._places = {card_id: place for place, card_id in enumerate(self.cards)}
        self._face_down = set(self.notes.face_down)

    def piece(self, card: PackCard, printing: PackPrinting | None = None) -> PrintPiece:
        """The card's first printing, unless another is given."""
        name, own_back = (printing or card).cardwright.face, (printing or card).cardwright.back
        back = self.pack.backs.get(own_back or self._types[card.type].back or "")
        return PrintPiece(name, self.pack.faces[name], back, bool(own_back) or card.type in self._face_down)

    def in_order(self, card_ids: Iterable[str]) -> list[str]:
        return sorted((each for each in card_ids if each in self.cards), key=self._places.__getitem__)

    def counted(self, title: str, counts: Mapping[str, int]) -> PartsLine:
        pieces = (self.piece(self.cards[each]) for each in self.in_order(counts) for _ in range(counts[each]))
        return PartsLine("card", title, list(pieces))

    def deck(self, deck: PackDeck) -> PartsLine:
        return self.counted(say("Deck: {name}", name=deck.name), self.pack.deck_counts(deck))

    def by_type(self, counts: Mapping[str, int]) -> list[PartsLine]:
        return [
            self.counted(say("{type} cards", type=card_type.name), held)
            for card_type in self._types.values()
            if (held := {each: counts[each] for each in self.in_order(counts) if self.cards[each].type == card_type.id})
        ]

    def sets(self, beside: Iterable[PartsLine] = ()) -> list[PartsLine]:
        """Each printing `copies` times, less the copies that are already in the lines `beside`."""
        printed = Counter(piece.key for lot in beside for piece in lot.pieces)
        names = {
            each.id: f"{each.name}: " if len(self.pack.contents.sets) > 1 else "" for each in self.pack.contents.sets
        }
        lots = []
        for (set_id, type_id), pairs in groupby(self._printings, lambda pair: (pair[1].set, pair[0].type)):
            pieces: list[PrintPiece] = []
            for card, printing in pairs:
                piece = self.piece(card, printing)
                pieces += [piece] * (printing.copies - printed[piece.key])
            title = to_say("Other {type} cards") if printed else to_say("{type} cards")
            lots.append(PartsLine("card", names[set_id] + say(title, type=self._types[type_id].name), pieces))
        return lots

    def markers(self, counts: Mapping[str, int] | None = None) -> list[PartsLine]:
        """One for each of the cards in `counts`; without it, as many as the pack says."""
        markers, sides = {marker.card: marker for marker in self.pack.contents.markers}, self.pack.pieces
        pieces: dict[str, list[PrintPiece]] = {type_id: [] for type_id in self._types}
        for marker in (markers[card_id] for card_id in self.in_order(markers)):
            piece = PrintPiece(marker.front.face, sides[marker.front.face], sides[marker.back.face], True)
            copies = marker.copies if counts is None else counts.get(marker.card, 0)
            pieces[self.cards[marker.card].type] += [piece] * copies
        titles = {each.id: say("{type} markers", type=each.name) for each in self._types.values()}
        return [PartsLine("marker", titles[type_id], each) for type_id, each in pieces.items()]

    def tokens(self) -> list[PartsLine]:
        """Round ones are cut as markers are, those of a card's size as cards, and the rest as tiles."""
        sides, lines = self.pack.pieces, []
        card_sizes = {(each.size.width, each.size.height) for each in self._types.values()}
        for token in self.pack.contents.tokens:
            back = sides[token.back.face] if token.back else None
            piece = PrintPiece(token.front.face, sides[token.front.face], back, is_face_down=True)
            is_card = token.kind == "summary" and (token.size.width, token.size.height) in card_sizes
            kind: Kind = "marker" if token.shape == "circle" else "card" if is_card else "tile"
            lines.append(PartsLine(kind, _title(token), [piece] * token.copies))
        return lines

    def other_pieces(self, counts: Mapping[str, int] | None, board_ids: Collection[str | None]) -> list[PartsLine]:
        """All that a game needs besides its cards and dice."""
        lots = [*self.markers(counts), *self.tokens(), *self.tiles(board_ids)]
        return sorted(lots, key=lambda lot: get_args(Kind).index(lot.kind))

    def tiles(self, board_ids: Collection[str | None]) -> list[PartsLine]:
        lots = []
        for board in (board for board in self.pack.contents.boards if board.id in board_ids):
            pieces = [
                PrintPiece(tile.front.face, self.pack.pieces[tile.front.face], square=board.square)
                for tile in self.pack.contents.tiles
                if tile.board == board.id
                for _ in range(tile.copies)
            ]
            lots.append(PartsLine("tile", say("Board: {name}", name=board.name), pieces))
        return lots
