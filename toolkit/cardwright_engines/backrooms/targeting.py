"""What an effect's words pick out in a game: cards, numbers and truths. Nothing here changes anything."""

from cardwright_engines.backrooms import effects as fx
from cardwright_engines.backrooms.card_definitions import Ability
from cardwright_engines.backrooms.state import AbilityContext, Card, Game, Seat

_ONLY_ENTITIES = (fx.Stun, fx.Disable)
_ONLY_WITH_HP = (fx.Damage, fx.Heal, fx.Attack)


def scope_of(game: Game, card: Card, ability: Ability) -> AbilityContext:
    you = game.player_of(card)
    return AbilityContext(card, you, counted(game, you, ability.x) if ability.x else card.x)


def amount_of(amount: fx.Amount, scope: AbilityContext) -> int:
    return scope.x if isinstance(amount, str) else amount


def counted(game: Game, seat: Seat, thing: fx.Countable) -> int:
    if thing.of in ("in_play", "cards_trashed"):
        return len(_among(game.field if thing.of == "in_play" else seat.trashed, seat, thing.side, thing.kind))
    if thing.of == "held":
        return sum(card.holder is not None for card in _among(game.field, seat, "yours", thing.kind))
    if thing.of == "trophies":
        return max(trophies(seat, other, thing.kind) for other in game.seats if other is not seat)
    if thing.of == "level_number":
        return max(0, game.level.definition.level or 0)
    return seat.explorations if thing.of == "explorations" else len(getattr(seat, thing.of))


def trophies(seat: Seat, opponent: Seat, kinds: fx.Kinds) -> int:
    return len(_among(seat.trophies, opponent, "yours", kinds)) if seat.trophies else 0


def holds(game: Game, seat: Seat, condition: fx.Condition) -> bool:
    if condition.count is None:
        return game.level.definition.id == condition.active_level
    number = counted(game, seat, condition.count)
    return number >= condition.at_least and (condition.at_most is None or number <= condition.at_most)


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
    found = _among(cards, scope.you, target.side, target.kind)
    if target.other:
        found = [card for card in found if card is not scope.card]
    if limit := target.limit:
        most = float("inf") if limit.at_most is None else amount_of(limit.at_most, scope)
        found = [c for c in found if has(c, limit.stat) and limit.at_least <= _stat(c, limit.stat, printed) <= most]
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
    if isinstance(effect, fx.Annihilate | fx.ReturnToHand) and effect.target.pick in ("self", "it"):
        named = (scope.card, *scope.it)
        cards = cards + [
            c for c in named if c.zone is c.owner.trash or (c.zone is game.table and c.definition.type == "phenomenon")
        ]
    found = matching(cards, effect.target, scope)
    if isinstance(effect, fx.Attack):
        found = [card for card in found if card.owner is not scope.you]
    if isinstance(effect, fx.Modify):
        return [card for card in found if has(card, effect.stat)]
    if isinstance(effect, _ONLY_ENTITIES) or (isinstance(effect, fx.Grant) and effect.keyword.id == "pacifist"):
        return [card for card in found if card.definition.type == "entity"]
    return [card for card in found if has(card, "hp")] if isinstance(effect, _ONLY_WITH_HP) else found


def fetchable(effect: fx.Scavenge | fx.PutIntoPlay, seat: Seat) -> list[Card]:
    """One copy of each card that may be taken, in an order that tells nothing of the zone's."""
    if isinstance(effect, fx.Scavenge):
        cards = seat.trash
    else:
        cards = [card for card in getattr(seat, effect.zone) if card.definition.type != "phenomenon"]
    found = {
        c.definition.id: c for c in cards if c.definition.is_a(effect.kind) and effect.card in (None, c.definition.id)
    }
    return [found[card_id] for card_id in sorted(found)]


def with_room(game: Game, seat: Seat) -> list[Card]:
    return [card for card in game.field if card.owner is seat and len(card.held) < card.cc]
