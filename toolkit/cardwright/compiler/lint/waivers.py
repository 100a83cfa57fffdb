"""Comments that waive a rule on one line: `# cardwright: allow misspelling -- it is how she talks`."""

import re
from collections.abc import Callable, Iterator

from msgspec import Struct

from cardwright.compiler.lint.severities import Severities
from cardwright.compiler.model.source import Source
from cardwright.core.diagnostic import Diagnostic, Span, warning

FORM = "# cardwright: allow <rule> -- <reason>"

_COMMENT = re.compile(r"(?:^|(?<=\s))#\s*cardwright:(.*)")
_BODY = re.compile(r"\s*allow\s+(?P<rules>[\w-]*\w(?:\s*,\s*[\w-]*\w)*)\s*(?:(?:--?|[–—:])(?P<reason>.*))?")
_ENTRY = re.compile(r"(?P<lead> *(?:- +)*)(?P<key>[\w -]+:\s+)?(?P<value>[^#\s])?")


class Waiver(Struct, frozen=True):
    rule: str
    """Empty if the comment cannot be read."""
    reason: str
    span: Span
    lines: range


def apply_waivers(
    diagnostics: list[Diagnostic],
    waivers: list[Waiver],
    severities: Severities,
    is_fully_checked: Callable[[str], bool],
) -> Iterator[Diagnostic]:
    """The diagnostics that are not waived, and a warning for each waiver that is faulty or not needed."""
    valid: dict[tuple[str, str], list[Waiver]] = {}
    for waiver in waivers:
        if problem := _problem_with(waiver, severities):
            yield warning("bad-waiver", waiver.span, *problem)
        else:
            valid.setdefault((waiver.span.path, waiver.rule), []).append(waiver)
    used = set()
    for diagnostic in diagnostics:
        in_its_file = valid.get((diagnostic.span.path, diagnostic.rule), ())
        covering = [each for each in in_its_file if diagnostic.span.line in each.lines]
        used.update(covering)
        if not covering:
            yield diagnostic
    for waiver in (waiver for each in valid.values() for waiver in each):
        if waiver not in used and is_fully_checked(waiver.span.path):
            message = f"`{waiver.rule}` finds nothing here, so this waiver is not needed"
            yield warning("needless-waiver", waiver.span, message, "delete the comment")


def _problem_with(waiver: Waiver, severities: Severities) -> tuple[str, str] | None:
    if not waiver.rule:
        return "this waiver cannot be read", f"write: {FORM}"
    if problem := severities.why_not_adjustable(waiver.rule):
        return problem
    return None if waiver.reason else ("this waiver gives no reason, so it waives nothing", f"write: {FORM}")


def waivers_in(source: Source) -> Iterator[Waiver]:
    if "cardwright:" not in source.text:
        return
    lines = source.text.split("\n")
    for index, line in enumerate(lines):
        if comment := _COMMENT.search(line):
            span = Span(source.path, index + 1, comment.start() + 1, len(comment[0].rstrip()), line)
            body = _BODY.fullmatch(comment[1].rstrip())
            for rule in body["rules"].split(",") if body else [""]:
                yield Waiver(rule.strip(), ((body and body["reason"]) or "").strip(), span, _covered(lines, index))


def _covered(lines: list[str], index: int) -> range:
    """The comment's line, or the next if it stands alone; with the rest of a text that starts there."""
    while index < len(lines) - 1 and lines[index].lstrip()[:1] in ("#", ""):
        index += 1
    end, entry = index + 1, _ENTRY.match(lines[index])
    if entry and entry["value"] and not re.match(r"[\w -]+:\s*(#|$)", lines[index][len(entry["lead"]) :]):
        depth = len(entry["lead"]) if entry["key"] else len(entry["lead"].rstrip()) - 1
        while end < len(lines) and (not lines[end].strip() or len(lines[end]) - len(lines[end].lstrip()) > depth):
            end += 1
    return range(index + 1, end + 1)
