"""What one run of a template or expression may spend, in steps and in the size of the values that it makes."""

from collections.abc import ItemsView, Iterable, Iterator, ValuesView
from typing import Any

from jinja2.exceptions import SecurityError

from cardwright.core import limits

ITEM = 10
"""Visiting an item takes far longer than copying a character."""
_CONTAINERS = (list, tuple, dict, set, frozenset, ValuesView, ItemsView)


class OverBudget(SecurityError):
    pass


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
