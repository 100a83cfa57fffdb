"""Stops work whose cost cannot be counted beforehand, such as a game's own regular expression.

A timer looks at the call stack now and then, so the work itself pays nothing. It needs a POSIX system's main thread.
"""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import CodeType, FrameType
from typing import TypeVar

from cardwright.core import limits

Function = TypeVar("Function", bound=Callable[..., object])

_TICK = 0.5
_LIMITED: set[CodeType] = set()


class OutOfTime(Exception):
    def __str__(self) -> str:
        return f"it takes more than {limits.WORK_SECONDS:g} seconds"


def time_limited(function: Function) -> Function:
    """While `watching`, OutOfTime is raised inside any one call of this function that runs too long."""
    _LIMITED.add(function.__code__)
    return function


@contextmanager
def watching() -> Iterator[None]:
    if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return
    last_call, ticks = None, 0

    def look(_: int, frame: FrameType | None) -> None:
        nonlocal last_call, ticks
        while frame and frame.f_code not in _LIMITED:
            frame = frame.f_back
        last_call, ticks = frame, ticks + 1 if frame and frame is last_call else 0
        if ticks * _TICK >= limits.WORK_SECONDS:
            ticks = 0
            raise OutOfTime

    # This clock counts the processor's time, so a busy machine changes nothing.
    handler = signal.signal(signal.SIGVTALRM, look)
    timer = signal.setitimer(signal.ITIMER_VIRTUAL, _TICK, _TICK)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, *timer)
        signal.signal(signal.SIGVTALRM, handler)
