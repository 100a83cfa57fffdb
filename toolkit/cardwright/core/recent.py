"""A memory of the values that were used last, bounded by their total size."""

from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Recent(Generic[Key, Value]):
    def __init__(self, most: int, size_of: Callable[[Value], int]) -> None:
        self._most, self._size_of = most, size_of
        self.clear()

    def clear(self) -> None:
        self._room, self._held = self._most, OrderedDict[Key, Value]()

    def get(self, key: Key) -> Value | None:
        if (value := self._held.get(key)) is not None:
            self._held.move_to_end(key)
        return value

    def put(self, key: Key, value: Value) -> Value:
        self._held[key] = value
        self._room -= self._size_of(value)
        while self._room < 0 and self._held:
            self._room += self._size_of(self._held.popitem(last=False)[1])
        return value
