"""How the compiler's caller lets it use more than one core."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from msgspec import Struct

Item = TypeVar("Item")
Result = TypeVar("Result")


class Mapper(Struct, frozen=True):
    cores: int = 1
    function: Callable[[Any, Any], Iterable[Any]] = map

    def map(self, work: Callable[[Item], Result], items: Sequence[Item]) -> Iterable[Result]:
        """The work may run in a copy of this process, so only its result is sure to come back."""
        return self.function(work, items)


IN_TURN = Mapper()
