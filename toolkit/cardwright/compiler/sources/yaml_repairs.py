"""Works out what an author typed wrongly from where the parser gave up, and fixes the draft so that it can go on."""

import re

from cardwright.compiler.model.source import Scalar, Source, line_bounds
from cardwright.compiler.sources.yaml_quoting import (
    COMMENT,
    as_text,
    cause_of,
    indent_of,
    line_above,
    needs_quotes,
    value_on_line,
    without_quoted,
)
from cardwright.compiler.sources.yaml_repaired_text import LOST_NAME, RepairedText
from cardwright.core.diagnostic import Diagnostic, Edit
from cardwright.core.messages import count, shortened

BULLET = r"(?:[•·▪◦–—*] *|-(?=[^\s\d-]))"
TIGHT_COLON = re.compile(r"[^\W\d][\w-]*:(?=[^\s/])")

_LEAD = re.compile(r" *(?:- +)*")
_BULLETED_FIELD = re.compile(rf"{BULLET}(?=\{{?[a-z_]+: )")
_ENTRY = re.compile(r" *(?:- |-$|[^:#]+:(?: |$))")
_KEY = re.compile(r" *(?:- +)*[$\w][\w -]*:(?: |$)")
_OTHER_SIGN = re.compile(r"([^\W\d]\w*) *(?:[=;：]|$| (?=\S+$)) *(.*)")
_GROUP = re.compile(r"""\[?\s*\{\s*["']?[$\w-]+["']?(?::| +[\[{]| [^{}]*, *[\w-]+:)|\[(?!\[).*(?:\]|,)$""", re.DOTALL)
_SLIP_IN_GROUP = re.compile(r"[{,]\s*([\w-]+)(?: +(?=[\[{])|(:)(?=[^\s/]))")
_ORPHAN = re.compile(r" *(?:(- +)(?:[{\[]|[\w-]+:(?: |$))|(?:[$a-z\d_-]+|\"[^\"\s]+\"):(?: |$))")
_MINUS = re.compile(r"[-–—](?:[\d½]|[XYN]\b|\{[\w-]+\})")
_MOST_LINES = 40


def missing_space(source: Source, end: int) -> Diagnostic:
    """For a colon that ends at `end`."""
    first, last = source.line_bounds(end)
    hint = f"write: {source.text[first:end].strip()} {shortened(source.text[end:last])}"
    span = source.span(end - 1, end)
    return Diagnostic("yaml-syntax", span, "this colon needs a space after it", hint, fix=Edit(end, end, " "))


def missing_colon(source: Source, start: int, end: int) -> Diagnostic:
    """For the name of a field between braces."""
    name = source.text[start:end]
    hint = f"write `{name}:`; or, if it is part of the text before it, put all of that text in quotes"
    return Diagnostic("yaml-syntax", source.span(start, end), f"`{name}` needs a colon after it", hint)


def wrong_bullet(source: Source, start: int, end: int) -> Diagnostic:
    hint = f"write: - {shortened(source.text[end : source.line_bounds(end)[1]])}"
    message = "an item of a list starts with a plain dash and a space"
    fix = None if _MINUS.match(source.text, start) else Edit(start, end, "- ")
    return Diagnostic("yaml-syntax", source.span(start, end), message, hint, fix=fix)


class YamlRepairer:
    def __init__(self, draft: RepairedText, found: list[Diagnostic]) -> None:
        self._draft, self._source, self._found = draft, draft.source, found
        self._skipped_to = -1

    def repair(self, cause: int, noticed: int, problem: str) -> None:
        """The parser blames the place `cause`, and got as far as `noticed`."""
        text = self._draft.text
        first, last = line_bounds(text, cause)
        if not text[first:last].strip():
            first, last = line_above(text, cause) or (first, last)
            cause = last
        above = line_above(text, first)
        # A line without a colon runs on into the next one, and only there does the parser object.
        runs_on = above if "mapping values" in problem and _KEY.match(text, first, last) else None
        if "second document" in problem:
            message = "a second entry starts here, and a file holds only one"
            self._report(cause, last, message, "move it to a file of its own, or delete the `---` above it")
            self._draft.skip(cause, len(text))
        elif (
            ("quoted" not in problem and self._orphans(first))
            or (runs_on and self._punctuation(*runs_on))
            or ("quoted" not in problem and self._punctuation(first, last))
        ):
            return
        elif "simple key" in problem or not self._value(cause, noticed):
            is_above = runs_on and not _KEY.match(text, *runs_on) and indent_of(text[slice(*runs_on)]) == 0
            self._line(*(runs_on if runs_on and is_above else (first, last)))

    def _report(self, start: int, end: int, message: str, hint: str) -> None:
        span = self._source.span(self._draft.origin(start), self._draft.origin(end))
        # What is still wrong with a line that was fixed by guesswork is not news.
        if not any(each.span.line == span.line and each.rule == "yaml-syntax" for each in self._found):
            self._found.append(Diagnostic("yaml-syntax", span, message, hint))

    def _orphans(self, first: int) -> bool:
        """Deals with a list or several fields that hang under a field which already has its value."""
        draft, text = self._draft, self._draft.text
        depth = indent_of(text[slice(*line_bounds(text, first))])
        if not (above := line_above(text, first)) or not (key := _KEY.match(text, *above)):
            return False
        column = _after_lead(text, above[0]) - above[0]
        opening = _ORPHAN.match(text, *line_bounds(text, first))
        if not opening or depth <= column or not _is_whole(COMMENT.split(text[key.end() - 1 : above[1]])[0].strip()):
            return False
        block = re.compile(rf".*(?:\n(?: *(?:#.*)?\n)* {{{depth}}}.*)*").match(text, first)
        lines = [line for line in (block[0] if block else "").split("\n") if line.strip()[:1] not in ("", "#")]
        # One field alone has more likely slipped sideways.
        if not opening[1] and len(lines) < 2:
            return False
        what = "this list has" if opening[1] else "these lines have"
        hint = (
            "add a line above, with the name and a colon; "
            f"or, if nothing is missing, move {'it' if opening[1] else 'them'} left, in line with the lines above"
        )
        self._report(first + depth, line_bounds(text, first)[1], f"{what} no field's name to go under", hint)
        draft.doubtful.append("\n".join(lines))
        draft.replace(first, first, f"{' ' * column}{LOST_NAME}{first}:\n")
        return True

    def _punctuation(self, first: int, last: int) -> bool:
        draft = self._draft
        start = _after_lead(draft.text, first)
        if bullet := _BULLETED_FIELD.match(draft.text, start, last):
            self._found.append(wrong_bullet(self._source, draft.origin(start), draft.origin(bullet.end())))
            # The lines under `-trigger:` line up with the word, so they move along with it.
            below, end = line_bounds(draft.text, min(last + 1, len(draft.text)))
            if len(bullet[0]) == 1 and indent_of(draft.text[below:end]) == bullet.end() - first:
                draft.replace(below, below, " ")
            draft.replace(start, bullet.end(), "- ")
            return True
        if (tight := TIGHT_COLON.match(draft.text, start, last)) and (start == first or tight[0].islower()):
            self._found.append(missing_space(self._source, draft.origin(tight.end())))
            draft.replace(tight.end(), tight.end(), " ")
            return True
        return False

    def _value(self, cause: int, noticed: int) -> bool:
        """Deals with unquoted text, an open quote or a broken list, if that is what the parser tripped over."""
        draft, at = self._draft, cause
        for _ in range(_MOST_LINES):
            if (bounds := value_on_line(draft.text, at)) and bounds[0] <= cause <= bounds[1]:
                break
            if not (above := line_above(draft.text, at)):
                return False
            at = above[0]
        else:
            return False
        start, end = bounds
        typed, value = draft.text[start:end], as_text(self._source, draft.origin(start), draft.origin(end))
        if not cause_of(typed):
            return False
        if _GROUP.match(typed):
            if slip := _SLIP_IN_GROUP.search(without_quoted(typed)):
                self._group_field(start + slip.start(1), start + slip.end(1), has_colon=bool(slip[2]))
                return True
            at = noticed if start <= noticed < end else start
            form = "[one, two]" if typed[0] == "[" else "{field: value, field: value}"
            hint = f"write it as `{form}`, with quotes around any text that has punctuation in it"
            self._report(at, at + 1, f"what follows the `{typed[0]}` cannot be read from here on", hint)
            self._skip(*line_bounds(draft.text, start))
            return True
        if opened := _never_closed(typed):
            self._report(start, end, *opened)
            value = Scalar(value.start + 1, value.end, value.text[1:])
        else:
            self._found.append(needs_quotes(self._source, value))
        draft.mask(start, end, value)
        return True

    def _group_field(self, start: int, end: int, *, has_colon: bool) -> None:
        draft = self._draft
        if has_colon:
            self._found.append(missing_space(self._source, draft.origin(end) + 1))
            draft.replace(end + 1, end + 1, " ")
        else:
            self._found.append(missing_colon(self._source, draft.origin(start), draft.origin(end)))
            draft.replace(end, end, ":")

    def _line(self, first: int, last: int) -> None:
        draft = self._draft
        line, above = draft.text[first:last], line_above(draft.text, first)
        start = first + indent_of(line)
        follows_skipped = self._skipped_to >= 0 and not draft.text[self._skipped_to : first].strip()
        if _ENTRY.match(line) and above:
            if not (follows_skipped and start > first) and self._misaligned(first, last, above):
                return
        elif line.startswith("```"):
            if not any(each.startswith("```") for each in draft.doubtful):
                self._report(
                    start, last, "this line is not part of a YAML file", "delete the lines that start with ```"
                )
        else:
            hint = "add the field's name and a colon; or, if it continues the line above, indent it further than that"
            other = None if line.endswith(".") else _OTHER_SIGN.fullmatch(line.strip())
            if line.lstrip().startswith("//"):
                hint = "start a note with `#`"
            elif other and (other[2] or draft.text.startswith(("\n ", "\n-"), last)):
                hint = f"write: {other[1]}: {shortened(other[2])}".strip() + "; or, if it continues a text, indent it"
            if other or not follows_skipped:
                self._report(start, last, "this line is not of the form `field: value`", hint)
        self._skip(first, last)

    def _misaligned(self, first: int, last: int, above: tuple[int, int]) -> bool:
        """Whether the line could be put in its place."""
        draft, message = self._draft, "this line is not lined up with the lines that it belongs with"
        indent, column = indent_of(draft.text[first:last]), _after_lead(draft.text, above[0]) - above[0]
        if indent < column == indent_of(draft.text[slice(*above)]) and not line_above(draft.text, above[0]):
            (first, last), indent, column = above, column, indent
        elif indent <= column or not _KEY.match(draft.text, *above) or draft.text[first + indent] == "-":
            hint = "start it in the same column as its neighbours; lines under a `- ` line up with the word after it"
            self._report(first + indent, last, message, hint)
            return False
        hint = f"remove {count(indent - column, 'space')} from its start"
        self._report(first + indent, last, message, hint + "; or, if it continues a text, put all of that in quotes")
        draft.doubtful.append(draft.text[first:last])
        draft.replace(first + column, first + indent, "")
        return True

    def _skip(self, first: int, last: int) -> None:
        """Leaves out a line, and those that are indented under it."""
        depth = indent_of(self._draft.text[first:last])
        under = re.compile(rf"(?:\n(?: *\n)* {{{depth + 1}}}.*)*").match(self._draft.text, last)
        self._draft.skip(first, under.end() if under else last)
        self._skipped_to = first


def _after_lead(text: str, first: int) -> int:
    lead = _LEAD.match(text, first)
    return lead.end() if lead else first


def _is_whole(value: str) -> bool:
    """Whether a value leaves no room for more on the lines below."""
    if not value or value[0] in "|>&" or value[-1] in ":,":
        return False
    return value[-1] in "]}" if value[0] in "[{" else not _never_closed(value)


def _never_closed(typed: str) -> tuple[str, str] | None:
    sign = typed[0]
    if sign in "\"'" and sign not in re.sub(r"\b'\b", "", typed[1:]):
        other = "'" if sign == '"' else '"'
        hint = f"add the closing {sign}; or, if the text really starts with one, put {other} before and after it"
        return "this text opens a quote and never closes it", hint
    if sign == "[" and "]" not in typed and not typed.startswith("[["):
        return "this list opens with `[` and never closes", "add `]` at its end"
    return None
