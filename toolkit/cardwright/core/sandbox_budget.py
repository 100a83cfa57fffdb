"""What one run of a template or expression may spend, in steps and in the size of its values; and all runs, in time."""

from collections.abc import ItemsView, Iterable, Iterator, ValuesView
from time import perf_counter, thread_time
from typing import Any

from jinja2.exceptions import SecurityError

from cardwright.core import limits
from cardwright.core.errors import ContentError
from cardwright.core.messages import shortened

_PERHAPS_INTERRUPTED = 0.001
ITEM = 10
"""Visiting an item takes far longer than copying a character."""
_CONTAINERS = (list, tuple, dict, set, frozenset, ValuesView, ItemsView)


class OverBudget(SecurityError):
    pass


class TimeAllowance:
    """The processor's time for all the runs in one sandbox, since each card or item gets a fresh Budget."""

    def __init__(self) -> None:
        self._seconds_left: float = limits.GAME_CODE_SECONDS
        self._spent: dict[str, float] = {}
        self._last_reading = thread_time()

    def extend(self, seconds: float) -> None:
        """A larger game may take longer."""
        self._seconds_left += seconds if self._seconds_left > 0 else 0

    def spend(self, source: str, start: float) -> None:
        """`start` is by `perf_counter`, since asking for the processor's time takes longer than most runs do."""
        if (seconds := perf_counter() - start) > _PERHAPS_INTERRUPTED:
            before, self._last_reading = self._last_reading, thread_time()
            seconds = min(seconds, abs(self._last_reading - before))  # A copy of the process starts from 0.
        self._seconds_left -= seconds
        self._spent[source] = self._spent.get(source, 0) + seconds

    def require(self) -> None:
        if self._seconds_left <= 0:
            slowest = shortened(max(self._spent, key=self._spent.__getitem__))
            limit = f"{limits.GAME_CODE_SECONDS:g} seconds"
            message = f"the game's templates and expressions take more than {limit} in all, most of it in `{slowest}`"
            raise ContentError("unsafe-template", message, "make it do less for each card")


class Budget:
    def __init__(self) -> None:
        self.steps = self.size = 0

    def step(self) -> None:
        self.steps += 1
        if self.steps > limits.TEMPLATE_STEPS:
            raise OverBudget(f"it takes more than {limits.TEMPLATE_STEPS:,} steps")

    def counted(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self.step()
            yield item

    def spend(self, size: int) -> None:
        self.size += size
        if self.size > limits.TEMPLATE_VALUES:
            raise OverBudget(f"it works through more than {limits.TEMPLATE_VALUES:,} characters and items")

    def weighed(self, value: Any) -> Any:
        """Pays for a value as if it were written out, so a list that holds another twice pays for it twice."""
        if isinstance(value, str | bytes):
            self.spend(len(value))
        elif not isinstance(value, int | float) and isinstance(value, _CONTAINERS):
            parts = [*value, *value.values()] if isinstance(value, dict) else value
            self.spend(ITEM * len(parts))
            for part in parts:
                self.weighed(part)
        return value

    def multiplied(self, value: Any, times: int) -> None:
        """Pays for copies of a value before they are made."""
        before = self.size
        self.weighed(value)
        self.spend((self.size - before) * max(0, times))
