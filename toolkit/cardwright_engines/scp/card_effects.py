"""Carries out the effects of a card's rule."""

from collections.abc import Sequence

from cardwright.engines import count
from cardwright_engines.scp import scp_movement, state_changes
from cardwright_engines.scp.board import Door
from cardwright_engines.scp.cards import Rule
from cardwright_engines.scp.effects import LASTING, Effect, Target
from cardwright_engines.scp.lasting_effects import ammo_spent, bonus_of, has_room, holds, in_force, is_frozen
from cardwright_engines.scp.state import NOWHERE, Event, Game, Piece

Choice = Piece | Door | None


def in_reach(game: Game, actor: Piece, target: Target) -> list[Piece]:
    """Everybody whom the target's words fit, before one is picked."""
    return [
        each
        for each in _of_kind(game, target)
        if each is not actor
        and (target.range is None or game.is_within(actor.cell, each.cell, target.range))
        and (not target.in_sight or game.is_clear(actor.cell, each.cell))
    ]


def _of_kind(game: Game, target: Target) -> list[Piece]:
    foes = [] if target.who == "character" else [each for each in game.foes if each.is_up]
    return foes if target.who == "scp" else game.characters + foes


def _candidates(game: Game, source: Piece, effect: Effect) -> list[Piece]:
    assert effect.target
    found = in_reach(game, source.bearer, effect.target)
    if effect.op == "hand_over":
        return [each for each in found if each.card.type == "character" and has_room(game, each, source)]
    return found


def _doors(game: Game, actor: Piece, kind: str | None) -> list[Door]:
    blast = game.shut & game.board.blast_doors
    wanted = blast if kind == "blast" else game.locked & ~blast if kind == "locked" else game.shut & ~game.barred
    return [door for door in game.board.doors_at[actor.cell] if door.bit & wanted]


def choices(game: Game, source: Piece, rule: Rule) -> Sequence[Choice]:
    """What an option can be aimed at now: nothing if it cannot be used, and None alone if it needs no aim."""
    if rule in source.done or not holds(game, source, rule.condition):
        return ()
    if source.card.damage is None and source.ammo < ammo_spent(game, source):
        return ()
    for effect in rule.then:
        if effect.op == "open_door":
            return _doors(game, source.bearer, effect.door)
        if effect.target and effect.target.pick not in ("self", "that"):
            found = _candidates(game, source, effect)
            return found if effect.target.pick == "chosen" or not found else (None,)
    return (None,)


def use(game: Game, source: Piece, rule: Rule, choice: Choice) -> None:
    source.done.add(rule)
    if "attack" in rule.costs:
        source.bearer.done.add("attack")
    if source.card.damage is None:
        source.ammo -= ammo_spent(game, source)
    game.played.add(source.card.id)
    game.say("{} uses {}.", source.bearer, rule.name)
    game.emit(Event("used", source))
    perform(game, source, rule, choice=choice)


def perform(game: Game, source: Piece, rule: Rule, about: Piece | None = None, choice: Choice = None) -> None:
    actor, subjects = source.bearer, [about] if about else []
    for effect in rule.then:
        if effect.op == "destroy" and (source.carrier or source.cell != NOWHERE):
            game.say("{} is destroyed.", source)
            state_changes.remove(game, source, is_destroyed=True)
        elif actor.cell == NOWHERE or source.bearer is not actor:
            continue
        elif effect.op in LASTING:
            source.granted[effect] = game.round + 1
            actor.index_rules()
        elif effect.target:
            targets = _targets(game, source, effect, subjects, choice)
            if effect.op == "chase":
                targets = _chase(game, actor, targets)
                if is_frozen(game, actor):
                    return
            for target in targets:
                _touch(game, source, effect, target)
            subjects = subjects if effect.target.pick == "self" else targets
        else:
            _do_alone(game, source, effect, choice)


def _targets(game: Game, source: Piece, effect: Effect, subjects: list[Piece], choice: Choice) -> list[Piece]:
    assert effect.target
    if effect.target.pick == "self":
        return [source.bearer]
    found = _candidates(game, source, effect)
    if effect.target.pick == "that":
        return [each for each in subjects if each in found]
    if effect.target.pick == "all" or not found:
        return found
    if effect.target.pick == "nearest":
        nearest = scp_movement.nearest(game, source.bearer, found)
        return [nearest] if nearest else []
    return [choice if isinstance(choice, Piece) and choice in found else obvious(source.bearer, effect, found)]


def obvious(actor: Piece, effect: Effect, pieces: Sequence[Piece]) -> Piece:
    """Whom an effect touches when no player chooses: its own side for help, the other for harm, and the weakest."""
    is_help = effect.op in ("restore_health", "hand_over")
    return min(pieces, key=lambda each: ((each.card.type == actor.card.type) != is_help, each.health, each.cell))


def _chase(game: Game, actor: Piece, quarry: list[Piece]) -> list[Piece]:
    """Whom it catches."""
    victim = None if "ran" in actor.done or is_frozen(game, actor) else scp_movement.nearest(game, actor, quarry)
    if victim is None:
        return []
    actor.done.add("ran")
    game.say("{} runs at {}!", actor, victim)
    with scp_movement.ScpMove(game, actor) as walk:
        walk.follow(scp_movement.route_to(game, actor, victim.cell), until=victim.cell)
    if is_frozen(game, actor):
        game.say("{} is seen, and freezes.", actor)
    return [victim] if game.is_within(actor.cell, victim.cell, 1) else []


def _touch(game: Game, source: Piece, effect: Effect, target: Piece) -> None:
    actor = source.bearer
    if effect.op == "deal_damage":
        bonus = bonus_of(game, actor, source) if target is not actor else 0
        state_changes.hit(game, source, target, max(effect.amount + bonus, 0), effect.damage_type or "")
    elif effect.op == "restore_health":
        state_changes.heal(game, target, effect.amount, effect.below_maximum)
    elif effect.op == "slow":
        target.slowed += effect.amount
        game.say("{} is slowed by {}.", target, count(effect.amount, "move"))
    elif effect.op == "hand_over" and "hand_over" not in source.done:
        game.say("{} hands {} to {}.", actor, source, target)
        state_changes.drop(game, actor, source)
        state_changes.take(game, target, source)
        source.done.add("hand_over")


def _do_alone(game: Game, source: Piece, effect: Effect, choice: Choice) -> None:
    actor = source.bearer
    if effect.op == "regain_health":
        state_changes.heal(game, actor, effect.amount)
    elif effect.op == "add_token":
        source.tokens += effect.amount
        game.say("{} gains a token, and has {}.", source, source.tokens)
        game.emit(Event("tokens", source, amount=source.tokens))
    elif effect.op == "open_door" and (doors := _doors(game, actor, effect.door)):
        door = choice if isinstance(choice, Door) and choice in doors else doors[0]
        open_door(game, actor, door)


def open_door(game: Game, actor: Piece, door: Door) -> None:
    is_locked = door.bit & game.locked
    game.say("{} {} {}.", actor, "unlocks and opens" if is_locked else "opens", door)
    state_changes.set_door(game, door, "open")
    look_away(game, actor, "open_door", *(["open_locked_door"] if is_locked else []))


def look_away(game: Game, actor: Piece, *actions: str) -> None:
    """The actor stops counting as a watcher of each SCP whose card says so, until the game has settled."""
    for foe in game.foes:
        if any(each.action in actions for each in in_force(game, foe, "break_sight")):
            foe.unseen_by = actor
