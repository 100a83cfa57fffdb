"""The outline, colour and icon of the badge on which a number is printed."""

import math

from msgspec import Struct

from cardwright.compiler.faces.styles.fields import FrameField, shown_value
from cardwright.compiler.icons.drawing import icon_shapes, is_light, mixed
from cardwright.compiler.icons.everyday import IconDesign, everyday_design
from cardwright.compiler.icons.finding import library_design
from cardwright.compiler.model.game import Game
from cardwright.compiler.model.look import Badge, Look
from cardwright.compiler.sources.schema_queries import is_icon_stat


def star(points: int, outer: float, inner: float) -> str:
    steps = ((math.pi * step / points, inner if step % 2 else outer) for step in range(2 * points))
    return "M" + " ".join(f"{far * math.sin(turn):.2f} {-far * math.cos(turn):.2f}" for turn, far in steps) + "z"


_SHAPES = {
    "circle": "M0-11A11 11 0 1 1 0 11 11 11 0 1 1 0-11z",
    "square": "M-7-10H7L10-7V7L7 10H-7L-10 7V-7z",
    "diamond": "M0-12.5 12.5 0 0 12.5-12.5 0z",
    "hexagon": "M0-12 10.6-6V6L0 12-10.6 6V-6z",
    "shield": "M0-11.5Q5-8.5 10.3-9V0Q10 8 0 12.5-10 8-10.3 0V-9Q-5-8.5 0-11.5z",
    "heart": "M0-7.5C3-13 12-11.5 12-3.5 12 3 5 8 0 12-5 8-12 3-12-3.5-12-11.5-3-13 0-7.5z",
    "burst": star(12, 12.4, 10.2),
    "drop": "M0-13C4-8 10.5-4 10.5 2A10.5 9.8 0 0 1-10.5 2C-10.5-4-4-8 0-13z",
}
"""About the origin, and some 22 units across."""
_SHAPE_OF_ICON = {"heart": "heart", "shield": "shield", "water": "drop"}


class BadgeDesign(Struct, frozen=True):
    value: str
    label: str
    is_shown: str
    """These three are Jinja expressions. The label is empty where a chosen icon says it all."""
    is_row: bool
    """Whether the value is a row of icons, which needs no badge."""
    is_chosen: bool
    """Whether the game asked for its icon, shape or colour."""
    path: str
    tones: tuple[str, ...]
    """Light, middle and dark."""
    icon: str
    """Shapes in a square of 24 units."""
    own_icon: str
    """Or else the id of one of the game's pictures."""


def design_badge(game: Game, look: Look, field: FrameField, shape: str) -> BadgeDesign:
    """`shape` is the style's usual one."""
    badge = look.badges.get(field.name, Badge())
    own = game.icons.get(badge.icon or field.name)
    own_icon, design = own.id if own and own.file else "", _icon_design(game, badge.icon, field.name)
    implied = _SHAPE_OF_ICON.get(design.outline, "") if design and design.form == "solid" else ""
    implied = "circle" if design and design.form == "coin" else implied
    shape = badge.shape or implied or ("burst" if design and "sword" in design.outline and shape == "circle" else shape)
    tones = ("{{ bright }}", "{{ main }}", "{{ deep }}")
    is_the_icon = design is not None and shape == implied
    # An icon with no disc of its own would be lost on a badge of its colour.
    if colour := badge.color or (design and (is_the_icon or design.form == "disc") and design.colour):
        colour = mixed(colour, "#7a3c00", 0.22 if is_light(colour) else 0)
        tones = (mixed(colour, "#fff", 0.35), colour, mixed(colour, "#000", 0.55))
    return BadgeDesign(
        value=shown_value(field, badge),
        label="" if badge.icon else field.label,
        is_shown=f"{field.value} is defined" + (f" and {field.value} | string != '0'" if badge.hide_zero else ""),
        is_row=badge.show != "number" or is_icon_stat(field.schema),
        is_chosen=bool(badge.icon or badge.shape or badge.color),
        path=_SHAPES[shape],
        tones=tones,
        icon=icon_shapes(design) if design and not is_the_icon else "",
        own_icon=own_icon,
    )


def _icon_design(game: Game, chosen: str, field_name: str) -> IconDesign | None:
    """A field called `attack` gets the icon of that name unless another is chosen."""
    if own := game.icons.get(chosen or field_name):
        return own.design
    return library_design(chosen) if chosen else everyday_design(field_name.rpartition(".")[2])
