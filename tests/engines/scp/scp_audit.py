"""Plays a whole game while checking, at every choice, what must always be true."""

from collections import Counter
from itertools import pairwise
from random import Random

from cardwright_engines.scp import rounds
from cardwright_engines.scp.bots.goals import Goals
from cardwright_engines.scp.bots.random_player import RandomPlayer
from cardwright_engines.scp.bots.team import BotTeam
from cardwright_engines.scp.choices import Step
from cardwright_engines.scp.state import NOWHERE, Game


def check_table(game):
    secrets, standing = game.secrets, [*game.characters, *game.foes]
    in_play = [*standing, *game.loose, *(each for one in game.characters for each in one.gear)]
    cards = Counter(card.id for card in (*map(secrets.card_of, in_play), *secrets.unused, *secrets.destroyed))
    assert cards == {id: card.copies for id, card in game.scenario.cards.items()}
    assert len({each.cell for each in standing}) == len(standing)
    assert all(each.cell != NOWHERE for each in (*standing, *game.loose))
    assert not game.locked & ~game.shut
    for piece in in_play:
        assert min(piece.moves, piece.ammo) >= 0
        assert not piece.card.health or 0 < piece.health <= piece.card.health
    for character in game.characters:
        assert len(character.gear) <= game.numbers.carry_limit
        assert sum(each.card.kind == "armor" for each in character.gear) <= 1
        assert all(each.carrier is character for each in character.gear)


def _snapshot(game):
    pieces = (*game.characters, *game.foes, *game.loose)
    return game.shut, game.locked, [(e.cell, e.facing, e.health, e.moves, e.card, len(e.gear)) for e in pieces]


class Audited:
    """Takes the secrets off the table while the player thinks, and sees that thinking changes nothing."""

    def __init__(self, player):
        self._player = player

    def _ask(self, game, question):
        check_table(game)
        secrets, game.secrets, before = game.secrets, None, _snapshot(game)
        answer = question()
        game.secrets = secrets
        assert _snapshot(game) == before
        return answer

    def turn(self, game, me):
        choices, steps_left = iter(self._player.turn(game, me)), me.moves
        while choice := self._ask(game, lambda: next(choices, None)):
            if isinstance(choice, Step) and "set_cost" not in me.lasting:
                steps_left -= len(choice.path)
                assert steps_left >= 0 or any("set_cost" in foe.lasting for foe in game.foes)
                points = [game.board.points[cell] for cell in (me.cell, *choice.path)]
                for one, other in pairwise(points):
                    assert abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1
                    assert (one, other) not in game.board.solid
                    assert not game.board.screens.get((one, other), 0) & game.shut
            yield choice

    def declare(self, game, me, attacks):
        return self._ask(game, lambda: self._player.declare(game, me, attacks))


def audited_game(scenario, players, seed, policy):
    game = Game(scenario, scenario.boards[seed % len(scenario.boards)], players, Random(seed), with_log=True)
    player = BotTeam(Goals(scenario, game.board)) if policy == "bot" else RandomPlayer(Random(seed))
    over = rounds.play(game, Audited(player))
    check_table(game)
    assert game.round <= game.numbers.round_limit
    assert over.ending
    return game
