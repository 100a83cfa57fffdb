"""Text that YAML mistakes for its own syntax, and the quotes that cure it."""

import re

from cardwright.model.diagnostic import Diagnostic, Edit
from cardwright.model.source import Scalar, Source

_ENTRY = re.compile(r"(?P<lead> *(?:- +)*)(?P<key>[^\W\d][\w -]*: +)?(?=\S)")
_COMMENT = re.compile(r"[ \t]+#(?:[ \t].*)?$", re.MULTILINE)
_WHOLLY_QUOTED = re.compile(r"""'(?:[^']|'')*'|"(?:[^"\\]|\\[\\"nt])*["]|[|>][-+\d]*(?:\n.*)?""", re.DOTALL)
_NEXT_ENTRY = re.compile(r" *(?:#|- |[a-z_]+:(?: |$))")


def quoted(text: str) -> str:
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def typed_value(source: Source, offset: int) -> Scalar | None:
    """All that follows `key:` or `- ` on the line at `offset`, with any lines that continue it, read as plain text."""
    text = source.text
    first, end = source.line_bounds(offset)
    entry = _ENTRY.match(text, first, end)
    if not entry or not (entry["key"] or "-" in entry["lead"]):
        return None
    start, depth = entry.end(), len(entry["lead"]) if entry["key"] else entry["lead"].rindex("-")
    while end < len(text):
        line = text[end + 1 : source.line_bounds(end + 1)[1]]
        if not line.strip() or len(line) - len(line.lstrip(" ")) <= depth or _NEXT_ENTRY.match(line):
            break
        end += len(line) + 1
    if comment := _COMMENT.search(text, start, end):
        end = comment.start()
    typed = text[start:end].rstrip()
    if not typed or _WHOLLY_QUOTED.fullmatch(typed) or re.fullmatch(r"[^\W\d][\w -]*:", typed):
        return None
    if typed[0] == typed[-1] in "\"'" and len(typed) > 1 and (typed[0] == "'" or '"' not in typed[1:-1]):
        # Quoted already, but with an apostrophe or a backslash inside.
        return Scalar(start, start + len(typed), re.sub(r"\s*\n\s*", " ", typed[1:-1]), typed[0])
    return Scalar(start, start + len(typed), re.sub(r"\s*\n\s*", " ", typed))


def needs_quotes(source: Source, value: Scalar) -> Diagnostic:
    text = value.text
    if value.style:
        cause = "the backslash in it" if value.style == '"' else "the apostrophe in it"
    elif text[0] in "{[*&!|>%@`\"'?-,]}#":
        cause = f"the `{text[0]}` at its start"
    else:
        cause = "the colon in it"
    span = source.span(value.start, value.end)
    lead = span.source_line[: span.column - 1].lstrip()
    message = f"this text needs quotes around it, because YAML gives {cause} a meaning of its own"
    fix = Edit(value.start, value.end, quoted(text))
    if text[0] in "\"'" and text.count(text[0]) == 1 and not value.style:
        hint = f"add the closing {text[0]}; or, if the text really starts with one, write: {lead}{quoted(text)}"
        return Diagnostic("yaml-syntax", span, "this text opens a quote and never closes it", hint)
    if text[0] == "[" and text.count("[") > text.count("]") and not text.startswith("[["):
        return Diagnostic("yaml-syntax", span, "this list opens with `[` and never closes", "add `]` at its end")
    return Diagnostic("needs-quotes", span, message, f"put this text in quotes: {lead}{quoted(text)}", fix=fix)
