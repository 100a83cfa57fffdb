"""The steps by which one folder takes another's place, and survives being interrupted."""

import ctypes
import hashlib
import os
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cardwright.core.errors import CardwrightError

_CURRENT_FOLDER, _EXCHANGE = -100, 2


def swap(draft: Path, target: Path, aside: Path) -> None:
    """Exchanges two folders. Where that takes several steps, `recover` can put `target` back from `aside`."""
    if not _exchange(draft, target):
        aside.parent.mkdir(parents=True, exist_ok=True)
        aside.with_name(aside.name + ".moved").write_bytes(b"")
        target.rename(aside)
        draft.rename(target)
        aside.rename(draft)


def recover(root: Path, area: Path) -> None:
    """Puts back any folder of `root` that was moved aside to `area`/old and never replaced, then removes `area`."""
    refuse_links(area / "old", root)
    for note in list((area / "old").rglob("*.moved")):
        aside = note.with_suffix("")
        target = root / aside.relative_to(area / "old")
        if aside.is_dir() and not target.exists():
            refuse_links(target, root)
            aside.rename(target)
    shutil.rmtree(area, ignore_errors=True)


@contextmanager
def locked_folder(folder: Path, *, wait: bool = True) -> Iterator[None]:
    """Keeps other runs out. The lock is no file of the folder's, and dies with its process."""
    if sys.platform == "win32":
        from filelock import FileLock

        with FileLock(Path(tempfile.gettempdir(), f"cardwright-{hashlib.sha256(bytes(folder)).hexdigest()}.lock")):
            yield
    else:
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        try:
            try:
                fcntl.flock(handle, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
            except OSError:
                if not wait:  # Otherwise this disk has no locks, which is no reason to stop.
                    raise
            yield
        finally:
            os.close(handle)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Once the first output is in place it is too late to stop: the rest must follow, and take only a moment."""
    is_main = threading.current_thread() is threading.main_thread()
    stops = (signal.SIGINT, signal.SIGTERM) if is_main else ()
    handlers = {stop: signal.signal(stop, signal.SIG_IGN) for stop in stops}
    try:
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)


def refuse_links(target: Path, root: Path) -> None:
    """A link that arrived in a pull request could aim the output at any folder."""
    for path in (target, *target.parents):
        if path.is_relative_to(root) and path.is_symlink():
            raise CardwrightError(f"{path} is a symbolic link, and nothing is ever written through one; remove it")


def _exchange(first: Path, second: Path) -> bool:
    """Swaps two folders in one step, where the system can."""
    if sys.platform == "win32":
        return False
    system, one, other = ctypes.CDLL(None), os.fsencode(first), os.fsencode(second)
    if hasattr(system, "renameat2"):
        return bool(system.renameat2(_CURRENT_FOLDER, one, _CURRENT_FOLDER, other, _EXCHANGE) == 0)
    return hasattr(system, "renamex_np") and system.renamex_np(one, other, _EXCHANGE) == 0
