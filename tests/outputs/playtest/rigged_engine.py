"""An engine whose truth is known, to test the runner and its statistics against."""

import random
from itertools import permutations

from msgspec import json

from cardwright.core.errors import UsageError
from cardwright.engines import CardUse, GameResult, GameSetup

FILLER = [f"filler-{number}" for number in range(20)]


def toy_pack(ace=0.0, first=0.0, long=0.0, decks=("red", "blue"), **extra):
    """`ace` is what seeing that card adds to a side's chance, `first` what seat 1 adds, `long` a long game to red's."""
    cards = [{"id": card, "name": card.title()} for card in ("ace", "dud", "buried", "odd", *FILLER)]
    contents = {
        "meta": {"game": "toy", "name": "Toy", "version": "1"},
        "cards": cards,
        "decks": [{"id": deck, "name": deck.title()} for deck in decks],
        "data": {"ace": ace, "first": first, "long": long},
    }
    return json.encode(contents | extra)


class RiggedEngine:
    def __init__(self, contents):
        self.decks, self.data = [deck["id"] for deck in contents["decks"]], contents["data"]

    def setups(self, request):
        if unknown := set(request.decks) - set(self.decks):
            raise UsageError(f"there is no deck {unknown.pop()}")
        if not self.decks:
            return [GameSetup(("players",), players, "escape") for players in (3, 4)]
        return [GameSetup(pair, 2) for pair in permutations(request.decks or self.decks, 2)]

    def unplayable(self):
        return {"odd": ["Do a <little> dance."]}

    def play(self, table, seed, *, with_log=False):
        dice, data = random.Random(seed), self.data
        rounds, deck = dice.randint(4, 18), ["ace", "dud", "odd", *FILLER]
        hands = [dice.sample(deck, rounds) for _ in table.sides]
        chance = 0.5 + data["first"]
        for seat, (side, hand) in enumerate(zip(table.sides, hands, strict=True)):
            edge = data["ace"] * ("ace" in hand) + data["long"] * (side == "red") * (rounds - 11) / 7
            edge -= 0.4 * (table.policies[seat : seat + 1] == ("random",))
            chance += -edge if seat else edge
        winners = (0,) if dice.random() < chance else tuple(range(1, len(hands)))
        uses = tuple(
            CardUse(card, seat, card in hand, card in hand and card != "dud")
            for seat, hand in enumerate(hands)
            for card in (*deck, "buried")
        )
        odd = ("odd",) if any("odd" in hand for hand in hands) else ()
        log = (f"Seed {seed} took {rounds} rounds.",) if with_log else ()
        return GameResult(winners, rounds, "a knockout" if winners else "the clock ran out", uses, odd, log)
