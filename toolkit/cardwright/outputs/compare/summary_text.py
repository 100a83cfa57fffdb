"""What the page and the Markdown both say."""

from typing import get_args

from cardwright.core.diagnostic import Severity
from cardwright.core.messages import count, series
from cardwright.outputs.compare.changes import GameChanges, Review, Status
from cardwright.outputs.figures.win_rates import WinRateChange, percent

STATUSES: tuple[Status, ...] = get_args(Status)


def headline(game: GameChanges) -> str:
    numbers = {status: len(game.with_status(status)) for status in STATUSES}
    said = [f"{count(number, 'card')} {status}" for status, number in numbers.items() if number]
    if game.parts:
        said.append(f"changes to {series([_part(heading) for heading in game.parts], 'and')}")
    if game.redrawn:
        said.append(f"{count(len(game.redrawn), 'other face' if game.cards else 'face')} drawn differently")
    if not said:
        return "No change was found." if game.notes else "Nothing changed."
    line = "; ".join(said)
    return f"{line[0].upper()}{line[1:]}."


def _part(heading: str) -> str:
    return "the rulebook" if heading == "Rulebook" else heading.lower()


def shift_line(shift: WinRateChange) -> str:
    rates = " to ".join(percent(rate.share) for rate in (shift.before, shift.after) if rate)
    return f"{shift.label}: {rates}, {shift.verdict}"


def findings_line(review: Review) -> str:
    errors = sum(each.severity is Severity.ERROR for each in review.findings)
    numbers = {"new error": errors, "new warning": len(review.findings) - errors}
    said = series([count(number, noun) for noun, number in numbers.items() if number], "and") or "No new findings"
    if review.old_errors:
        said += f"; {count(len(review.old_errors), 'error')} from before"
    return said + (f"; {count(review.resolved, 'finding')} resolved." if review.resolved else ".")
