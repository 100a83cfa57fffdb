"""Declaring and resolving combat."""

from typing import NamedTuple

from cardwright_engines.scp import card_effects, lasting_effects, scp_phase, state_changes
from cardwright_engines.scp.after_actions import settle
from cardwright_engines.scp.cards import Rule
from cardwright_engines.scp.effects import Target
from cardwright_engines.scp.state import Event, Game, Piece


class Attack(NamedTuple):
    """A card's rule; or with none, a weapon's own damage, or a character's bare hands."""

    source: Piece
    choice: card_effects.Choice
    rule: Rule | None = None


def attacks(game: Game, me: Piece) -> list[Attack]:
    """Every combat action that is open to the character or SCP."""
    if not game.is_awake(me) or not lasting_effects.may_attack(game, me) or lasting_effects.is_frozen(game, me):
        return []
    found = []
    if me.card.type == "character":
        found += [Attack(me, foe) for foe in lasting_effects.in_reach(game, me, Target("chosen", "scp", 1))]
    for source in (me, *me.gear):
        if lasting_effects.can_fire(game, me, source):
            for foe in lasting_effects.in_reach(
                game, me, Target("chosen", "scp", lasting_effects.range_of(game, me, source))
            ):
                if source.card.kind != "firearm" or game.board.is_ahead(me.cell, me.facing, foe.cell):
                    found.append(Attack(source, foe))
        for rule in source.card.options:
            if rule.is_combat_action:
                found += [Attack(source, choice, rule) for choice in card_effects.choices(game, source, rule)]
    return found


def declared_by(game: Game, foe: Piece) -> Attack | None:
    """An SCP uses the first of its card's attacks that it can."""
    rules = [rule for rule in foe.card.options if rule.is_combat_action and lasting_effects.may_attack(game, foe)]
    return next((Attack(foe, choice, rule) for rule in rules for choice in scp_phase.aim(game, foe, rule)), None)


def resolve(game: Game, me: Piece, attack: Attack) -> None:
    source, target, rule = attack
    if attack not in attacks(game, me):
        if game.is_awake(me):
            game.say("{} loses the action, which has become impossible.", me)
        return
    if rule:
        card_effects.use(game, source, rule, target)
    elif isinstance(target, Piece):
        me.done.add("attack")
        if source is me:
            amount = max(game.numbers.unarmed_damage + lasting_effects.bonus_of(game, me, me), 0)
            state_changes.hit(game, me, target, amount, "kinetic")
        else:
            _fire(game, me, source, target)
    settle(game)


def _fire(game: Game, me: Piece, weapon: Piece, target: Piece) -> None:
    card = weapon.card
    weapon.ammo -= lasting_effects.ammo_spent(game, weapon)
    game.played.add(card.id)
    left = f", leaving {weapon.ammo} ammo" if card.ammo else ""
    game.say("{} {} {}{}.", me, "fires" if card.kind == "firearm" else "attacks with", weapon, left)
    game.emit(Event("fired", weapon, target))
    state_changes.hit(
        game, weapon, target, max((card.damage or 0) + lasting_effects.bonus_of(game, me, weapon), 0), card.damage_type
    )
    game.emit(Event("used", weapon))
