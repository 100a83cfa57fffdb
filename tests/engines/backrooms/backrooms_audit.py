"""Plays whole games, and checks the state before every choice that any player makes."""

from collections import Counter
from random import Random

import pytest

from cardwright_engines.backrooms import turns
from cardwright_engines.backrooms.bots.random_player import RandomPlayer
from cardwright_engines.backrooms.state import Game, GameOver


def audited_game(engine, sides, seed, *, bots):
    """Returns the finished game. `bots` are the indices of the seats that bots take."""
    decks, chance = [engine.decks.legal(side) for side in sides], RandomPlayer(Random(seed))
    brought = Counter(definition for deck in decks for definition in (deck.goi, *deck.levels, *deck.cards))

    class Audited:
        def choose(self, game, seat, question, options, about):
            if question in ("move", "stash"):
                _nothing_appears_or_vanishes(game, brought)
                _is_at_rest(game)
            choice = (engine.bot if seat.index in bots else chance).choose(game, seat, question, options, about)
            if question == "move" and choice:
                _is_legal(game, seat, choice)
            return choice

    game = Game(engine.rules, [Audited()] * len(sides), chance, Random(seed), with_log=True)
    with pytest.raises(GameOver) as over:
        turns.set_up(game, decks)
        turns.play_out(game)
    _nothing_appears_or_vanishes(game, brought)
    assert not over.value.winner.is_out
    has_returns = any("goes back into its deck" in line for line in game.log)
    assert game.round <= max(len(deck.cards) for deck in decks) + 2 + 100 * has_returns
    return game


def _nothing_appears_or_vanishes(game, brought):
    zones = [game.field, game.face_down, game.gone, game.table, game.level_deck, game.discards]
    for seat in game.seats:
        own = [seat.deck, seat.hand, seat.trash, seat.stash]
        assert all(card.owner is seat and not card.is_created for zone in own for card in zone)
        zones += own
    cards = [card for zone in zones for card in zone if card.zone is zone]
    assert len(set(cards)) == len(cards) == sum(map(len, zones))
    assert {card for card in cards if card.is_created} == set(game.created)
    present = Counter(card.definition for card in cards if not card.is_created)
    (spare,) = (present - brought).elements()
    assert spare in game.rules.first_levels
    assert not brought - present


def _is_at_rest(game):
    assert not (game.queue or game.set_off or game.fights)
    assert len(game.table) == len(game.seats) + 1
    assert all(seat.food >= 0 and len(seat.stash) <= game.rules.numbers.stash_limit for seat in game.seats)
    for card in game.field:
        assert not card.owner.is_out
        assert card.definition.type == "object" or card.damage < card.hp
        assert card.atk >= 0
        assert len(card.held) <= card.cc
    for card in game.field + game.face_down:
        assert card.holder is None or card in card.holder.held
        assert all(held.holder is card and held.zone is card.zone and held.owner is card.owner for held in card.held)


def _is_legal(game, seat, move):
    """By the rules as they are written, and not by the engine's own list of moves."""
    card, other = move.card, move.other
    assert seat is game.current
    assert card.owner is seat or card is game.level
    assert 0 <= move.food <= seat.food
    if move.kind == "play":
        assert card in seat.hand and card.definition.cost != "?"
    elif move.kind == "attack":
        assert card in game.field and card.definition.type == "entity" and card.has_action and not card.is_pacifist
        assert other in game.field and other.owner is not seat and other.definition.type in ("entity", "outpost")
    elif move.kind == "pick up":
        assert card.definition.type == "object" and card.holder is None
        assert other.owner is seat and len(other.held) < other.cc
    else:
        assert card in game.field + game.table and not card.disabled_until
        assert card.definition.type != "object" or card.holder
