"""How a rule is declared. Its function's name is its name, and its docstring says why it matters."""

import inspect
import pkgutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from importlib import import_module

from msgspec import Struct

from cardwright.faces.proofs import Proofs
from cardwright.model.diagnostic import Diagnostic, Edit, Severity, Span


class Finding(Struct, frozen=True):
    span: Span
    message: str
    hint: str
    fix: Edit | None = None
    related: tuple[str, ...] = ()


Check = Callable[[Proofs], Iterable[Finding]]


class Rule(Struct, frozen=True):
    name: str
    severity: Severity
    reason: str
    check: Check
    flags: Sequence[str]
    allows: Sequence[str]
    """Examples, in the notation of `examples`."""

    def run(self, proofs: Proofs) -> Iterator[Diagnostic]:
        for each in self.check(proofs):
            yield Diagnostic(self.name, each.span, each.message, each.hint, self.severity, each.fix, each.related)


_RULES: dict[str, Rule] = {}


def rule(severity: Severity, *, flags: Sequence[str], allows: Sequence[str]) -> Callable[[Check], Check]:
    def register(check: Check) -> Check:
        name = check.__name__.replace("_", "-")
        _RULES[name] = Rule(name, severity, inspect.getdoc(check) or "", check, flags, allows)
        return check

    return register


@cache
def all_rules() -> dict[str, Rule]:
    package = import_module("cardwright.lint.rules")
    for module in pkgutil.iter_modules(package.__path__):
        import_module(f"{package.__name__}.{module.name}")
    return dict(sorted(_RULES.items()))
