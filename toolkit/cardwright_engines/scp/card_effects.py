"""Carries out the effects of a card's rule."""

from collections.abc import Sequence

from cardwright.engines import count
from cardwright_engines.scp import forced_moves, scp_movement, state_changes
from cardwright_engines.scp.board import Door
from cardwright_engines.scp.cards import Rule
from cardwright_engines.scp.effects import LASTING, Effect
from cardwright_engines.scp.lasting_effects import ammo_spent, bonus_of, has_room, holds, in_force, in_reach, is_frozen
from cardwright_engines.scp.state import ALL_MOVES, NOWHERE, Event, Game, Piece

Choice = Piece | Door | None
_NEED_A_BODY = ("chase", "teleport", "hand_over", *LASTING)


def _candidates(game: Game, source: Piece, effect: Effect) -> list[Piece]:
    assert effect.target
    found = in_reach(game, source.bearer, effect.target)
    found = [each for each in found if each.health or each.card.health is None]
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
    if rule in source.used_up or source.ammo < _ammo_for(game, source, rule):
        return ()
    if "health" in rule.costs and source.bearer.health <= rule.price:
        return ()
    for effect in (part for each in rule.then if each.op not in LASTING for part in each.parts()):
        if effect.op == "open_door":
            return _doors(game, source.bearer, effect.door)
        if effect.target and effect.target.pick not in ("self", "that"):
            found = _candidates(game, source, effect)
            return found if effect.target.pick == "chosen" or not found else (None,)
    return (None,)


def _ammo_for(game: Game, source: Piece, rule: Rule) -> int:
    return rule.price if "ammo" in rule.costs else ammo_spent(game, source) if source.card.damage is None else 0


def use(game: Game, source: Piece, rule: Rule, choice: Choice) -> None:
    source.done.add(rule)
    if "attack" in rule.costs:
        source.bearer.done.add("attack")
    actor = source.bearer
    source.ammo -= _ammo_for(game, source, rule)
    actor.health -= rule.price * ("health" in rule.costs)
    game.played.add(source.card.id)
    game.say("{} uses {}.", source.bearer, rule.name)
    game.emit(Event("used", source))
    perform(game, source, rule, choice=choice)
    if actor.card.type == "character" and actor.slowed < 0 and not rule.is_combat_action:
        actor.moves, actor.slowed = actor.moves - actor.slowed, 0  # It is moving, so it has the moves at once.
    if "discard" in rule.costs and source.carrier:
        game.say("{} is discarded.", source)
        state_changes.remove(game, source, is_destroyed=True)


def perform(game: Game, source: Piece, rule: Rule, about: Piece | None = None, choice: Choice = None) -> None:
    if rule.is_once_a_game:
        source.used_up.add(rule)
    _perform(game, source, rule.then, [about] if about else [], choice)


def _perform(game: Game, source: Piece, effects: Sequence[Effect], subjects: list[Piece], choice: Choice) -> None:
    actor = source.bearer
    is_dead = actor.health == 0 and actor.card.health is not None
    for effect in effects:
        if (
            is_dead
            and (not effect.target or effect.target.pick == "self" or effect.op in _NEED_A_BODY)
            and "roll" not in effect.op
        ):
            continue
        if effect.op == "destroy" and (source.carrier or source.cell != NOWHERE):
            game.say("{} is destroyed.", source)
            state_changes.remove(game, source, is_destroyed=True)
        elif actor.cell == NOWHERE or source.bearer is not actor:
            continue
        elif effect.op in LASTING:
            source.granted[effect] = game.round + 1
            actor.index_rules()
        elif effect.faces:
            if effect.faces.low <= source.roll <= effect.faces.high:
                _perform(game, source, effect.then, subjects, choice)
        elif effect.target:
            targets = _targets(game, source, effect, subjects, choice)
            if effect.op == "chase":
                targets = _chase(game, actor, targets)
                if is_frozen(game, actor):
                    return
            for target in (
                each
                for each in targets
                if each.cell != NOWHERE and (actor.cell != NOWHERE or effect.op == "deal_damage")
            ):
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
    if effect.target.pick == "random":
        return [game.secrets.dice.choice(found)]
    if effect.target.pick != "chosen":
        picked = scp_movement.picked(game, source.bearer, found, effect.target.pick)
        return [picked] if picked else []
    return [choice if isinstance(choice, Piece) and choice in found else obvious(source.bearer, effect, found)]


def obvious(actor: Piece, effect: Effect, pieces: Sequence[Piece]) -> Piece:
    """Whom an effect touches when no player chooses: its own side for help, the other for harm, and the weakest."""
    is_help = effect.op in ("restore_health", "hand_over", "gain_moves")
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
    elif effect.op in ("lose_health", "kill"):
        state_changes.lose_health(game, target, effect.amount if effect.op == "lose_health" else target.health, actor)
    elif effect.op in ("stun", "pin"):
        target.slowed, target.is_stunned = ALL_MOVES, target.is_stunned or effect.op == "stun"
        game.say("{} loses its next move{}.", target, " and attack" * (effect.op == "stun"))
    elif effect.op == "gain_moves":
        target.slowed -= effect.amount
        game.say("{} gains {}.", target, count(effect.amount, "move"))
    elif effect.op == "knock_back":
        forced_moves.knock_back(game, actor, target, effect.squares)
    elif effect.op == "teleport":
        forced_moves.teleport(game, actor, target)
    elif effect.op == "hand_over" and "hand_over" not in source.done:
        game.say("{} hands {} to {}.", actor, source, target)
        state_changes.drop(game, actor, source)
        state_changes.take(game, target, source)
        source.done.add("hand_over")


def _do_alone(game: Game, source: Piece, effect: Effect, choice: Choice) -> None:
    actor = source.bearer
    if effect.op == "regain_health":
        state_changes.heal(game, actor, effect.amount)
    elif effect.op == "roll":
        source.roll = game.secrets.dice.randint(1, 6)
        game.say("{} rolls a {}.", actor, source.roll)
    elif effect.op == "reveal" and (markers := hidden_near(game, actor, effect.squares)):
        state_changes.turn_up(game, markers[0])
    elif effect.op == "reload" and (firearms := short_of_ammo(actor)):
        full = firearms[0].card.ammo or 0
        firearms[0].ammo = min(full, firearms[0].ammo + (effect.amount or full))
        game.say("{} is reloaded, and has {} ammo.", firearms[0], firearms[0].ammo)
    elif effect.op == "add_token":
        source.tokens += effect.amount
        game.say("{} gains a token, and has {}.", source, source.tokens)
        game.emit(Event("tokens", source, amount=source.tokens))
    elif effect.op == "open_door" and (doors := _doors(game, actor, effect.door)):
        door = choice if isinstance(choice, Door) and choice in doors else doors[0]
        open_door(game, actor, door)


def hidden_near(game: Game, actor: Piece, squares: int) -> list[Piece]:
    """The nearest first, and of a stack the top one."""
    near = (
        each
        for each in reversed(game.loose)
        if each.cell == actor.cell or game.is_within(actor.cell, each.cell, squares)
    )
    return sorted((each for each in near if not each.is_up), key=lambda each: game.board.range(actor.cell, each.cell))


def short_of_ammo(actor: Piece) -> list[Piece]:
    """Its firearms that are not full, the emptiest first."""
    firearms = (each for each in actor.gear if each.card.kind == "firearm" and each.ammo < (each.card.ammo or 0))
    return sorted(firearms, key=lambda each: each.ammo)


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
