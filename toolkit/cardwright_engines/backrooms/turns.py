"""Set-up, turns and rounds. Every game ends, since each turn draws a card and returns to a deck stop in the end."""

from collections.abc import Sequence
from typing import NoReturn

from cardwright_engines.backrooms import zones
from cardwright_engines.backrooms.after_actions import settle
from cardwright_engines.backrooms.card_definitions import Deck
from cardwright_engines.backrooms.lasting_effects import expire, refresh
from cardwright_engines.backrooms.moves import legal_moves, make
from cardwright_engines.backrooms.state import Card, Game, Seat
from cardwright_engines.backrooms.targeted_effects import declare_attack
from cardwright_engines.backrooms.targeting import attackable
from cardwright_engines.backrooms.triggers import happens


def set_up(game: Game, decks: Sequence[Deck]) -> None:
    """The first seat goes first."""
    for seat, deck in zip(game.seats, decks, strict=True):
        seat.goi = Card(deck.goi, seat, game.table)
        for definition in deck.levels:
            Card(definition, game.nobody, game.level_deck)
        for definition in deck.cards:
            Card(definition, seat, seat.deck)
        game.say("{} has the deck {}, and leads: {}", seat.name, deck.name, deck.goi.name, indent=0)
    game.rng.shuffle(game.level_deck)
    _tell_order(game, "The Level Deck", game.level_deck)
    options = game.rules.first_levels
    first = game.ask(game.seats[1], "first level", options) if len(decks) == 2 else game.rng.choice(options)
    game.level = Card(first, game.nobody, game.table)
    game.say("The game begins in {}.", game.level, indent=0)
    for seat in game.seats:
        game.rng.shuffle(seat.deck)
        _tell_order(game, f"{seat.name}'s deck", seat.deck)
        own = seat.goi.definition.starting_hand
        zones.draw(game, seat, game.rules.numbers.starting_hand if own is None else own)


def _tell_order(game: Game, name: str, cards: Sequence[Card]) -> None:
    """So that the game can be followed at a table."""
    if game.log is not None:
        game.say("{}, from the top: {}.", name, "; ".join(card.definition.name for card in reversed(cards)))


def play_out(game: Game) -> NoReturn:
    """Raises GameOver."""
    while True:
        game.round += 1
        for seat in game.seats:
            if not seat.is_out:
                take_turn(game, seat)
        neutral_turn(game)


def take_turn(game: Game, seat: Seat) -> None:
    begin_turn(game, seat)
    while not seat.is_out and game.steps < game.rules.numbers.turn_limit:
        if (move := game.ask(seat, "move", [None, *legal_moves(game, seat)])) is None:
            break
        make(game, seat, move)
    end_turn(game, seat)


def begin_turn(game: Game, seat: Seat) -> None:
    game.current = seat
    game.say("Round {}, {} ({}), in {}.", game.round, seat.name, seat.goi.definition.name, game.level, indent=0)
    _straighten(game, seat)
    numbers, is_catching_up = game.rules.numbers, seat.index > 0 and seat.turns == 1
    if not (len(game.seats) == 2 and seat.index == 0 and seat.turns == 1):
        zones.draw(game, seat, 1 + is_catching_up * numbers.catch_up_cards)
    may_stash = len(seat.stash) < numbers.stash_limit and not game.is_forbidden(seat, "stash")
    if may_stash and (card := game.ask(seat, "stash", [None, *seat.hand])):
        card.move_to(seat.stash)
        game.say("{} puts {} on their Stash.", seat.name, card.definition.name)
        happens(game, "stash", by=seat)
        zones.draw(game, seat)
    if not seat.is_out:
        seat.food += len(seat.stash) + is_catching_up * seat.index * numbers.catch_up_food
        game.say("{} has {} Food.", seat.name, seat.food)
    refresh(game)
    settle(game)
    # The first is for conditions at the start of a turn, which come before Start of Turn abilities.
    for event in ("start_of_turn", "start"):
        happens(game, event, by=seat)
        if game.set_off:
            settle(game)


def _straighten(game: Game, seat: Seat) -> None:
    seat.turns += 1
    game.steps = 0
    game.used.clear()
    expire(game, "your_next_turn", seat)
    for card in game.entities(seat):
        card.has_action, card.is_stunned = not card.is_stunned, False
    refresh(game)
    settle(game)


def end_turn(game: Game, seat: Seat) -> None:
    happens(game, "end", by=seat)
    if game.set_off:
        settle(game)
    expire(game, "end_of_turn")
    game.turn_prices.clear()
    for card in game.entities(seat):
        card.has_action = False
        if card.disabled_until <= seat.turns:
            card.disabled_until = 0
    refresh(game)
    settle(game)
    for each in game.seats:
        each.food = 0
    if game.log is not None and (cards := [card for card in game.field if card.owner is seat and not card.holder]):
        game.say("In play: {}.", ", ".join(map(_described, cards)))


def _described(card: Card) -> str:
    left = card.hp - card.damage
    state = {"entity": f"{card.atk} ATK, {left} HP", "outpost": f"{left} HP"}.get(card.definition.type, "unattached")
    return f"{card.definition.name} ({state}{zones.holdings(card)})"


def neutral_turn(game: Game) -> None:
    nobody = game.nobody
    if not game.entities(nobody):
        return
    game.say("Round {}, the Neutral Entities.", game.round, indent=0)
    _straighten(game, nobody)
    happens(game, "start", by=nobody)
    settle(game)
    for card in game.entities(nobody):
        prey = [each for each in game.field if each.definition.type == "entity" and each.owner is not nobody]
        prey = attackable(card, prey)
        if prey and card.zone is game.field and card.has_action and not card.is_pacifist:
            declare_attack(game, card, game.rng.choice(prey))
            settle(game)
    end_turn(game, nobody)
