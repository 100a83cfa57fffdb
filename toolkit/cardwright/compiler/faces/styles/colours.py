"""The shades that a style is painted in, and which cards get which."""

import colorsys
from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

from cardwright.compiler.faces.styles.fields import FrameField, variable
from cardwright.compiler.icons.everyday import everyday_design
from cardwright.compiler.model.game import CardType, Game
from cardwright.compiler.sources.schema_queries import alternatives, child_schema
from cardwright.core.colours import rgb
from cardwright.core.formats import Schema

_HUES = ((208, 0.56), (6, 0.56), (152, 0.42), (274, 0.34), (33, 0.68), (184, 0.52), (334, 0.46), (82, 0.38))
"""Hues and saturations, in an order that keeps neighbours far apart."""
_GOLDEN_ANGLE = 137.5
_MOST_COLOURED_VALUES = 12
_NEAREST_HUES = 22
_METALS = ("#3c3a42", "#b9c4d0", "#efb821", "#e8601c", "#a55be0", "#2fc4c4")
_RARITIES = {"common": 0, "uncommon": 1, "rare": 2, "mythic": 3, "legendary": 3, "epic": 4}


class Shades(NamedTuple):
    deep: str
    main: str
    bright: str
    pale: str
    paper: str


class Colouring(NamedTuple):
    shades: Shades
    """Of a card that nothing else colours."""
    by: str = ""
    """The expression that picks from `palettes`; with none, it gives the shades itself."""
    palettes: tuple[tuple[str, Shades], ...] = ()


def shades(hue: float, saturation: float, lift: float = 0) -> Shades:
    def shade(lightness: float, strength: float = 1) -> str:
        channels = colorsys.hls_to_rgb(hue % 360 / 360, lightness, min(1, saturation * strength))
        return "#" + bytes(round(255 * each) for each in channels).hex()

    middle = (shade(0.33 + lift), shade(0.6 + lift, 1.1))
    return Shades(shade(0.13 + lift / 2), *middle, shade(0.86), shade(0.965, 0.8))


UNCOLOURED = shades(215, 0.1)


def _nth_hue(index: int) -> tuple[float, float]:
    if index < len(_HUES):
        return _HUES[index]
    return 240 + (index - len(_HUES)) * _GOLDEN_ANGLE, (0.2, 0.45, 0.33)[index % 3]


def nth_shades(index: int) -> Shades:
    return shades(*_nth_hue(index))


def _hue_of(word: str) -> tuple[float, float, float] | None:
    """Of a colour, or of a word such as `fire` that suggests one."""
    design = everyday_design(word)
    try:
        channels = rgb(word)
    except ValueError:
        if not design or design.form != "disc":
            return None
        channels = rgb(design.colour)
    hue, lightness, saturation = colorsys.rgb_to_hls(*(each / 255 for each in channels))
    # Yellow turns olive as it darkens, and pure blue violet.
    if 36 <= hue * 360 <= 64 and saturation > 0.6 and lightness < 0.72:
        return 38, 0.8, 0.04
    hue = {60: 43, 240: 214}.get(round(hue * 360), hue * 360)
    return hue, min(saturation, 0.62), 0.11 if lightness > 0.72 else -0.12 if lightness < 0.18 else 0


def shades_of(colour: str, otherwise: Shades) -> Shades:
    return shades(*own) if colour and (own := _hue_of(colour)) else otherwise


def palettes_for(values: dict[str, dict[str, Any]]) -> dict[str, Shades]:
    """Values that name no colour get hues that are far from the others'."""
    named = {value: _hue_of(str(facts.get("color", value))) for value, facts in values.items()}
    taken = [each[0] for each in named.values() if each and each[1] > 0.15]

    def spare() -> Iterator[tuple[float, float]]:
        for index in count():
            hue = _nth_hue(index)
            if index > 40 or all(abs((hue[0] - other + 180) % 360 - 180) > _NEAREST_HUES for other in taken):
                yield hue

    hues = spare()
    return {value: shades(*(own or next(hues))) for value, own in named.items()}


def _choices(game: Game, schema: Schema) -> tuple[dict[str, dict[str, Any]], str]:
    """The values of a field that has a list of them, and the filter that takes one from a card that has several."""
    for each, pick in ((schema, ""), (child_schema(schema, 0), " | default([]) | first")):
        if "vocabulary" in each:
            return game.vocabularies[each["vocabulary"]], pick
        if len(alternatives(each)) == 1 and each.get("enum") and all(isinstance(one, str) for one in each["enum"]):
            return {value: {} for value in each["enum"]}, pick
    return {}, ""


def colouring(game: Game, card_type: CardType, terms: list[FrameField]) -> Colouring:
    look, name = card_type.look, card_type.look.color_by or _likely_field(game, card_type, terms)
    by_type = nth_shades(list(game.types).index(card_type.id))
    if name in ("", "type"):
        is_own = look.color and (not name or look.color != game.look.color)
        return Colouring(shades_of(look.color, by_type) if is_own else by_type)
    neutral = shades_of(look.color, UNCOLOURED)
    values, pick = _choices(game, card_type.fields.get(name, {}))
    if values:
        return Colouring(neutral, variable(name) + pick, tuple(palettes_for(values).items()))
    return Colouring(neutral, "cardwright.colors")


def _likely_field(game: Game, card_type: CardType, terms: list[FrameField]) -> str:
    """One whose values name their colours; or in a game of one type, the first short vocabulary."""
    for name, schema in card_type.fields.items():
        values = _choices(game, schema)[0]
        if any("color" in facts for facts in values.values()) and not _are_rarities(values):
            return name
    for term in terms if len(game.types) == 1 and not card_type.look.color else ():
        if 1 < len(game.vocabularies.get(term.schema.get("vocabulary", ""), {})) <= _MOST_COLOURED_VALUES:
            return term.name
    return ""


def _are_rarities(values: dict[str, dict[str, Any]]) -> bool:
    return any(value.lower() in ("common", "uncommon", "rare") for value in values)


def symbol_tints(game: Game, card_type: CardType) -> tuple[str, dict[str, str]]:
    """The expression that tints the set symbol, and the tint of each of its values."""
    wanted = card_type.look.symbol.color_by if card_type.look.symbol else ""
    for name, schema in card_type.fields.items():
        values, pick = _choices(game, schema)
        if name == wanted or (not wanted and _are_rarities(values)):
            tints = {value: _tint(value, facts, index) for index, (value, facts) in enumerate(values.items())}
            return variable(name) + pick, tints
    return "", {}


def _tint(value: str, facts: dict[str, Any], index: int) -> str:
    try:
        return "#" + bytes(rgb(str(facts.get("color", value)))).hex()
    except ValueError:
        return _METALS[_RARITIES.get(value.lower(), index) % len(_METALS)]
