"""A playtest engine for Lantern Night, the game that `cardwright init` makes. It plays visitors, and no card text."""

from random import Random

from cardwright.engines import CardUse, GameResult, GameSetup, UsageError

ROUND_LIMIT = 100


class LanternEngine:
    def __init__(self, pack):
        self.cards = {card["id"]: card for card in pack["cards"]}
        self.decks = {deck["id"]: deck["cards"] for deck in pack["decks"]}
        self.rules = pack["data"]

    def setups(self, options):
        if options.scenario or options.players not in (None, 2) or not set(options.decks) <= set(self.decks):
            raise UsageError(f"Lantern Night is for 2 players, who share one of the decks: {', '.join(self.decks)}")
        return [GameSetup(sides=(deck, deck), players=2) for deck in options.decks or self.decks]

    def unplayable(self):
        return {id: [card["text"]["plain"]] for id, card in self.cards.items() if card.get("text")}

    def play(self, setup, seed, *, with_log=False):
        dice, deck = Random(seed), self.decks[setup.sides[0]]
        pile = [id for id, copies in deck.items() for _ in range(copies)]
        dice.shuffle(pile)
        hands, gardens, sparks, log, winners = [[], []], [[], []], [0, 0], [], ()
        for turn in range(2 * ROUND_LIMIT):
            seat = turn % 2
            if sum(self.cards[id]["charm"] for id in gardens[seat]) >= self.rules["goal"]:
                winners = (seat,)
                break
            drawn = 1 + self.rules["hand"] if turn < 2 else 1
            hands[seat], pile = hands[seat] + pile[:drawn], pile[drawn:]
            sparks[seat] += self.rules["sparks"]
            visitors = [self.cards[id] for id in hands[seat] if self.cards[id]["type"] == "visitor"]
            if setup.policies and setup.policies[seat] == "random":
                visitors = dice.sample(visitors, dice.randint(0, len(visitors)))
            else:
                visitors.sort(key=lambda card: -card["charm"])
            for card in visitors:
                if card["cost"] <= sparks[seat]:
                    sparks[seat] -= card["cost"]
                    hands[seat].remove(card["id"])
                    gardens[seat].append(card["id"])
                    log.append(f"Round {turn // 2 + 1}: player {seat + 1} plays {card['name']}.")
        return GameResult(
            winners=winners,
            rounds=turn // 2 + 1,
            ending="enough charm" if winners else "out of time",
            cards=tuple(
                CardUse(id, seat, seen=id in hands[seat] + gardens[seat], played=id in gardens[seat])
                for seat in (0, 1)
                for id in deck
            ),
            unplayable=tuple(id for id in self.unplayable() if id in deck),
            log=tuple(log) if with_log else (),
        )
