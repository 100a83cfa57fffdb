"""Tells of changes to a project's sources."""

import os
import re
import threading
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from watchfiles import watch

from cardwright.compiler.sources.unread_files import SOURCE_FOLDERS
from cardwright.core.errors import CardwrightError

_FOLDERS = (*SOURCE_FOLDERS, "site")
_QUIET_MS, _LONGEST_WAIT_MS = 10, 100
"""A save is several steps a few microseconds apart, so a short silence marks its end."""
_EDITORS_OWN = re.compile(r"(.*/)?(\.(?![^/]*\.ya?ml$)[^/]*|[^/]*~|#[^/]*#|4913)(/.*)?")

Tell = Callable[[set[str]], None]


@contextmanager
def watching_sources(root: Path, tell: Tell) -> Iterator[None]:
    """`tell` is given paths within the project, on another thread. No change made within the block is missed."""

    def watch_folders() -> None:
        folders.close()
        if present := [root / name for name in _FOLDERS if (root / name).is_dir() and not (root / name).is_symlink()]:
            folders.enter_context(_watcher(root, present, tell, recursive=True))

    def at_the_top(paths: set[str]) -> None:
        if not paths.isdisjoint(_FOLDERS):
            watch_folders()
        if ours := paths & {*_FOLDERS, "mkdocs.yml"}:
            tell(ours)

    # The root is watched without its depths, since build/ and .git/ may hold a hundred thousand files.
    with ExitStack() as folders:
        watch_folders()
        with _watcher(root, [root], at_the_top, recursive=False):
            yield


@contextmanager
def _watcher(root: Path, places: list[Path], tell: Tell, *, recursive: bool) -> Iterator[None]:
    started, stop, failures = threading.Event(), threading.Event(), list[Exception]()

    def follow(may_have_missed: bool) -> None:
        batches = watch(
            *places,
            watch_filter=None,
            debounce=_LONGEST_WAIT_MS,
            step=_QUIET_MS,
            stop_event=stop,
            rust_timeout=_LONGEST_WAIT_MS,
            yield_on_timeout=True,
            recursive=recursive,
            ignore_permission_denied=True,
        )
        for batch in batches:
            started.set()
            paths = (os.path.relpath(path, root).replace(os.sep, "/") for _, path in batch)
            changed = {unicodedata.normalize("NFC", each) for each in paths if not _EDITORS_OWN.fullmatch(each)}
            if changed or may_have_missed:
                tell(changed.union(_FOLDERS if may_have_missed else ()))
            may_have_missed = False

    def run() -> None:
        while not stop.is_set():
            try:
                follow(bool(failures))
            except (OSError, RuntimeError) as error:  # A folder has gone, or a file's name is not UTF-8.
                failures[:] = [error]
                started.set()
                stop.wait(_LONGEST_WAIT_MS / 1000)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        started.wait()
        if failures and isinstance(failures[0], OSError) and all(place.exists() for place in places):
            raise CardwrightError(f"the project cannot be watched ({failures[0]}); set WATCHFILES_FORCE_POLLING=1")
        yield
    finally:
        stop.set()
        thread.join()
