"""Says which field each finding is about, and which changes to that field would settle it."""

import re
from collections.abc import Iterator

from msgspec import Struct

from cardwright.authoring.yaml.editing import end_of, parse
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.source import Document, KeyPath, Mapping, Node, Scalar, Sequence
from cardwright.compiler.wording.other_sentences import other_sentences
from cardwright.core.diagnostic import Diagnostic, Edit, Severity

_GUESS = re.compile(r"did you mean `([^`]+)`\?")
_SPELT_OUT = re.compile(r"write `([^`]+)`(?:$|, )")
_WORDS = re.compile(r"\w[\w' -]*")


class Offer(Struct, frozen=True):
    label: str
    text: str
    """The field's whole new text."""


class FieldFinding(Struct, frozen=True):
    rule: str
    severity: Severity
    path: str
    line: int
    column: int
    message: str
    hint: str
    field: KeyPath | None
    """None for a finding in another file."""
    typed: str = ""
    """The field's text, to which the offers apply."""
    offers: tuple[Offer, ...] = ()


def field_findings(loaded: LoadedGame, path: str, found: list[Diagnostic]) -> list[FieldFinding]:
    source, findings = loaded.files.sources.get(path), []
    document = parse(source.text, []) if source and found else None
    for each in sorted(dict.fromkeys(found), key=lambda each: (each.span, each.rule)):
        span, field, typed, offers = each.span, None, "", dict[str, Offer]()
        if document and span.path == path:
            lines = document.source.text.split("\n")
            offset = sum(len(line) + 1 for line in lines[: span.line - 1]) + span.column - 1
            field = _field_at(document, document.root, offset)
            if each.rule == "missing-field" and (needed := re.search(r"needs `(.+)`", each.message)):
                field = (*_holder(document, field), needed[1])
            elif isinstance(node := document.find(field)[1], Scalar):
                typed = node.text.strip()
                for offer in (*_edits(each, document, field, offset), *_rewordings(loaded, each, field)):
                    offers.setdefault(offer.text, offer)
        place = (span.path, span.line, span.column)
        findings.append(
            FieldFinding(each.rule, each.severity, *place, each.message, each.hint, field, typed, (*offers.values(),))
        )
    return findings


def _field_at(document: Document, node: Node, offset: int) -> KeyPath:
    children: list[tuple[str | int, int, Node]] = []
    if isinstance(node, Mapping):
        children = [(name, label.start, child) for name, (label, child) in node.entries.items()]
    elif isinstance(node, Sequence):
        children = [(index, child.start, child) for index, child in enumerate(node.items)]
    for step, start, child in children:
        if start <= offset <= end_of(document.source.text, child):
            return (step, *_field_at(document, child, offset))
    return ()


def _holder(document: Document, field: KeyPath) -> KeyPath:
    """A missing field is reported at its group's name or, where the group has none, at its first line."""
    return field if isinstance(document.find(field)[1], Mapping) else field[:-1]


def _edits(diagnostic: Diagnostic, document: Document, field: KeyPath, offset: int) -> Iterator[Offer]:
    text, end = document.source.text, offset + diagnostic.span.length
    edits = [("Fix it", diagnostic.fix)] if diagnostic.fix else []
    if (guess := _GUESS.search(diagnostic.hint)) and _WORDS.fullmatch(text, offset, end):
        edits.append((f"Write “{guess[1]}”", Edit(offset, end, guess[1])))
    if wanted := _SPELT_OUT.match(diagnostic.hint):
        edits.append((f"Write “{wanted[1]}”", _overwriting(text, offset, end, wanted[1])))
    for label, edit in edits:
        fixed = parse(text[: edit.start] + edit.replacement + text[edit.end :], [])
        if fixed and isinstance(node := fixed.find(field)[1], Scalar):
            yield Offer(label, node.text.strip())


def _overwriting(text: str, start: int, end: int, wanted: str) -> Edit:
    """A hint may repeat the word on either side of the mistake, as in "write `an owl`"."""
    before, after = re.search(r"[^\s\"']* ?$", text[:start]), re.match(r" ?[\w'’-]*", text[end:])
    if before and before[0].strip() and wanted.startswith(before[0]):
        start -= len(before[0])
    tails = (re.split(r"[\s\"]", text[end:])[0], after[0] if after else "")
    end += next((len(each) for each in tails if each.strip() and wanted.endswith(each)), 0)
    return Edit(start, end, wanted)


def _rewordings(loaded: LoadedGame, diagnostic: Diagnostic, field: KeyPath) -> Iterator[Offer]:
    """Those that the finding's hint spells out."""
    if "write" not in diagnostic.hint:
        return
    for other in loaded.shared(other_sentences):
        if other.passage.path == field and other.passage.document.source.path == diagnostic.span.path:
            markup, sentence = other.passage.text.markup, other.sentence
            for house in (each for each in other.rewording.sentences if each in diagnostic.hint):
                yield Offer(f"Write “{house}”", markup[: sentence.start] + house + markup[sentence.end :])
