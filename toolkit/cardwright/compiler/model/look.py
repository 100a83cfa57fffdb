"""What game.yaml says of how the cards of a type should look, where it names no frame."""

from msgspec import Struct

STYLES = ("plain", "ornate", "tech", "full-art")


class Badge(Struct, frozen=True):
    """How one number is shown."""

    icon: str = ""
    shape: str = ""
    color: str = ""
    show: str = "number"
    """Or `pips`, or `icons`."""
    hide_zero: bool = False


class SetSymbol(Struct, frozen=True):
    icon: str
    color_by: str = ""
    sets: dict[str, str] = {}
    """The icon of each set that has its own."""


class Look(Struct, frozen=True):
    style: str = "plain"
    color: str = ""
    color_by: str = ""
    corner: str | None = None
    type_line: tuple[str, ...] | None = None
    stats: tuple[str, ...] | None = None
    footer: tuple[str, ...] | None = None
    """The fields in each place. None leaves the choice to their schemas."""
    badges: dict[str, Badge] = {}
    symbol: SetSymbol | None = None
    focus: str = "center"
