"""Works out every card's numbers and keywords afresh, from what is printed and all that changes it."""

from cardwright_engines.backrooms import effects as fx
from cardwright_engines.backrooms.state import AbilityContext, Card, Game, Seat
from cardwright_engines.backrooms.targeting import has, holds, matching, repeats, scope_of


def refresh(game: Game) -> None:
    game.prices, game.bans = game.turn_prices[:], game.round_bans[:]
    for card in game.field:
        definition, has_text = card.definition, not card.disabled_until
        card.atk, card.hp, card.cc = definition.atk, definition.hp, definition.cc
        card.is_pacifist = definition.is_pacifist and has_text
        card.shields = (("own", definition.shield),) if definition.shield and has_text else ()
        card.armor, card.bans, card.is_guard = 0, (), False
        for change in card.changes:
            _apply(change.effect, card, change.serial)
    for source in game.working():
        for ability in source.definition.statics:
            _hold(game, ability.effects, scope_of(game, source, ability))
    for card in game.field:
        if card.atk < 0 or card.cc < 0:
            card.atk, card.cc = max(0, card.atk), max(0, card.cc)


def _hold(game: Game, effects: fx.Effects, scope: AbilityContext) -> None:
    for effect in effects:
        if isinstance(effect, fx.CardChange):
            scope.it = matching(game.field, effect.target, scope, printed=True)
            for card in scope.it:
                _apply(effect, card, (scope.card, scope.card.stay, id(effect)))
        elif isinstance(effect, fx.ModifyCost):
            game.prices.append((effect, scope.you))
        elif isinstance(effect, fx.ForbidPlayer):
            game.bans.append((effect, scope.you))
        elif isinstance(effect, fx.If) and holds(game, scope.you, effect.condition, scope):
            _hold(game, effect.then, scope)
        elif isinstance(effect, fx.Repeat):
            for _ in range(repeats(game, effect, scope)):
                _hold(game, effect.then, scope)


def _apply(effect: fx.CardChange, card: Card, giver: object) -> None:
    if isinstance(effect, fx.Modify):
        if has(card, effect.stat):
            setattr(card, effect.stat, getattr(card, effect.stat) + effect.amount)
    elif isinstance(effect, fx.Forbid):
        card.bans += (effect.deed,)
        card.is_pacifist |= effect.deed == "attack"
    elif isinstance(effect, fx.Protect):
        card.armor += effect.amount
    elif isinstance(effect, fx.Guard):
        card.is_guard = True
    elif effect.keyword.id == "shield":
        # A given Shield may end, so it is spent before the card's own.
        card.shields = ((giver, effect.keyword.value), *card.shields)
    else:
        card.is_pacifist = True


def surcharge(game: Game, card: Card) -> int:
    """How much more Food a card in hand costs than it says."""
    return sum(
        effect.amount if effect.change == "more" else -effect.amount
        for effect, by in game.prices
        if card.definition.is_a(effect.kind) and (not effect.side or (card.owner is by) == (effect.side == "yours"))
    )


def expire(game: Game, duration: fx.Duration, by: Seat | None = None) -> None:
    if duration == "your_next_turn":
        game.round_bans = [each for each in game.round_bans if each[1] is not by]
    for card in game.field:
        if card.changes:
            card.changes = [
                change
                for change in card.changes
                if change.effect.duration != duration or (by is not None and change.by is not by)
            ]
