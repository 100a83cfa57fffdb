"""Jinja's filters, each made to pay for what it makes; and quicker forms of those that house rules lean on."""

from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from operator import attrgetter
from typing import Any

from jinja2 import ChainableUndefined, Environment, pass_environment
from jinja2.exceptions import SecurityError
from jinja2.filters import make_attrgetter

from cardwright.core.sandbox_budget import Budget

# The first gives other bytes each time; the rest make a huge value from a small one.
_WITHHELD = ("random", "center", "indent", "format", "wordwrap", "slice", "batch", "pprint")
_NEVER_LARGER = {
    *("abs", "attr", "count", "d", "default", "first", "items", "last", "length", "list", "map", "max", "min"),
    *("reject", "reverse", "select", "sort", "unique"),
}
_LARGEST_SETTING = 100


def install(environment: Environment, budget: Budget) -> None:
    filters = environment.filters
    for name in _WITHHELD:
        del filters[name]
    for name in filters.keys() - _NEVER_LARGER:
        filters[name] = _paying(name, filters[name], budget)
    filters.update(counted=budget.counted, weighed=budget.weighed, list=list, at_most=min, at_least=max)
    filters.update(selectattr=_selecting(True, budget), rejectattr=_selecting(False, budget))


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


def _selecting(wanted: bool, budget: Budget) -> Callable[..., Iterator[Any]]:
    """Jinja's own look the test up again for each item, which is most of what a house rule costs."""

    @pass_environment
    def select(
        environment: Environment, items: Iterable[Any], attribute: Any, test: str = "", *arguments: Any, **keywords: Any
    ) -> Iterator[Any]:
        if not items:
            return
        budget.spend(len(items := list(items)))
        passes: Any = environment.tests.get(test) if test else bool
        if passes is None or keywords or hasattr(passes, "jinja_pass_arg"):
            passes = lambda value, *arguments: environment.call_test(test, value, arguments, keywords)  # noqa: E731
        for item, value in zip(items, _values_of(environment, items, attribute), strict=True):
            if bool(passes(value, *arguments)) is wanted:
                yield item

    return select


def _values_of(environment: Environment, items: list[Any], attribute: Any) -> Iterable[Any]:
    kinds = set(map(type, items))
    if len(kinds) == 1 and isinstance(attribute, str) and attribute.isidentifier() and attribute[0] != "_":
        if attribute in getattr(kind := kinds.pop(), "__struct_fields__", ()):
            return map(attrgetter(attribute), items)
        if issubclass(kind, dict) and not hasattr(dict, attribute) and environment.undefined is ChainableUndefined:
            absent = ChainableUndefined(name=attribute)
            return [item.get(attribute, absent) for item in items]
    return map(make_attrgetter(environment, attribute), items)
