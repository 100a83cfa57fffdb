"""The shades of one hue that a default frame is painted in."""

import colorsys
from typing import NamedTuple

from cardwright.compiler.faces.default.fields import FrameField
from cardwright.compiler.model.game import CardType, Game
from cardwright.core.colours import rgb

_HUES = ((208, 0.56), (6, 0.56), (152, 0.42), (274, 0.34), (33, 0.68), (184, 0.52), (334, 0.46), (82, 0.38))
"""Hues and saturations, in an order that keeps neighbours far apart."""
_GOLDEN_ANGLE = 137.5
_MOST_COLOURED_VALUES = 12


class Shades(NamedTuple):
    deep: str
    main: str
    bright: str
    pale: str
    paper: str


def shades(hue: float, saturation: float) -> Shades:
    def shade(lightness: float, strength: float = 1) -> str:
        channels = colorsys.hls_to_rgb(hue % 360 / 360, lightness, min(1, saturation * strength))
        return "#" + bytes(round(255 * each) for each in channels).hex()

    return Shades(shade(0.13), shade(0.33), shade(0.6, 1.1), shade(0.86), shade(0.965, 0.8))


def nth_shades(index: int) -> Shades:
    if index < len(_HUES):
        return shades(*_HUES[index])
    return shades(240 + (index - len(_HUES)) * _GOLDEN_ANGLE, (0.2, 0.45, 0.33)[index % 3])


def type_shades(game: Game, card_type: CardType) -> Shades:
    return nth_shades(list(game.types).index(card_type.id))


def term_shades(game: Game, terms: list[FrameField]) -> tuple[str, dict[str, Shades]]:
    """In a game of one type, the first short vocabulary gives the colours: its field, and each value's shades."""
    for term in terms if len(game.types) == 1 else ():
        values = game.vocabularies.get(term.schema.get("vocabulary", ""), {})
        if 1 < len(values) <= _MOST_COLOURED_VALUES:
            named = {value: _named(str(facts.get("color", value))) for value, facts in values.items()}
            return term.value, {value: named[value] or nth_shades(index) for index, value in enumerate(values)}
    return "", {}


def _named(colour: str) -> Shades | None:
    try:
        hue, _, saturation = colorsys.rgb_to_hls(*(each / 255 for each in rgb(colour)))
    except ValueError:
        return None
    # Pure yellow turns olive as it darkens, and pure blue violet.
    return shades({60: 43, 240: 214}.get(round(hue * 360), hue * 360), min(saturation, 0.62))


UNCOLOURED = shades(215, 0.1)
