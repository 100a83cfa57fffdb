"""A review as one page that needs no other file."""

import re

from markupsafe import Markup, escape

from cardwright.compare import phrases, pictures, standing
from cardwright.compare.changes import Review
from cardwright.compare.words import word_changes
from cardwright.playtest.pages import templates
from cardwright.playtest.report import ABOUT_BOTS
from cardwright.support.workers import Progress


def as_html(review: Review, progress: Progress) -> str:
    environment = templates("cardwright.compare")
    environment.filters["prose"] = _prose
    environment.globals |= {
        "images": pictures.draw(review, progress),
        "pictures": pictures,
        "standing": standing,
        "say": phrases,
        "word_changes": word_changes,
        "ABOUT_BOTS": ABOUT_BOTS,
    }
    return environment.get_template("review.html").render(review=review)


def _prose(text: str) -> Markup:
    """Our own sentences mark names with backticks."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))
