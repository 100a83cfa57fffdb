"""What the lasting effects in play come to. Nothing here changes the game."""

from collections.abc import Sequence

from cardwright_engines.scp.board import Door
from cardwright_engines.scp.effects import ConditionOrEvent, Effect, Target
from cardwright_engines.scp.state import Game, Piece


def in_force(game: Game, piece: Piece, op: str, only: Piece | None = None) -> Sequence[Effect]:
    """The effects of that op on the piece's card and equipment, or on `only` one of them."""
    entries = piece.lasting.get(op)
    around = _from_auras(game, piece, op) if game.has_auras and only is None else ()
    if not entries:
        return around
    own = (effect for source, effect, when in entries if only in (None, source) and holds(game, source, when))
    return [*own, *around]


def _from_auras(game: Game, piece: Piece, op: str) -> list[Effect]:
    return [
        effect
        for other in (*game.characters, *game.foes)
        for source, aura, condition in other.lasting.get("aura", ())
        for effect in aura.then
        if effect.op == op
        and aura.target
        and piece in in_reach(game, other, aura.target)
        and holds(game, source, condition)
    ]


def in_reach(game: Game, actor: Piece, target: Target) -> list[Piece]:
    """Everybody whom the target's words fit, before one is picked."""
    foes = [] if target.who == "character" else [each for each in game.foes if each.is_up]
    return [actor] * target.or_self + [
        each
        for each in (foes if target.who == "scp" else game.characters + foes)
        if each is not actor
        and (target.range is None or game.is_within(actor.cell, each.cell, target.range))
        and (not target.in_sight or game.is_clear(actor.cell, each.cell))
    ]


def holds(game: Game, source: Piece, condition: ConditionOrEvent | None, by_eye: bool = False) -> bool:
    if condition is None:
        return True
    bearer = source.bearer
    match condition.name:
        case "watched":
            return bool(watchers(game, bearer, by_eye))
        case "frozen":
            return any(holds(game, each, when, by_eye) for each, _, when in bearer.lasting.get("frozen", ()))
        case "health_at_most":
            return bearer.health <= condition.amount
        case "health_at_least":
            return bearer.health >= condition.amount
        case "unhurt" | "wounded":
            return (bearer.health == bearer.card.health) == (condition.name == "unhurt")
        case "near" | "alone":
            return bool(in_reach(game, bearer, Target("all", condition.who, condition.amount))) == (
                condition.name == "near"
            )
    return source.ammo == 0


def watchers(game: Game, piece: Piece, by_eye: bool = False) -> list[Piece]:
    """Those who face it and, unless `by_eye`, those whose cards say that they count as doing so."""
    found = [
        each
        for each in game.characters
        if each is not piece.unseen_by and game.faces(each.cell, each.facing, piece.cell)
    ]
    if by_eye or piece.card.type != "scp":
        return found
    for each in (*game.characters, *game.foes):
        if "watch" in each.lasting and each not in (piece, piece.unseen_by, *found):
            # By eye, or two cards that each watch while they are watched would ask each other for ever.
            is_watching = any(holds(game, source, when, by_eye=True) for source, _, when in each.lasting["watch"])
            if is_watching and game.is_clear(each.cell, piece.cell):
                found.append(each)
    return found


def is_frozen(game: Game, piece: Piece) -> bool:
    return bool(in_force(game, piece, "frozen"))


def may_attack(game: Game, piece: Piece) -> bool:
    return "attack" not in piece.done and not piece.is_stunned and not in_force(game, piece, "cannot_attack")


def moves_of(game: Game, piece: Piece) -> int:
    card = piece.card
    moves = card.moves - piece.slowed + sum(each.amount for each in in_force(game, piece, "modify_moves"))
    if card.health and 0 < (wounds := card.health - piece.health) <= len(card.track):
        moves -= card.track[wounds - 1]
    for source, effect, condition in piece.lasting.get("moves_per_token", ()):
        moves += effect.amount * source.tokens * holds(game, source, condition)
    return moves + game.board.bonus[piece.cell] if moves > 0 else 0


def harm_to(game: Game, piece: Piece, amount: int, damage_type: str) -> int:
    """What is left of a hit once armor and rules have had their say."""
    if amount <= 0 or any(damage_type in each.damage_types for each in in_force(game, piece, "immune")):
        return 0
    for each in in_force(game, piece, "multiply_damage_taken"):
        amount *= each.times if each.damage_type == damage_type else 1
    for each in in_force(game, piece, "modify_damage_taken"):
        amount += each.signed if each.damage_type in (None, damage_type) else 0
    return max(amount, 0)


def bonus_of(game: Game, character: Piece, source: Piece) -> int:
    return sum(
        each.signed
        for each in in_force(game, character, "modify_damage_dealt")
        if each.kind in (None, source.card.kind)
    )


def cost_of(game: Game, character: Piece, action: str, usual: int, foes: Sequence[Piece] | None = None) -> int:
    for piece in (*(game.foes if foes is None else foes), character):
        for effect in in_force(game, piece, "set_cost"):
            if effect.action == action:
                usual = usual * effect.times if effect.moves is None else effect.moves
    return usual


def kept_in_view(game: Game, origin: int, to: int, facing: int) -> list[Piece]:
    """The SCPs that a step backward or sideways keeps watching."""
    return [
        foe
        for foe in game.foes
        if foe.is_up and game.faces(origin, facing, foe.cell) and game.faces(to, facing, foe.cell)
    ]


def step_cost(game: Game, character: Piece, origin: int, to: int, heading: int, facing: int) -> int:
    entry = game.board.entry_cost[to]
    usual = game.numbers.move_costs.step if entry is None else entry
    if heading != facing and (watched := kept_in_view(game, origin, to, facing)):
        return cost_of(game, character, "step_while_watching", usual, watched)
    return usual


def opening_cost(game: Game, character: Piece, door: Door) -> int | None:
    """None if moves alone will not open it."""
    costs = game.numbers.move_costs
    if door.bit & game.board.blast_doors or in_force(game, character, "cannot_open_doors"):
        return None
    if not door.bit & game.locked:
        return cost_of(game, character, "open_door", costs.open_door)
    cost = cost_of(game, character, "open_locked_door", costs.open_locked_door)
    if character.card.clearance >= door.level:
        return cost
    bypasses = in_force(game, character, "bypass_locks")
    return min((cost * each.times for each in bypasses if each.clearance >= door.level), default=None)


def locking_cost(game: Game, character: Piece) -> int:
    return cost_of(game, character, "lock_door", game.numbers.move_costs.lock_door)


def revealing_cost(game: Game, character: Piece) -> int:
    """The least that it takes; `takes_every_move` says whether it takes the rest too."""
    return cost_of(game, character, "reveal_equipment", 1)


def takes_every_move(game: Game, character: Piece) -> bool:
    effects = (each for piece in (*game.foes, character) for each in in_force(game, piece, "set_cost"))
    return not any(each.action == "reveal_equipment" and each.moves is not None for each in effects)


def range_of(game: Game, character: Piece, weapon: Piece) -> int:
    ranges = in_force(game, character, "set_range", weapon)
    return ranges[-1].squares if ranges else game.numbers.firearm_range if weapon.card.kind == "firearm" else 1


def ammo_spent(game: Game, source: Piece) -> int:
    amounts = in_force(game, source.bearer, "spend_ammo", source)
    return 0 if source.card.ammo is None else amounts[-1].amount if amounts else 1


def can_fire(game: Game, character: Piece, weapon: Piece) -> bool:
    if weapon.card.damage is None or weapon.ammo < ammo_spent(game, weapon):
        return False
    if any(each.kind == weapon.card.kind for each in in_force(game, character, "cannot_use")):
        return False
    bans = in_force(game, character, "cannot_fire", weapon)
    return not any(not ban.in_turn_of or weapon.done.intersection(ban.in_turn_of) for ban in bans)


def has_room(game: Game, character: Piece, equipment: Piece) -> bool:
    is_second_armor = equipment.card.kind == "armor" and any(each.card.kind == "armor" for each in character.gear)
    return len(character.gear) < game.numbers.carry_limit and not is_second_armor
