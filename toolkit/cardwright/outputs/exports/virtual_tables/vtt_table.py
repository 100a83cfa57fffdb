"""Lays out one VirtualTabletop.io table: the board on the left, the supply on the right, the hand at the bottom."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from cardwright.core.translated_messages import say
from cardwright.outputs.exports.cards import Values
from cardwright.outputs.exports.virtual_tables.contents import Stack, Stacks
from cardwright.outputs.exports.virtual_tables.setups import MarkerPool, Square, TableSetup
from cardwright.outputs.exports.virtual_tables.vtt_widgets import (
    BUTTON,
    CAPTION,
    PADDING,
    PictureOf,
    Widgets,
    shuffling,
)
from cardwright.pack.contents import Pack
from cardwright.pack.pieces import PackDie

_WIDTH, _HEIGHT, _GAP = 1600, 1000, 8
_SUPPLY_WIDTH, _BOARD_WIDTH, _LONGEST_CARD, _SEAT, _LEAST_EDGE = 320, 820, 126, 30, 8
_SMALL, _TOKEN, _TOKENS, _MOST_SEATS, _SEATED_DECKS = 80, 16, 100, 12, 4

Item = tuple[float, float, Callable[[float, float], None]]
"""A width, a height, and how to put the thing at a place."""


class VttTable:
    def __init__(self, pack: Pack, stacks: Stacks, setup: TableSetup, picture: PictureOf) -> None:
        self._pack, self._setup, self._widgets = pack, setup, Widgets(picture)
        columns, rows = setup.squares
        self._square = min(72, _BOARD_WIDTH / (columns or 1), (_HEIGHT - 2 * _GAP) / (rows or 1))
        self._left = _GAP + (columns * self._square + _GAP if setup.layout else 0)
        self._scale = _LONGEST_CARD / max(max(card.front.width, card.front.height) for card in stacks.cards)
        seated = 0 if setup.layout else _SEATED_DECKS
        self._decks, self._supply = stacks.decks[:seated], list(stacks.supply)
        for name, slots in stacks.decks[seated:]:
            self._supply += (Stack(f"{name}: {each.name}", each.cards, each.is_face_up) for each in slots)
        self._setting_up: list[Values] = []
        self._on_square = Counter[Square]()

    def widgets(self) -> dict[str, Values]:
        felt = {"width": _WIDTH, "height": _HEIGHT, "layer": -10, "movable": False, "css": "background: #28332e"}
        self._widgets.add("table", **felt)
        self._board()
        self._sidebar()
        self._players()
        return self._widgets.all

    def _board(self) -> None:
        for laid in self._setup.tiles:
            width, height = (side * self._square for side in laid.size)
            x, y = _GAP + laid.middle[0] * self._square - width / 2, _GAP + laid.middle[1] * self._square - height / 2
            look = {"image": self._widgets.picture(f"//{laid.key}", laid.face), "layer": -5, "movable": False}
            self._widgets.add("tile", x=x, y=y, width=width, height=height, rotation=laid.turn, **look)

    def _sidebar(self) -> None:
        """Cards shrink until the supply fits. Hovering over one enlarges it."""
        for _ in range(20):
            x, y, row, places = 0.0, 0.0, 0.0, []
            for width, height, put in self._items():
                if x and x + width > _SUPPLY_WIDTH - _GAP:
                    x, y, row = 0, y + row + _GAP, 0
                places.append(partial(put, _WIDTH - _SUPPLY_WIDTH + x, _GAP + y))
                x, row = x + width + _GAP, max(row, height)
            if y + row <= _HEIGHT - 3 * _GAP - BUTTON:
                break
            self._scale *= 0.92
        for place in places:
            place()
        if self._setting_up:
            corner = (_WIDTH - _SUPPLY_WIDTH, _HEIGHT - _GAP - BUTTON)
            self._widgets.button(say("Put the markers out afresh"), *corner, _SUPPLY_WIDTH - _GAP, self._setting_up)

    def _items(self) -> Iterator[Item]:
        around = CAPTION + 2 * PADDING + 2 + BUTTON
        for stack in self._supply:
            width, height = self._size(stack)
            # With a board, players look through these all the time, so each card shows an edge to point at.
            step = (_SUPPLY_WIDTH - 3 * _GAP - width) / max(1, len(stack.cards) - 1)
            is_fanned = self._setup.layout and stack.is_face_up and len(set(stack.cards)) > 1 and step >= _LEAST_EDGE
            fan = round(min(step, width), 2) if is_fanned else 0
            width += fan * (len(stack.cards) - 1)
            yield width + 2 * PADDING, height + around, partial(self._stack, stack, fan=fan)
        if self._supply and not self._setup.layout:
            width, height = size = self._size(self._supply[0])
            yield width + 2 * PADDING, height + around, partial(self._discard, size)
            if self._decks:
                yield width + 2 * PADDING, height + around, partial(self._shared, size)
        for pool in self._setup.pools:
            side = self._marker_side(pool)
            yield max(_SMALL, side + 2 * PADDING), side + around, partial(self._pool, pool)
        dice: list[PackDie | int] = [*self._pack.contents.dice, *self._setup.dice]
        for die in dice:
            yield _SMALL, _SMALL, partial(self._die, die)
        for counter in self._setup.scenario.counters:
            yield _SMALL, _SMALL, partial(self._widgets.counter, counter.name, counter.start, width=_SMALL)
        yield _SMALL, _SMALL, self._tokens

    def _size(self, stack: Stack) -> tuple[float, float]:
        return stack.cards[0].front.width * self._scale, stack.cards[0].front.height * self._scale

    def _stack(self, stack: Stack, x: float, y: float, *, is_drawn_from: bool = False, fan: float = 0) -> None:
        size, cards = self._size(stack), list(stack.cards)
        if not stack.is_face_up:
            order = sorted(range(len(cards)), key=lambda index: hashlib.sha256(str(index).encode()).digest())
            cards = [cards[index] for index in order]
        holder = self._widgets.holder(stack.name, x, y, (size[0] + fan * (len(cards) - 1), size[1]), stackOffsetX=fan)
        self._widgets.pile(holder, self._widgets.deck(holder, stack.cards, size), cards, stack.is_face_up, fan)
        if len(set(cards)) > 1:
            width, below = size[0] + 2 * PADDING, y + CAPTION + size[1] + 2 * PADDING + 2
            share = width * (0.55 if is_drawn_from else 1)
            self._widgets.button(say("Shuffle"), x, below, share, shuffling(holder))
            if is_drawn_from:
                drawing = [{"func": "MOVE", "from": holder, "to": "hand", "count": 1}]
                self._widgets.button(say("Draw"), x + share + 2, below, width - share - 2, drawing)

    def _discard(self, size: tuple[float, float], x: float, y: float) -> None:
        self._widgets.holder(say("Discard"), x, y, size, onEnter={"activeFace": 1})

    def _shared(self, size: tuple[float, float], x: float, y: float) -> None:
        """For a deck that the players put together from their own cards."""
        holder = self._widgets.holder(say("Shared"), x, y, size)
        below = y + CAPTION + size[1] + 2 * PADDING + 2
        self._widgets.button(say("Shuffle"), x, below, size[0] + 2 * PADDING, shuffling(holder))

    def _marker_side(self, pool: MarkerPool) -> float:
        per_point = self._square / self._setup.board.square if self._setup.board else self._scale
        return float(pool.markers[0].front.width * per_point)

    def _pool(self, pool: MarkerPool, x: float, y: float) -> None:
        side, widgets = self._marker_side(pool), self._widgets
        widgets.label(pool.name, x, y, max(_SMALL, side + 2 * PADDING))
        holder = widgets.holder("", x + max(0, (_SMALL - side) / 2 - PADDING), y, (side, side))
        # A click either flips a marker or turns it, and one that starts face down has to flip.
        turns = pool.has_facing and all(spot.is_face_up for spot in pool.spots)
        turning = {"clickRoutine": [{"func": "ROTATE", "collection": "thisButton", "angle": 90}]} if turns else {}
        deck = widgets.deck(holder, pool.markers, (side, side), layer=1, **turning)
        if pool.spots:
            self._setting_up += [{"func": "RECALL", "holder": holder}, *shuffling(holder)]
        for marker, spot in zip(pool.markers, pool.spots, strict=False):
            inset = _GAP + (self._square - side) / 2 + 2 * self._on_square[spot.square]
            place = {axis: round(inset + at * self._square, 2) for axis, at in zip("xy", spot.square, strict=True)}
            self._on_square[spot.square] += 1
            widgets.card(deck, marker, spot.is_face_up, z=self._on_square[spot.square], **place)
            self._setting_up.append({"func": "MOVEXY", "from": holder, "face": int(spot.is_face_up), **place})
        widgets.pile(holder, deck, pool.markers[len(pool.spots) :], not pool.spots)

    def _die(self, die: PackDie | int, x: float, y: float) -> None:
        faces: list[object] = list(range(1, die + 1)) if isinstance(die, int) else []
        for face in () if isinstance(die, int) else die.faces:
            faces.append({"image": self._widgets.picture(face.face, self._pack.pieces[face.face]), "value": face.name})
        self._widgets.label(f"d{die}" if isinstance(die, int) else die.name, x, y, _SMALL)
        self._widgets.add("dice", x=x + 10, y=y + CAPTION, width=60, height=60, faces=faces, imageScale=1)

    def _tokens(self, x: float, y: float) -> None:
        self._widgets.label(say("Tokens"), x, y, _SMALL)
        look = {"borderRadius": "50%", "layer": 2, "css": "background: #c87533; box-shadow: inset 0 0 0 2px #6b3a14"}
        for index in range(_TOKENS):
            left, top = x + 12 + index % 3 * 20, y + CAPTION + index // 3 % 3 * 20
            self._widgets.add("token", x=left, y=top, z=index, width=_TOKEN, height=_TOKEN, **look)

    def _players(self) -> None:
        """Seats along the top and one hand for each player at the bottom, with the decks facing across the table."""
        left, width = self._left, _WIDTH - _SUPPLY_WIDTH - 2 * _GAP - self._left
        seats = min(_MOST_SEATS, self._setup.players[1])
        columns = min(seats, max(1, int(width // 130)))
        for index in range(seats):
            x, y = left + index % columns * (width + _GAP) / columns, _GAP + index // columns * (_SEAT + 4)
            size = {"width": (width + _GAP) / columns - _GAP, "height": _SEAT}
            self._widgets.add("seat", index=index + 1, hand="hand", x=x, y=y, css="font-size: 15px", **size)
        top, card_height = 2 * _GAP + -(-seats // columns) * (_SEAT + 4), _LONGEST_CARD + 2 * PADDING
        bottom = _HEIGHT - _GAP - card_height - CAPTION
        self._widgets.label(say("Your hand, which only you can see"), left, bottom, width)
        hand = {"childrenPerOwner": True, "stackOffsetX": 60, "onEnter": {"activeFace": 1}, "css": "background: #fff2"}
        self._widgets.add("holder", "hand", x=left, y=bottom + CAPTION, width=width, height=card_height, **hand)
        for index, (name, slots) in enumerate(self._decks):
            x, y = left + index // 2 * width / 2, top if index % 2 else bottom - card_height - 3 * CAPTION - BUTTON
            self._deck(name, slots, x, y, width / 2)

    def _deck(self, name: str, slots: list[Stack], left: float, y: float, room: float) -> None:
        if not slots:
            return
        sizes = [self._size(stack) for stack in slots]
        step = min(max(width for width, _ in sizes) + 2 * PADDING + _GAP, room / (len(slots) + 1))
        self._widgets.label(name, left, y, step * (len(slots) + 1) - _GAP)
        self._discard(sizes[0], left, y + CAPTION)
        for index, stack in enumerate(slots):
            self._stack(stack, left + (index + 1) * step, y + CAPTION, is_drawn_from=index == 0)
