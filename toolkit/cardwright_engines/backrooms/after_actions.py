"""What follows anything that happens: losses, wins, the queue of abilities, and the damage of attacks."""

from cardwright_engines.backrooms import zones
from cardwright_engines.backrooms.card_definitions import CardDefinition
from cardwright_engines.backrooms.effect_resolution import resolve, win
from cardwright_engines.backrooms.effects import If
from cardwright_engines.backrooms.lasting_effects import refresh
from cardwright_engines.backrooms.state import AbilityContext, Card, Game, PendingAbility
from cardwright_engines.backrooms.targeting import counted, holds
from cardwright_engines.backrooms.triggers import happens


def settle(game: Game) -> None:
    """Goes on until nothing is waiting. Cards' numbers must be fresh."""
    while True:
        _tidy(game)
        _check_wins(game)
        if game.set_off:
            _enqueue(game)
        if game.queue:
            _carry_out(game, game.queue.popleft())
        elif game.fights:
            _fight(game, *game.fights.popleft())
        else:
            return


def _tidy(game: Game) -> None:
    while True:
        if dead := [card for card in game.field if card.damage >= card.hp and card.definition.type != "object"]:
            zones.trash(game, dead)
        elif laden := [card for card in game.field if len(card.held) > card.cc]:
            dropped = game.ask(laden[0].owner, "drop", laden[0].held)
            game.say("{} drops {}.", laden[0], dropped.definition.name, indent=4)
            zones.attach(dropped, None)
        else:
            break
        refresh(game)
    for card in game.field:
        card.finisher = None


def _check_wins(game: Game) -> None:
    met = [
        (game.player_of(card), card)
        for card in game.working()
        for condition in card.definition.wins
        if holds(game, game.player_of(card), condition, AbilityContext(card, game.player_of(card)))
    ]
    for seat in game.in_order() if met else ():
        for player, card in met:
            if player is seat:
                win(game, seat, card)


def _enqueue(game: Game) -> None:
    waiting, game.set_off = game.set_off, []
    room = max(0, game.rules.numbers.turn_limit - game.steps)
    ordered = []
    for seat in game.in_order():
        own = [each for each in waiting if each.scope.card.owner is seat][:room]
        while any(each.ability is not own[0].ability for each in own):
            ordered.append(first := game.ask(seat, "order", own))
            own.remove(first)
        ordered += own
    ordered += [each for each in waiting if each.scope.card.owner is game.nobody]
    game.queue += ordered[:room]
    game.steps += len(ordered[:room])
    if len(waiting) > room > 0:
        game.say("The turn has reached its limit, so nothing more is set off.")


def _carry_out(game: Game, pending: PendingAbility) -> None:
    ability, scope, event = pending
    if scope.you.is_out:
        return
    if any(not isinstance(each, If) or holds(game, scope.you, each.condition, scope) for each in ability.effects):
        game.say("{}: {}", scope.card, ability.text)
    if ability.x:
        scope.x = counted(game, scope.you, ability.x, scope.card)
    resolve(game, ability.effects, scope)
    if _uses_up(scope.card.definition, event):
        consume(game, scope.card)


def _uses_up(definition: CardDefinition, event: str) -> bool:
    """Arriving uses a Consumable up only if it has no other use."""
    if event == "arrival":
        return not (definition.uses or definition.statics or definition.triggers.keys() - {"arrival", "departure"})
    return event != "departure"


def consume(game: Game, card: Card) -> None:
    if "consumable" in card.definition.kinds and card.zone is game.field:
        zones.trash(game, [card])
        refresh(game)


def _fight(game: Game, attacker: Card, attacker_stay: int, defender: Card, defender_stay: int) -> None:
    if attacker.zone is defender.zone is game.field and (attacker.stay, defender.stay) == (
        attacker_stay,
        defender_stay,
    ):
        zones.hurt(game, defender, attacker.atk, attacker.owner)
        zones.hurt(game, attacker, defender.atk, defender.owner)
        for one, other in ((attacker, defender), (defender, attacker)):
            if other.definition.type == "entity" and other.damage >= other.hp:
                happens(game, "wins_fight", to=one)
                happens(game, "finishes", to=one)
