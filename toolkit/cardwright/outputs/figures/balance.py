"""Figures for judging a deck or a card pool: draw odds, and how far each card is from the usual stats for its cost."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations
from statistics import median

from msgspec import Struct

from cardwright.outputs.figures.chart_fields import ChartField
from cardwright.pack.cards import PackCard

_FEWEST_CARDS, _MOST_PAIRED = 5, 300
_FAR = 3
"""In typical distances from the line."""


class CostedCard(Struct, frozen=True):
    id: str
    name: str
    cost: float
    stats: float
    expected: float
    is_outlier: bool


class CostLine(Struct, frozen=True):
    """For one card type: the sum of its `stats` is usually `base` + `slope` × its `cost`."""

    type: str
    cost: str
    stats: tuple[str, ...]
    base: float
    slope: float
    cards: tuple[CostedCard, ...]

    @property
    def outliers(self) -> list[CostedCard]:
        return sorted(
            (card for card in self.cards if card.is_outlier), key=lambda card: -abs(card.stats - card.expected)
        )


def chance_to_draw(copies: int, deck: int, hand: int, at_least: int = 1) -> float:
    """That a hand holds so many of the copies."""
    hand = min(hand, deck)
    fewer = sum(
        math.comb(copies, drawn) * math.comb(deck - copies, hand - drawn) for drawn in range(min(at_least, hand + 1))
    )
    return 1 - fewer / math.comb(deck, hand)


def number_in(card: PackCard, field: str) -> float | None:
    value = card.fields.get(field)
    return value if type(value) in (int, float) else None


def cost_lines(cards: Iterable[PackCard], cost: ChartField, numbers: Sequence[ChartField]) -> list[CostLine]:
    """For each type that has enough cards, and numbers that rise with their cost."""
    by_type = defaultdict[str, list[tuple[PackCard, float]]](list)
    for card in cards:
        if (price := number_in(card, cost.id)) is not None:
            by_type[card.type].append((card, price))
    lines = (_line(type_id, priced, cost, numbers) for type_id, priced in by_type.items())
    return [line for line in lines if line]


def _line(
    type_id: str, priced: list[tuple[PackCard, float]], cost: ChartField, numbers: Sequence[ChartField]
) -> CostLine | None:
    def points(fields: Sequence[str]) -> list[tuple[PackCard, float, float]]:
        """A card with an X among those fields has no sum."""
        held = ((card, price, [number_in(card, field) for field in fields]) for card, price in priced)
        return [(card, price, sum(filter(None, values))) for card, price, values in held if None not in values]

    def counts(field: str) -> bool:
        found = points([field])
        return 2 * len(found) > len(priced) and _fitted([each[1:] for each in found])[1] >= 0

    stats = tuple(field.id for field in numbers if field.id != cost.id and counts(field.id))
    if not stats or len(found := points(stats)) < _FEWEST_CARDS:
        return None
    base, slope = _fitted([each[1:] for each in found])
    if slope <= 0:
        return None
    distances = [abs(total - base - slope * price) for _, price, total in found]
    # Most cards may lie exactly on the line, and one point of difference still means little.
    typical = max(1.4826 * median(distances), slope / 2, median(total for *_, total in found) / 10)
    cards = tuple(
        CostedCard(card.id, card.name, price, total, round(base + slope * price, 2), distance > _FAR * typical)
        for (card, price, total), distance in zip(found, distances, strict=True)
    )
    return CostLine(type_id, cost.id, stats, round(base, 2), round(slope, 2), cards)


def _fitted(points: list[tuple[float, float]]) -> tuple[float, float]:
    """A line's base and slope from medians (Theil–Sen), so that the cards to be found do not bend it."""
    sample = sorted(points)[:: 1 + len(points) // _MOST_PAIRED]
    slopes = [(y2 - y1) / (x2 - x1) for (x1, y1), (x2, y2) in combinations(sample, 2) if x1 != x2]
    slope = median(slopes) if slopes else 0
    return median(total - slope * price for price, total in points) if points else 0, slope
