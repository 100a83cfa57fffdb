"""Text that YAML mistakes for its own syntax, and the quotes that fix it."""

import re

from cardwright.compiler.model.source import Scalar, Source, line_bounds
from cardwright.core.diagnostic import Diagnostic, Edit
from cardwright.core.messages import shortened

COMMENT = re.compile(r"(?<=[ \t])#(?!\d)")
"""`Room #2` is taken for text, and any other `#` for the start of a comment."""

SIGN_KEY = r"""(?:"[^"\s]+"|'[^'\s]+'|[^\w\s]):[ \t]*(?=\{[\w-]+[: ])"""
"""A symbol that names a group of fields, as in a board's legend."""

_ENTRY = re.compile(rf"(?P<lead> *(?:- +)*)(?P<key>[$\w][\w -]*:[ \t]+|{SIGN_KEY})?(?=\S)")
_BARE_KEY = re.compile(r"( *(?:- +)*)[$\w][\w -]*: *(?:#.*)?")
_FIELD = re.compile(r" *(?:- +)?[$a-z_]+:(?: |$)")
_ANY_FIELD = re.compile(r"^ *\w+:(?: |$)", re.MULTILINE)
_QUOTED = re.compile(r"""'(?:[^']|'')*+'|"(?:[^"\\]|\\[\\"nt])*+["]""")
_BLOCK = re.compile(r"[|>](?:[-+]?|[-+\d]*\n.*)", re.DOTALL)
_CURLY = re.compile(r"[“„][^“”]*[”“]|‘.*’", re.DOTALL)
_SIGNS = "{[*&!|>%@`\"'?-,]}#"


def quoted(text: str) -> str:
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def without_quoted(text: str) -> str:
    """With all that is in quotes blanked out, and everything else in its place."""
    return _QUOTED.sub(lambda speech: "_" * len(speech[0]), text)


def in_curly_quotes(text: str) -> bool:
    return bool(_CURLY.fullmatch(text))


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def line_above(text: str, offset: int) -> tuple[int, int] | None:
    """The bounds of the nearest earlier line that is neither blank nor a comment."""
    first = line_bounds(text, offset)[0]
    while first:
        first, last = line_bounds(text, first - 1)
        if text[first:last].strip()[:1] not in ("", "#"):
            return first, last
    return None


def value_on_line(text: str, offset: int) -> tuple[int, int] | None:
    """The bounds of the value that starts on the line at `offset`, if it were plain text. None if it is quoted."""
    first, last = line_bounds(text, offset)
    if not (entry := _ENTRY.match(text, first, last)):
        return None
    lead, above = entry["lead"], line_above(text, first)
    owner = _BARE_KEY.fullmatch(text, *above) if above else None
    if entry["key"]:
        start, depth = entry.end(), len(lead)
    elif "-" in lead:
        start, depth = entry.end(), lead.rindex("-")
    elif owner and len(lead) > len(owner[1]):
        start, depth = entry.end(), len(owner[1])
    else:
        return None
    end = value_end(text, start, depth)
    typed = text[start:end]
    is_key = not entry["key"] and _FIELD.match(typed)
    return None if not typed or is_key or _QUOTED.fullmatch(typed) or _BLOCK.fullmatch(typed) else (start, end)


def value_end(text: str, start: int, depth: int) -> int:
    """Where plain text ends: at a comment, at another field, or at a line indented no further than `depth`."""
    end = last = line_bounds(text, start)[1]
    opening = text[start:end].rstrip()
    # After a short value such as a name, `Type:` is a field that slipped; after a sentence, it is more text.
    is_sentence = opening.endswith((*".!?:,",)) or opening.count(" ") > 2
    while last < len(text):
        first, last = line_bounds(text, last + 1)
        if not (line := text[first:last]).strip():
            continue
        if indent_of(line) <= depth or _FIELD.match(line) or (not is_sentence and _ANY_FIELD.match(line)):
            break
        if line.lstrip().startswith("- ") and not opening.endswith(":"):
            break
        end = last
    speech = _QUOTED.match(text, start, end)
    if comment := COMMENT.search(text, speech.end() if speech else start, end):
        end = comment.start()
    return start + len(text[start:end].rstrip())


def as_text(source: Source, start: int, end: int) -> Scalar:
    """What was typed there, as its author meant it."""
    typed = source.text[start:end]
    style = typed[0] if _is_enclosed(typed) else ""
    lines = (typed[1:-1] if style else typed).split("\n")
    text = " ".join(line.strip() or "\n" for line in lines) if len(lines) > 1 else lines[0]
    return Scalar(start, end, re.sub(" ?\n ?", "\n", text), style)


def _is_enclosed(typed: str) -> bool:
    """True of `'It's here'`, whose outer quotes are for YAML, and not of `"Run," he said, "now."`."""
    if len(typed) < 2 or typed[0] != typed[-1] or typed[0] not in "\"'":
        return False
    before, *after = re.sub(r"\b'\b", "", typed[1:-1]).split(typed[0])
    return len(after) < 2 or not before[-1:].strip()


def cause_of(typed: str) -> str | None:
    """The part of unquoted text that YAML takes for syntax."""
    if _is_enclosed(typed):
        inner = {"'": "the apostrophe in it", '"': "the quotes in it"}[typed[0]]
        return "the backslash in it" if typed[0] == '"' and "\\" in typed else inner
    if typed[0] in _SIGNS:
        return f"the `{typed[0]}` at its start"
    if re.search(r":(?:\s|$)", typed):
        return "the colon in it"
    return "the `#` in it" if re.search(r"\s#", typed) else None


def needs_quotes(source: Source, value: Scalar) -> Diagnostic:
    """It carries a fix only if quotes are the only fix."""
    typed, span = source.text[value.start : value.end], source.span(value.start, value.end)
    lead = span.source_line[: span.column - 1].lstrip()
    message = f"this text needs quotes around it, because YAML gives {cause_of(typed) or 'it'} a meaning of its own"
    hint, fix = f"put this text in quotes: {lead}{quoted(shortened(value.text, 300))}", None
    later_lines = typed.partition("\n")[2]
    if in_curly_quotes(typed):
        message = "curly quotes, as a word processor types them, do not count as quotes in YAML"
        hint = f"write: {lead}{quoted(value.text[1:-1])}; or, to print the curly quotes: {lead}{quoted(value.text)}"
    elif re.search(r"^ *- ", later_lines, re.MULTILINE):
        hint = f"to keep its lines, write `{lead}|` and put the text on the lines below, indented"
    elif slipped := _ANY_FIELD.search(later_lines):
        hint += f"; or, if `{slipped[0].strip()}` is a field, line it up with the other fields"
    elif re.fullmatch(r"\*[\w-]+|(?:&[a-z_-]+|!!\w+) .*", typed):
        hint += f"; or, if `{typed.split()[0]}` is not part of the text, remove it"
    else:
        fix = Edit(value.start, value.end, quoted(typed[1:-1] if value.style else typed))
    return Diagnostic("needs-quotes", span, message, hint, fix=fix)
