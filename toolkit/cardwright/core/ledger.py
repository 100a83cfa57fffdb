"""Lets a run keep an output of the last one, if it was made from the same recipe and still has the same bytes."""

import hashlib
import os
import shutil
import stat
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TypeVar

from msgspec import Struct, msgpack

from cardwright.core.cache import Cache

_ENTRY = "outputs"
TRUSTS_DATES = os.name == "posix"
"""Windows keeps no time of last change that a program cannot set."""


class _Entry(Struct, array_like=True, gc=False):
    recipe: bytes
    digest: str
    """Empty if it was never worked out; the file is then kept only while it is untouched."""
    written: tuple[int, int, int]
    """The file's inode, size and date when its digest was known to be true."""
    touched: int = 0
    """When the system last saw any change to it, which no program can set. While that stands, it need not be read."""


Entries = dict[str, _Entry]
Result = TypeVar("Result")


def sha256_of(path: str) -> str:
    with Path(path).open("rb", buffering=0) as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _written(status: os.stat_result) -> tuple[int, int, int]:
    return status.st_ino % 2**64, status.st_size, status.st_mtime_ns


def _status_if_intact(path: str, entry: _Entry) -> os.stat_result | None:
    with suppress(OSError):
        status = os.lstat(path)
        is_untouched = TRUSTS_DATES and _written(status) == entry.written and status.st_ctime_ns == entry.touched
        if stat.S_ISREG(status.st_mode) and (is_untouched or sha256_of(path) == entry.digest):
            return status
    return None


class Ledger:
    """Drafts are named by their full paths, as text: there may be a hundred thousand."""

    def __init__(self, build: Path, drafts: Path, cache: Cache | None) -> None:
        self._build, self._drafts, self._cache = f"{build}{os.sep}", f"{drafts}{os.sep}", cache
        self._made: Entries = {}

    @cached_property
    def _earlier(self) -> dict[str, _Entry]:
        """By each output's path below the build folder."""
        stored = self._cache and self._cache.get(_ENTRY)
        return msgpack.decode(stored, type=dict[str, _Entry]) if stored else {}

    def covers(self, draft: str) -> bool:
        return self._cache is not None and draft.startswith(self._drafts)

    def reuse(self, recipes: Mapping[str, bytes]) -> set[str]:
        """The drafts that have been filled with their earlier outputs."""
        entries = ((draft, self._earlier.get(self._name(draft))) for draft in recipes)
        known = {draft: entry for draft, entry in entries if entry and entry.recipe == recipes[draft]}
        for folder in {draft.rpartition(os.sep)[0] for draft in known}:
            Path(folder).mkdir(parents=True, exist_ok=True)
        return {draft for draft, entry in known.items() if self._keep(draft, entry)}

    def earlier(self, draft: Path) -> Path | None:
        """The output that this draft will replace, whatever its recipe, if it is still as it was made."""
        name = self._name(str(draft))
        entry = self._earlier.get(name)
        return Path(self._build + name) if entry and _status_if_intact(self._build + name, entry) else None

    def _keep(self, draft: str, entry: _Entry) -> bool:
        earlier = self._build + self._name(draft)
        if not (status := _status_if_intact(earlier, entry)):
            return False
        try:
            os.link(earlier, draft)
        except OSError:
            shutil.copyfile(earlier, draft)
        self._made[self._name(draft)] = _Entry(entry.recipe, entry.digest, _written(status))
        return True

    def record(self, made: Mapping[str, tuple[bytes, str]]) -> None:
        """The recipe and SHA-256 of drafts that have just been written."""
        for draft, (recipe, digest) in made.items():
            self._made[self._name(draft)] = _Entry(recipe, digest, _written(os.lstat(draft)))

    def record_file(self, draft: str, recipe: bytes, *, digest: bool = False) -> None:
        """It is read only if its `digest` is wanted, or its dates cannot vouch for it."""
        self.record({draft: (recipe, sha256_of(draft) if digest or not TRUSTS_DATES else "")})

    def make_or_keep(self, draft: Path, recipe: bytes, make: Callable[[Path], object], *, digest: bool = False) -> None:
        """Keeps the last build's file if it was made from the same recipe. `digest` is for `digest_of`."""
        if not self.covers(str(draft)):
            make(draft)
        elif not self.reuse({str(draft): recipe}):
            make(draft)
            self.record_file(str(draft), recipe, digest=digest)

    def reporting(self, job: Callable[[], Result]) -> tuple[Result, Entries]:
        """For a job that may run in another process: its result, and what this ledger must then `add`."""
        before = len(self._made)
        return job(), dict(islice(self._made.items(), before, None))

    def add(self, made: Entries) -> None:
        self._made |= made

    def digest_of(self, file: str) -> str:
        """Its SHA-256."""
        entry = self._made.get(self._name(file))
        return (entry and entry.digest) or sha256_of(file)

    def save(self, replaced: Iterable[Path]) -> None:
        """Once the drafts are in place and the `replaced` folders are gone, since unlinking a file touches it."""
        for name, entry in self._made.items():
            with suppress(OSError):
                entry.touched = os.lstat(self._build + name).st_ctime_ns
        if self._made and self._cache:
            gone = tuple(f"{folder}{os.sep}".removeprefix(self._build) for folder in replaced)
            kept = {name: entry for name, entry in self._earlier.items() if not name.startswith(gone)}
            with suppress(UnicodeEncodeError):  # A name that the locale could not read.
                self._cache.put(_ENTRY, msgpack.encode(kept | self._made))

    def _name(self, draft: str) -> str:
        return draft.removeprefix(self._drafts)


NO_LEDGER = Ledger(Path(), Path(), None)
"""For outputs outside build/, which are always made again."""
