"""Reads YAML typed by someone who has never seen it.

After a syntax error a draft of the file is fixed and parsed again. So one run reports every mistake in a file,
each at its true place.
"""

import re
import unicodedata
from itertools import islice

from ruamel.yaml.error import MarkedYAMLError, YAMLError

from cardwright.compiler.model.source import Document, Source
from cardwright.compiler.sources.yaml_repaired_text import RepairedText
from cardwright.compiler.sources.yaml_repairs import YamlRepairer
from cardwright.compiler.sources.yaml_tree import CONTROL, TooLarge, TreeBuilder, Unreadable
from cardwright.core.diagnostic import Diagnostic, Edit

_MOST_REPAIRS = 50
_CONFLICT = re.compile(r"^(?:[<>]{7}(?: .*)?|={7})$", re.MULTILINE)
_ODD_INDENT = re.compile(r"^ *+[\t\u00a0][ \t\u00a0]*+(?=\S)", re.MULTILINE)


def read_yaml(source: Source, found: list[Diagnostic]) -> Document | None:
    """The file's tree, or None if it is past repair. Mistakes are added to `found` either way."""
    if conflict := _CONFLICT.search(source.text):
        hint = "keep the version that you want, and delete the lines that start with <<<<<<<, ======= and >>>>>>>"
        found.append(
            Diagnostic("merge-conflict", source.span(*conflict.span()), "this file holds a merge conflict", hint)
        )
        return None
    draft, mistakes = RepairedText(source), list[Diagnostic]()
    document = _parse(draft, mistakes) if _repair_characters(draft, mistakes) else None
    found += mistakes
    return document


def _parse(draft: RepairedText, found: list[Diagnostic]) -> Document | None:
    repairer = YamlRepairer(draft, found)
    for _ in range(_MOST_REPAIRS):
        builder = TreeBuilder(draft)
        try:
            root = builder.build()
        except TooLarge as error:
            span = draft.source.span(at := draft.origin(error.offset), at + 1)
            found.append(Diagnostic("too-large", span, error.problem, "make the file simpler"))
            return None
        except (YAMLError, Unreadable) as error:
            repairer.repair(*_blame(error, len(draft.text)))
        else:
            found += builder.found
            return Document(draft.source, root, tuple(draft.doubtful))
    return None


def _repair_characters(draft: RepairedText, found: list[Diagnostic]) -> bool:
    """Reports tabs and invisible characters. False if there are too many to go on."""
    source, edits = draft.source, []
    for control in islice(CONTROL.finditer(source.text), _MOST_REPAIRS):
        name = unicodedata.name(control[0], "control character").lower()
        message = f"there is an invisible {name} (U+{ord(control[0]):04X}) here"
        found.append(Diagnostic("yaml-syntax", source.span(*control.span()), message, "delete it, or retype the line"))
        edits.append(Edit(*control.span(), " " if control[0].isspace() else ""))
    for indent in islice(_ODD_INDENT.finditer(source.text), 20 * _MOST_REPAIRS):
        kind = "a tab" if "\t" in indent[0] else "no-break spaces, as text pasted from a web page often is"
        edits.append(fix := Edit(*indent.span(), indent[0].replace("\t", "  ").replace("\u00a0", " ")))
        message, hint = f"this line is indented with {kind}", "indent with ordinary spaces, two for each level"
        found.append(Diagnostic("yaml-syntax", source.span(*indent.span()), message, hint, fix=fix))
    if len(edits) >= _MOST_REPAIRS:
        return False
    for edit in sorted(edits, reverse=True):
        draft.replace(edit.start, edit.end, edit.replacement)
    return True


def _blame(error: YAMLError | Unreadable, length: int) -> tuple[int, int, str]:
    """The likeliest place of the cause, the place where it was noticed, and what the parser says."""
    if isinstance(error, Unreadable):
        return error.offset, error.offset, error.problem
    if not isinstance(error, MarkedYAMLError) or not error.problem_mark:
        return 0, 0, ""
    # A block's start says nothing about a mistake inside it, but an open quote or bracket is the mistake.
    is_opening = error.context_mark and "block" not in (error.context or "").replace("block scalar", "")
    cause = error.context_mark if is_opening else error.problem_mark
    return min(cause.index, length), min(error.problem_mark.index, length), f"{error.context} {error.problem}"
