"""What the things on the table are worth to one player, at one moment. It reads only what that player can see."""

from cardwright_engines.backrooms.bots.card_values import CARD, SHIELD, CardValueCache
from cardwright_engines.backrooms.bots.goals import VICTORY
from cardwright_engines.backrooms.card_definitions import CardDefinition
from cardwright_engines.backrooms.state import Card, Game, Seat
from cardwright_engines.backrooms.targeting import counted, trophies, with_room

_SAFE_DECK = 7
_NEUTRAL_THREAT = 0.3
_RIVALRY = 0.9
"""What an opponent's loss is worth, against the same gain of my own."""
_ALARM = 3.0
"""How much more it is worth when they would otherwise win in their next turn."""
_WOUND = 0.35
"""The part of a card's loss that its damage is worth, before the last blow."""
_PREY = 0.5
"""The chance that an opponent who can trash a new card of mine does."""
_PATIENCE = 0.8
"""What a card in hand keeps of its worth for each turn until I can pay for it."""


class TableValues:
    """Every figure is a gain for `me`, so harm to an opponent is above 0."""

    def __init__(self, game: Game, me: Seat, value_cache: CardValueCache) -> None:
        self.game, self.me, self.opponents = game, me, game.opponents(me)
        self.values_by_goi = {seat: value_cache.goi_values(seat.goi.definition) for seat in game.seats}
        self.goi_values = self.values_by_goi[me]
        # Among several opponents, harm to one helps the others as much as me.
        self._rivalry = _RIVALRY / max(1, len(self.opponents)) ** 0.5
        self._stakes: dict[Card, float] = {}
        self._trashings: dict[tuple[Card, Seat | None], float] = {}
        self._counts: dict[tuple[Seat, int], int] = {}

    def care(self, seat: Seat) -> float:
        return 1.0 if seat is self.me else -self._rivalry if seat.index >= 0 else -_NEUTRAL_THREAT

    def progress(self, seat: Seat | None, of: str, change: int, definition: CardDefinition | None = None) -> float:
        """Of a change to something that a player's goal may count."""
        gain = 0.0
        if seat is None or seat.index < 0:
            return gain
        for index, goal in enumerate(self.values_by_goi[seat].goals):
            if goal.condition.count and goal.counts(of, definition):
                if (now := self._counts.get((seat, index))) is None:
                    now = self._counts[seat, index] = counted(self.game, seat, goal.condition.count)
                is_dire = seat is not self.me and goal.is_delayed and 0 < goal.condition.at_least <= now
                gain += goal.between(now, max(0, now + change)) * (_ALARM if is_dire else 1)
        return gain * self.care(seat)

    def tally(self, by: Seat | None, owner: Seat, definition: CardDefinition, *, was_played: bool) -> float:
        """Of a player's having trashed an opposing card."""
        if by is None or by is owner or by.index < 0:
            return 0.0
        gain = self.progress(by, "cards_trashed", 1, definition)
        for goal in self.values_by_goi[by].goals if was_played else ():
            if goal.condition.count and goal.counts("trophies", definition):
                gain += goal.step(trophies(by, owner, goal.condition.count.kind) + 1) * self.care(by)
        return gain

    def stake(self, card: Card) -> float:
        """Of a card's being in play."""
        if card not in self._stakes:
            worth = self.values_by_goi.get(card.owner, self.goi_values).of(card.definition).presence
            counting = -self.progress(card.owner, "in_play", -1, card.definition)
            if card.definition.type == "object":
                worth *= 1 if card.holder else 0.6
                counting -= self.progress(card.owner, "held", -1, card.definition) * (1 if card.holder else 0.3)
            elif card.hp > 0:
                worth *= 1 - 0.4 * min(1.0, card.damage / card.hp)
            if card.held:  # Whatever the others have room for, they pick up again.
                spilt = len(card.held) - 0.5 * self.room(card.owner, but=card)
                counting -= self.progress(card.owner, "held", -len(card.held)) * max(0.3, spilt / len(card.held))
            self._stakes[card] = worth * self.care(card.owner) + counting
        return self._stakes[card]

    def room(self, seat: Seat, but: Card | None = None) -> int:
        return sum(card.cc - len(card.held) for card in with_room(self.game, seat) if card is not but)

    def removal(self, card: Card) -> float:
        goi_values = self.values_by_goi.get(card.owner, self.goi_values)
        parting = 0 if card.disabled_until else 0.7 * goi_values.of(card.definition).departure
        idled = 0.25 * sum([goi_values.of(held.definition).presence for held in card.held])
        return (parting - idled) * self.care(card.owner) - self.stake(card)

    def trashing(self, card: Card, by: Seat | None) -> float:
        if (card, by) not in self._trashings:
            gain = self.removal(card) + self.tally(by, card.owner, card.definition, was_played=card.was_played)
            self._trashings[card, by] = gain + self.progress(card.owner, "trash", not card.is_created)
        return self._trashings[card, by]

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
        return whole * amount / left * (0.85 if amount + more >= left else _WOUND)

    def arriving(self, definition: CardDefinition, copies: int = 1, *, is_played: bool = False) -> float:
        """Of new cards of mine in play, apart from their On Arrival abilities."""
        me = self.me
        if "neutral-entity" in definition.kinds:
            return copies * (0.4 * min(10.0, self.progress(me, "cards_trashed", 1, definition)) - _NEUTRAL_THREAT)
        card_value = self.goi_values.of(definition)
        worth = copies * (card_value.presence + 0.6 * card_value.departure)
        if definition.home not in (None, self.game.level.definition.id):
            return 0.15 * worth
        counting = self.progress(me, "in_play", copies, definition)
        if definition.type != "object":
            return (
                worth + counting + self._lifting(definition.cc * copies) + copies * self._as_prey(definition, is_played)
            )
        held = min(copies, self.room(me))
        counting += 0.7 * self.progress(me, "held", held, definition) + 0.3 * min(
            9, self.progress(me, "held", 1, definition)
        )
        return worth * (1 if held else 0.5) + counting

    def _lifting(self, room: int) -> float:
        loose = sum(
            card.owner is self.me and card.definition.type == "object" and not card.holder for card in self.game.field
        )
        return 0.7 * self.progress(self.me, "held", min(room, loose))

    def _as_prey(self, definition: CardDefinition, is_played: bool) -> float:
        """A frail card feeds an opponent who wins by trashing such cards."""
        risk = 0.0
        for seat in self.opponents:
            if tally := self.tally(seat, self.me, definition, was_played=is_played):
                strength = sum(card.atk for card in self.game.entities(seat))
                risk += max(-12.0, tally) * _PREY * (1 if strength >= definition.hp and not definition.shield else 0.3)
        return risk

    def drawing(self, seat: Seat, number: int) -> float:
        left = len(seat.deck) - number
        if left < 0:
            return -VICTORY * self.care(seat)
        each = CARD * (1 if len(seat.hand) < 6 else 0.5) - 0.6 * max(0, _SAFE_DECK - left)
        steps = self.progress(seat, "hand", number) + self.progress(seat, "deck", -number)
        return number * each * self.care(seat) + steps

    def keeping(self, definition: CardDefinition) -> float:
        """Of having a card in my hand: less if it is long before I can play it, or if it is too small by now."""
        whole, income = self.goi_values.of(definition).whole, len(self.me.stash) + 1
        if definition.cost == "?":
            return 0.3 * whole
        if definition.home not in (None, self.game.level.definition.id):
            whole *= 0.15
        cost = definition.cost if isinstance(definition.cost, int) else 4
        return whole / (1 + 0.5 * cost / income) * _PATIENCE ** max(0, cost - income)

    def changing_level(self) -> float:
        game, here, gain = self.game, self.game.level.definition.id, 0.0
        sheltered = [card.owner for card in game.field if card.definition.type == "outpost"]
        for card in game.field:
            if card.bound_to or (card.definition.type == "object" and not card.holder):
                gain -= self.stake(card) * (0.8 if card.bound_to or card.owner in sheltered else 1)
        gain += 0.3 * sum(self.care(card.owner) for card in game.face_down if card.waits_for != here)
        for seat in game.in_order():
            for goal in self.values_by_goi[seat].goals:
                if wanted := goal.condition.active_level:
                    gain += self.care(seat) * (-20 if wanted == here else 4)
        return gain
