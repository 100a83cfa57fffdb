"""Carries out the effects that are aimed at players."""

from cardwright_engines.backrooms import effects as fx
from cardwright_engines.backrooms import zones
from cardwright_engines.backrooms.state import AbilityContext, Game, Seat
from cardwright_engines.backrooms.targeting import amount_of, owned, seats_of


def apply_to_players(game: Game, effect: fx.PlayerEffect, scope: AbilityContext) -> None:
    seats = seats_of(game, effect.player, scope)
    if effect.player in ("chosen", "chosen_opponent"):
        seats = [game.ask(scope.you, "opponent", seats, (effect, scope))]
    for seat in seats:
        _apply(game, effect, seat, scope)


def _apply(game: Game, effect: fx.PlayerEffect, seat: Seat, scope: AbilityContext) -> None:
    amount = len(seat.hand) if effect.amount == "all" else amount_of(effect.amount, scope)
    match effect:
        case fx.Draw():
            zones.draw(game, seat, amount)
        case fx.TrashFromHand():
            scope.did = amount <= len(seat.hand)
            zones.trash_from_hand(game, seat, amount, at_random=effect.at_random)
        case fx.TrashFromDeck():
            for card in seat.deck[::-1][:amount]:
                card.move_to(seat.trash)
                game.say("{} trashes {} from their deck.", seat.name, card.definition.name, indent=4)
        case fx.TrashOwn():
            for _ in range(amount):
                scope.did = bool(cards := owned(game, seat, effect.kind))
                if cards:
                    zones.trash(game, [game.ask(seat, "sacrifice", cards)], scope.credit)
        case fx.LoseFood():
            seat.food = max(0, seat.food - amount)
            game.say("{} loses Food, and has {}.", seat.name, seat.food, indent=4)
        case fx.GainFood():
            seat.food = min(seat.food + amount, game.rules.numbers.food_limit)
            game.say("{} gains {} Food, and has {}.", seat.name, amount, seat.food, indent=4)
