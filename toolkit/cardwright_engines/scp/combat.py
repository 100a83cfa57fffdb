"""Declaring and resolving combat."""

from typing import NamedTuple

from cardwright_engines.scp import acts, changes, foes, traits
from cardwright_engines.scp.cards import Rule
from cardwright_engines.scp.effects import Target
from cardwright_engines.scp.settling import settle
from cardwright_engines.scp.state import Event, Game, Piece


class Attack(NamedTuple):
    """A card's rule; or with none, a weapon's own damage, or a character's bare hands."""

    source: Piece
    choice: acts.Choice
    rule: Rule | None = None


def attacks(game: Game, me: Piece) -> list[Attack]:
    """Every combat action that is open to the character or SCP."""
    if not game.is_awake(me) or "attack" in me.done or traits.is_frozen(game, me):
        return []
    found = []
    if me.card.type == "character":
        found += [Attack(me, foe) for foe in acts.in_reach(game, me, Target("chosen", "scp", 1))]
    for source in (me, *me.gear):
        if traits.can_fire(game, me, source):
            for foe in acts.in_reach(game, me, Target("chosen", "scp", traits.range_of(game, me, source))):
                if source.card.kind != "firearm" or game.board.is_ahead(me.cell, me.facing, foe.cell):
                    found.append(Attack(source, foe))
        for rule in source.card.options:
            if rule.is_combat_action:
                found += [Attack(source, choice, rule) for choice in acts.choices(game, source, rule)]
    return found


def declared_by(game: Game, foe: Piece) -> Attack | None:
    """An SCP uses the first of its card's attacks that it can."""
    rules = [] if "attack" in foe.done else [rule for rule in foe.card.options if rule.is_combat_action]
    return next((Attack(foe, choice, rule) for rule in rules for choice in foes.aim(game, foe, rule)), None)


def resolve(game: Game, me: Piece, attack: Attack) -> None:
    source, target, rule = attack
    if attack not in attacks(game, me):
        if game.is_awake(me):
            game.say("{} loses the action, which has become impossible.", me)
        return
    if rule:
        acts.use(game, source, rule, target)
    elif isinstance(target, Piece):
        me.done.add("attack")
        if source is me:
            changes.hit(game, me, target, game.numbers.unarmed_damage, "kinetic")
        else:
            _fire(game, me, source, target)
    settle(game)


def _fire(game: Game, me: Piece, weapon: Piece, target: Piece) -> None:
    card = weapon.card
    weapon.ammo -= traits.ammo_spent(game, weapon)
    game.played.add(card.id)
    left = f", leaving {weapon.ammo} ammo" if card.ammo else ""
    game.say("{} {} {}{}.", me, "fires" if card.kind == "firearm" else "attacks with", weapon, left)
    game.emit(Event("fired", weapon, target))
    changes.hit(game, weapon, target, max((card.damage or 0) + traits.bonus_of(game, me, weapon), 0), card.damage_type)
    game.emit(Event("used", weapon))
