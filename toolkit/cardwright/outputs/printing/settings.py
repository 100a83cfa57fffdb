"""How a PDF is printed, whatever it holds."""

from typing import Literal

from msgspec import Struct

from cardwright.core.translated_messages import say
from cardwright.drawing.face import POINTS_PER_INCH, Box, Pt

EITHER_PAPER = "a4 or letter"
"""As narrow as A4 and as short as Letter, so that one file prints at true size on both."""
PAPERS = {"a4": (595.276, 841.89), "letter": (612.0, 792.0), EITHER_PAPER: (595.276, 792.0)}
POINTS_PER_MM = POINTS_PER_INCH / 25.4

Sides = Literal["auto", "fronts", "duplex-long", "duplex-short", "fold"]
"""`auto` folds what is played face down, and prints only the fronts of the rest."""


class PrintSettings(Struct, frozen=True):
    paper: str = "a4"
    sides: Sides = "auto"
    offset: tuple[Pt, Pt] = (0, 0)
    """How far right and down to move the backs of a duplex print."""
    margin: Pt = 18
    """What the printer cannot reach."""
    bleed: bool = False
    low_ink: bool = False
    one_per_page: bool = False

    @property
    def page(self) -> Box:
        return Box(0, 0, *PAPERS[self.paper])

    @property
    def is_duplex(self) -> bool:
        return self.sides.startswith("duplex")

    @property
    def flip(self) -> str:
        return say("flip on the short edge") if self.sides == "duplex-short" else say("flip on the long edge")

    def name_parts(self) -> list[str]:
        """What sets the file's name apart from that of the default PDF."""
        flags = {
            self.sides: self.sides != "auto",
            "bleed": self.bleed,
            "low-ink": self.low_ink,
            "one-per-page": self.one_per_page,
            f"margin-{self.margin / POINTS_PER_MM:.0f}": abs(self.margin - PrintSettings().margin) > 0.01,
        }
        return [name for name, is_set in flags.items() if is_set]


def inches(width: Pt, height: Pt) -> str:
    return f"{round(width / POINTS_PER_INCH, 2):g} × {round(height / POINTS_PER_INCH, 2):g} inch"
