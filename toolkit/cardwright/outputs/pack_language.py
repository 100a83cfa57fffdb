"""Makes an output use the language of its pack for Cardwright's own words."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from cardwright.core.translated_messages import speaking
from cardwright.pack.contents import Pack

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def in_language_of_pack(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """For a function that is given a pack by position. Of two, the last counts."""

    @wraps(function)
    def spoken(*arguments: Arguments.args, **options: Arguments.kwargs) -> Result:
        with speaking([each for each in arguments if isinstance(each, Pack)][-1].speaker):
            return function(*arguments, **options)

    return spoken
