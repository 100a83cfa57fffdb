"""Win rates, as numbers and in words, for a playtest's report and for a review. Every interval is a 95% one."""

import math

from msgspec import Struct

ABOUT_BOTS = "These figures describe bots, not people. They show where to look; only play at a table can settle it."
ABOUT_SHIFTS = (
    "Both versions were played with the same seeds, and ranges are 95% confidence intervals. A change is within noise "
    "if its interval includes zero; about one row in twenty leaves it by luck alone."
)
Z_95 = 1.959964
_DIGITS = 4


class Rate(Struct, frozen=True):
    count: int
    games: int
    share: float
    low: float
    high: float

    @classmethod
    def of(cls, count: int, games: int) -> "Rate":
        """With Wilson's interval, which holds for few games and for shares near 0 or 1."""
        if not games:
            return cls(0, 0, 0.0, 0.0, 1.0)
        share, weight = count / games, Z_95**2 / games
        middle = (share + weight / 2) / (1 + weight)
        reach = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
        return cls(count, games, share, *rounded(max(0.0, middle - reach), min(1.0, middle + reach)))


class Difference(Struct, frozen=True):
    """Between two shares."""

    value: float
    low: float
    high: float

    @property
    def is_noise(self) -> bool:
        return self.low <= 0 <= self.high


class WinRateChange(Struct, frozen=True):
    label: str
    before: Rate | None
    after: Rate
    difference: Difference | None

    @property
    def verdict(self) -> str:
        if not self.difference:
            return "nothing to compare"
        return "within noise" if self.difference.is_noise else "wins more" if self.difference.value > 0 else "wins less"


def percent(share: float) -> str:
    return f"{100 * share:.1f}%"


def interval(rate: Rate) -> str:
    return f"{100 * rate.low:.1f} to {percent(rate.high)}"


def points(share: float) -> str:
    return f"{round(100 * share, 1) + 0.0:+.1f}"


def spread(difference: Difference) -> str:
    return f"{points(difference.low)} to {points(difference.high)}"


def rounded(*values: float) -> list[float]:
    return [round(value, _DIGITS) + 0.0 for value in values]
