"""Stops work whose cost cannot be counted beforehand, such as a game's own regular expression.

A timer looks at the call stack now and then, so the work itself pays nothing. It needs a POSIX system's main thread.
"""

import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import CodeType, FrameType
from typing import TypeVar

from cardwright.core import limits

Function = TypeVar("Function", bound=Callable[..., object])

_TICK = 0.5
_LIMITED: dict[CodeType, tuple[Callable[[], float], Callable[[], Exception]]] = {}


class OutOfTime(Exception):
    def __str__(self) -> str:
        return f"it takes more than {limits.WORK_SECONDS:g} seconds"


def time_limit(seconds: Callable[[], float], error: Callable[[], Exception]) -> Callable[[Function], Function]:
    """While `watching`, the error is raised inside any one call of the function that runs too long."""

    def register(function: Function) -> Function:
        _LIMITED[function.__code__] = (seconds, error)
        return function

    return register


def time_limited(function: Function) -> Function:
    """The usual limit, which raises OutOfTime."""
    return time_limit(lambda: limits.WORK_SECONDS, OutOfTime)(function)


@contextmanager
def watching() -> Iterator[None]:
    if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return
    started: dict[FrameType, float] = {}

    def look(_: int, frame: FrameType | None) -> None:
        nonlocal started
        # Ticks that fall within one long native call arrive as one, so they cannot simply be counted.
        now, calls = time.process_time(), (each for each, _ in traceback.walk_stack(frame))
        started = {call: started.get(call, now) for call in calls if call.f_code in _LIMITED}
        for call, start in started.items():
            seconds, error = _LIMITED[call.f_code]
            if now - start >= seconds():
                started[call] = now
                raise error()

    # This clock counts the processor's time, so a busy machine changes nothing.
    handler = signal.signal(signal.SIGVTALRM, look)
    timer = signal.setitimer(signal.ITIMER_VIRTUAL, _TICK, _TICK)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, *timer)
        signal.signal(signal.SIGVTALRM, handler)
