"""Diagnostics for a person, for a script and for GitHub."""

import json
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Container, Mapping, Sequence
from urllib.parse import quote

from typer import style

from cardwright import __version__
from cardwright.core.diagnostic import Diagnostic, Severity, Span, entry_of
from cardwright.core.messages import count, series
from cardwright.pack.translation import TextStatus, TranslationProgress

_WIDEST_EXCERPT, _LEAD = 110, 40
_LONGEST_SARIF_TEXT = 1024
_MOST_ANNOTATIONS = 10
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    """Card text must not drive the terminal, nor pass for a command in a workflow's log."""
    return _CONTROL.sub(lambda sign: " " if sign[0] in "\t\n" else "\ufffd", text).replace("##[", "## [")


def _columns(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return len(text) + wide - sum(unicodedata.category(letter) in ("Mn", "Cf") for letter in text)


def _excerpt(span: Span, colour: str) -> list[str]:
    line, start = span.source_line, span.column - 1
    if not line.strip():
        return []
    if len(line) > _WIDEST_EXCERPT and start > _LEAD:
        line, start = "…" + line[start - _LEAD :], _LEAD + 1
    line = line if len(line) <= _WIDEST_EXCERPT else line[:_WIDEST_EXCERPT] + "…"
    indent, carets = _columns(harmless(line[:start])), max(1, _columns(line[start : start + span.length]))
    gutter = " " * len(str(span.line))
    return ["", f"  {span.line} | {harmless(line)}", f"  {gutter} | {' ' * indent}{style('^' * carets, fg=colour)}"]


def as_text(diagnostic: Diagnostic) -> str:
    span, colour = diagnostic.span, "red" if diagnostic.severity is Severity.ERROR else "yellow"
    place = style(f"{harmless(span.path)}:{span.line}:{span.column}:", bold=True)
    lines = [
        f"{place} {style(f'{diagnostic.severity}[{diagnostic.rule}]', fg=colour, bold=True)}",
        "  " + re.sub("^ *::", ": :", harmless(diagnostic.message)),
        *_excerpt(span, colour),
        f"  {style('hint:', fg='cyan')} {harmless(diagnostic.hint)}",
    ]
    return "\n".join(lines) + "\n"


def summary(diagnostics: Sequence[Diagnostic], counts: Mapping[str, int]) -> str:
    errors = sum(each.severity is Severity.ERROR for each in diagnostics)
    found = [
        count(number, noun) for number, noun in ((errors, "error"), (len(diagnostics) - errors, "warning")) if number
    ]
    things = [
        count(number, kind[:-1])
        for kind, number in counts.items()
        if kind == "cards" or (number and kind not in ("games", "files"))
    ]
    line = (
        f"Checked {series(things, 'and')} in {count(counts['games'], 'game')}: {series(found, 'and') or 'no problems'}."
    )
    fixable = sum(each.fix is not None for each in diagnostics)
    return line + (f" `cardwright check --fix` can fix {fixable:,}." if fixable else "")


def as_json(diagnostics: Sequence[Diagnostic], counts: Mapping[str, int], unknown: Sequence[object] = ()) -> str:
    report = {"diagnostics": list(map(entry_of, diagnostics)), "checked": counts}
    return json.dumps(report | ({"unknown_sentences": unknown} if unknown else {}), indent=2)


def as_sarif(diagnostics: Sequence[Diagnostic], reasons: Mapping[str, str]) -> str:
    """SARIF 2.1.0, as GitHub's code scanning reads it. `reasons` gives each rule's reason by its name."""

    def described(rule: str) -> dict[str, object]:
        paragraphs = [" ".join(each.split()) for each in reasons[rule].split("\n\n")]
        texts = {
            "shortDescription": paragraphs[0],
            "fullDescription": " ".join(paragraphs),
            "help": " ".join(paragraphs),
        }
        return {"id": rule} | {key: {"text": text[:_LONGEST_SARIF_TEXT]} for key, text in texts.items()}

    def result(diagnostic: Diagnostic) -> dict[str, object]:
        span = diagnostic.span
        region = {
            "startLine": span.line,
            "startColumn": span.column,
            "endLine": span.line,
            "endColumn": span.column + span.length,
        }
        place = {"artifactLocation": {"uri": quote(span.path, errors="surrogateescape")}, "region": region}
        message = {"text": f"{diagnostic.message}\nhint: {diagnostic.hint}"}
        return {
            "ruleId": diagnostic.rule,
            "level": diagnostic.severity,
            "message": message,
            "locations": [{"physicalLocation": place}],
        }

    rules = [described(rule) for rule in sorted({each.rule for each in diagnostics})]
    tool = {"driver": {"name": "Cardwright", "version": __version__, "rules": rules}}
    run = {"tool": tool, "columnKind": "unicodeCodePoints", "results": list(map(result, diagnostics))}
    return json.dumps(
        {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}, indent=2
    )


def as_github(diagnostics: Sequence[Diagnostic], changed: Container[str], prefix: str) -> list[str]:
    """GitHub shows only the first ten of each level, so those in `changed` files come first.

    `prefix` is the project's folder in its repository.
    """
    ordered = sorted(diagnostics, key=lambda each: each.span.path not in changed)
    lines = [_annotation(each, prefix + each.span.path) for each in ordered]
    if max(Counter(each.severity for each in diagnostics).values(), default=0) > _MOST_ANNOTATIONS:
        lines.append("::notice::GitHub marks only ten errors and ten warnings. This step's log lists them all.")
    return lines


def _annotation(diagnostic: Diagnostic, path: str) -> str:
    def escaped(text: str, signs: str) -> str:
        return re.sub(f"[%\r\n{signs}]", lambda sign: f"%{ord(sign[0]):02X}", text)

    span = diagnostic.span
    place = f"file={escaped(path, ':,')},line={span.line},col={span.column},endColumn={span.column + span.length}"
    # The log shows nothing but the message, so that names the place too.
    said = harmless(f"{path}:{span.line}:{span.column}: {diagnostic.message}")
    message = escaped(f"{said}\nhint: {harmless(diagnostic.hint)}", "")
    return f"::{diagnostic.severity} {place},title={escaped(diagnostic.rule, ':,')}::{message}"


def progress_line(game: str, progress: TranslationProgress) -> str:
    counts, total = progress.counts, len(progress.texts)
    if not progress.standing_in:
        return f"{game} in {progress.language}: all {count(total, 'text')} translated."
    causes: dict[TextStatus, str] = {
        "outdated": "outdated",
        "faulty": "at odds with the source",
        "missing": "not translated",
    }
    why = series([f"{counts[status]:,} {words}" for status, words in causes.items() if counts[status]], "and")
    share = f"{progress.standing_in:,} of {count(total, 'text')} ({math.ceil(100 * progress.standing_in / total)}%)"
    return f"{game} in {progress.language}: the source stands in for {share}: {why}."
