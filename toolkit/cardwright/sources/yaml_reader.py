"""Reads YAML typed by someone who has never seen it.

After a syntax error the offending text is blanked out, at the same length, and the file is parsed again. So one run
reports every mistake in a file, each at its true place.
"""

import re
import unicodedata
from collections.abc import Iterator

from ruamel.yaml.error import MarkedYAMLError, YAMLError

from cardwright.model.diagnostic import Diagnostic, Edit
from cardwright.model.source import Document, Scalar, Source
from cardwright.sources.quoting import needs_quotes, typed_value
from cardwright.sources.yaml_tree import TreeBuilder, Unreadable

_MOST_REPAIRS = 50
_CONFLICT = re.compile(r"^(?:<{7} |>{7} ).*", re.MULTILINE)
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_ODD_INDENT = re.compile(r"^[ \t\u00a0]*[\t\u00a0][ \t\u00a0]*(?=\S)", re.MULTILINE)
_BLANK_WITH_TABS = re.compile(r"^[ \t]*\t[ \t]*$", re.MULTILINE)
_HARD_SPACE = re.compile(r"^( *(?:- +)?[\w-]+:| *-)\u00a0", re.MULTILINE)
_TIGHT_COLON = re.compile(r" *(?:- +)?[^\W\d][\w-]*:(?=[^\s/])")
_TIGHT_DASH = re.compile(r" *-(?=[^\W\d])")
_ENTRY = re.compile(r" *(?:- |-$|[^:#]+:(?: |$))")
_LONE_QUESTION_MARK = re.compile(r"(?<=: )( *)\?(?= *(?:#.*)?$)", re.MULTILINE)


def read_yaml(source: Source, found: list[Diagnostic]) -> Document | None:
    """The file's tree, or None if it is past repair. Mistakes are added to `found` either way."""
    if blocking := list(_blocking_mistakes(source)):
        found += blocking
        return None
    masked = _BLANK_WITH_TABS.sub(lambda blank: " " * len(blank[0]), source.text)
    masked = _HARD_SPACE.sub(r"\1 ", masked)
    # A lone `?` can only be meant as itself, so it is taken that way without complaint.
    marks = [mark.end() - 1 for mark in _LONE_QUESTION_MARK.finditer(masked)] if "?" in masked else []
    restored = {at: Scalar(at, at + 1, "?") for at in marks}
    for _ in range(_MOST_REPAIRS):
        builder = TreeBuilder(source, masked, restored)
        try:
            root = builder.build()
        except (YAMLError, Unreadable) as error:
            if isinstance(error, Unreadable) and error.rule == "too-large":
                span = source.span(error.offset, error.offset + 1)
                found.append(Diagnostic(error.rule, span, error.problem, "make the file simpler"))
                return None
            places, problem = _places(error, len(source.text))
            repair = next((at for at in marks if at == places[-1] and masked[at] == "?"), None)
            value = restored[repair] if repair is not None else _misread_value(source, masked, places, problem)
            if value is None:
                found.append(_explain(source, places, problem))
                return None
            if repair is None:
                found.append(needs_quotes(source, value))
            restored[value.start] = value
            masked = masked[: value.start] + _blanked(source.text[value.start : value.end]) + masked[value.end :]
        else:
            found += builder.found
            return Document(source, root)
    return None


def _blanked(text: str) -> str:
    return re.sub(r"\S", "x", text)


def _blocking_mistakes(source: Source) -> Iterator[Diagnostic]:
    if conflict := _CONFLICT.search(source.text):
        hint = "keep the version that you want, and delete the lines that start with <<<<<<<, ======= and >>>>>>>"
        yield Diagnostic("merge-conflict", source.span(*conflict.span()), "this file holds a merge conflict", hint)
    for control in _CONTROL.finditer(source.text):
        name = unicodedata.name(control[0], "control character").lower()
        message = f"there is an invisible {name} (U+{ord(control[0]):04X}) here"
        yield Diagnostic("yaml-syntax", source.span(*control.span()), message, "delete it, or type the line again")
    for indent in _ODD_INDENT.finditer(source.text):
        kind = "a tab" if "\t" in indent[0] else "no-break spaces, as text pasted from a web page often is"
        fix = Edit(*indent.span(), indent[0].replace("\t", "  ").replace("\u00a0", " "))
        hint = "indent with ordinary spaces, two for each level"
        yield Diagnostic(
            "yaml-syntax", source.span(*indent.span()), f"this line is indented with {kind}", hint, fix=fix
        )


def _places(error: YAMLError | Unreadable, length: int) -> tuple[list[int], str]:
    """The offsets that the parser blames, the likeliest cause first, and what it says."""
    if isinstance(error, Unreadable):
        return [error.offset], error.problem
    if not isinstance(error, MarkedYAMLError):
        return [0], ""
    marks = [error.problem_mark]
    # A block's start says nothing about a mistake inside it, but an open quote or bracket is the mistake.
    if error.context_mark and "block" not in (error.context or "").replace("block scalar", ""):
        marks.insert(0, error.context_mark)
    return [min(mark.index, length) for mark in marks], f"{error.context or ''} {error.problem}"


def _misread_value(source: Source, masked: str, places: list[int], problem: str) -> Scalar | None:
    """The unquoted text that the parser tripped over, if that is what happened."""
    if "second document" in problem or "simple key" in problem:
        return None
    at = places[0]
    for _ in range(20):
        value = typed_value(source, at)
        if value and value.start <= places[0] <= value.end:
            typed = masked[value.start : value.end]
            return value if typed != _blanked(typed) and not _is_bad_indent(source, value, places[0]) else None
        if (at := source.line_bounds(at)[0] - 1) < 0:
            break
    return _unclosed_quote(source, masked, places[-1])


def _is_bad_indent(source: Source, value: Scalar, at: int) -> bool:
    """A capitalised field name that is indented too far looks like a continued sentence, unless nothing led to it."""
    first = source.line_bounds(at)[0]
    return first > value.start and len(source.text[value.start : first].split()) == 1


def _unclosed_quote(source: Source, masked: str, before: int) -> Scalar | None:
    """An open quote swallows lines up to the next quote, so the parser complains well after the cause."""
    for opening in re.finditer(r"""(?<=[:-] )(["'])(?:(?!\1).)*$""", masked[:before], re.MULTILINE):
        if opening.end() < before and (value := typed_value(source, opening.start())):
            return value if value.start == opening.start() else None
    return None


def _explain(source: Source, places: list[int], problem: str) -> Diagnostic:
    text, at = source.text, places[0]
    first, last = source.line_bounds(at)
    if "second document" in problem:
        message, hint = "a second entry starts here, and a file holds only one", "move it to a file of its own"
        return Diagnostic("yaml-syntax", source.span(at, last), message, hint)
    previous = source.line_bounds(len(text[:first].rstrip()))[0]
    for start in (previous, first):
        for pattern, sign in ((_TIGHT_COLON, "colon"), (_TIGHT_DASH, "dash")):
            if tight := pattern.match(text, start):
                span, end = source.span(tight.end() - 1, tight.end()), tight.end()
                hint = f"write: {text[start:end].strip()} {text[end : source.line_bounds(end)[1]]}"
                return Diagnostic(
                    "yaml-syntax", span, f"this {sign} needs a space after it", hint, fix=Edit(end, end, " ")
                )
    if previous == 0 < first and not _ENTRY.match(text[: first - 1]) and not text.startswith("#"):
        first, last = source.line_bounds(0)
    line = text[first:last]
    if _ENTRY.match(line):
        message = "this line is not lined up with the lines that it belongs with"
        hint = "start it in the same column as its neighbours; the lines under a `- ` line up with the word after it"
    else:
        message = "this line is not of the form `field: value`"
        hint = "add the field's name and a colon; or, if it continues the line above, indent it further than that line"
    return Diagnostic("yaml-syntax", source.span(last - len(line.lstrip()), last), message, hint)
