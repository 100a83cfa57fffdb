"""Where the sandbox does part of Jinja's work itself, and how it counts time."""

import time

import pytest
from jinja2 import ChainableUndefined, Environment

from cardwright.core import limits
from cardwright.core.errors import ContentError
from cardwright.core.sandbox import Sandbox

ITEMS = [{"op": "draw", "n": 2, "to": {"who": "you"}}, {"op": "list", "n": 0, "to": {}}, {"op": "gain", "n": 3}]


@pytest.mark.parametrize("choose", ["selectattr", "rejectattr"])
@pytest.mark.parametrize(
    "settings",
    [
        "'n'",
        "'to'",
        "'to.who', 'eq', 'you'",
        "'op', 'in', ['gain']",
        "'n', 'divisibleby', num=2",
        "'to', 'defined'",
        "'op', 'filter'",
    ],
)
def test_items_are_chosen_as_jinja_chooses_them(choose, settings):
    expression = f"items | {choose}({settings}) | list"
    theirs = Environment(undefined=ChainableUndefined).compile_expression(expression)
    assert 0 < len(chosen := Sandbox().evaluate(expression, {"items": ITEMS})) < len(ITEMS)
    assert chosen == theirs(items=ITEMS)
    assert Sandbox().evaluate(expression, {"items": None}) == []


def test_an_unknown_test_is_named():
    with pytest.raises(ContentError, match="No test named 'equal'"):
        Sandbox().evaluate("items | selectattr('n', 'equal', 2) | list", {"items": ITEMS})


def test_only_the_processors_time_counts(monkeypatch):
    monkeypatch.setattr(limits, "GAME_CODE_SECONDS", 0.03)
    sandbox = Sandbox()
    for _ in range(4):
        sandbox.guarded("waiting", time.sleep, 0.02)

    def work():
        end = time.thread_time() + 0.04
        while time.thread_time() < end:
            pass

    sandbox.guarded("working", work)
    with pytest.raises(ContentError, match="most of it in `working`"):
        sandbox.evaluate("1", {})
