"""What the things on the table are worth to one player, at one moment. It reads only what that player can see."""

from cardwright.playtest.backrooms.bots.goals import VICTORY
from cardwright.playtest.backrooms.bots.worth import CARD, SHIELD, Appraiser
from cardwright.playtest.backrooms.designs import Design
from cardwright.playtest.backrooms.selecting import counted, with_room
from cardwright.playtest.backrooms.state import Card, Game, Seat

_NEUTRAL_THREAT = 0.3
_SAFE_DECK = 7


class Outlook:
    """Every figure is a gain for `me`, so harm to an opponent is above 0."""

    def __init__(self, game: Game, me: Seat, appraiser: Appraiser) -> None:
        self.game, self.me, self.opponents = game, me, game.opponents(me)
        self.tastes = {seat: appraiser.taste(seat.goi.design) for seat in game.seats}
        self.taste = self.tastes[me]
        # Among several opponents, harm to one helps the others as much as me.
        self._rivalry = 0.9 / max(1, len(self.opponents)) ** 0.5
        self._stakes: dict[Card, float] = {}
        self._counts: dict[tuple[Seat, int], int] = {}

    def care(self, seat: Seat) -> float:
        return 1.0 if seat is self.me else -self._rivalry if seat.index >= 0 else -_NEUTRAL_THREAT

    def progress(self, seat: Seat | None, of: str, change: int, design: Design | None = None) -> float:
        """Of a change to something that a player's goal may count."""
        gain = 0.0
        if seat is None or seat.index < 0:
            return gain
        for index, goal in enumerate(self.tastes[seat].goals):
            if goal.condition.count and goal.counts(of, design):
                if (now := self._counts.get((seat, index))) is None:
                    now = self._counts[seat, index] = counted(self.game, seat, goal.condition.count)
                if change > 0:
                    gain += sum(map(goal.step, range(now + 1, now + change + 1)))
                else:
                    gain -= sum(map(goal.step, range(max(0, now + change) + 1, now + 1)))
        return gain * self.care(seat)

    def stake(self, card: Card) -> float:
        """Of a card's being in play."""
        if card not in self._stakes:
            worth = self.tastes.get(card.owner, self.taste).of(card.design).presence
            if card.design.type == "object":
                worth *= 1 if card.holder else 0.6
            elif card.hp > 0:
                worth *= 1 - 0.4 * min(1.0, card.damage / card.hp)
            counting = -self.progress(card.owner, "in_play", -1, card.design)
            self._stakes[card] = worth * self.care(card.owner) + counting
        return self._stakes[card]

    def removal(self, card: Card) -> float:
        parting = 0 if card.disabled_until else self.tastes.get(card.owner, self.taste).of(card.design).departure
        return 0.7 * parting * self.care(card.owner) - self.stake(card) - 0.25 * sum(map(self.stake, card.held))

    def trashing(self, card: Card, by: Seat | None) -> float:
        tally = self.progress(by, "cards_trashed", 1, card.design) if by is not card.owner else 0.0
        return self.removal(card) + tally + self.progress(card.owner, "trash", not card.is_created)

    def damaging(self, card: Card, amount: int, by: Seat | None, more: int = 0) -> float:
        """`more` is damage that could follow in this turn."""
        left = card.hp - card.damage
        if amount <= 0 or left <= 0:
            return 0.0
        if card.shield:
            return -SHIELD * self.care(card.owner) + (0.2 * self.trashing(card, by) if more >= left else 0)
        if amount >= left:
            return self.trashing(card, by)
        # Short of the last blow, even a decisive loss is only a risk.
        whole = max(-30.0, min(30.0, self.trashing(card, by)))
        return whole * amount / left * (0.85 if amount + more >= left else 0.45)

    def arriving(self, design: Design, copies: int = 1) -> float:
        """Of new cards of mine in play, apart from their On Arrival abilities."""
        if "neutral-entity" in design.kinds:
            return copies * (0.4 * min(10.0, self.progress(self.me, "cards_trashed", 1, design)) - _NEUTRAL_THREAT)
        appraisal = self.taste.of(design)
        worth = copies * (appraisal.presence + 0.6 * appraisal.departure)
        counting = self.progress(self.me, "in_play", copies, design)
        if design.home not in (None, self.game.level.design.id):
            return 0.15 * worth
        if design.type == "object" and not with_room(self.game, self.me):
            return 0.5 * worth + 0.85 * counting
        return worth + counting + copies * self._as_prey(design)

    def _as_prey(self, design: Design) -> float:
        """A frail card feeds an opponent who wins by trashing such cards."""
        risk = 0.0
        for seat in self.opponents:
            if (tally := self.progress(seat, "cards_trashed", 1, design)) and design.hp:
                strength = sum(card.atk for card in self.game.entities(seat))
                risk += max(-12.0, tally) * (0.5 if strength >= design.hp and not design.shield else 0.15)
        return risk

    def drawing(self, seat: Seat, number: int) -> float:
        left = len(seat.deck) - number
        if left < 0:
            return -VICTORY * self.care(seat)
        each = CARD * (1 if len(seat.hand) < 6 else 0.5) - 0.6 * max(0, _SAFE_DECK - left)
        steps = self.progress(seat, "hand", number) + self.progress(seat, "deck", -number)
        return number * each * self.care(seat) + steps

    def keeping(self, design: Design) -> float:
        """Of having a card in my hand: less if it is long before I can play it, or if it is too small by now."""
        whole, income = self.taste.of(design).whole, len(self.me.stash) + 1
        if design.cost == "?":
            return 0.3 * whole
        if design.home not in (None, self.game.level.design.id):
            whole *= 0.15
        cost = design.cost if isinstance(design.cost, int) else 4
        return whole / (1 + 0.5 * cost / income) * 0.7 ** max(0, cost - income)

    def changing_level(self) -> float:
        game, here, gain = self.game, self.game.level.design.id, 0.0
        sheltered = [card.owner for card in game.field if card.design.type == "outpost"]
        for card in game.field:
            if card.bound_to or (card.design.type == "object" and not card.holder):
                gain -= self.stake(card) * (0.8 if card.bound_to or card.owner in sheltered else 1)
        gain += 0.3 * sum(self.care(card.owner) for card in game.face_down if card.waits_for != here)
        for seat in game.in_order():
            for goal in self.tastes[seat].goals:
                if wanted := goal.condition.active_level:
                    gain += self.care(seat) * (-20 if wanted == here else 4)
        return gain
