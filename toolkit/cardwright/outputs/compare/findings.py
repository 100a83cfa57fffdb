"""Tells the findings that a change brings from those that were there already."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from cardwright.core.diagnostic import Diagnostic, Severity


def split_findings(
    base: Iterable[Diagnostic], head: Sequence[Diagnostic], moved: Mapping[str, str]
) -> tuple[tuple[Diagnostic, ...], tuple[Diagnostic, ...], int]:
    """The new ones, the errors that remain, and how many are gone. `moved` has the new path of each renamed file.

    Lines shift as files are edited, so a finding is known by its rule, file and message, and then its line's text.
    """
    old: list[tuple[str, ...]] = [
        (each.rule, moved.get(each.span.path, each.span.path), each.message, each.span.source_line) for each in base
    ]
    unmatched = dict(enumerate(head))
    for detail in (4, 3):
        left = Counter(key[:detail] for key in old)
        for index, each in list(unmatched.items()):
            if left[key := (each.rule, each.span.path, each.message, each.span.source_line)[:detail]]:
                left[key] -= 1
                del unmatched[index]
        old = list(left.elements())
    remaining = (each for index, each in enumerate(head) if index not in unmatched and each.severity is Severity.ERROR)
    return tuple(sorted(unmatched.values(), key=lambda each: each.severity)), tuple(remaining), len(old)
