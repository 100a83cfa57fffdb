"""Progress on standard error: bars in a terminal, and a line for each finished step in a log."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from cardwright.core.workers import Progress

_REDRAW_SECONDS = 0.1


@contextmanager
def shown_progress() -> Iterator[Progress]:
    if sys.stderr.isatty():
        with _bars() as progress:
            yield progress
    else:
        yield _log


def _log(task: str, done: int, total: int) -> None:
    if done == total:
        print(f"{task}: {done}/{total}", file=sys.stderr, flush=True)


@contextmanager
def _bars() -> Iterator[Progress]:
    from rich import console, progress

    columns = (
        progress.TextColumn("{task.description:24}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
    )
    tasks: dict[str, progress.TaskID] = {}
    terminal, drawn = console.Console(stderr=True), 0.0
    # The thread that would redraw the bars would keep workers from being forked.
    with progress.Progress(*columns, console=terminal, redirect_stdout=False, auto_refresh=False) as bars:

        def show(task: str, done: int, total: int) -> None:
            nonlocal drawn
            if task not in tasks:
                tasks[task] = bars.add_task(task, total=total)
            bars.update(tasks[task], completed=done)
            if done == total or time.monotonic() > drawn + _REDRAW_SECONDS:
                bars.refresh()
                drawn = time.monotonic()

        yield show
