"""Comments that waive a rule on one line: `# cardwright: allow misspelling -- it is how she talks`."""

import re
from collections.abc import Iterator

from msgspec import Struct

from cardwright.compiler.model.source import Source
from cardwright.core.diagnostic import Span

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
