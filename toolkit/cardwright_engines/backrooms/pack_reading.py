"""From pack.json to Rules. A paragraph that cannot be played in full is left out whole, and noted as a fault."""

from collections.abc import Iterator
from copy import copy
from typing import Any, Literal

from msgspec import Struct, ValidationError, structs

from cardwright.engines import AnyCard, CardwrightError, Count, PackJson, listed, read_as
from cardwright_engines.backrooms import effects as fx
from cardwright_engines.backrooms.ability_reading import AbilityReader
from cardwright_engines.backrooms.card_definitions import CardDefinition, RuleNumbers, Rules
from cardwright_engines.backrooms.effect_validation import EffectValidator, UnplayableTextError, require

Json = dict[str, Any]

_TYPES = ("goi", "level", "entity", "object", "outpost", "phenomenon")
_KEYWORD_TYPES = {
    "bound": ("entity", "object", "outpost"),
    "shield": ("entity", "object", "outpost"),
    "consumable": ("object",),
    "neutral-entity": ("entity",),
    "pacifist": ("entity",),
    "enigmatic": _TYPES,
}
_TEXT_FIELDS = {"win": None, "static": None, "encounter": "Encounter"}
# For a pack that has no dice, such as that of a single set.
_DESIGNERS_DIE = ("Blank", "Blank", "Blank", "Blank", "Encounter", "No-clip")


class _PackedAbility(Struct):
    plain: str
    effects: list[Json]


class _PackedCard(AnyCard):
    abilities: tuple[_PackedAbility, ...] = ()
    cost: Count | Literal["X", "?"] | None = None
    atk: Count | None = None
    hp: Count | None = None
    cc: Count | None = None
    level: int | None = None


def read_rules(pack: PackJson) -> Rules:
    definitions = {card["id"]: _numbers(card) for card in pack["cards"]}
    keyword_names = {keyword["id"]: keyword["name"] for keyword in pack.get("keywords", ())}
    for card in pack["cards"]:
        definition = definitions[card["id"]]
        if definition.type not in _TYPES:
            definition.faults.append(f"The card type `{definition.type}` (it is not known)")
            continue
        _read_keywords(card, definition, definitions, keyword_names)
        definitions[definition.id] = _with_text(card, definition, definitions)
    numbers = read_as(pack.get("data") or {}, RuleNumbers, "the game's `data`")
    first = tuple(
        definition
        for definition in definitions.values()
        if definition.type == "level" and definition.level in (0, 1, 2)
    )
    return Rules(definitions, numbers, _die(pack), first)


def _die(pack: PackJson) -> tuple[str, ...]:
    die = next((die for die in pack.get("dice", ()) if die["id"] == "explore"), None)
    faces = tuple(face.get("id") or face["name"] for face in die["faces"]) if die else _DESIGNERS_DIE
    if unknown := sorted(set(faces) - set(_DESIGNERS_DIE)):
        known = listed(dict.fromkeys(_DESIGNERS_DIE))
        raise CardwrightError(f"the Explore die has a face `{unknown[0]}`, which cannot be played; use {known}")
    return faces


def _numbers(card: Json) -> CardDefinition:
    read_as(card, _PackedCard, f"the card `{card.get('id')}`")
    keywords = {keyword["id"] for keyword in card.get("keywords", ())}
    kinds = {kind for kind in keywords & {"consumable", "neutral-entity"} if card["type"] in _KEYWORD_TYPES[kind]}
    numbers = {name: card[name] for name in ("cost", "atk", "hp", "cc", "level") if card.get(name) is not None}
    kinds.add(card["type"])
    return CardDefinition(
        card["id"], card["name"], card["type"], frozenset(kinds), is_bound="outpost" in kinds, **numbers
    )


def _read_keywords(
    card: Json, definition: CardDefinition, definitions: dict[str, CardDefinition], names: dict[str, str]
) -> None:
    for keyword in card.get("keywords", ()):
        word, value = keyword["id"], keyword.get("value")
        try:
            require(word in _KEYWORD_TYPES, "this keyword is not known")
            require(definition.type in _KEYWORD_TYPES[word], "it means nothing on this card")
            if word == "bound":
                if value is not None:
                    EffectValidator(definition, definitions, has_x=False).level(value)
                definition.is_bound, definition.home = True, value
            elif word == "shield":
                require(type(value) is int, "it needs a number")
                definition.shield += value
            else:
                require(value is None, "it takes no value")
                definition.is_pacifist |= word == "pacifist"
        except UnplayableTextError as reason:
            definition.faults.append(f"{names.get(word, word)}{'' if value is None else f' {value}'} ({reason})")


def _paragraphs(card: Json) -> Iterator[tuple[str | None, Json]]:
    for name, value in card.items():
        if name == "abilities":
            yield from ((ability.get("trigger"), ability) for ability in value)
        elif isinstance(value, dict) and "effects" in value:
            yield _TEXT_FIELDS.get(name, name), value


def _with_text(card: Json, definition: CardDefinition, definitions: dict[str, CardDefinition]) -> CardDefinition:
    known: list[tuple[str | None, str, fx.Effects]] = []
    for trigger, text in _paragraphs(card):
        unknown = [effect["text"] for effect in text["effects"] if effect.get("op") == "text"]
        try:
            if not unknown:
                known.append((trigger, text["plain"], tuple(map(fx.typed, text["effects"]))))
        except ValidationError as error:
            unknown = [f"{text['plain']} (its effect is not known: {str(error).partition(' - at ')[0]})"]
        definition.faults += unknown
    definition.x = next((x for _, _, effects in known for x in _definitions(effects)), None)
    for trigger, plain, effects in known:
        draft = _copied(definition)
        try:
            own = _definitions(effects)
            require(len(own) < 2, "it says twice what X is")
            AbilityReader(draft, definitions, plain, own[0] if own else definition.x).read(
                trigger, _tidied(effects, definition)
            )
            definition = draft
        except UnplayableTextError as reason:
            definition.faults.append(f"{plain} ({reason})")
    return definition


def _copied(definition: CardDefinition) -> CardDefinition:
    lists = {name: copy(getattr(definition, name)) for name in ("statics", "wins", "uses")}
    return structs.replace(
        definition, triggers={event: each[:] for event, each in definition.triggers.items()}, **lists
    )


def _definitions(effects: fx.Effects) -> list[fx.Countable]:
    return list(dict.fromkeys(effect.value.count for effect in fx.within(effects) if isinstance(effect, fx.DefineX)))


def _tidied(effects: fx.Effects, definition: CardDefinition) -> fx.Effects:
    """Without what says what X is. An Object has no damage of its own, so its plain Heal is its holder's."""
    tidied: list[fx.AnyEffect] = []
    for effect in effects:
        if isinstance(effect, fx.CompoundEffect):
            effect = structs.replace(effect, then=_tidied(effect.then, definition))
        elif isinstance(effect, fx.Heal) and definition.type == "object" and effect.target.pick == "self":
            effect = structs.replace(effect, target=fx.Target("holder"))
        if not isinstance(effect, fx.DefineX):
            tidied.append(effect)
    return tuple(tidied)
