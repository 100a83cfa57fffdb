"""Jinja's filters, each made to pay for what it makes."""

from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any, cast

from jinja2 import Environment
from jinja2.exceptions import SecurityError
from jinja2.filters import make_attrgetter

from cardwright.core.sandbox_budget import Budget

# The first gives other bytes each time; the rest make a huge value from a small one.
_WITHHELD = ("random", "center", "indent", "format", "wordwrap", "slice", "batch", "pprint")
_NEVER_LARGER = {
    *("abs", "attr", "count", "d", "default", "first", "items", "last", "length", "list", "map", "max", "min"),
    *("reject", "rejectattr", "reverse", "select", "selectattr", "sort", "unique"),
}
_LARGEST_SETTING = 100


def install(environment: Environment, budget: Budget) -> None:
    filters = environment.filters
    for name in _WITHHELD:
        del filters[name]
    for name in filters.keys() - _NEVER_LARGER:
        filters[name] = _paying(name, filters[name], budget)
    filters.update(counted=budget.counted, weighed=budget.weighed, list=list, at_most=min, at_least=max)
    filters.update(selectattr=_choosing(environment, True), rejectattr=_choosing(environment, False))


def _choosing(environment: Environment, wanted: bool) -> Callable[..., Iterator[Any]]:
    """Jinja's own look the test up again for each item, and that is most of the time that house rules take."""

    def chosen(items: Any, attribute: str | int, test: str = "", *settings: Any, **named: Any) -> Iterator[Any]:
        read, passes = make_attrgetter(environment, attribute), _test(environment, test) if test else bool
        return (item for item in items or () if bool(passes(read(item), *settings, **named)) is wanted)

    return chosen


def _test(environment: Environment, name: str) -> Callable[..., Any]:
    if (test := environment.tests.get(name)) and not hasattr(test, "jinja_pass_arg"):
        return cast("Callable[..., Any]", test)
    return lambda value, *settings, **named: environment.call_test(name, value, settings, named)


def _paying(name: str, function: Callable[..., Any], budget: Budget) -> Callable[..., Any]:
    first = int(hasattr(function, "jinja_pass_arg"))

    @wraps(function)
    def run(*arguments: Any, **keywords: Any) -> Any:
        value, *others = arguments[first:]
        value = list(value) if isinstance(value, Iterator) else value
        settings = [*others, *keywords.values()]
        if name in ("round", "tojson") and any(isinstance(n, int) and abs(n) > _LARGEST_SETTING for n in settings):
            raise SecurityError(f"it gives `{name}` a number above {_LARGEST_SETTING}")
        budget.weighed(value)
        budget.multiplied(settings, repeats_in(name, value, settings))
        return function(*arguments[:first], value, *others, **keywords)

    return run


def repeats_in(operation: str, value: Any, settings: list[Any]) -> int:
    """At most how often a filter or method copies its settings into its result."""
    if operation == "replace" and settings and isinstance(old := settings[0], str):
        return str(value).count(old)
    is_repeating = operation in ("join", "replace", "translate", "urlize")
    return len(value) if is_repeating and hasattr(value, "__len__") else 0
