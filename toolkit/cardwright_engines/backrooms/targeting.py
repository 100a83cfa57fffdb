"""What an effect's words pick out in a game: cards, numbers and truths. Nothing here changes anything."""

from cardwright_engines.backrooms import effects as fx
from cardwright_engines.backrooms.card_definitions import Ability
from cardwright_engines.backrooms.state import AbilityContext, Card, Game, Seat

_ONLY_ENTITIES = (fx.Stun, fx.Disable, fx.GiveAction, fx.SwapStats)
_ONLY_WITH_HP = (fx.Damage, fx.Heal, fx.Attack, fx.Protect, fx.Guard)
_STOPPED_BY: dict[type, str] = {
    fx.Heal: "be_healed", fx.Stun: "be_stunned", fx.Disable: "be_disabled", fx.Trash: "be_trashed"
}  # fmt: skip


def scope_of(game: Game, card: Card, ability: Ability) -> AbilityContext:
    you = game.player_of(card)
    return AbilityContext(card, you, counted(game, you, ability.x, card) if ability.x else card.x)


def amount_of(amount: int | str, scope: AbilityContext) -> int:
    return scope.x if isinstance(amount, str) else amount


def repeats(game: Game, effect: fx.Repeat, scope: AbilityContext) -> int:
    return counted(game, scope.you, effect.per.count, scope.card) if effect.per else effect.times


def counted(game: Game, seat: Seat, thing: fx.Countable, source: Card | None = None) -> int:
    if thing.of in ("own_atk", "own_objects"):
        return 0 if source is None else source.atk if thing.of == "own_atk" else len(source.held)
    if thing.other:
        return sum(card is not source for card in _among(game.field, seat, thing.side, thing.kind))
    if thing.of in ("in_play", "cards_trashed"):
        return len(_among(game.field if thing.of == "in_play" else seat.trashed, seat, thing.side, thing.kind))
    if thing.of == "held":
        return sum(card.holder is not None for card in _among(game.field, seat, "yours", thing.kind))
    if thing.of == "trophies":
        return max(trophies(seat, other, thing.kind) for other in game.seats if other is not seat)
    if thing.of == "opponents":
        return len(game.opponents(seat))
    if thing.of == "level_number":
        return max(0, game.level.definition.level or 0)
    return seat.explorations if thing.of == "explorations" else len(getattr(seat, thing.of))


def trophies(seat: Seat, opponent: Seat, kinds: fx.Kinds) -> int:
    return len(_among(seat.trophies, opponent, "yours", kinds)) if seat.trophies else 0


def holds(game: Game, seat: Seat, condition: fx.Condition, scope: AbilityContext | None = None) -> bool:
    if condition.active_level:
        return game.level.definition.id == condition.active_level
    if condition.count is None:
        return scope is not None and _holds_of_ability(game, condition, scope)
    number = counted(game, seat, condition.count, scope.card if scope else None)
    return number >= condition.at_least and (condition.at_most is None or number <= condition.at_most)


def _holds_of_ability(game: Game, condition: fx.Condition, scope: AbilityContext) -> bool:
    if condition.damaged:
        return any(card.damage for card in matching(game.field, condition.damaged, scope))
    if condition.holding:
        return any(card.held for card in matching(game.field, condition.holding, scope))
    if condition.roll:
        return condition.roll[0] <= scope.roll <= condition.roll[1]
    if condition.coin:
        return scope.coin == condition.coin
    return scope.did if condition.did else not scope.matched


def seats_of(game: Game, player: str, scope: AbilityContext) -> list[Seat]:
    """For `chosen` and `chosen_opponent`, those who could be chosen."""
    if player == "its_player":
        return [seat for seat in game.in_order() if any(card.owner is seat for card in scope.it)]
    return (
        [scope.you]
        if player == "you"
        else game.in_order()
        if player in ("all", "chosen")
        else game.opponents(scope.you)
    )


def owned(game: Game, seat: Seat, kinds: fx.Kinds) -> list[Card]:
    return _among(game.field, seat, "yours", kinds)


def attackable(attacker: Card, defenders: list[Card]) -> list[Card]:
    found = [card for card in defenders if "be_attacked" not in card.bans]
    if "attack_outposts" in attacker.bans:
        found = [card for card in found if card.definition.type != "outpost"]
    guarded = [card.owner for card in found if card.is_guard]
    return [card for card in found if card.is_guard or card.owner not in guarded] if guarded else found


def _among(cards: list[Card], seat: Seat, side: fx.Side, kinds: fx.Kinds) -> list[Card]:
    if side:
        is_yours = side == "yours"
        cards = [card for card in cards if (card.owner is seat) is is_yours]
    return [card for card in cards if not card.definition.kinds.isdisjoint(kinds)] if kinds else cards[:]


def matching(cards: list[Card], target: fx.Target, scope: AbilityContext, *, printed: bool = False) -> list[Card]:
    """Those of `cards` that the target could be. With `printed`, a limit reads the numbers on the card."""
    if target.pick == "self":
        return [scope.card] if scope.card in cards else []
    if target.pick == "holder":
        return [scope.holder] if scope.holder and scope.holder in cards else []
    if target.pick == "it":
        return [card for card in scope.it if card in cards]
    if target.pick == "rival":
        return [scope.rival] if scope.rival and scope.rival in cards else []
    found = _among(cards, scope.you, target.side, target.kind)
    if target.card:
        found = [card for card in found if card.definition.id == target.card]
    if target.other:
        found = [card for card in found if card is not scope.card]
    if limit := target.limit:
        most = float("inf") if limit.at_most is None else amount_of(limit.at_most, scope)
        found = [c for c in found if has(c, limit.stat) and limit.at_least <= _stat(c, limit.stat, printed) <= most]
    if target.damaged:
        found = [card for card in found if card.damage]
    if stat := target.highest or target.lowest:
        numbers = {card: _stat(card, stat, printed) for card in found if has(card, stat)}
        best = (max if target.highest else min)(numbers.values(), default=0)
        found = [card for card, number in numbers.items() if number == best]
    return found


def has(card: Card, stat: str) -> bool:
    return stat == "cost" or card.definition.type == "entity" or (stat == "hp" and card.definition.type == "outpost")


def _stat(card: Card, stat: str, printed: bool) -> int:
    if stat == "cost":
        return card.definition.cost if isinstance(card.definition.cost, int) else 0
    number: int = getattr(card.definition if printed else card, stat)
    return max(0, number - card.damage) if stat == "hp" and not printed else number


def candidates(game: Game, effect: fx.TargetedEffect, scope: AbilityContext) -> list[Card]:
    """The cards that an effect may be aimed at, and can touch."""
    cards = game.face_down if isinstance(effect, fx.ClipIn) else game.field
    if isinstance(effect, fx.Annihilate | fx.ReturnToHand | fx.ReturnToDeck) and effect.target.pick in ("self", "it"):
        named = (scope.card, *scope.it)
        cards = cards + [
            c for c in named if c.zone is c.owner.trash or (c.zone is game.table and c.definition.type == "phenomenon")
        ]
    found = matching(cards, effect.target, scope)
    if any(card.bans for card in found):
        found = [card for card in found if _STOPPED_BY.get(type(effect)) not in card.bans]
        if effect.target.pick == "chosen":
            found = [card for card in found if "be_chosen" not in card.bans or card.owner is scope.you]
    if isinstance(effect, fx.Attack | fx.TakeControl):
        found = [card for card in found if card.owner is not scope.you]
    if isinstance(effect, fx.Attack):
        found = attackable(scope.card, found)
    if isinstance(effect, fx.Modify | fx.SetStat):
        return [card for card in found if has(card, effect.stat)]
    if isinstance(effect, _ONLY_ENTITIES) or (isinstance(effect, fx.Grant) and effect.keyword.id == "pacifist"):
        return [card for card in found if card.definition.type == "entity"]
    return [card for card in found if has(card, "hp")] if isinstance(effect, _ONLY_WITH_HP) else found


def fetchable(effect: fx.Scavenge | fx.PutIntoPlay | fx.Search, seat: Seat) -> list[Card]:
    """One copy of each card that may be taken, in an order that tells nothing of the zone's."""
    if not isinstance(effect, fx.PutIntoPlay):
        cards = seat.trash if isinstance(effect, fx.Scavenge) else seat.deck
    else:
        cards = [card for card in getattr(seat, effect.zone) if card.definition.type != "phenomenon"]
    found = {
        c.definition.id: c for c in cards if c.definition.is_a(effect.kind) and effect.card in (None, c.definition.id)
    }
    return [found[card_id] for card_id in sorted(found)]


def with_room(game: Game, seat: Seat) -> list[Card]:
    return [card for card in game.field if card.owner is seat and len(card.held) < card.cc]
