"""What attacks and equipment are worth, judged by their effects."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardwright_engines.scp import card_effects, lasting_effects, scp_movement, state_changes
from cardwright_engines.scp.combat import Attack
from cardwright_engines.scp.effects import Effect, Target
from cardwright_engines.scp.state import Game, Piece

_A_LIFE = 8.0
_ANY_RANGE = 12
_WORTH_OF_LASTING = {
    "prevent_first_damage": 3.0, "survive": 3.0, "immune_to_kind": 0.5, "aura": 1.0, "cannot_attack": -4.0,
    "cannot_use": -1.0, "cannot_open_doors": -9.0, "multiply_damage_taken": -2.0,
}  # fmt: skip
_CLOSE_BY = Target("all", "scp", 4)
_BOOSTS = {"modify_moves": 1, "modify_damage_dealt": 1, "modify_damage_taken": -1}
_AT_TARGET = Target("chosen", "scp")


class AttackOption(NamedTuple):
    reach: int
    worth: float
    needs_facing: bool = False


def _aftermath(source: Piece, *events: str) -> list[Effect]:
    return [effect for rule in source.card.triggers if rule.event and rule.event.name in events for effect in rule.then]


def _recoil(game: Game, me: Piece, effects: list[Effect]) -> float:
    own = (each for each in effects if each.op == "deal_damage" and each.target and each.target.pick == "self")
    harm = sum(lasting_effects.harm_to(game, me, each.amount, each.damage_type or "") for each in own)
    return _A_LIFE if harm >= me.health else harm * 0.5


def means_against(game: Game, me: Piece, foe: Piece) -> list[AttackOption]:
    if foe.card.health is None:
        return []
    found = [AttackOption(1, lasting_effects.harm_to(game, foe, game.numbers.unarmed_damage, "kinetic"))]
    for source in (me, *me.gear):
        card = source.card
        if lasting_effects.can_fire(game, me, source):
            harm = lasting_effects.harm_to(
                game, foe, (card.damage or 0) + lasting_effects.bonus_of(game, me, source), card.damage_type
            )
            worth = harm - _recoil(game, me, _aftermath(source, "fired", "used"))
            found.append(AttackOption(lasting_effects.range_of(game, me, source), worth, card.kind == "firearm"))
        for rule in card.options:
            for effect in rule.then if rule.is_combat_action else ():
                if effect.op == "deal_damage" and (to := effect.target) and to.who != "character" and to.pick != "self":
                    harm = lasting_effects.harm_to(game, foe, effect.amount, effect.damage_type or "")
                    worth = harm - _recoil(game, me, [*rule.then, *_aftermath(source, "used")])
                    found.append(
                        AttackOption(
                            to.range or _ANY_RANGE, worth / 2 if (to.pick, to.who) == ("all", "any") else worth
                        )
                    )
    return [each for each in found if each.worth > 0]


def cures(game: Game, me: Piece) -> Iterator[tuple[Piece, AttackOption]]:
    """The teammates whom its combat action could heal."""
    for rule in (rule for source in (me, *me.gear) for rule in source.card.options if rule.is_combat_action):
        for effect in rule.then:
            if effect.op == "restore_health" and effect.target and effect.target.pick != "self":
                for other in game.characters:
                    if other is not me and (
                        gain := state_changes.healing(game, other, effect.amount, effect.below_maximum)
                    ):
                        yield other, AttackOption(effect.target.range or _ANY_RANGE, gain * 0.7)


def harms(game: Game, me: Piece, attack: Attack) -> Iterator[tuple[Effect, Piece, int]]:
    """Each effect of an attack, whom it touches, and the damage that it does them."""
    source, choice, rule = attack
    if rule:
        effects = [
            *(part for each in rule.then if each.op != "aura" for part in each.parts()),
            *_aftermath(source, "used"),
        ]
    else:
        amount = game.numbers.unarmed_damage if source is me else source.card.damage or 0
        shot = Effect("deal_damage", target=_AT_TARGET, amount=amount, damage_type=source.card.damage_type or "kinetic")
        effects = [shot, *(_aftermath(source, "fired", "used") if source is not me else ())]
    for effect in effects:
        target = effect.target or Target("self")
        touched = [me] if target.pick == "self" else [choice] if isinstance(choice, Piece) else []
        if target.pick in ("farthest", "nearest", "weakest", "strongest", "random"):
            found = scp_movement.picked(game, me, lasting_effects.in_reach(game, me, target), target.pick)
            touched = [found] if found else []
        for piece in lasting_effects.in_reach(game, me, target) if target.pick == "all" else touched:
            amount = effect.amount + (lasting_effects.bonus_of(game, me, source) if piece is not me else 0)
            yield (
                effect,
                piece,
                lasting_effects.harm_to(game, piece, amount, effect.damage_type or "") * (effect.op == "deal_damage"),
            )


def worth_of_attack(game: Game, me: Piece, attack: Attack, health_to_take: Callable[[Piece], int]) -> float:
    worth = -0.1 if attack.source.card.ammo or attack.source.card.durability else 0.0
    for effect, piece, harm in harms(game, me, attack):
        is_friend = piece.card.type == "character"
        if harm and is_friend:
            worth -= _A_LIFE if harm >= piece.health else harm * (0.5 if piece is me else 0.9)
        elif harm and (left := health_to_take(piece)):
            # A foe that is dead already on paper may yet live, if an earlier attack is lost.
            worth += 0.2 if left < 0 else min(harm, left) + (2 if harm >= left else 1 / left)
        elif harm:
            worth -= harm if piece.card.health else 0
        elif effect.op in ("restore_health", "regain_health"):
            gain = state_changes.healing(game, piece, effect.amount, effect.below_maximum)
            worth += (gain * 0.7 + 0.05) if is_friend else -gain
        elif effect.op in ("lose_health", "kill"):
            worth += min(effect.amount or piece.health, piece.health) * (
                -1 if is_friend else bool(health_to_take(piece))
            )
        elif effect.op in ("stun", "pin", "knock_back"):
            worth += -1.0 if is_friend else 1.0
        elif effect.op == "gain_moves":
            worth += 0.5 if is_friend else -0.5
        elif effect.op == "reload":
            worth += 1.5 * any(not each.ammo for each in card_effects.short_of_ammo(me))
        elif effect.op == "reveal":
            worth += bool(card_effects.hidden_near(game, me, effect.squares))
        elif effect.op in _BOOSTS and effect.signed * _BOOSTS[effect.op] > 0:
            worth += 0.5 * bool(lasting_effects.in_reach(game, me, _CLOSE_BY))
        elif effect.op == "slow":
            worth += -0.2 if is_friend else 0.2
    return worth


def worth_of_gear(game: Game, me: Piece, gear: Piece, is_a_race: bool) -> float:
    card, worth = gear.card, 0.0
    if card.damage and (card.ammo is None or gear.ammo):
        worth += card.damage * min(gear.ammo or 4, 4) / 2 * (0.5 if is_a_race else 1)
    for effect, _ in card.lasting:
        if effect.op == "modify_moves":
            worth += effect.amount * (2.5 if is_a_race else 0.8)
        elif effect.op == "modify_damage_taken":
            worth -= effect.signed * (1.2 if effect.damage_type else 3)
        elif effect.op == "immune":
            worth += 2 * len(effect.damage_types)
        elif effect.op == "bypass_locks":
            worth += 0.5 * (effect.clearance > me.card.clearance)
        else:
            worth += {"cannot_heal": -0.5, "watch": 1.0, **_WORTH_OF_LASTING, "modify_damage_dealt": effect.signed}.get(
                effect.op, 0.0
            )
    for rule in (*card.options, *card.triggers):
        is_every_round = bool(rule.event and rule.event.name in ("start_of_move", "end_of_move"))
        for effect in rule.then:
            is_own = bool(effect.target and effect.target.pick == "self")
            if effect.op == "deal_damage" and is_own:
                harm = lasting_effects.harm_to(game, me, effect.amount, effect.damage_type or "")
                worth -= harm * (0.7 if not is_every_round else 6 if me.health > 3 * harm else 100)
            elif effect.op in ("deal_damage", "restore_health", "regain_health"):
                worth += min(effect.amount, 3)
            elif effect.op == "lose_health" and is_own:
                worth -= effect.amount * (6 if is_every_round else 0.7)
            elif effect.op in ("stun", "pin", "knock_back", "gain_moves", "reload", "reveal", "kill"):
                worth += 1.5
    return worth
