"""The scenario's actions that bring cards into play."""

from collections.abc import Iterator
from itertools import cycle

from cardwright_engines.scp import state_changes
from cardwright_engines.scp.cards import Card
from cardwright_engines.scp.lasting_effects import has_room
from cardwright_engines.scp.scenario import ScenarioAction
from cardwright_engines.scp.state import Game, Piece


def _shuffled(game: Game, op: ScenarioAction) -> list[Card]:
    cards = [card for card in game.secrets.unused if op.cards is None or card.id in op.cards]
    game.secrets.dice.shuffle(cards)
    return cards


def _squares(game: Game, room: list[int], spot: str | None) -> Iterator[int]:
    return cycle([cell for cell in room if spot in game.board.tags[cell]] or room)


def _free_square(game: Game, room: list[int], spot: str | None) -> int | None:
    spots_first = sorted(room, key=lambda cell: spot not in game.board.tags[cell])
    return next((cell for cell in spots_first if not game.occupant(cell)), None)


def place(game: Game, op: ScenarioAction) -> None:
    """Both `place` and `spread`."""
    cards = _shuffled(game, op)
    rooms = [(room, _squares(game, room, op.spot)) for room in game.board.rooms(op.places)]
    turns = cycle(rooms) if op.op == "spread" else (each for each in rooms for _ in range(op.each))
    for card, (room, stacks) in zip(cards, turns, strict=False):
        cell = next(stacks) if card.type == "equipment" else _free_square(game, room, op.spot)
        if cell is not None:
            piece = state_changes.bring_in(game, card, cell, op.face != "down")
            if piece.is_up or game.round:
                game.say("{} is put on {}.", piece, game.board.label(cell))


def deal(game: Game, op: ScenarioAction) -> None:
    cards = _shuffled(game, op)
    for character in game.characters:
        for _ in range(op.each):
            if cards and cards[-1].type == "equipment":
                _equip(game, character, cards.pop())
    different = [card for card in dict.fromkeys(cards) if card.type == "character"]
    dealt = [_seat(game, op, card) for card in different[: game.players * op.each]]
    wishes = [(character, effect) for character in dealt for effect in character.card.starts_with]
    # Named cards go first, so that nobody draws at random what another must have.
    for character, effect in sorted(wishes, key=lambda wish: wish[1].card is None):
        fitting = [
            card
            for card in game.secrets.unused
            if card.type == "equipment" and (card.id == effect.card if effect.card else card.kind == effect.kind)
        ]
        if fitting:
            _equip(game, character, game.secrets.dice.choice(fitting))


def _seat(game: Game, op: ScenarioAction, card: Card) -> Piece:
    board = game.board
    room = next(iter(board.rooms((op.starts.get(card.id) or op.start or "",))), [0])
    cell = _free_square(game, room, op.spot)
    if cell is None:
        steps = board.steps_to(tuple(room), 0)
        cell = _free_square(game, sorted(range(len(steps)), key=steps.__getitem__), None)
    assert cell is not None
    character = state_changes.bring_in(game, card, cell)
    game.seats.append(character)
    game.say("{} starts on {} ({}).", character, board.label(cell), board.region_names[board.region[cell]])
    return character


def _equip(game: Game, character: Piece, card: Card) -> None:
    equipment = state_changes.bring_in(game, card, character.cell)
    if has_room(game, character, equipment):
        state_changes.take(game, character, equipment)
        game.say("{} has {}.", character, equipment)
    else:
        game.say("{} has no room for {}, and leaves it on the floor.", character, equipment)
