"""How the compiler's caller lets it use more than one core."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from msgspec import Struct

Item = TypeVar("Item")
Result = TypeVar("Result")


def _in_turn(
    work: Callable[[Item], Result], items: Sequence[Item], meanwhile: Callable[[], object]
) -> Iterable[Result]:
    meanwhile()
    return map(work, items)


class Mapper(Struct, frozen=True):
    cores: int = 1
    function: Callable[[Any, Any, Any], Iterable[Any]] = _in_turn
    is_busy: Callable[[], bool] = lambda: False
    """Whether the other cores are all still at some work that was mapped."""

    def map(
        self, work: Callable[[Item], Result], items: Sequence[Item], meanwhile: Callable[[], object] = lambda: None
    ) -> Iterable[Result]:
        """The work may run in a copy of this process, so only its result is sure to come back.

        This process does `meanwhile` before it joins in, so the work must not depend on that.
        """
        return self.function(work, items, meanwhile)


IN_TURN = Mapper()
