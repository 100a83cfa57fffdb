"""A GameStats for a terminal."""

from collections.abc import Iterator, Mapping, Sequence

from cardwright.core.messages import count, shortened
from cardwright.outputs.figures.balance import CostedCard, CostLine
from cardwright.outputs.figures.balance_charts import line_title
from cardwright.outputs.figures.chart_fields import ChartField
from cardwright.outputs.stats.report import GameStats

_BAR, _MOST_BARS = 30, 21


def as_text(stats: GameStats, fields: Mapping[str, ChartField]) -> Iterator[str]:
    yield f"{stats.name}: {headline(stats)}"
    for curve in stats.curves:
        yield from ("", curve.title + ("" if curve.mean is None else f" (average {curve.mean:g})"))
        shown, most = list(curve.copies.items())[:_MOST_BARS], max(curve.copies.values())
        rows = list(_table([[label, str(copies)] for label, copies in shown]))
        yield from (
            f"{row}  {'#' * round(_BAR * copies / most)}".rstrip() for row, (_, copies) in zip(rows, shown, strict=True)
        )
        yield from [f"  and {len(curve.copies) - len(shown)} more"] * (len(curve.copies) > len(shown))
    for table in stats.cross_tables:
        yield from ("", table.title)
        body = [
            [
                label,
                *(str(copies or "·") for copies in row),
                f"{table.means[label]:.1f}" if label in table.means else "",
            ]
            for label, row in table.rows.items()
        ]
        yield from _table([["", *table.columns, "Average" * bool(table.means)], *body])
    if stats.opening_hand:
        yield from ("", f"In a hand of {stats.hand}")
        odds = (
            [each.label, str(each.copies), f"{each.at_least_one:.1%}", f"{each.at_least_two:.1%}"]
            for each in stats.opening_hand
        )
        yield from _table([["", "Copies", "At least 1", "At least 2"], *odds])
    for line in stats.cost_lines:
        yield from ("", line_title(line, fields), f"  {usual_stats(line, fields)}")
        yield from (f"  {card.name}: {standing(card)}" for card in line.outliers)
        yield from ["  No card is far off that line."] * (not line.outliers)


def headline(stats: GameStats) -> str:
    return f"{count(stats.cards, 'different card')}, {count(stats.copies, 'copy', 'copies')}"


def usual_stats(line: CostLine, fields: Mapping[str, ChartField]) -> str:
    base = f" {'+' if line.base > 0 else '-'} {abs(line.base):g}" if line.base else ""
    return f"Usually about {line.slope:g} × {fields[line.cost].title}{base}. Rules text is not counted."


def standing(card: CostedCard) -> str:
    side = "above" if card.stats > card.expected else "below"
    return f"{card.stats:g} for {card.cost:g}, far {side} the usual {round(card.expected, 1):g}"


def _table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    rows = [[shortened(cell, 30) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for first, *rest in rows:
        cells = (cell.rjust(width) for cell, width in zip(rest, widths[1:], strict=True))
        yield f"  {first.ljust(widths[0])}  {'  '.join(cells)}".rstrip()
