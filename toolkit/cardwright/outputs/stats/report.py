"""Works out a game's or a deck's statistics. As JSON, a GameStats is the output of `--format json`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean

from msgspec import Struct

from cardwright.core.errors import UsageError
from cardwright.core.messages import suggest
from cardwright.outputs.figures.balance import CostLine, chance_to_draw, cost_lines, number_in
from cardwright.outputs.figures.balance_charts import hand_size
from cardwright.outputs.figures.chart_fields import ChartField, distribution, fields_of, numeric_fields
from cardwright.pack.cards import PackCard
from cardwright.pack.contents import Pack

_MOST_VALUES = 30


class StatsOptions(Struct, frozen=True):
    deck: str | None = None
    field: str | None = None
    against: str | None = None
    cost: str | None = None
    hand: int | None = None


class Curve(Struct, frozen=True):
    field: str
    title: str
    copies: dict[str, int]
    """By value."""
    mean: float | None


class CrossTable(Struct, frozen=True):
    field: str
    against: str
    title: str
    columns: list[str]
    rows: dict[str, list[int]]
    """For each value of `against`, the copies that have each value of `field`."""
    means: dict[str, float]
    """Of `field`, if it is a number, for each value of `against`."""


class DrawOdds(Struct, frozen=True):
    label: str
    copies: int
    at_least_one: float
    at_least_two: float


class GameStats(Struct, frozen=True):
    game: str
    name: str
    deck: str | None
    cards: int
    copies: int
    hand: int
    curves: list[Curve]
    cross_tables: list[CrossTable]
    opening_hand: list[DrawOdds]
    cost_lines: list[CostLine]
    """Fitted to the whole game. For a deck, they list only its cards."""


def stats_of(pack: Pack, options: StatsOptions) -> GameStats:
    fields, everything = fields_of(pack), list(pack.contents.cards)
    name, drawn = _cards_counted(pack, options.deck)
    numbers = numeric_fields(fields.values(), everything)
    cost = _field(fields, options.cost, "number") or next(iter(numbers), None)
    chosen, against = _field(fields, options.field), _field(fields, options.against)
    counted = [each for each in fields.values() if each.kind in ("choice", "keyword")]
    curves = [_curve(each, drawn) for each in ([chosen] if chosen else [*numbers, *counted])]
    if chosen or against:
        pairs = [(chosen or cost, against or fields["type"])]
    else:
        pairs = [(cost, fields["type"]), *((each, cost) for each in numbers if each is not cost and cost)]
    tables = [_cross_table(one, other, drawn) for one, other in pairs if one and other]
    ids, hand = {card.id for card in drawn}, min(options.hand or hand_size(pack), len(drawn))
    lines = [
        CostLine(line.type, line.cost, line.stats, line.base, line.slope, held)
        for line in (cost_lines(everything, cost, numbers) if cost else ())
        if (held := tuple(card for card in line.cards if card.id in ids))
    ]
    return GameStats(
        game=pack.meta.game,
        name=name,
        deck=options.deck,
        cards=len(ids),
        copies=len(drawn),
        hand=hand,
        curves=[each for each in curves if each.copies],
        cross_tables=[each for each in tables if each.rows],
        opening_hand=_odds(drawn, fields["type"], cost, hand),
        cost_lines=lines,
    )


def _cards_counted(pack: Pack, deck_id: str | None) -> tuple[str, list[PackCard]]:
    """A title, and an entry for each copy: of the cards that a deck draws from, or of all that are printed."""
    if deck_id is None:
        return pack.meta.name, [
            card.as_printed(each) for card, each in pack.all_printings() for _ in range(each.copies)
        ]
    decks, cards = {deck.id: deck for deck in pack.contents.decks}, {card.id: card for card in pack.contents.cards}
    if deck_id not in decks:
        raise UsageError(f"{pack.meta.name} has no deck `{deck_id}`; {suggest(deck_id, decks, 'leave out --deck')}")
    largest = max(pack.deck_slots(decks[deck_id]).values(), key=Counter.total, default=Counter[str]())
    return decks[deck_id].name, [cards[card_id] for card_id in largest.elements()]


def _field(fields: Mapping[str, ChartField], name: str | None, kind: str = "") -> ChartField | None:
    usable = {key: each for key, each in fields.items() if each.kind != "rules" and kind in ("", each.kind)}
    found = usable.get(name or "") or next((each for each in usable.values() if each.title == name), None)
    if name and not found:
        raise UsageError(f"there is no {kind or 'such'} field `{name}`; {suggest(name, usable, 'see game.yaml')}")
    return found


def _mean(field: ChartField, cards: Sequence[PackCard]) -> float | None:
    numbers = [value for card in cards if (value := number_in(card, field.id)) is not None]
    return round(fmean(numbers), 2) if numbers else None


def _curve(field: ChartField, cards: Sequence[PackCard]) -> Curve:
    points = distribution(field, (value for card in cards for value in field.values(card)))
    return Curve(field.id, field.title, {str(label): int(copies) for label, copies in points}, _mean(field, cards))


def _cross_table(field: ChartField, against: ChartField, cards: Sequence[PackCard]) -> CrossTable:
    both = [card for card in cards if field.values(card) and against.values(card)]
    columns, rows = (_usual_values(each, both) for each in (field, against))
    groups = {label: [card for card in both if value in against.values(card)] for value, label in rows.items()}
    counts = {
        label: Counter(value for card in group for value in field.values(card)) for label, group in groups.items()
    }
    return CrossTable(
        field.id,
        against.id,
        f"{field.title} against {against.title}",
        list(columns.values()),
        {label: [held[value] for value in columns] for label, held in counts.items()},
        {label: mean for label, group in groups.items() if (mean := _mean(field, group)) is not None},
    )


def _usual_values(field: ChartField, cards: Sequence[PackCard]) -> dict[str | int | float, str]:
    """Each with its label. Numbers come first, in order."""
    commonest = Counter(value for card in cards for value in field.values(card)).most_common(_MOST_VALUES)
    values = sorted(
        (value for value, _ in commonest), key=lambda value: (1, 0) if isinstance(value, str) else (0, value)
    )
    return {value: field.choices.get(str(value), str(value)) for value in values}


def _odds(drawn: Sequence[PackCard], types: ChartField, cost: ChartField | None, hand: int) -> list[DrawOdds]:
    groups = {types.choices[type_id]: copies for type_id, copies in Counter(card.type for card in drawn).most_common()}
    if cost:
        prices = [price for card in drawn if (price := number_in(card, cost.id)) is not None]
        groups |= {
            f"{cost.title} {most:g} or less": sum(each <= most for each in prices) for most in sorted(set(prices))[:3]
        }
    sizes = sorted(set(Counter(card.id for card in drawn).values()))
    groups |= {f"A given card with {copies} {'copy' if copies == 1 else 'copies'}": copies for copies in sizes[:6]}
    return [
        DrawOdds(label, copies, *(round(chance_to_draw(copies, len(drawn), hand, least), 4) for least in (1, 2)))
        for label, copies in groups.items()
    ]
