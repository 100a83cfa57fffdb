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
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from contextvars import ContextVar
from functools import cache, partial
from itertools import islice
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.context import BaseContext
from pathlib import Path
from queue import SimpleQueue
from types import ModuleType
from typing import TypeVar

from msgspec import Struct

from cardwright.core.errors import CardwrightError

Batch = TypeVar("Batch")
Result = TypeVar("Result")

Progress = Callable[[str, int, int], None]
"""Told what is being done, how much is finished and how much there is."""

_STARTING = threading.Lock()
_FOLLOWER = "follows the parent"
_is_sharing = ContextVar("is_sharing", default=False)


class Failure(Struct):
    """An error on its way from a worker."""

    error: Exception


def silent(task: str, done: int, total: int) -> None:
    """A Progress that shows nothing."""


@cache
def tune_process() -> None:
    """For a process that runs nothing but Cardwright. A copy of one is tuned already."""
    # Otherwise NumPy starts a thread for each core, and none is used.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A run makes millions of small objects and almost no cycles, so frequent collections only cost time.
    gc.set_threshold(1_000_000)
    # The system takes memory back far sooner than a last collection would.
    atexit.register(gc.freeze)
    # Once glibc has freed a block this large, it reuses the memory of pictures instead of asking the system each time.
    bytes(32_000_000)


def cores() -> int:
    if multiprocessing.current_process().daemon or _is_sharing.get():  # A worker may not start workers of its own.
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def on_one_core() -> Iterator[None]:
    """While workers have the other cores."""
    token = _is_sharing.set(True)
    try:
        yield
    finally:
        _is_sharing.reset(token)


def can_fork() -> bool:
    """A copy of this process imports nothing again, and is sent nothing. It is safe only on Linux, with one thread."""
    waiting = sum(each.name == _FOLLOWER for each in threading.enumerate())  # It holds no lock.
    with suppress(OSError):
        return sys.platform == "linux" and len(list(Path("/proc/self/task").iterdir())) == 1 + waiting
    return False


def map_batches(work: Callable[[Batch], Result], batches: Iterable[Batch], count: int) -> Iterator[Result]:
    """The results in order. Only a few of the `count` batches are in flight at once, so memory stays flat."""
    with started_batches(work, batches, count) if count > 1 else nullcontext(map(work, batches)) as results:
        yield from results


def started_batches(
    work: Callable[[Batch], Result], batches: Iterable[Batch], count: int
) -> AbstractContextManager[Iterator[Result]]:
    """As `map_batches`, but the first few are under way while the block does something else."""
    workers, forked = min(cores(), count), can_fork()
    if workers > 1 or (workers and forked and cores() > 1):
        return _in_workers(work, iter(batches), workers, forked)
    return nullcontext(map(work, batches))


def in_a_worker(work: Callable[[Batch], Result], batch: Batch, *, forked: bool = False) -> Result:
    """For work whose memory or threads should not be added to this process's. Unless `forked`, it has every core."""
    if multiprocessing.current_process().daemon:
        return work(batch)
    with _in_workers(work if forked else partial(_on_every_core, work), iter([batch]), 1, forked) as results:
        return next(results)


def _on_every_core(work: Callable[[Batch], Result], batch: Batch) -> Result:
    """Lets a worker start its own. A forked one could not, since it was copied while `_STARTING` was held."""
    multiprocessing.current_process().daemon = False
    return work(batch)


@contextmanager
def _in_workers(
    work: Callable[[Batch], Result], batches: Iterator[Batch], workers: int, forked: bool
) -> Iterator[Iterator[Result]]:
    """Each has a pipe of its own. ProcessPoolExecutor's workers share one, and can hang when one of them dies."""
    idle: SimpleQueue[Connection] = SimpleQueue()

    def hand_over(batch: Batch) -> Result:
        pipe = idle.get()
        try:
            with reporting_death():
                pipe.send(batch)
                outcome: Result | Failure = pipe.recv()
        finally:
            idle.put(pipe)
        return result_of(outcome)

    def results() -> Iterator[Result]:
        while pending:
            pending.extend(islice(submitted, 1))
            yield pending.popleft().result()

    with ExitStack() as pipes, ThreadPoolExecutor(workers) as threads, ExitStack() as processes:
        for _ in range(workers):
            idle.put(pipes.enter_context(processes.enter_context(worker_process(_serve, work, forked=forked))))
        submitted = (threads.submit(hand_over, batch) for batch in batches)
        pending = deque(islice(submitted, 3 * workers))
        yield results()


def _serve(pipe: Connection, work: Callable[[object], object]) -> None:
    while True:
        pipe.send(attempt(work, pipe.recv()))


def attempt(work: Callable[[Batch], Result], batch: Batch) -> Result | Failure:
    try:
        return work(batch)
    except Exception as error:
        error.add_note(traceback.format_exc())
        return Failure(error)


def result_of(outcome: Result | Failure) -> Result:
    if isinstance(outcome, Failure):
        raise outcome.error
    return outcome


@contextmanager
def reporting_death() -> Iterator[None]:
    """Around the use of a worker's pipe."""
    try:
        yield
    except (EOFError, OSError):
        raise CardwrightError("a worker process died, perhaps for lack of memory; run the command again") from None


def _run(pipe: Connection, target: Callable[..., None], *arguments: object) -> None:
    _follow_parent()
    with suppress(EOFError, OSError):  # The parent has closed the pipe.
        target(pipe, *arguments)


@contextmanager
def worker_process(target: Callable[..., None], *arguments: object, forked: bool = False) -> Iterator[Connection]:
    """A process that lasts as long as the block, and the pipe to it. It runs `target(its end, *arguments)`."""
    context = multiprocessing.get_context("fork") if forked else multiprocessing.get_context("spawn")
    near, far = context.Pipe()
    process = context.Process(target=_run, args=(far, target, *arguments), daemon=True)
    try:
        with far, _interrupts_held(context), _main_hidden():
            process.start()
        yield near
    finally:
        if process.pid:
            process.kill()
            process.join()


@contextmanager
def _interrupts_held(context: BaseContext) -> Iterator[None]:
    """A worker inherits this, so that Ctrl-C does not make it print a traceback while it is still starting."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    if context.get_start_method() == "spawn":
        resource_tracker.ensure_running()  # The first worker would start it, which lets interrupts through again.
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
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    tune_process()
    gc.freeze()  # A collection would otherwise visit, and so copy, all that it shares with its parent.

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, name=_FOLLOWER, daemon=True).start()
