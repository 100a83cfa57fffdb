"""An object in a process of its own, so that its slow work never holds up a save."""

import gc
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from importlib import import_module
from multiprocessing.connection import Connection
from typing import Any

from cardwright.core.errors import CardwrightError
from cardwright.core.workers import worker_process

_MOST_YOUNG_OBJECTS = 20_000


class WorkerProcess:
    """The process starts at the first question, and again at the next one if it dies."""

    def __init__(self, module: str, name: str, *arguments: object) -> None:
        """The object's class is named rather than given, so that this process need not import its libraries."""
        self._recipe = (module, name, arguments)
        self._turn, self._starting = threading.Lock(), threading.Lock()
        self._process, self._is_closed = ExitStack(), False
        self._pipe: Connection | None = None

    def ask(self, method: str, *arguments: object) -> Iterator[Any]:
        """What the method yields, which must be taken to its end. Raises CardwrightError if it fails."""
        with self._turn:
            try:
                pipe = self._started()
                pipe.send((method, arguments))
                while (reply := pipe.recv()) is not None:
                    if isinstance(reply, CardwrightError):
                        raise reply
                    yield reply
            except (EOFError, OSError):
                self._stop()
                raise CardwrightError("a worker process died, perhaps for lack of memory; try again") from None

    def close(self) -> None:
        self._is_closed = True
        self._stop()

    def _started(self) -> Connection:
        with self._starting:
            if self._is_closed:
                raise EOFError
            if self._pipe is None:
                self._pipe = self._process.enter_context(worker_process(_attend, *self._recipe))
            return self._pipe

    def _stop(self) -> None:
        with self._starting:
            self._process.close()
            self._pipe = None


def _attend(pipe: Connection, module: str, name: str, arguments: tuple[object, ...]) -> None:
    helper = None
    while True:
        method, given = pipe.recv()
        try:
            helper = helper or getattr(import_module(module), name)(*arguments)
            work: Callable[..., Iterable[object]] = getattr(helper, method)
            for reply in work(*given):
                pipe.send(reply)
        except Exception as error:
            pipe.send(as_failure(error))
        else:
            pipe.send(None)
        # A worker collects only rarely, which suits one that ends soon. This one may run all day.
        young, collections, _ = gc.get_count()
        if collections or young > _MOST_YOUNG_OBJECTS:
            gc.collect()


def as_failure(error: Exception) -> CardwrightError:
    """One failed piece of work does not end the server, even if the fault is Cardwright's own."""
    if isinstance(error, CardwrightError):
        return error
    if isinstance(error, OSError):
        return CardwrightError(f"{error}. Check that the file can be read and the disk has room")
    return CardwrightError("Cardwright has a bug; please report it:\n" + "".join(traceback.format_exception(error)))
