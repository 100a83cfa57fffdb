"""The charts of balance that `stats` and the wiki share."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence

from cardwright.core.translated_messages import say, say_count
from cardwright.outputs.figures.balance import CostLine, chance_to_draw
from cardwright.outputs.figures.chart_fields import ChartField
from cardwright.outputs.figures.charts import Dot, bar_chart, scatter_chart
from cardwright.pack.cards import PackCard
from cardwright.pack.contents import Pack

_USUAL_HAND = 5


def hand_size(pack: Pack) -> int:
    """The first number in the game's `data` whose name speaks of a hand, and not of a limit on it."""
    named = ((name.lower(), value) for name, value in pack.contents.data.items() if type(value) is int and value > 0)
    hands = (
        value for name, value in named if "hand" in name and not any(word in name for word in ("max", "most", "limit"))
    )
    return next(hands, _USUAL_HAND)


def line_title(line: CostLine, fields: Mapping[str, ChartField]) -> str:
    stats = " + ".join(fields[name].title for name in line.stats)
    return f"{fields['type'].choices[line.type]}: " + say(
        "{value} for {cost}", value=stats, cost=fields[line.cost].title
    )


def cost_line_chart(line: CostLine, fields: Mapping[str, ChartField]) -> str:
    places = defaultdict[tuple[float, float, bool], list[str]](list)
    for card in line.cards:
        places[card.cost, card.stats, card.is_outlier].append(card.name)
    dots = [
        Dot(
            cost,
            stats,
            names[0] if len(names) == 1 else say_count("{n} card", "{n} cards", len(names)),
            math.sqrt(len(names)),
            is_outlier,
        )
        for (cost, stats, is_outlier), names in places.items()
    ]
    return scatter_chart(line_title(line, fields), dots, line.base, line.slope)


def opening_hand_chart(drawn: Sequence[PackCard], fields: Mapping[str, ChartField], hand: int) -> str:
    """`drawn` has an entry for each copy."""
    copies = {name: sum(card.type == type_id for card in drawn) for type_id, name in fields["type"].choices.items()}
    points = [(name, chance_to_draw(held, len(drawn), hand)) for name, held in copies.items() if held]
    return (
        bar_chart(say("At least one in a hand of {number}", number=hand), points, percent=True)
        if len(points) > 1
        else ""
    )
