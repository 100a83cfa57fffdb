"""What effects, costs and attacks would gain a player if they happened now."""

from collections.abc import Sequence
from functools import cached_property

from cardwright_engines.backrooms import effects as fx
from cardwright_engines.backrooms.bots.card_values import GAINS_OF_PLAYER, SHIELD, STATS, usual_harm
from cardwright_engines.backrooms.bots.goals import VICTORY
from cardwright_engines.backrooms.bots.table_values import TableValues
from cardwright_engines.backrooms.costs import sacrifices, total
from cardwright_engines.backrooms.state import AbilityContext, Card, Seat
from cardwright_engines.backrooms.targeting import amount_of, candidates, fetchable, holds, owned, repeats, seats_of
from cardwright_engines.backrooms.zones import damage_to


class GainForecast(TableValues):
    @cached_property
    def _strength(self) -> int:
        """The hardest attack that I could still make in this turn."""
        ready = (card for card in self.game.entities(self.me) if card.has_action and not card.is_pacifist)
        return max((card.atk for card in ready), default=0)

    def effects(self, effects: fx.Effects, scope: AbilityContext) -> float:
        """It changes what `it` means in the scope, as playing them would."""
        return sum([self._effect(effect, scope) for effect in effects])

    def _effect(self, effect: fx.AnyEffect, scope: AbilityContext) -> float:
        game, me = self.game, self.me
        match effect:
            case fx.TargetedEffect():
                return self._aimed(effect, scope)
            case fx.Explore() | fx.Scavenge() if game.is_forbidden(me, type(effect).__name__.lower()):
                return 0.0
            case fx.Search():
                return 0.5 * max((self.keeping(card.definition) for card in fetchable(effect, me)), default=0.0)
            case fx.ForbidPlayer():
                return {"opponents": 0.5, "you": -0.5, "all": 0.1}[effect.player]
            case fx.Explore():
                blank = game.rules.die.count("Blank") / len(game.rules.die)
                return self.progress(me, "explorations", 1) + blank * self.drawing(me, 1)
            case fx.PlayerEffect():
                seats = {"you": [me], "all": [me, *self.opponents]}.get(effect.player, self.opponents)
                if effect.player in ("its_player", "chosen"):
                    seats = seats_of(game, effect.player, scope)
                gains = [self.for_player(effect, seat, scope) for seat in seats]
                return max(gains) if effect.player in ("chosen", "chosen_opponent") else sum(gains)
            case fx.Study():
                return 0.15 * min(3, amount_of(effect.amount, scope))
            case fx.Create():
                scope.it = []
                copies = min(amount_of(effect.amount, scope), game.rules.numbers.created_limit)
                definition = game.rules.definitions[effect.card]
                return self.arriving(definition, copies) + copies * self.goi_values.of(definition).arrival
            case fx.Scavenge():
                best = sorted((self.keeping(card.definition) for card in fetchable(effect, me)), reverse=True)
                taken = best[: amount_of(effect.amount, scope)]
                return (
                    0.5 * sum(taken) + self.progress(me, "hand", len(taken)) + self.progress(me, "trash", -len(taken))
                )
            case fx.PutIntoPlay():
                scope.it = []
                definitions = [card.definition for card in fetchable(effect, me) if card is not scope.card]
                return max(
                    (self.arriving(each) + self.goi_values.of(each).arrival for each in definitions), default=0.0
                )
            case fx.NextLevel():
                return self.changing_level()
            case fx.ModifyCost() if effect.side != "opposing":
                saving = effect.amount * sum(card.definition.is_a(effect.kind) for card in me.hand)
                return 0.4 * (saving if effect.change == "less" else -saving)
            case fx.CompoundEffect():
                return self._wrapped(effect, scope)
        return VICTORY if isinstance(effect, fx.Win) else 0.0

    def _wrapped(self, effect: fx.CompoundEffect, scope: AbilityContext) -> float:
        if isinstance(effect, fx.If) and effect.condition.is_result:
            return _chance(effect.condition) * self.effects(effect.then, scope)
        if isinstance(effect, fx.If) and not holds(self.game, self.me, effect.condition, scope):
            return 0.0
        gain = self.effects(effect.then, scope)
        if isinstance(effect, fx.Repeat):
            return gain * repeats(self.game, effect, scope)
        if isinstance(effect, fx.Activate):
            return 0.5 * max(0.0, gain + self.paying(effect.costs, scope) - total(effect.costs, "food", scope))
        return max(0.0, gain) if isinstance(effect, fx.May) else gain

    def for_player(self, effect: fx.PlayerEffect, seat: Seat, scope: AbilityContext) -> float:
        amount = len(seat.hand) if effect.amount == "all" else amount_of(effect.amount, scope)
        if isinstance(effect, fx.TrashOwn):
            losses = [self.trashing(card, scope.credit) for card in owned(self.game, seat, effect.kind)]
            return min(losses, key=abs, default=0.0)
        if isinstance(effect, fx.TrashFromDeck | fx.LoseFood):
            return amount * GAINS_OF_PLAYER[type(effect)] * self.care(seat)
        if isinstance(effect, fx.Draw):
            return self.drawing(seat, amount)
        if isinstance(effect, fx.TrashFromHand):
            return self._losing_cards(seat, min(amount, len(seat.hand)))
        if seat is not self.me or seat is not self.game.current:
            return 0.0
        costs = [(card.definition.cost, card.definition) for card in seat.hand if card is not scope.card]
        within_reach = [d for cost, d in costs if isinstance(cost, int) and seat.food < cost <= seat.food + amount]
        return 0.5 * max((self.goi_values.of(definition).whole for definition in within_reach), default=0.0)

    def _losing_cards(self, seat: Seat, number: int) -> float:
        steps = self.progress(seat, "hand", -number) + self.progress(seat, "trash", number)
        return steps - 0.7 * number * self.care(seat)

    def _aimed(self, effect: fx.TargetedEffect, scope: AbilityContext) -> float:
        cards = candidates(self.game, effect, scope)
        gains = [self.touching(effect, card, scope) for card in cards]
        if gains and isinstance(effect, fx.Choose):
            scope.it = [max(cards, key=lambda card: abs(self.stake(card)))]
            return 0.0
        if gains and effect.target.pick == "chosen":
            scope.it = [cards[gains.index(max(gains))]]
            return sum(sorted(gains)[-effect.target.count :])
        scope.it = cards
        return sum(gains) / len(gains) if gains and effect.target.pick == "random" else sum(gains)

    def touching(self, effect: fx.TargetedEffect, card: Card, scope: AbilityContext) -> float:
        if card.zone is not self.game.field and not isinstance(effect, fx.ClipIn):
            return self.care(card.owner) * (1 if isinstance(effect, fx.ReturnToHand) else -0.1)
        match effect:
            case fx.Damage():
                more = self._strength if effect.target.pick == "chosen" and card.owner is not self.me else 0
                return self.damaging(card, damage_to(card, amount_of(effect.amount, scope)), scope.credit, more)
            case fx.Heal():
                healed = card.damage if effect.amount is None else min(card.damage, amount_of(effect.amount, scope))
                return 0.45 * self.stake(card) * healed / max(1, card.hp)
            case fx.Modify() | fx.Grant():
                return self._changing(effect, card, scope)
            case fx.Stun() if not card.is_stunned:
                return -self.care(card.owner) * (0.25 * card.atk * (not card.is_pacifist) + self._text_worth(card))
            case fx.Disable() if not card.disabled_until:
                return -self.care(card.owner) * self._text_worth(card)
            case fx.Trash():
                return -SHIELD * self.care(card.owner) if card.shield else self.trashing(card, scope.credit)
            case fx.TakeControl():
                return self.removal(card) + abs(self.stake(card))
            case fx.SetStat():
                change = effect.amount - getattr(card, effect.stat)
                return self._changing(fx.Modify(effect.target, effect.stat, change), card, scope)
            case fx.Copy():
                return self.arriving(card.definition)
            case fx.Choose():
                return abs(self.stake(card))
            case fx.SwapStats():
                return (
                    self.trashing(card, scope.credit)
                    if card.atk <= card.damage
                    else 0.1 * (card.hp - card.atk) * self.care(card.owner)
                )
            case fx.Forbid() | fx.Protect() | fx.Guard() | fx.GiveAction():
                return -0.2 * usual_harm(effect) * self.stake(card)
            case fx.Annihilate() | fx.ClipOut() | fx.ReturnToDeck():
                return self.removal(card)
            case fx.ReturnToHand():
                return self.removal(card) * (1 if card.is_created else 0.55)
            case fx.ClipIn():
                return self.stake(card)
            case fx.Attack() if not scope.card.is_pacifist:
                return self.fighting(scope.card, card, scope.card.atk)
        return 0.0

    def _text_worth(self, card: Card) -> float:
        """Of one turn of its abilities."""
        definition = card.definition
        presence = self.values_by_goi.get(card.owner, self.goi_values).of(definition).presence
        return 0.3 * max(0.0, presence - STATS["atk"] * definition.atk - STATS["hp"] * definition.hp)

    def _changing(self, effect: fx.Modify | fx.Grant, card: Card, scope: AbilityContext) -> float:
        lasts = {"end_of_turn": 0.25, "your_next_turn": 0.5, None: 1.0}[effect.duration]
        if isinstance(effect, fx.Grant):
            worth = SHIELD * effect.keyword.value if effect.keyword.id == "shield" else -0.4 * card.atk
            return worth * lasts * self.care(card.owner)
        if effect.stat == "hp" and card.hp + effect.amount <= card.damage:
            return self.trashing(card, scope.credit)
        if effect.duration == "end_of_turn" and card.owner is self.me:
            has_foe = any(each.owner is not self.me and each.hp for each in self.game.field)
            lasts = 0.6 if has_foe and card.has_action and not card.is_pacifist else 0.0
        guarding = 0.05 * self.stake(card) * effect.amount if effect.stat == "hp" else 0.0
        return lasts * (effect.amount * self.goi_values.stat(effect.stat) * self.care(card.owner) + guarding)

    def fighting(self, attacker: Card, defender: Card, atk: int, more: int = 0) -> float:
        dealt, taken = damage_to(defender, atk), damage_to(attacker, defender.atk)
        return self.damaging(defender, dealt, self.me, more) + self.damaging(attacker, taken, defender.owner)

    def paying(self, costs: Sequence[fx.Cost], scope: AbilityContext) -> float:
        """All but Food, which is lost anyway unless it is spent, and Actions, which go to their best use."""
        gain = self._losing_cards(self.me, total(costs, "cards", scope)) if costs else 0.0
        for cost in costs:
            if cost.target:
                gains = [self.trashing(card, self.me) for card in sacrifices(self.game, cost.target, scope)]
                gain += sum(gains) if cost.target.pick == "all" else max(gains, default=0.0)
        return gain


def _chance(result: fx.Condition) -> float:
    if result.roll:
        return sum(result.roll[0] <= face <= result.roll[1] for face in range(1, 7)) / 6
    return 1.0 if result.did else 0.5
