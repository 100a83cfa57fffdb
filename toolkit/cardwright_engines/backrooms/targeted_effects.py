"""Carries out the effects that are aimed at cards."""

from cardwright_engines.backrooms import effects as fx
from cardwright_engines.backrooms import zones
from cardwright_engines.backrooms.state import AbilityContext, Card, Game, Modifier
from cardwright_engines.backrooms.targeting import amount_of, candidates
from cardwright_engines.backrooms.triggers import happens

_UNTIL = {"end_of_turn": "until end of turn", "your_next_turn": "for a round", None: "from now on"}


def aim(game: Game, effect: fx.TargetedEffect, scope: AbilityContext) -> None:
    cards = candidates(game, effect, scope)
    if cards and effect.target.pick == "chosen":
        cards = [game.ask(scope.you, "target", cards, (effect, scope))]
    elif cards and effect.target.pick == "random":
        cards = [game.rng.choice(cards)]
    if effect.target.pick != "it":
        scope.it = cards
    if isinstance(effect, fx.Trash):
        zones.trash(game, [card for card in cards if not zones.is_shielded(game, card)], scope.credit)
        return
    if isinstance(effect, fx.ClipOut | fx.ClipIn):  # An Object goes and comes with its holder, not before it.
        cards = sorted(cards, key=lambda card: card.definition.type == "object")
    for card in cards:
        _touch(game, effect, card, scope)


def _touch(game: Game, effect: fx.TargetedEffect, card: Card, scope: AbilityContext) -> None:
    match effect:
        case fx.Damage():
            zones.hurt(game, card, amount_of(effect.amount, scope), scope.credit)
        case fx.Heal():
            if healed := card.damage if effect.amount is None else min(card.damage, amount_of(effect.amount, scope)):
                card.damage -= healed
                game.say("{} is Healed of {} damage.", card, healed, indent=4)
        case fx.Modify() | fx.Grant():
            _change(game, effect, card, scope)
        case fx.Stun():
            card.is_stunned = True
            game.say("{} is Stunned.", card, indent=4)
        case fx.Disable():
            card.disabled_until = card.owner.turns + 1
            game.say("{} is Disabled.", card, indent=4)
        case fx.Annihilate():
            game.say("{} is Annihilated.", card, indent=4)
            zones.leave(game, card, game.gone)
        case fx.ReturnToHand():
            game.say("{} {}.", card, "leaves the game" if card.is_created else "returns to hand", indent=4)
            zones.leave(game, card, card.owner.hand)
        case fx.ClipOut():
            zones.clip_out(game, card)
        case fx.ClipIn():
            zones.clip_in(game, card)
        case fx.Attack() if scope.card.zone is game.field and not scope.card.is_pacifist:
            declare_attack(game, scope.card, card, indent=4)


def _change(game: Game, effect: fx.Modify | fx.Grant, card: Card, scope: AbilityContext) -> None:
    card.changes.append(Modifier(effect, scope.you, game.serial()))
    if isinstance(effect, fx.Grant):
        gain = f"Shield {effect.keyword.value}" if effect.keyword.id == "shield" else "Pacifist"
    else:
        gain = f"{effect.amount:+} {effect.stat.upper()}"
        if effect.stat == "hp" and card.hp + effect.amount <= card.damage < card.hp:
            card.finisher = scope.credit
    game.say("{} has {} {}.", card, gain, _UNTIL[effect.duration], indent=4)


def declare_attack(game: Game, attacker: Card, defender: Card, indent: int = 2) -> None:
    """The damage comes once the abilities that this sets off are done."""
    game.say("{} attacks {}.", attacker, defender, indent=indent)
    happens(game, "attack", to=attacker)
    game.fights.append((attacker, attacker.stay, defender, defender.stay))
