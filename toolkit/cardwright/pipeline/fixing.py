"""Applies the fixes that diagnostics carry, to the text as it was typed."""

from pathlib import Path

from cardwright.model.diagnostic import Edit
from cardwright.model.source import Source
from cardwright.pipeline.checking import Checked, check
from cardwright.pipeline.scope import Scope
from cardwright.support.outputs import replacing

_MOST_PASSES = 20


def check_and_fix(root: Path, scope: Scope) -> tuple[Checked, int]:
    """What is still wrong, and how many fixes were made. One fix can uncover another, so it checks again."""
    checked, made = check(root, scope), 0
    for _ in range(_MOST_PASSES):
        edits: dict[str, set[Edit]] = {}
        for diagnostic in checked.diagnostics:
            if diagnostic.fix and scope.has_path(diagnostic.span.path):
                edits.setdefault(diagnostic.span.path, set()).add(diagnostic.fix)
        if not edits:
            break
        for path, fixes in edits.items():
            data, applied = _edited(checked.files.sources[path], fixes)
            with replacing(checked.files.locate(path).resolve()) as draft:
                draft.write_bytes(data)
            made += applied
        checked = check(root, scope)
    return checked, made


def _edited(source: Source, edits: set[Edit]) -> tuple[bytes, int]:
    """Of two edits that overlap, the second waits for the next pass."""
    pieces, at = [], 0
    for edit in sorted(edits):
        if edit.start >= at:
            pieces.append(source.text[at : edit.start] + edit.replacement)
            at = edit.end
    text = "".join(pieces) + source.text[at:]
    return text.replace("\n", source.newline).encode(source.encoding), len(pieces)
