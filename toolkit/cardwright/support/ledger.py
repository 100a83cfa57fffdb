"""Lets a run keep an output of the last one, if it was made from the same recipe and still has the same bytes."""

import hashlib
import os
import shutil
import stat
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from msgspec import msgpack

from cardwright.support.cache import Cache

_ENTRY = "outputs"
_THREADS = 4


def sha256_of(path: str) -> str:
    digest = hashlib.sha256()
    with open(path, "rb", buffering=0) as file:  # noqa: PTH123 (pathlib would double the time)
        while part := file.read(1_000_000):
            digest.update(part)
    return digest.hexdigest()


class Ledger:
    """Drafts are named by their full paths, as text: there may be a hundred thousand."""

    def __init__(self, build: Path, drafts: Path, cache: Cache) -> None:
        self._build, self._drafts, self._cache = f"{build}{os.sep}", f"{drafts}{os.sep}", cache
        self._made: dict[str, tuple[bytes, str]] = {}

    @cached_property
    def _earlier(self) -> dict[str, tuple[bytes, str]]:
        """The recipe and SHA-256 of each output, by its path below the build folder."""
        stored = self._cache.get(_ENTRY)
        return msgpack.decode(stored, type=dict[str, tuple[bytes, str]]) if stored else {}

    def covers(self, draft: str) -> bool:
        return draft.startswith(self._drafts)

    def reuse(self, recipes: Mapping[str, bytes]) -> set[str]:
        """The drafts that have been filled with their earlier outputs."""
        known = [draft for draft, recipe in recipes.items() if self._earlier.get(self._name(draft), (0,))[0] == recipe]
        for folder in {draft.rpartition(os.sep)[0] for draft in known}:
            Path(folder).mkdir(parents=True, exist_ok=True)
        with ThreadPoolExecutor(_THREADS) as pool:
            shares = pool.map(self._link, (known[start::_THREADS] for start in range(_THREADS)))
            return {draft for share in shares for draft in share}

    def _link(self, drafts: list[str]) -> list[str]:
        linked = []
        for draft in drafts:
            name = self._name(draft)
            earlier = self._build + name
            with suppress(OSError):
                if not stat.S_ISREG(os.lstat(earlier).st_mode):
                    continue
                if sha256_of(earlier) == self._earlier[name][1]:
                    try:
                        os.link(earlier, draft)
                    except OSError:
                        shutil.copyfile(earlier, draft)
                    self._made[name] = self._earlier[name]
                    linked.append(draft)
        return linked

    def record(self, made: Mapping[str, tuple[bytes, str]]) -> None:
        """The recipe and SHA-256 of drafts that have just been written."""
        self._made.update((self._name(draft), entry) for draft, entry in made.items())

    def digest_of(self, draft: str) -> str | None:
        return self._made.get(self._name(draft), (b"", None))[1]

    def save(self, replaced: Iterable[Path]) -> None:
        """Once the drafts are in place. What stood in the `replaced` folders is forgotten."""
        if self._made:
            gone = tuple(f"{folder}{os.sep}".removeprefix(self._build) for folder in replaced)
            kept = {name: entry for name, entry in self._earlier.items() if not name.startswith(gone)}
            with suppress(UnicodeEncodeError):  # A name that the locale could not read.
                self._cache.put(_ENTRY, msgpack.encode(kept | self._made))

    def _name(self, draft: str) -> str:
        return draft.removeprefix(self._drafts)
