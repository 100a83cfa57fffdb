"""Python 3.12 changed how `sum` rounds, which can move a word by a hundredth of a point. `math.fsum` never changes."""

import builtins
import sys

import pytest

from cardwright.core import workers
from cardwright.core.workers import silent
from cardwright.pipeline.building import build


@pytest.mark.slow
def test_a_build_adds_no_fractions_with_sum(demo, monkeypatch):
    places, plain_sum = set(), sum

    def watched(values, *start):
        values, caller = list(values), sys._getframe(1)
        if caller.f_globals["__name__"].startswith("cardwright.") and any(type(each) is float for each in values):
            places.add(caller.f_globals["__name__"])
        return plain_sum(values, *start)

    monkeypatch.setattr(workers, "cores", lambda: 1)
    monkeypatch.setattr(builtins, "sum", watched)
    build(demo.check(cached=True), ["pack", "pdf", "wiki"], "a4", silent)
    assert places == set()
