"""Keeps a PDF's own text, such as its rulebook, as the last run set it. A change to a card leaves nearly all of it."""

import hashlib
from collections.abc import Callable
from typing import TypeVar

from msgspec import Raw, msgpack

from cardwright.core.cache import Cache
from cardwright.pack.contents import Pack

Result = TypeVar("Result")


class KeptText:
    def __init__(self, pack: Pack, document: str) -> None:
        """`document` tells this PDF from the pack's others. Without one, nothing is kept."""
        folder = next(iter(pack.assets.values())).scratch
        self._cache = Cache.named(folder) if document else None
        self._entry = f"text of {pack.meta.stem} in {document}"
        stored = self._cache and self._cache.get(self._entry)
        self._earlier = msgpack.decode(stored, type=dict[bytes, Raw]) if stored else {}
        self._used: dict[bytes, Raw] = {}

    def get(self, recipe: object, kind: type[Result], make: Callable[[], Result]) -> Result:
        """The `repr` of `recipe` must hold all that the result depends on."""
        if not self._cache:
            return make()
        key = hashlib.sha256(ascii(recipe).encode()).digest()[:16]
        if key in self._earlier:
            self._used[key] = self._earlier[key]
            return msgpack.decode(self._used[key], type=kind)
        self._used[key] = Raw(msgpack.encode(result := make()))
        return result

    def save(self) -> None:
        if self._cache and self._used.keys() != self._earlier.keys():
            self._cache.put(self._entry, msgpack.encode(self._used))
