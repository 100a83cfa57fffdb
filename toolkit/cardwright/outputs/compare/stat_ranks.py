"""Where a card's numbers stand among those of its peers.

No field is known by name, so the number that most cards have is taken as their price, as in a deck's curve.
"""

from collections import Counter, defaultdict

from cardwright.core.messages import count
from cardwright.outputs.compare.changes import PeerRank
from cardwright.outputs.compare.version_index import VersionIndex
from cardwright.outputs.figures.chart_fields import ChartField, distribution, fields_of, numeric_fields
from cardwright.outputs.figures.charts import Point
from cardwright.pack.cards import PackCard


class Peers:
    def __init__(self, side: VersionIndex) -> None:
        self._types = side.types
        fields = numeric_fields(fields_of(side.pack).values(), list(side.cards.values())) if side.pack else []
        self._titles = {field.id: field.title for field in fields}
        self._numbers = {
            name: [field.id for field in fields if field.id in each.fields] for name, each in side.types.items()
        }
        self._sizes: Counter[tuple[str, str | None]] = Counter()
        self._values = defaultdict[tuple[str, str | None, str], Counter[float]](Counter)
        for card in side.cards.values():
            for price in {None, self._price(card)}:
                self._sizes[card.type, price] += 1
                for field, value in self._numbers_of(card).items():
                    self._values[card.type, price, field][value] += 1

    def _numbers_of(self, card: PackCard) -> dict[str, float]:
        values = ((field, card.get(field)) for field in self._types[card.type].fields if field in self._titles)
        return {field: value for field, value in values if isinstance(value, int | float)}

    def _price(self, card: PackCard) -> str | None:
        fields = self._numbers[card.type]
        return str(card.fields[fields[0]]) if len(fields) > 1 and fields[0] in card.fields else None

    def of(self, card: PackCard, old: PackCard | None) -> tuple[str, tuple[PeerRank, ...]]:
        """Who its peers are, and its standing in each new number. They are its whole type if none has its price."""
        kind, price, numbers = card.type, self._price(card), self._numbers_of(card)
        if old and old.type == kind and self._price(old) == price:
            numbers = {field: value for field, value in numbers.items() if old.get(field) != value}
        if not numbers:
            return "", ()
        labels, first = self._titles, self._numbers[kind][0]
        priced = f"{labels[first]} {price}"
        if price is not None and self._sizes[kind, price] > 1 and numbers.keys() - {first}:
            numbers.pop(first, None)
            scope = f" with {priced}"
        else:
            price, scope = None, f", as none has {priced}" if price and self._sizes[kind, price] == 1 else ""
        standings = tuple(
            PeerRank(labels[field], value, dict(sorted(others.items())))
            for field, value in numbers.items()
            if (others := self._values[kind, price, field] - Counter([value]))
        )
        others_named = count(self._sizes[kind, price] - 1, f"other {self._types[kind].name} card")
        return (f"Against the {others_named}{scope}", standings) if standings else ("", ())


def has_company(standing: PeerRank) -> bool:
    """To top one or two cards means nothing, and is not worth a chart."""
    return sum(standing.peers.values()) >= 3


def is_extreme(standing: PeerRank) -> bool:
    return not min(standing.peers) <= standing.value <= max(standing.peers)


def in_words(standing: PeerRank) -> str:
    value, peers = standing.value, Counter(standing.peers)
    low, high, below = min(peers), max(peers), sum(number for each, number in peers.items() if each < value)
    if low == high:
        place = "higher than" if value > high else "lower than" if value < low else "the same as"
        return f"{place} {'its' if peers.total() == 1 else 'their'} {low:g}"
    if is_extreme(standing):
        return f"{'higher' if value > high else 'lower'} than any other (they have {low:g} to {high:g})"
    above = peers.total() - below - peers[value]
    if below and above:
        return f"higher than {below:,} of them and lower than {above:,} (they have {low:g} to {high:g})"
    return f"the {'highest' if below else 'lowest'}, with {peers[value]:,} of them (they have {low:g} to {high:g})"


def histogram(standing: PeerRank) -> list[Point]:
    """Of the peers and the card itself."""
    values = [standing.value, *Counter(standing.peers).elements()]
    return distribution(ChartField("value", standing.label, "number"), values)
