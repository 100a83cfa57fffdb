"""Maps work that needs much of this process's memory, such as a whole game, over copies of the process."""

import multiprocessing
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from multiprocessing.connection import Connection
from typing import TypeVar

from cardwright.core import workers
from cardwright.core.time_limit import watching

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_TURNS = 256
"""So that a turn's number is one byte."""


def map_forked(
    work: Callable[[Item], Result], items: Sequence[Item], meanwhile: Callable[[], object] = lambda: None
) -> list[Result]:
    """The results in order, or the first item's error. Where a process cannot be copied, it works alone.

    This process does `meanwhile` before it joins in.
    """
    copies = min(workers.cores(), len(items)) - 1
    if copies < 1 or not workers.can_fork():
        meanwhile()
        return list(map(work, items))
    size = -(-len(items) // _MOST_TURNS)

    def take_turns() -> dict[int, Result | workers.Failure]:
        outcomes: dict[int, Result | workers.Failure] = {}
        for at in _places(turns, size, len(items)):
            outcomes[at] = workers.attempt(work, items[at])
            if isinstance(outcomes[at], workers.Failure):
                os.read(turns, _MOST_TURNS)  # Nobody starts anything later.
                break
        return outcomes

    def in_a_copy(pipe: Connection) -> None:
        with watching():
            outcomes = take_turns()
        pipe.send(outcomes)

    with ExitStack() as stack:
        # Each process reads its next turn from one pipe, so that none stands idle while there is work.
        turns, filling = os.pipe()
        stack.callback(os.close, turns)
        os.write(filling, bytes(range(-(-len(items) // size))))
        os.close(filling)
        pipes = [stack.enter_context(workers.worker_process(in_a_copy, forked=True)) for _ in range(copies)]
        meanwhile()
        with workers.on_one_core():
            outcomes = take_turns()
        for pipe in pipes:
            with pipe, workers.reporting_death():
                outcomes |= pipe.recv()
    return [workers.result_of(outcomes[at]) for at in range(len(items))]


def all_cores_busy() -> bool:
    """During a `meanwhile`. A copy ends when no work is left."""
    return len(multiprocessing.active_children()) >= workers.cores() - 1


def _places(turns: int, size: int, count: int) -> Iterator[int]:
    while turn := os.read(turns, 1):
        yield from range(turn[0] * size, min(count, (turn[0] + 1) * size))
