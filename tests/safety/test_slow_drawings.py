"""A drawing that would take too long or too much memory is stopped, and named."""

import os
import signal
import sys
import threading

import pytest

from cardwright.core import limits
from cardwright.core.errors import CardwrightError
from cardwright.drawing.face import Box
from cardwright.drawing.render.layers import rasterise
from cardwright.drawing.render.pdf_forms import as_form
from cardwright.drawing.svg.sanitiser import read_drawing

SLOW = '<filter id="f"><feMorphology operator="dilate" radius="9"/></filter><circle r="9" filter="url(#f)"/>'
HUGE = """<pattern id="p" width="300" height="300" patternUnits="userSpaceOnUse"><circle r="300"/></pattern>
    <circle r="9" fill="url(#p)"/>"""


def draw(body, size=900):
    drawing = read_drawing(f'<svg viewBox="0 0 9 9">{body}</svg>'.encode(), "cards/wolf.svg", None)
    return rasterise(drawing, Box(0, 0, 9, 9), size, size)


def still_draws():
    return draw('<circle r="20" fill="red"/>', 2).getpixel((0, 0)) == (255, 0, 0)


@pytest.mark.slow
def test_a_slow_drawing_is_named_with_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "DRAWING_SECONDS", 0.3)
    with pytest.raises(CardwrightError, match=r"cards/wolf.svg cannot be drawn within the limit of 0.3 seconds"):
        draw(SLOW)
    monkeypatch.undo()
    assert still_draws()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a process's memory")
def test_a_drawing_cannot_take_gigabytes():
    with pytest.raises(CardwrightError, match=r"cards/wolf.svg .* 382 MB"):
        draw(HUGE)


@pytest.mark.slow
def test_turning_a_drawing_into_vectors_has_the_same_limit(monkeypatch):
    monkeypatch.setattr(limits, "DRAWING_SECONDS", 0.3)
    marker = '<marker id="m">' + '<circle r="1"/>' * 2000 + "</marker>"
    body = f'<svg viewBox="0 0 9 9">{marker}<path d="M0 0{"h1v1" * 2000}" marker-mid="url(#m)"/></svg>'
    with pytest.raises(CardwrightError, match=r"cards/wolf.svg cannot be drawn within the limit"):
        as_form(read_drawing(body.encode(), "cards/wolf.svg", None), Box(0, 0, 9, 9))
    monkeypatch.undo()
    assert still_draws()


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_ctrl_c_reaches_a_run_in_the_middle_of_a_drawing():
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background job starts out ignoring it.
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        draw(SLOW)
    assert still_draws()
