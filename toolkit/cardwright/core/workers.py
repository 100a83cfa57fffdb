"""Spreads batches of work over every core."""

import atexit
import gc
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from queue import SimpleQueue
from types import ModuleType
from typing import TypeVar

from cardwright.core.errors import CardwrightError

Batch = TypeVar("Batch")
Result = TypeVar("Result")

Progress = Callable[[str, int, int], None]
"""Told what is being done, how much is finished and how much there is."""

_STARTING = threading.Lock()


def silent(task: str, done: int, total: int) -> None:
    """A Progress that shows nothing."""


def tune_process() -> None:
    """For a process that runs nothing but Cardwright."""
    # Otherwise NumPy starts a thread for each core, and none is used.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A run makes millions of small objects and almost no cycles, so frequent collections only cost time.
    gc.set_threshold(1_000_000)
    # The system takes memory back far sooner than a last collection would.
    atexit.register(gc.freeze)


def cores() -> int:
    if multiprocessing.current_process().daemon:  # It may not start workers of its own.
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_batches(work: Callable[[Batch], Result], batches: Iterable[Batch], count: int) -> Iterator[Result]:
    """The results in order. Only a few of the `count` batches are in flight at once, so memory stays flat."""
    workers = min(cores(), count)
    return _in_workers(work, batches, workers) if workers > 1 else map(work, batches)


def in_a_worker(work: Callable[[Batch], Result], batch: Batch) -> Result:
    """For work whose memory should not be added to this process's."""
    (result,) = map(work, [batch]) if multiprocessing.current_process().daemon else _in_workers(work, [batch], 1)
    return result


def _in_workers(work: Callable[[Batch], Result], batches: Iterable[Batch], workers: int) -> Iterator[Result]:
    """Each has a pipe of its own. ProcessPoolExecutor's workers share one, and can hang when one of them dies."""
    idle: SimpleQueue[Connection] = SimpleQueue()

    def hand_over(batch: Batch) -> Result:
        pipe = idle.get()
        try:
            pipe.send(batch)
            result, error = pipe.recv()
        except (EOFError, OSError):
            raise CardwrightError("a worker process died, perhaps for lack of memory; run the command again") from None
        finally:
            idle.put(pipe)
        if error:
            raise error
        return result  # type: ignore[no-any-return]

    with ExitStack() as pipes, ThreadPoolExecutor(workers) as threads, ExitStack() as processes:
        for _ in range(workers):
            idle.put(pipes.enter_context(processes.enter_context(worker_process(_serve, work))))
        pending: deque[Future[Result]] = deque()
        for batch in batches:
            pending.append(threads.submit(hand_over, batch))
            if len(pending) > 3 * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


def _serve(pipe: Connection, work: Callable[[object], object]) -> None:
    while True:
        batch = pipe.recv()
        try:
            reply = (work(batch), None)
        except Exception as error:
            error.add_note(traceback.format_exc())
            pipe.send((None, error))
        else:
            pipe.send(reply)


def _run(pipe: Connection, target: Callable[..., None], *arguments: object) -> None:
    _follow_parent()
    with suppress(EOFError, OSError):  # The parent has closed the pipe.
        target(pipe, *arguments)


@contextmanager
def worker_process(target: Callable[..., None], *arguments: object) -> Iterator[Connection]:
    """A process that lasts as long as the block, and the pipe to it. It runs `target(its end, *arguments)`."""
    # Spawn is the only start method on Windows and macOS, so it is the one that gets tested.
    context = multiprocessing.get_context("spawn")
    near, far = context.Pipe()
    process = context.Process(target=_run, args=(far, target, *arguments), daemon=True)
    try:
        with far, _interrupts_held(), _main_hidden():
            process.start()
        yield near
    finally:
        if process.pid:
            process.kill()
            process.join()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker inherits this, so that Ctrl-C does not make it print a traceback while it is still starting."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    # The first worker would start this helper, which lets interrupts through again.
    resource_tracker.ensure_running()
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
    tune_process()

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()
