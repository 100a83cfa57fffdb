"""GameStats as one page with charts."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from cardwright.outputs.figures.balance_charts import cost_line_chart
from cardwright.outputs.figures.chart_fields import ChartField
from cardwright.outputs.figures.html_page import templates
from cardwright.outputs.stats import text
from cardwright.outputs.stats.report import GameStats


def as_html(games: Sequence[tuple[GameStats, Mapping[str, ChartField]]]) -> str:
    page = templates("cardwright.outputs.stats").get_template("stats.html")
    # The chart escapes its own text.
    return page.render(games=games, text=text, cost_line_chart=lambda *given: Markup(cost_line_chart(*given)))
