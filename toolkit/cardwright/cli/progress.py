"""Progress on standard error: bars in a terminal, and a line for each finished step in a log."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from cardwright.core.workers import Progress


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
    with progress.Progress(*columns, console=console.Console(stderr=True), redirect_stdout=False) as bars:

        def show(task: str, done: int, total: int) -> None:
            if task not in tasks:
                tasks[task] = bars.add_task(task, total=total)
            bars.update(tasks[task], completed=done)

        yield show
