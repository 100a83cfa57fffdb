"""Spreads batches of work over every core."""

import atexit
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from types import ModuleType
from typing import TypeVar

from cardwright.model.errors import CardwrightError

Batch = TypeVar("Batch")
Result = TypeVar("Result")

Progress = Callable[[str, int, int], None]
"""Told what is being done, how much is finished and how much there is."""

_WINDOWS_POOL_LIMIT = 61
_STARTING = threading.Lock()


def silent(task: str, done: int, total: int) -> None:
    """A Progress that shows nothing."""


def collect_rarely() -> None:
    """A run makes millions of small objects and almost no cycles, so frequent collections only cost time."""
    gc.set_threshold(1_000_000)
    # The system takes memory back far sooner than a last collection would.
    atexit.register(gc.freeze)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_batches(work: Callable[[Batch], Result], batches: Iterable[Batch], count: int) -> Iterator[Result]:
    """The results in order. Only a few of the `count` batches are in flight at once, so memory stays flat."""
    workers = min(cores(), count, _WINDOWS_POOL_LIMIT)
    if workers < 2:
        yield from map(work, batches)
        return
    # Spawn is the only start method on Windows and macOS, so it is the one that gets tested.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), initializer=_follow_parent)
    pending: deque[Future[Result]] = deque()
    try:
        for batch in batches:
            with _interrupts_held(), _main_hidden():
                pending.append(pool.submit(work, batch))
            if len(pending) > 3 * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool:
        raise CardwrightError("a worker process died, perhaps for lack of memory; run the command again") from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def streaming(
    work: Callable[..., Iterable[Result]], arguments: tuple[object, ...], receive: Callable[[Result], None]
) -> Iterator[None]:
    """While the block runs, so does `work` in another process, and a thread receives what it yields.

    For work that is only a help: it is stopped when the block ends, and its failure goes unnoticed.
    """
    context = multiprocessing.get_context("spawn")
    near, far = context.Pipe(duplex=False)

    def listen() -> None:
        with near, suppress(EOFError, OSError):
            while True:
                receive(near.recv())

    process, listener = context.Process(target=_stream, args=(work, arguments, far)), threading.Thread(target=listen)
    try:
        with suppress(OSError, AssertionError), far, _interrupts_held(), _main_hidden():
            process.start()
        listener.start()
        yield
    finally:
        if process.pid:
            process.kill()
            process.join()
        if listener.ident:
            listener.join()


def _stream(work: Callable[..., Iterable[object]], arguments: tuple[object, ...], pipe: Connection) -> None:
    _follow_parent()
    with suppress(Exception):
        for result in work(*arguments):
            pipe.send(result)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker inherits this, so that Ctrl-C does not make it print a traceback while it is still starting."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _main_hidden() -> Iterator[None]:
    """A spawned worker would run the main script again, which breaks any that calls Cardwright without a guard."""
    with _STARTING:
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            yield
        finally:
            sys.modules["__main__"] = main


def _follow_parent() -> None:
    """Leaves Ctrl-C to the parent, and ends this worker if the parent is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Otherwise NumPy starts a thread for each core in each worker, and none is used.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    collect_rarely()

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()
