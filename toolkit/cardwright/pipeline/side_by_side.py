"""Makes independent outputs at the same time, one to a core."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from cardwright.core.forked_map import map_forked
from cardwright.core.ledger import Ledger

Result = TypeVar("Result")


def side_by_side(
    jobs: Sequence[Callable[[], Result]], ledger: Ledger, meanwhile: Callable[[], object] = lambda: None
) -> list[Result]:
    """The results in order. No job may need another's files, or those that this process writes `meanwhile`."""
    done = map_forked(ledger.reporting, jobs, meanwhile)
    for _, entries in done:
        ledger.add(entries)
    return [result for result, _ in done]
