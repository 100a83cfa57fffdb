"""Sorts a packed card's effects into a Card, and lists those that cannot be played."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal

import msgspec
from msgspec import structs

from cardwright.engines import AnyCard, Count, read_as
from cardwright_engines.scp import effects as known
from cardwright_engines.scp.cards import Card, Rule
from cardwright_engines.scp.effects import ConditionOrEvent, Effect, Target

Json = dict[str, Any]
_ALL_HEALTH = 999
_WRAPPERS = ("when", "option", "if", "once_a_turn", "once_a_game")
_END_OF_MOVE = ConditionOrEvent("end_of_move")


class _UnplayableTextError(Exception):
    pass


class _PackedCard(AnyCard):
    health: Annotated[int, msgspec.Meta(ge=1)] | Literal["n/a"] | None = None
    health_track: list[int] | None = None
    clearance: Count | None = None
    moves: Count | None = None
    damage: Count | None = None
    ammo: Count | None = None
    durability: Count | None = None


class _PackedCharacter(_PackedCard, kw_only=True):
    health: Annotated[int, msgspec.Meta(ge=1)]


def rules_texts(packed: Json) -> list[Json]:
    """From every field, so that a field which the game gains later is not passed over."""
    values = (each for value in packed.values() for each in (value if isinstance(value, list) else [value]))
    return [each for each in values if isinstance(each, dict) and each.get("effects")]


def read_card(packed: Json, damage_types: Sequence[str], more_texts: Sequence[Json] = ()) -> Card:
    read_as(
        packed, _PackedCharacter if packed.get("type") == "character" else _PackedCard, f"the card `{packed.get('id')}`"
    )
    health, number = packed.get("health"), str(packed.get("number", ""))
    digits = "".join(filter(str.isdecimal, number.partition("-")[0]))
    card = Card(packed["id"], packed["name"], packed["type"], order=(int(digits or 10**9), packed["id"]))
    for name in ("copies", "kind", "clearance", "moves", "sentient", "damage", "damage_type", "ammo", "durability"):
        if packed.get(name) is not None:
            setattr(card, name, packed[name])
    card.health, card.track = health if isinstance(health, int) else None, packed.get("health_track") or ()
    card.unplayable += [f"keyword `{each['id']}`" for each in packed.get("keywords") or ()]
    if card.type not in ("character", "scp", "equipment", "reference"):
        card.unplayable.append(f"type `{card.type}`")
    if card.kind not in (None, "firearm", "armor", "item"):
        card.unplayable.append(f"kind `{card.kind}`")
    if card.damage is not None and card.damage_type not in damage_types:
        card.unplayable.append(f"damage type `{card.damage_type}`")
    _CardReader(card, [*rules_texts(packed), *more_texts], damage_types).read()
    if card.ammo and card.damage is None and not card.options:
        card.unplayable.append(f"ammo `{card.ammo}` (nothing spends it)")
    return card


class _CardReader:
    def __init__(self, card: Card, texts: Sequence[Json], damage_types: Sequence[str]) -> None:
        self.card, self.damage_types = card, damage_types
        self.effects = [(text, effect) for text in texts for effect in _with_rolls_joined(self._typed(text))]
        ops = {part.op for _, effect in self.effects for part in effect.parts()}
        is_untimed = any(each.op in known.INSTANT for _, effect in self.effects for each in _unconditional(effect))
        self.meets = {
            known.ANY: True,
            known.SCP: card.type == "scp",
            known.CHARACTER: card.type == "character",
            known.EQUIPMENT: card.type == "equipment",
            known.STAFF: card.type != "scp",
            known.WEAPON: card.damage is not None,
            known.AMMO: card.ammo is not None,
            known.HEALTH: card.health is not None or card.type == "equipment",
            known.ACTION: card.damage is not None or "option" in ops or is_untimed,
            known.TOKENS: "add_token" in ops,
        }

    def _typed(self, text: Json) -> Iterator[Effect]:
        for effect in text["effects"]:
            if effect["op"] == "text":
                self.card.unplayable.append(effect["text"])
                continue
            try:
                yield msgspec.convert(effect, Effect)
            except msgspec.ValidationError as error:
                self._refuse(text, f"`{effect['op']}` has something unknown: {error}")

    def _refuse(self, text: Json, reason: str) -> None:
        if (entry := f"{text['plain']} ({reason})") not in self.card.unplayable:
            self.card.unplayable.append(entry)

    def read(self) -> None:
        untimed: dict[tuple[int, ConditionOrEvent | None], tuple[Json, list[Effect]]] = {}
        for text, effect in self.effects:
            try:
                for each in self._sort(effect, text.get("name") or self.card.name):
                    untimed.setdefault((id(text), effect.condition), (text, []))[1].append(each)
            except _UnplayableTextError as error:
                self._refuse(text, str(error))
        for (_, condition), (text, instants) in untimed.items():
            try:
                self._time(text.get("name") or self.card.name, instants, condition)
            except _UnplayableTextError as error:
                self._refuse(text, str(error))

    def _sort(self, effect: Effect, name: str) -> list[Effect]:
        """Files the effect on the card, and gives back the parts that happen at an instant but do not say when."""
        if effect.op == "once_a_turn" and [each.op for each in effect.then] == ["option"]:
            effect = effect.then[0]  # No option can be had twice in a round.
        if is_once := effect.op == "once_a_game" and [each.op for each in effect.then] in (["option"], ["when"]):
            effect = effect.then[0]
        if effect.op == "option":
            for cost in effect.costs:
                self._need(cost, known.COSTS)
            then = self._sequence(effect.then, False)
            self.card.options.append(Rule(name, then, costs=effect.costs, price=effect.amount, is_once_a_game=is_once))
        elif effect.op == "when" and effect.event:
            self._need(effect.event.name, known.EVENTS)
            self._check_damage_types(effect.event.damage_type)
            then = self._sequence(effect.then, effect.event.name in known.ABOUT_SOMEBODY)
            self.card.triggers.append(Rule(name, then, event=effect.event, is_once_a_game=is_once))
        elif effect.op == "start_with" and (effect.card or effect.kind):
            self._need(effect.op, {effect.op: known.CHARACTER})
            self.card.starts_with.append(effect)
        else:
            if effect.condition:
                self._need(effect.condition.name, known.CONDITIONS)
            parts = _unconditional(effect)
            for each in parts:
                self._check(each)
                if each.op == "frozen" and effect.condition and effect.condition.name == "frozen":
                    raise _UnplayableTextError("it depends on itself")
            self.card.lasting += [(each, effect.condition) for each in parts if each.op in known.LASTING]
            return [each for each in parts if each.op in known.INSTANT]
        return []

    def _time(self, name: str, instants: list[Effect], condition: ConditionOrEvent | None) -> None:
        then = self._sequence(instants, False)
        first = next((part for each in then for part in each.parts() if part.op not in ("roll", "on_roll")), then[0])
        if first.op in ("deal_damage", "kill") and first.target and first.target.pick != "self":
            self.card.options.append(Rule(name, then, condition, costs=("attack",)))
        elif first.op in ("open_door", "hand_over") or self._is_used_up():
            self.card.options.append(Rule(name, then, condition))
        else:
            self.card.triggers.append(Rule(name, then, condition, _END_OF_MOVE))

    def _is_used_up(self) -> bool:
        """Whether it waits to be used, and nothing else on it can be."""
        waits = any(rule.event and rule.event.name == "used" for rule in self.card.triggers)
        return waits and not self.card.options and self.card.damage is None

    def _sequence(self, effects: Sequence[Effect], has_subject: bool, has_rolled: bool = False) -> tuple[Effect, ...]:
        """The effects with every target spelt out."""
        opponent = Target("chosen", "character" if self.card.type == "scp" else "scp", 1)
        spelt = []
        for effect in effects:
            self._check(effect)
            target, has_rolled = effect.target, has_rolled or effect.op == "roll"
            if effect.fully:
                effect = structs.replace(effect, amount=_ALL_HEALTH)
            if effect.op == "on_roll":
                if not has_rolled:
                    raise _UnplayableTextError("no die has been rolled")
                effect = structs.replace(effect, then=self._sequence(effect.then, has_subject, True))
            if effect.op == "deal_damage" and not target:
                target = Target("that") if has_subject else opponent
            if target and target.pick == "that" and not has_subject:
                raise _UnplayableTextError('"that" refers to nobody')
            if target and effect.op in ("hand_over", "chase", "teleport", "knock_back") and target.pick == "self":
                raise _UnplayableTextError(f"`{effect.op}` needs somebody else")
            if target and effect.op == "hand_over" and target.who == "scp":
                raise _UnplayableTextError("an SCP carries nothing")
            has_subject = has_subject or bool(target and target.pick != "self" and effect.op in known.INSTANT)
            spelt.append(structs.replace(effect, target=target))
        return tuple(spelt)

    def _check(self, effect: Effect) -> None:
        self._need(effect.op, known.LASTING | known.INSTANT)
        if (needed := known.REQUIRED.get(effect.op)) and getattr(effect, needed) is None:
            raise _UnplayableTextError(f"`{effect.op}` needs `{needed}`")
        if effect.op == "pursue" and effect.target and effect.target.pick in ("self", "that"):
            raise _UnplayableTextError("`pursue` needs somebody else")
        if effect.op == "modify_damage_dealt" and effect.kind:
            self._need(effect.op, {effect.op: known.STAFF})
        self._check_damage_types(effect.damage_type, *effect.damage_types)

    def _check_damage_types(self, *names: str | None) -> None:
        for name in names:
            if name and name not in self.damage_types:
                raise _UnplayableTextError(f"`{name}` is not a type of damage")

    def _need(self, name: str, needs: dict[str, str]) -> None:
        if name not in needs:
            raise _UnplayableTextError(f"the engine does not know `{name}` here")
        if not self.meets[needs[name]]:
            raise _UnplayableTextError(f"`{name}` needs {needs[name]}")


def _unconditional(effect: Effect) -> tuple[Effect, ...]:
    return effect.then if effect.op == "if" and effect.condition else (effect,)


def _with_rolls_joined(effects: Iterator[Effect]) -> list[Effect]:
    """A sentence such as "On a 6, …" belongs to the rule of the sentence before it."""
    joined: list[Effect] = []
    for effect in effects:
        if effect.op == "on_roll" and joined and joined[-1].op in _WRAPPERS:
            joined[-1] = _extended(joined[-1], effect)
        else:
            joined.append(effect)
    return joined


def _extended(rule: Effect, effect: Effect) -> Effect:
    if rule.then and rule.then[-1].op in _WRAPPERS:
        return structs.replace(rule, then=(*rule.then[:-1], _extended(rule.then[-1], effect)))
    return structs.replace(rule, then=(*rule.then, effect))
