"""What `check` reports: where, what, and what to do next."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from cardwright.core.errors import ContentError


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


class Span(Struct, frozen=True, order=True):
    """A stretch of one line. The path is relative to the project; lines and columns start at 1."""

    path: str
    line: int = 1
    column: int = 1
    length: int = 1
    source_line: str = ""


class Edit(Struct, frozen=True, order=True):
    """Replaces characters `start` to `end` of a file's text, without changing what it means."""

    start: int
    end: int
    replacement: str


class Diagnostic(Struct, frozen=True):
    rule: str
    span: Span
    message: str
    hint: str
    severity: Severity = Severity.ERROR
    fix: Edit | None = None
    related: tuple[str, ...] = ()
    """Other files that share the blame, so that checking only one of them still shows it."""


def warning(rule: str, span: Span, message: str, hint: str, fix: Edit | None = None) -> Diagnostic:
    return Diagnostic(rule, span, message, hint, Severity.WARNING, fix)


def located(error: ContentError, span: Span) -> Diagnostic:
    return Diagnostic(error.rule, span, error.message, error.hint)


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(diagnostic.severity is Severity.ERROR for diagnostic in diagnostics)


def entry_of(each: Diagnostic) -> dict[str, object]:
    """An entry of `check --format json`."""
    place = {"path": each.span.path, "line": each.span.line, "column": each.span.column}
    return {"rule": each.rule, "severity": each.severity, **place, "message": each.message, "hint": each.hint}
