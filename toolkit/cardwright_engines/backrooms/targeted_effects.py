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
        cards = _chosen(game, effect, cards, scope)
    elif cards and effect.target.pick == "random":
        cards = [game.rng.choice(cards)]
    scope.did = bool(cards)
    if effect.target.pick != "it":
        scope.it = cards
    if isinstance(effect, fx.Trash):
        trashed = [card for card in cards if not zones.is_shielded(game, card)]
        for card in trashed:
            _note_finish(game, card, scope)
        zones.trash(game, trashed, scope.credit)
        return
    if isinstance(effect, fx.ClipOut | fx.ClipIn):  # An Object goes and comes with its holder, not before it.
        cards = sorted(cards, key=lambda card: card.definition.type == "object")
    for card in cards:
        _touch(game, effect, card, scope)


def _note_finish(game: Game, card: Card, scope: AbilityContext) -> None:
    if card.definition.type == "entity":
        happens(game, "finishes", to=scope.card)


def _chosen(game: Game, effect: fx.TargetedEffect, cards: list[Card], scope: AbilityContext) -> list[Card]:
    chosen: list[Card] = []
    while len(chosen) < min(effect.target.count, len(cards)):
        left: list[Card | None] = [card for card in cards if card not in chosen]
        if (card := game.ask(scope.you, "target", left + [None] * effect.target.up_to, (effect, scope))) is None:
            break
        chosen.append(card)
    return chosen


def _touch(game: Game, effect: fx.TargetedEffect, card: Card, scope: AbilityContext) -> None:
    match effect:
        case fx.Damage():
            was_alive = card.damage < card.hp
            zones.hurt(game, card, amount_of(effect.amount, scope), scope.credit)
            if was_alive and card.damage >= card.hp:
                _note_finish(game, card, scope)
        case fx.Heal():
            if healed := card.damage if effect.amount is None else min(card.damage, amount_of(effect.amount, scope)):
                card.damage -= healed
                game.say("{} is Healed of {} damage.", card, healed, indent=4)
        case fx.Modify() | fx.Grant():
            _change(game, effect, card, scope)
        case fx.Forbid() | fx.Protect() | fx.Guard():
            card.changes.append(Modifier(effect, scope.you, game.serial()))
            game.say("{} {} {}.", card, _described(effect), _UNTIL[effect.duration], indent=4)
        case fx.SwapStats():
            for change in (
                fx.Modify(effect.target, "atk", card.hp - card.atk),
                fx.Modify(effect.target, "hp", card.atk - card.hp),
            ):
                _change(game, change, card, scope)
        case fx.SetStat():
            _change(
                game, fx.Modify(effect.target, effect.stat, effect.amount - getattr(card, effect.stat)), card, scope
            )
        case fx.GiveAction():
            card.has_action = card.owner is game.current
            game.say("{} has another Action.", card, indent=4)
        case fx.Copy():
            zones.create(game, card.definition, scope.you, 1)
        case fx.TakeControl():
            zones.change_control(game, card, scope.you)
        case fx.ReturnToDeck():
            zones.return_to_deck(game, card, effect.place)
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
            zones.leave(game, card, card.first_owner.hand)
        case fx.ClipOut():
            zones.clip_out(game, card)
        case fx.ClipIn():
            zones.clip_in(game, card)
        case fx.Attack() if scope.card.zone is game.field and not scope.card.is_pacifist:
            declare_attack(game, scope.card, card, indent=4)


def _described(effect: fx.Forbid | fx.Protect | fx.Guard) -> str:
    if isinstance(effect, fx.Forbid):
        return f"cannot {effect.deed.replace('_', ' ')}"
    return f"takes {effect.amount} less damage" if isinstance(effect, fx.Protect) else "must be attacked first"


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
    happens(game, "attack", to=attacker, rival=defender)
    happens(game, "attacked", to=defender, rival=attacker)
    game.fights.append((attacker, attacker.stay, defender, defender.stay))
