"""Small charts as inline SVG, which need no style sheet and no script.

Lengths across are percentages, so a chart fits a phone while its text keeps its size. Text takes the page's colour;
a page may set `--cw-chart` and `--cw-chart-highlight` for the bars.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from html import escape

from msgspec import Struct

from cardwright.core.messages import shortened
from cardwright.core.translated_messages import say
from cardwright.drawing.svg.tree import NAMESPACE

Point = tuple[object, float]
"""A label and its value. A value below zero is written out, and drawn as no bar."""
Interval = tuple[float, float]

_BAR, _HIGHLIGHT = "fill:var(--cw-chart,#4a86c5)", "fill:var(--cw-chart-highlight,#d9730d)"
_TITLE_HEIGHT, _COLUMN_HEIGHT, _ROW_HEIGHT = 26, 110, 34
_SCATTER_HEIGHT = 150
_NARROWEST_PIXELS, _LETTER_PIXELS, _LONGEST_LABEL = 280, 7, 34


def column_chart(title: str, points: Sequence[Point], highlight: object = None) -> str:
    """For short labels in order, such as costs. `highlight` is the label of a column to pick out."""
    labels, values = [str(label) for label, _ in points], [_number(value) for _, value in points]
    marked = None if highlight is None else str(highlight)
    most, base = max((value for _, value in points), default=0), _TITLE_HEIGHT + 16 + _COLUMN_HEIGHT
    step = 100 / max(len(points), 1)
    label_stride, has_values = _stride(labels), _stride(values) == 1
    shapes = [f'<line x1="0" x2="100%" y1="{base}.5" y2="{base}.5" stroke="currentColor" opacity=".4"/>']
    for index, (label, (_, value)) in enumerate(zip(labels, points, strict=True)):
        height, middle = _share(value, most) * _COLUMN_HEIGHT, (index + 0.5) * step
        is_marked = label == marked
        # The outline and the bold label say it without colour, too.
        style = f"{_HIGHLIGHT};stroke:currentColor;stroke-width:2" if is_marked else _BAR
        place = f'x="{middle - 0.38 * step:.2f}%" y="{base - height:.1f}" width="{0.76 * step:.2f}%"'
        tip = f"<title>{_text(label)}: {values[index]}</title>"
        shapes.append(f'<rect {place} height="{height:.1f}" rx="2" style="{style}">{tip}</rect>')
        centred = f'x="{middle:.2f}%" text-anchor="middle"' + (' font-weight="700"' if is_marked else "")
        if has_values and (value or is_marked):
            shapes.append(f'<text {centred} y="{base - height - 5:.1f}">{values[index]}</text>')
        if index % label_stride == 0:
            shapes.append(f'<text {centred} y="{base + 16}">{_text(shortened(label, _LONGEST_LABEL))}</text>')
    said = (
        f"{label}: {value}" + (" (highlighted)" if label == marked else "")
        for label, value in zip(labels, values, strict=True)
    )
    return _chart(title, said, shapes, base + 22)


def bar_chart(
    title: str, points: Sequence[Point], intervals: Sequence[Interval | None] | None = None, percent: bool = False
) -> str:
    """For long labels. `intervals` has each bar's low and high end. With `percent`, all are fractions of 1."""
    ranges = intervals or [None] * len(points)
    most = 1 if percent else max([*(value for _, value in points), *(each[1] for each in ranges if each)], default=0)
    shapes, said = [], []
    for index, ((label, value), interval) in enumerate(zip(points, ranges, strict=True)):
        top, shown = _TITLE_HEIGHT + index * _ROW_HEIGHT, _number(value, percent)
        if interval:
            shown += f" ({_number(interval[0], percent)} to {_number(interval[1], percent)})"
        said.append(f"{label}: {shown}")
        bar = f'y="{top + 17}" height="10" rx="2"'
        shapes += [
            f'<text y="{top + 12}">{_text(shortened(str(label), _LONGEST_LABEL))}</text>',
            f'<text x="100%" y="{top + 12}" text-anchor="end">{shown}</text>',
            f'<rect {bar} width="100%" opacity=".1"/>',
            f'<rect {bar} width="{100 * _share(value, most):.2f}%" style="{_BAR}"/>',
        ]
        if interval:
            shapes += _whisker(100 * _share(interval[0], most), 100 * _share(interval[1], most), top + 22)
    return _chart(title, said, shapes, _TITLE_HEIGHT + len(points) * _ROW_HEIGHT)


class Dot(Struct, frozen=True):
    x: float
    y: float
    label: str
    size: float = 1
    is_marked: bool = False


def scatter_chart(title: str, dots: Sequence[Dot], base: float, slope: float) -> str:
    """With the line y = base + slope × x. Marked dots are named."""
    left, right = min(dot.x for dot in dots), max(dot.x for dot in dots)
    ends = [(x, base + slope * x) for x in (left, right)]
    heights = [0, *(dot.y for dot in dots), *(y for _, y in ends)]
    low, high, floor = min(heights), max(heights), _TITLE_HEIGHT + 16 + _SCATTER_HEIGHT

    def at(x: float, y: float) -> tuple[float, float]:
        return 13 + 83 * _share(x - left, right - left), floor - _SCATTER_HEIGHT * _share(y - low, high - low)

    (x1, y1), (x2, y2) = (at(*end) for end in ends)
    shapes = [
        f'<line x1="{x1:.2f}%" y1="{y1:.1f}" x2="{x2:.2f}%" y2="{y2:.1f}" '
        'stroke="currentColor" stroke-dasharray="4 3"/>'
    ]
    for value in _ticks(low, high, 4):
        y = at(left, value)[1]
        shapes.append(f'<line x1="10%" x2="100%" y1="{y:.1f}" y2="{y:.1f}" stroke="currentColor" opacity=".15"/>')
        shapes.append(f'<text x="8%" y="{y + 4:.1f}" text-anchor="end">{_number(value)}</text>')
    for value in _ticks(left, right, 9):
        shapes.append(f'<text x="{at(value, 0)[0]:.2f}%" y="{floor + 18}" text-anchor="middle">{_number(value)}</text>')
    for dot in dots:
        x, y = at(dot.x, dot.y)
        style = f"{_HIGHLIGHT};stroke:currentColor;stroke-width:2" if dot.is_marked else f"{_BAR};opacity:.8"
        tip = f"<title>{_text(dot.label)}: {_text(_for(dot.y, dot.x))}</title>"
        shapes.append(
            f'<circle cx="{x:.2f}%" cy="{y:.1f}" r="{min(11, 2 + 2 * dot.size):.1f}" style="{style}">{tip}</circle>'
        )
        if dot.is_marked:
            side = 'dx="9"' if x < 60 else 'dx="-9" text-anchor="end"'
            shapes.append(f'<text x="{x:.2f}%" y="{y + 4:.1f}" {side}>{_text(shortened(dot.label, 22))}</text>')
    said = [say("Usually {rate}", rate=_for(y, x)) for x, y in ends]
    said += (say("{name} has {rate}", name=dot.label, rate=_for(dot.y, dot.x)) for dot in dots if dot.is_marked)
    return _chart(title, said, shapes, floor + 24)


def _ticks(low: float, high: float, most: int) -> list[float]:
    """Round numbers from `low` to `high`."""
    power = 10 ** math.floor(math.log10(max((high - low) / most, 1)))
    step = next(power * each for each in (1, 2, 5, 10) if power * each * most >= high - low)
    return [step * index for index in range(math.ceil(low / step), math.floor(high / step) + 1)]


def _whisker(low: float, high: float, y: int) -> Iterator[str]:
    for x1, x2, y1, y2 in ((low, high, y, y), (low, low, y - 5, y + 5), (high, high, y - 5, y + 5)):
        yield f'<line x1="{x1:.2f}%" x2="{x2:.2f}%" y1="{y1}" y2="{y2}" stroke="currentColor" stroke-width="1.5"/>'


def _chart(title: str, said: Iterable[str], shapes: list[str], height: int) -> str:
    description = _text(f"{title}. {'; '.join(said) or 'No data'}.")
    return (
        f'<svg xmlns="{NAMESPACE}" class="cw-chart" role="img" aria-label="{description}" width="100%" '
        f'height="{height}" fill="currentColor" font-size="12" style="max-width:560px;height:{height}px">'
        f'<text y="15" font-size="14" font-weight="700">{_text(title)}</text>{"".join(shapes)}</svg>'
    )


def _stride(texts: list[str]) -> int:
    """How many columns each of these texts needs, on the narrowest screen."""
    needed = sum(len(text) * _LETTER_PIXELS + 3 for text in texts)
    return max(1, math.ceil(needed / _NARROWEST_PIXELS))


def _share(value: float, most: float) -> float:
    return min(1, max(0, value / most)) if most > 0 else 0


def _number(value: float, percent: bool = False) -> str:
    return f"{value * 100:,.1f}".removesuffix(".0") + "%" if percent else f"{value:,.2f}".rstrip("0").rstrip(".")


def _text(text: str) -> str:
    return escape("".join(letter if letter >= " " else " " for letter in text))


def _for(value: float, cost: float) -> str:
    return say("{value} for {cost}", value=_number(value), cost=_number(cost))
