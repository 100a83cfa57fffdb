"""A review as one page that needs no other file."""

import re

from markupsafe import Markup, escape

from cardwright.core.workers import Progress
from cardwright.outputs.compare import pictures, stat_ranks, summary_text
from cardwright.outputs.compare.changes import Review
from cardwright.outputs.compare.word_diff import word_changes
from cardwright.outputs.figures.html_page import templates


def as_html(review: Review, progress: Progress) -> str:
    environment = templates("cardwright.outputs.compare")
    environment.filters["prose"] = _prose
    environment.globals |= {
        "images": pictures.draw(review, progress),
        "pictures": pictures,
        "standing": stat_ranks,
        "say": summary_text,
        "word_changes": word_changes,
    }
    return environment.get_template("review.html").render(review=review)


def _prose(text: str) -> Markup:
    """Our own sentences mark names with backticks."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))
