"""Self-contained HTML pages. A review shows win rates too, so it shares this shell and its style."""

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from cardwright.figures import charts
from cardwright.playtest import phrases
from cardwright.support.wording import count


def templates(package: str) -> Environment:
    """For the templates of `package`, which may extend page.html."""
    loader = ChoiceLoader([PackageLoader(package), PackageLoader("cardwright.playtest")])
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.globals |= {
        "phrases": phrases,
        "count": count,
        # The charts escape their own text.
        "bar_chart": lambda *values, **options: Markup(charts.bar_chart(*values, **options)),
        "column_chart": lambda *values, **options: Markup(charts.column_chart(*values, **options)),
    }
    environment.filters |= {
        "percent": phrases.percent,
        "interval": phrases.interval,
        "points": phrases.points,
        "spread": phrases.spread,
        "number": "{:,}".format,
    }
    return environment
