"""The one shell and style of the HTML reports that need no other file: a playtest's and a review's."""

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from cardwright.core.messages import count
from cardwright.outputs.figures import charts, win_rates


def templates(package: str) -> Environment:
    """For the templates of `package`, which may extend page.html."""
    loader = ChoiceLoader([PackageLoader(package), PackageLoader("cardwright.outputs.figures")])
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.globals |= {
        "win_rates": win_rates,
        "count": count,
        # The charts escape their own text.
        "bar_chart": lambda *values, **options: Markup(charts.bar_chart(*values, **options)),
        "column_chart": lambda *values, **options: Markup(charts.column_chart(*values, **options)),
    }
    environment.filters |= {
        "percent": win_rates.percent,
        "interval": win_rates.interval,
        "points": win_rates.points,
        "spread": win_rates.spread,
        "number": "{:,}".format,
    }
    return environment
