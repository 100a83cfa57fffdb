"""Self-contained HTML pages. A review shows win rates too, so it shares this shell and its style."""

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from cardwright.core.messages import count
from cardwright.outputs.figures import charts
from cardwright.outputs.playtest import figures_in_words


def templates(package: str) -> Environment:
    """For the templates of `package`, which may extend page.html."""
    loader = ChoiceLoader([PackageLoader(package), PackageLoader("cardwright.outputs.playtest")])
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.globals |= {
        "phrases": figures_in_words,
        "count": count,
        # The charts escape their own text.
        "bar_chart": lambda *values, **options: Markup(charts.bar_chart(*values, **options)),
        "column_chart": lambda *values, **options: Markup(charts.column_chart(*values, **options)),
    }
    environment.filters |= {
        "percent": figures_in_words.percent,
        "interval": figures_in_words.interval,
        "points": figures_in_words.points,
        "spread": figures_in_words.spread,
        "number": "{:,}".format,
    }
    return environment
