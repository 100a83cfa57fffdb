"""Makes independent outputs at the same time, one to a core."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from cardwright.core.forked_map import map_forked
from cardwright.core.ledger import Ledger

Result = TypeVar("Result")


def side_by_side(jobs: Sequence[Callable[[], Result]], ledger: Ledger) -> list[Result]:
    """The results in order. No job may need another's files."""
    done = map_forked(ledger.reporting, jobs)
    for _, entries in done:
        ledger.add(entries)
    return [result for result, _ in done]
