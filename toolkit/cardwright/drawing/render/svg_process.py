"""Turns a drawing into pixels with resvg, or into a PDF with Typst, in a process of its own.

A few bytes of SVG can ask for hours of work or gigabytes of memory. Nothing can count that beforehand or interrupt
them, but a process can be ended: at a limit, or by Ctrl-C.
"""

import atexit
import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Literal

from cardwright.core import limits
from cardwright.core.errors import CardwrightError
from cardwright.drawing.face import Asset, Box
from cardwright.drawing.svg.assets import cropped

_CARD_PIXELS = 2_000_000
"""The limits are for a picture up to this size. A larger one, such as a board, gets more in proportion."""
_BYTES_FOR_A_PIXEL = 40
_QUICK_SECONDS = 0.5
_REMEDY = "simplify its filters, patterns and dashes, or save it as a PNG"

_lock = threading.Lock()
_process: subprocess.Popen[bytes] | None = None
_inherited: list[subprocess.Popen[bytes] | None] = []
"""Held, since dropping one that is still running gives a warning."""
_slow_drawings: dict[str, dict[tuple[Box, int, int], float]] = {}
"""For each asset, the seconds that each size and crop took beyond a quick drawing's."""


def convert(drawing: Asset, view: Box, width: int, height: int, kind: Literal["png", "pdf"]) -> bytes:
    name, scale = drawing.source or "a drawing in the pack", max(1, width * height / _CARD_PIXELS)
    memory = limits.DRAWING_BYTES + _BYTES_FOR_A_PIXEL * width * height
    if sum(_slow_drawings.get(drawing.key, {}).values()) > limits.DRAWING_SECONDS_IN_ALL:
        limit = f"{limits.DRAWING_SECONDS_IN_ALL:g} seconds"
        raise CardwrightError(f"{name} takes more than {limit} to draw at all its sizes, which is the limit; {_REMEDY}")
    reply = _ask(cropped(drawing, view, width, height), kind, limits.DRAWING_SECONDS * scale, memory)
    if reply is None:
        limit = f"{limits.DRAWING_SECONDS * scale:.2g} seconds and {memory // 10**6} MB"
        raise CardwrightError(f"{name} cannot be drawn within the limit of {limit}; {_REMEDY}")
    made, problem, seconds = reply
    if problem:
        raise CardwrightError(f"{name} could not be drawn ({problem}); save it again as plain SVG")
    if seconds / scale > _QUICK_SECONDS:
        _slow_drawings.setdefault(drawing.key, {})[view, width, height] = seconds / scale - _QUICK_SECONDS
    return made


def _ask(svg: str, kind: str, seconds: float, memory: int) -> tuple[bytes, str, float] | None:
    """The file, any complaint and the time taken. None if the process was ended."""
    global _process
    with _lock:
        if _process is None or _process.poll() is not None:
            _stop()
            command = [sys.executable, "-P", str(Path(__file__).with_name("svg_worker.py"))]
            pipe = subprocess.PIPE
            _process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        assert _process.stdin and _process.stdout
        reply = None
        try:
            with suppress(EOFError, OSError, pickle.UnpicklingError):
                pickle.dump((svg, kind, seconds, memory), _process.stdin)
                _process.stdin.flush()
                reply = pickle.load(_process.stdout)
        finally:
            if reply is None:
                _stop()
        return reply


def _forget() -> None:
    """A forked worker must not talk to its parent's process."""
    global _process
    _inherited.append(_process)
    _process = None


if sys.platform == "linux":
    os.register_at_fork(after_in_child=_forget)


@atexit.register
def _stop() -> None:
    global _process
    if _process:
        with suppress(OSError), _process:  # Closes its pipes, and waits for it.
            _process.kill()
    _process = None
