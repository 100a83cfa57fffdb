"""Folds like findings on many cards into one, whose remedy is for the whole game."""

import re

from msgspec import structs

from cardwright.compiler.model.game import Game
from cardwright.core.diagnostic import Diagnostic, Severity
from cardwright.core.messages import count

_WARNINGS, _ERRORS = 5, 10
"""The fewest files that fold. An error's own lines are worth more."""
_NAMED = 3
_ANY_MESSAGE = {
    "uncredited-art": ("nobody is credited for the picture", "add `artist:` to game.yaml, which credits them all"),
    "coarse-art": ("the picture has too few pixels to print sharply", ""),
}
_SAME_MESSAGE = {
    "not-printed": "",
    "unknown-icon": "",
    "unknown-keyword": "",
    "unknown-field": "declare it under `fields` in game.yaml, and list it for the type",
}
"""With the remedy for the whole game, where the finding's own hint is not that."""


def folded(diagnostics: list[Diagnostic], game: Game) -> list[Diagnostic]:
    groups: dict[tuple[str, str, Severity], list[Diagnostic]] = {}
    for each in diagnostics:
        is_a_slip = each.fix is not None or each.hint.startswith("did you mean")
        if each.span.path.startswith("cards/") and not is_a_slip and each.rule in (*_ANY_MESSAGE, *_SAME_MESSAGE):
            likeness = "" if each.rule in _ANY_MESSAGE else each.message + each.hint
            groups.setdefault((each.rule, likeness, each.severity), []).append(each)
    replaced, summaries = set[Diagnostic](), []
    for (_, _, severity), group in groups.items():
        paths = sorted({each.span.path for each in group})
        if len(paths) >= (_WARNINGS if severity is Severity.WARNING else _ERRORS):
            replaced.update(group)
            summaries.append(_summary(group, paths, game))
    return [each for each in diagnostics if each not in replaced] + summaries


def _summary(group: list[Diagnostic], paths: list[str], game: Game) -> Diagnostic:
    first = group[0]
    message, hint = _ANY_MESSAGE.get(first.rule) or (first.message, _SAME_MESSAGE[first.rule])
    names = ", ".join(re.sub(r".*/|\.\w+$", "", path) for path in paths[:_NAMED])
    message = f"on {count(len(paths), 'card')} ({names} and {len(paths) - _NAMED} more), {message}"
    hint = hint or (f"for {first.span.path}, {first.hint}" if first.rule in _ANY_MESSAGE else first.hint)
    related = tuple(dict.fromkeys((*paths, *(path for each in group for path in each.related))))
    return structs.replace(first, span=game.document.key_span("name"), message=message, hint=hint, related=related)
