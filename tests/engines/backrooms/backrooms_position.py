"""A game that a test sets up card by card, with players who answer as they are told."""

from collections import defaultdict
from random import Random

from msgspec import structs

from cardwright_engines.backrooms import turns, zones
from cardwright_engines.backrooms.after_actions import settle
from cardwright_engines.backrooms.engine import BackroomsEngine
from cardwright_engines.backrooms.lasting_effects import refresh
from cardwright_engines.backrooms.levels import next_level
from cardwright_engines.backrooms.moves import legal_moves, make
from cardwright_engines.backrooms.state import Card, Game
from engines.backrooms.backrooms_cards import pack


class Position:
    """It is my turn, in Level 0, with 10 Food and an empty hand. An unscripted question gets its first option."""

    def __init__(self, *cards, players=2, leaders=(), begun=True, seed=0):
        self.engine = BackroomsEngine(pack(*cards))
        assert self.engine.unplayable() == {}
        self.definitions, self.answers, self.asked = self.engine.rules.definitions, defaultdict(list), []
        self.game = game = Game(self.engine.rules, [self] * players, self, Random(seed), with_log=True)
        self.me, self.foe = game.seats[:2]
        deck = self.engine.decks.legal("moths")
        leaders = [*leaders, *["club"] * players][:players]
        self.decks = [structs.replace(deck, goi=self.definitions[leader]) for leader in leaders]
        if begun:
            turns.set_up(game, self.decks)
            game.level.definition = self.definitions["level-0"]
            for seat in game.seats:
                seat.turns = 1
                for card in seat.hand[:]:
                    card.move_to(seat.deck)
            self.me.food = 10
            self.asked.clear()
            refresh(game)

    def choose(self, game, seat, question, options, about):
        self.asked.append((seat, question, options))
        answer = self.answers[question].pop(0) if self.answers[question] else options[0]
        return answer(options) if callable(answer) else answer

    def will(self, question, *answers):
        self.answers[question] += answers

    def offered(self, question):
        return [list(options) for _, asked, options in self.asked if asked == question]

    def add(self, id, seat=None, zone="hand"):
        seat = seat or self.me
        return Card(self.definitions[id], seat, getattr(seat, zone))

    def put(self, id, seat=None):
        """In play since an earlier turn."""
        card = Card(self.definitions[id], seat or self.me, self.game.table)
        zones.enter(self.game, card, is_played=True)
        self.game.set_off.clear()
        card.has_action = card.definition.type == "entity" and card.owner is self.game.current
        return card

    def moves(self, kind=None, card=None):
        moves = legal_moves(self.game, self.game.current)
        return [move for move in moves if kind in (None, move.kind) and card in (None, move.card)]

    def _make(self, kind, card, other=None, x=None):
        (move,) = [move for move in self.moves(kind, card) if move.other is other and x in (None, move.x)]
        make(self.game, self.game.current, move)
        return card

    def play(self, id, target=None, x=None):
        self.will("target", *filter(None, [target]))
        card = self._make("play", self.add(id, self.game.current) if isinstance(id, str) else id, x=x)
        self.answers["target"].clear()
        return card

    def use(self, card, x=None):
        self._make("use", card, x=x)

    def attack(self, attacker, defender):
        self._make("attack", attacker, defender)

    def pick_up(self, card, holder):
        self._make("pick up", card, holder)

    def rolls(self, face):
        self.game.rules = structs.replace(self.game.rules, die=(face,))

    def next_is(self, id):
        Card(self.definitions[id], self.game.nobody, self.game.level_deck)

    def go_to(self, id):
        self.next_is(id)
        next_level(self.game)
        settle(self.game)

    def pass_turn(self, times=1):
        """To the point where the next player may move."""
        game = self.game
        for _ in range(times):
            turns.end_turn(game, game.current)
            following = game.opponents(game.current)[0]
            if following.index < game.current.index:
                turns.neutral_turn(game)
            turns.begin_turn(game, following)

    def bot_move(self):
        return self.engine.bot.choose(self.game, self.game.current, "move", [None, *self.moves()], None)

    def in_play(self, seat=None):
        return [card.definition.id for card in self.game.field if card.owner is (seat or self.me)]
