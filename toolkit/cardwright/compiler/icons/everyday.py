"""The icons that card text can use by name, and the colours that words suggest."""

from typing import Literal, NamedTuple

Form = Literal["solid", "sign", "disc", "coin"]
"""A `solid` outline has room for a number inside it, and a `sign` has not. A `disc` has its outline in white."""


class IconDesign(NamedTuple):
    outline: str
    """Its name in the library; empty for a bare disc."""
    colour: str
    form: Form


NEUTRAL = "#6b7280"
_RED, _ORANGE, _GOLD, _GREEN, _BLUE, _PURPLE = "#d2352b", "#e2701c", "#efb821", "#379542", "#2a6fd0", "#8146bd"
_BROWN, _STEEL, _TEAL, _BLACK = "#94602f", "#b4bfcb", "#1c9aa8", "#26242b"

_DESIGNS: dict[str, tuple[str, str, Form]] = {
    "red rouge rot rojo rosso": ("", _RED, "disc"),
    "orange naranja": ("", _ORANGE, "disc"),
    "yellow jaune gelb amarillo giallo": ("", _GOLD, "disc"),
    "green vert grun verde": ("", _GREEN, "disc"),
    "blue bleu blau azul blu": ("", _BLUE, "disc"),
    "purple violet lila morado viola": ("", _PURPLE, "disc"),
    "pink rosa": ("", "#d8508f", "disc"),
    "brown brun braun marron": ("", _BROWN, "disc"),
    "black noir schwarz negro nero": ("", _BLACK, "disc"),
    "white blanc weiss blanco bianco": ("", "#f3f0e6", "disc"),
    "grey gray": ("", NEUTRAL, "disc"),
    "pip": ("", _GOLD, "disc"),
    "coin gold money credit": ("", _GOLD, "coin"),
    "silver": ("", _STEEL, "coin"),
    "copper": ("", "#cc7f45", "coin"),
    "heart health life hp": ("heart", _RED, "solid"),
    "shield defense defence armor armour block def": ("shield", _BLUE, "solid"),
    "star point vp victory": ("star", _GOLD, "solid"),
    "card draw": ("cards", "#f3e6c4", "solid"),
    "blood": ("water", "#a31621", "solid"),
    "mana": ("water", _BLUE, "solid"),
    "cube resource": ("cube", _TEAL, "solid"),
    "diamond": ("cards-diamond", _RED, "solid"),
    "spade": ("cards-spade", _BLACK, "solid"),
    "club": ("cards-club", _BLACK, "solid"),
    "gem crystal": ("diamond-stone", "#3fc1d9", "sign"),
    "die dice d6": ("dice-5", "#f6f3ea", "sign"),
    **{f"d{sides}": (f"dice-d{sides}", "#f6f3ea", "sign") for sides in (4, 8, 10, 12, 20)},
    "crown": ("crown", _GOLD, "sign"),
    "key": ("key", _GOLD, "sign"),
    "trophy": ("trophy", _GOLD, "sign"),
    "energy lightning bolt": ("lightning-bolt", _GOLD, "sign"),
    "sword attack damage atk": ("sword", "#d96a14", "disc"),
    "swords combat": ("sword-cross", "#d96a14", "disc"),
    "strength might": ("arm-flex", _ORANGE, "disc"),
    "axe": ("axe-battle", _RED, "disc"),
    "bow arrow": ("bow-arrow", _GREEN, "disc"),
    "target range": ("target", _ORANGE, "disc"),
    "boot speed move movement": ("run-fast", _GREEN, "disc"),
    "tap exhaust": ("arrow-u-down-right-bold", NEUTRAL, "disc"),
    "action": ("play", _TEAL, "disc"),
    "buy": ("basket", _GREEN, "disc"),
    "time hourglass": ("timer-sand", _BROWN, "disc"),
    "trash": ("delete", NEUTRAL, "disc"),
    "player person worker": ("account", _BLUE, "disc"),
    "fire flame": ("fire", "#dd4b1e", "disc"),
    "water": ("water", _BLUE, "disc"),
    "earth mountain": ("terrain", _BROWN, "disc"),
    "air wind": ("weather-windy", "#4aa3c4", "disc"),
    "ice frost snow": ("snowflake", "#3d9fdc", "disc"),
    "storm": ("weather-lightning", _PURPLE, "disc"),
    "leaf nature": ("leaf", _GREEN, "disc"),
    "forest tree": ("pine-tree", _GREEN, "disc"),
    "sun light": ("white-balance-sunny", "#dd9f12", "disc"),
    "moon night dark shadow": ("moon-waning-crescent", "#4a3a8c", "disc"),
    "skull death": ("skull", _BLACK, "disc"),
    "poison": ("bottle-tonic-skull", "#5b8f1f", "disc"),
    "magic arcane": ("creation", _PURPLE, "disc"),
    "potion": ("bottle-tonic", _PURPLE, "disc"),
    "wood lumber": ("forest", _BROWN, "disc"),
    "stone rock": ("cube", NEUTRAL, "disc"),
    "ore": ("pickaxe", "#566078", "disc"),
    "iron metal steel": ("anvil", "#566078", "disc"),
    "brick clay": ("wall", "#b9502e", "disc"),
    "wheat grain": ("barley", "#cf9a17", "disc"),
    "sheep wool": ("sheep", "#6fa53a", "disc"),
    "food apple": ("food-apple", _RED, "disc"),
    "meat": ("food-drumstick", "#b9502e", "disc"),
    "fish": ("fish", _TEAL, "disc"),
    "oil fuel": ("barrel", _BLACK, "disc"),
    "science": ("flask", _TEAL, "disc"),
    "gear cog": ("cog", NEUTRAL, "disc"),
    "book knowledge": ("book-open-variant", _BLUE, "disc"),
    "eye": ("eye", _PURPLE, "disc"),
}
EVERYDAY = {name: IconDesign(*design) for names, design in _DESIGNS.items() for name in names.split()}


def everyday_design(name: str) -> IconDesign | None:
    """Also for a plural, such as `coins`."""
    return EVERYDAY.get(name.lower()) or EVERYDAY.get(name.lower().removesuffix("s"))
