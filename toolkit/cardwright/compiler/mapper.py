"""How the compiler's caller lets it use more than one core."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


class Mapper(Protocol):
    """Like `map`, but the work may run in a copy of this process: only its result is sure to come back."""

    def __call__(self, work: Callable[[Item], Result], items: Sequence[Item], /) -> Iterable[Result]: ...


def in_turn(work: Callable[[Item], Result], items: Sequence[Item]) -> Iterable[Result]:
    return map(work, items)
