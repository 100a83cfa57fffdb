"""A pack's `printing`, with its types checked, since a pack may have come from anywhere."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from cardwright.core import limits
from cardwright.core.errors import CardwrightError
from cardwright.pack.contents import Pack

_Copies = dict[str, Annotated[int, Meta(ge=0, le=limits.COPIES)]]
_Percent = Annotated[float, Meta(ge=0, le=100)]
_Cards = Annotated[int, Meta(ge=1, le=100)]


class FirstGame(Struct, frozen=True):
    about: str = ""
    scenario: str | None = None
    decks: tuple[str, ...] = ()
    cards: _Copies = {}


class BoosterSize(Struct, frozen=True):
    least: _Cards
    most: _Cards


class SpecialBooster(Struct, frozen=True):
    name: str
    chance: _Percent
    odds: dict[str, _Percent]


class Collation(Struct, frozen=True):
    size: BoosterSize
    field: str
    odds: dict[str, _Percent]
    special: tuple[SpecialBooster, ...] = ()


class Press(Struct, frozen=True, forbid_unknown_fields=True):
    icc: str = ""
    standard: Literal["X-1a", "X-4"] = "X-1a"
    bleed_mm: Annotated[float, Meta(ge=0, le=10)] = 3
    ink_limit: Annotated[float, Meta(ge=150, le=400)] = 300
    order: Literal["front-back", "back-front", "separate", "fronts"] = "front-back"
    each_once: bool = False
    dpi: Annotated[int, Meta(ge=150, le=600)] = 300


class Notes(Struct, frozen=True):
    """sources/schemas/printing.yaml describes each field."""

    accent: Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")] = "#2b4a66"
    heading_font: str = "title"
    cover: tuple[str, ...] = ()
    bring: tuple[str, ...] = ()
    assembly: tuple[str, ...] = ()
    face_down: tuple[str, ...] = ()
    decks: tuple[str, ...] | None = None
    spares: _Copies = {}
    first_game: FirstGame | None = None
    booster: Collation | None = None
    dtc: Press = Press()
    pdfx: Press = Press()


def notes_of(pack: Pack) -> Notes:
    try:
        return msgspec.convert(pack.contents.printing, Notes)
    except msgspec.ValidationError as error:
        raise CardwrightError(f"the pack's `printing` is damaged: {error}. Download it, or build it, again") from None
