"""Whether an effect means anything where it stands. "Stun an Outpost" is house wording, and cannot happen."""

from collections.abc import Iterable, Mapping

from cardwright_engines.backrooms import effects as fx
from cardwright_engines.backrooms.card_definitions import CardDefinition

_ENTITIES = frozenset(("entity", "neutral-entity"))
_WITH_HP = _ENTITIES | {"outpost"}
_IN_PLAY = _WITH_HP | {"object", "consumable"}
_IN_DECKS = _IN_PLAY - {"neutral-entity"} | {"phenomenon"}
_WITH_STAT = {"atk": _ENTITIES, "cc": _ENTITIES, "hp": _WITH_HP, "cost": _IN_PLAY}
_TOUCHES: dict[type, frozenset[str]] = {
    fx.Damage: _WITH_HP,
    fx.Heal: _WITH_HP,
    fx.Attack: _WITH_HP,
    fx.Stun: _ENTITIES,
    fx.Disable: _ENTITIES,
    fx.GiveAction: _ENTITIES,
    fx.SwapStats: _ENTITIES,
    fx.Protect: _WITH_HP,
    fx.Guard: _WITH_HP,
}
_NEED_A_PLAYER = (
    fx.Study, fx.Scavenge, fx.Explore, fx.PutIntoPlay, fx.Win, fx.Activate, fx.PayFood, fx.Search, fx.Shuffle,
    fx.TakeControl, fx.Copy,
)  # fmt: skip
_FORBIDDEN_TO = {"be_chosen": _IN_PLAY, "be_trashed": _IN_PLAY} | dict.fromkeys(
    ("be_attacked", "be_damaged", "be_healed"), _WITH_HP
)
_PLAYS = ("play", "opponent_plays")
_HAPPENS_TO = {
    "attack": _ENTITIES, "wins_fight": _ENTITIES, "attacked": _WITH_HP, "damaged": _WITH_HP, "trashed": _IN_PLAY,
    "arrival": _IN_PLAY, "departure": _IN_PLAY, "finishes": _IN_PLAY,
}  # fmt: skip


class UnplayableTextError(Exception):
    """Says why some text cannot be played."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise UnplayableTextError(otherwise)


class EffectValidator:
    """Follows one ability from start to end, knowing what "it" and X stand for at each point."""

    def __init__(self, definition: CardDefinition, definitions: Mapping[str, CardDefinition], *, has_x: bool) -> None:
        self._design, self._designs, self._has_x = definition, definitions, has_x
        self._it = definition.kinds
        self._is_in_fight = False
        self._so_far: set[type] = set()
        self._is_neutral = "neutral-entity" in definition.kinds

    def needs_a_player(self) -> None:
        require(not self._is_neutral, "a Neutral Entity has no player")

    def effects(self, effects: Iterable[fx.AnyEffect]) -> None:
        for effect in effects:
            if isinstance(effect, _NEED_A_PLAYER) or getattr(effect, "player", None) == "you":
                self.needs_a_player()
            self._amount(getattr(effect, "amount", None))
            if isinstance(effect, fx.TargetedEffect):
                self._aimed(effect)
            else:
                self._unaimed(effect)
            if isinstance(effect, fx.CompoundEffect):
                self.effects(effect.then)
            self._so_far.add(type(effect))

    def _aimed(self, effect: fx.TargetedEffect) -> None:
        touches = _TOUCHES.get(type(effect), _IN_PLAY)
        if isinstance(effect, fx.Modify | fx.SetStat):
            touches = _WITH_STAT[effect.stat]
        elif isinstance(effect, fx.Grant) and effect.keyword.id == "pacifist":
            touches = _ENTITIES
        elif isinstance(effect, fx.Forbid):
            touches = _FORBIDDEN_TO.get(effect.deed, _ENTITIES)
        elif isinstance(effect, fx.Annihilate | fx.ReturnToHand | fx.ReturnToDeck) and effect.target.pick in (
            "self",
            "it",
        ):
            touches |= {"phenomenon"}
        elif isinstance(effect, fx.Attack):
            require(self._design.type == "entity", "only an Entity attacks")
            require(effect.target.side != "yours" and effect.target.pick != "self", "it can attack only opposing cards")
        self._target(effect.target, touches)

    def _unaimed(self, effect: fx.AnyEffect) -> None:
        match effect:
            case fx.If():
                self.condition(effect.condition)
            case fx.Repeat() if effect.per:
                self.thing(effect.per.count)
            case fx.Activate():
                self.costs(effect.costs)
            case fx.ModifyCost():
                self._kinds(effect.kind, _IN_DECKS, "no such card is ever paid for")
            case fx.TrashOwn():
                self._kinds(effect.kind, self._ownable("yours"), "no such card is ever in play")
            case fx.Search():
                self._kinds(self._named(effect.card) or effect.kind, _IN_DECKS, "no such card is ever in a deck")
            case fx.Scavenge():
                self._kinds(self._named(effect.card) or effect.kind, _IN_DECKS, "no such card is ever in a Trash")
            case fx.PutIntoPlay():
                self._it = frozenset(self._named(effect.card) or effect.kind or _IN_PLAY)
                self._kinds(self._it, _IN_DECKS & _IN_PLAY, "no such card can be put into play")
            case fx.Create():
                self._it = frozenset(self._named(effect.card))
                self._kinds(self._it, _IN_PLAY, "no such card can be put into play")
                if "neutral-entity" not in self._it:
                    self.needs_a_player()
            case fx.Bound():
                self._kinds(self._design.kinds, _IN_PLAY, "this card cannot be Bound")
                self.level(effect.card)
            case fx.When() | fx.ExtraCost() | fx.CopyLimit() | fx.StartingHand() | fx.DefineX():
                raise UnplayableTextError("it cannot be part of something that happens once")

    def costs(self, costs: Iterable[fx.Cost]) -> None:
        self.needs_a_player()
        for cost in costs:
            self._has_x |= cost.amount == "X"
        it = self._it
        for cost in costs:
            require((cost.pay == "trash") == bool(cost.target), "this cost is not known")
            if cost.target:
                self._target(cost.target, _IN_PLAY)
                self._it = it

    def event(self, event: fx.Event) -> None:
        happens_to = _HAPPENS_TO.get(event.name)
        require(bool(happens_to) == bool(event.who) and (event.name in _PLAYS or not event.kind), "it never happens")
        self._is_in_fight = event.name in ("attack", "attacked")
        if happens_to and event.who:
            self._target(event.who, happens_to)
        elif event.name not in ("level_change", "start", "end"):
            self.needs_a_player()
        if event.name in _PLAYS:
            self._it = frozenset(event.kind or _IN_DECKS)
            self._kinds(self._it, _IN_DECKS, "no such card is ever played")

    def condition(self, condition: fx.Condition) -> None:
        about = condition.damaged or condition.holding
        asked = (condition.count, condition.active_level, about, condition.is_result)
        require(sum(map(bool, asked)) == 1, "this condition is not known")
        require(not condition.roll or fx.Roll in self._so_far, "no die has been rolled")
        require(not condition.coin or fx.Flip in self._so_far, "no coin has been flipped")
        require(not condition.is_result or self._so_far, "nothing comes before it")
        if condition.count:
            self.thing(condition.count)
        elif about:
            self._target(about, _WITH_HP if condition.damaged else _ENTITIES)
        elif condition.active_level:
            self.level(condition.active_level)

    def thing(self, thing: fx.Countable) -> None:
        if thing.of in ("own_atk", "own_objects"):
            self._kinds(self._design.kinds, _ENTITIES, "only an Entity has ATK and holds Objects")
        elif thing.of not in ("in_play", "level_number"):
            self.needs_a_player()
        if thing.of in ("in_play", "cards_trashed"):
            self._kinds(thing.kind, self._ownable(thing.side), "no such card is ever in play")
        elif thing.of in ("held", "trophies") and not thing.side:
            possible = _IN_PLAY - _WITH_HP if thing.of == "held" else _IN_PLAY & _IN_DECKS
            self._kinds(thing.kind, possible, "no such card is ever counted")
        else:
            require(not thing.side and not thing.kind, "this count is not known")

    def level(self, card: str | None) -> None:
        require("level" in self._named(card), "that card is not a Level")

    def _target(self, target: fx.Target, touches: frozenset[str]) -> None:
        require(target.pick != "holder" or self._design.type == "object", "only an Object has a holder")
        require(target.pick != "rival" or self._is_in_fight, "no attack sets it off")
        fixed = {"self": self._design.kinds, "holder": frozenset(("entity",)), "it": self._it}
        self._it = fixed.get(target.pick) or frozenset(target.kind or _IN_PLAY) & self._ownable(target.side)
        if target.card:
            self._it &= self._named(target.card)
        if target.limit:
            self._amount(target.limit.at_most)
            self._it &= _WITH_STAT[target.limit.stat]
        if stat := target.highest or target.lowest:
            self._it &= _WITH_STAT[stat]
        require(self._it & touches, "that cannot be done to such a card")

    def _ownable(self, side: fx.Side) -> frozenset[str]:
        return _IN_PLAY - {"neutral-entity"} if side == "yours" and not self._is_neutral else _IN_PLAY

    def _amount(self, amount: object) -> None:
        require(amount != "X" or self._has_x, "nothing says what X is")

    def _named(self, card: str | None) -> frozenset[str]:
        require(card is None or card in self._designs, f"the pack has no card `{card}`")
        return self._designs[card].kinds if card else frozenset()

    @staticmethod
    def _kinds(kinds: Iterable[str], possible: frozenset[str], otherwise: str) -> None:
        require(not kinds or not possible.isdisjoint(kinds), otherwise)
