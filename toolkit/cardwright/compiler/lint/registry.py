"""How a rule is declared. Its function's name is its name, and its docstring says why it matters."""

import inspect
import pkgutil
from collections.abc import Callable, Iterable, Sequence
from functools import cache, wraps
from importlib import import_module

from msgspec import Struct

from cardwright.compiler.faces.game_faces import GameFaces
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.core.diagnostic import Edit, Severity, Span


class Finding(Struct, frozen=True):
    span: Span
    message: str
    hint: str
    fix: Edit | None = None
    related: tuple[str, ...] = ()
    extent: tuple[int, int] | None = None
    """For a finding in card text, its offsets in the file. Two findings that overlap have one cause."""
    is_guess: bool = False
    """Makes it a warning, whatever its rule's severity."""


GameCheck = Callable[[LoadedGame], Iterable[Finding]]
Check = Callable[[LoadedGame, GameFaces], Iterable[Finding]]


class Rule(Struct, frozen=True):
    name: str
    severity: Severity
    reason: str
    check: Check | None
    """None for a mistake that is found while a file is read or a face is drawn."""
    flags: Sequence[str]
    allows: Sequence[str]
    """Examples, in the notation of `examples`."""
    vagueness: int = 0
    """Of two warnings about the same words, only the less vague is reported."""
    needs_faces: bool = False

    @property
    def summary(self) -> str:
        return " ".join(self.reason.partition("\n\n")[0].split())


_RULES: dict[str, Rule] = {}


def rule(
    severity: Severity, *, flags: Sequence[str], allows: Sequence[str], vagueness: int = 0
) -> Callable[[GameCheck], GameCheck]:
    """Declares a rule about what a game says."""

    def register(check: GameCheck) -> GameCheck:
        _add(check, wraps(check)(lambda loaded, _: check(loaded)), severity, flags, allows, vagueness, False)
        return check

    return register


def face_rule(severity: Severity, *, flags: Sequence[str], allows: Sequence[str]) -> Callable[[Check], Check]:
    """Declares a rule about how a game's faces look."""

    def register(check: Check) -> Check:
        _add(check, check, severity, flags, allows, 0, True)
        return check

    return register


def _add(
    named: Callable[..., object],
    check: Check,
    severity: Severity,
    flags: Sequence[str],
    allows: Sequence[str],
    vagueness: int,
    needs_faces: bool,
) -> None:
    name = named.__name__.replace("_", "-")
    _RULES[name] = Rule(name, severity, inspect.getdoc(named) or "", check, flags, allows, vagueness, needs_faces)


def reading_rule(name: str, severity: Severity, reason: str, *, flags: Sequence[str], allows: Sequence[str]) -> None:
    """Documents a mistake that an earlier stage reports."""
    _RULES[name] = Rule(name, severity, inspect.cleandoc(reason), None, flags, allows)


@cache
def all_rules() -> dict[str, Rule]:
    package = import_module("cardwright.compiler.lint.rules")
    for module in pkgutil.iter_modules(package.__path__):
        import_module(f"{package.__name__}.{module.name}")
    return dict(sorted(_RULES.items()))
