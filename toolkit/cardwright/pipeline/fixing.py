"""Applies the fixes that diagnostics carry, to the text as it was typed."""

import re
from bisect import bisect_left
from pathlib import Path

from cardwright.compiler.model.source import Source
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.core import transaction
from cardwright.core.diagnostic import Edit
from cardwright.pipeline.checking import CheckResult, check
from cardwright.pipeline.rewording import Reworded, sure_rewordings
from cardwright.pipeline.scope import Scope

_MOST_PASSES = 20


def check_and_fix(root: Path, scope: Scope, reworded: list[Reworded] | None = None) -> tuple[CheckResult, int]:
    """What is still wrong, and how many fixes were made. One fix can uncover another, so it checks again.

    Given a list, it also makes the sure rewordings, and adds each to the list.
    """
    with transaction.exclusive(root):
        checked, made = check(root, scope, every_language=True), 0
        for _ in range(_MOST_PASSES):
            edits: dict[str, set[Edit]] = {}
            for diagnostic in checked.diagnostics:
                path = diagnostic.span.path
                if diagnostic.fix and scope.has_path(path) and checked.files.sources[path].encoding:
                    edits.setdefault(path, set()).add(diagnostic.fix)
            rewordings = sure_rewordings(checked) if reworded is not None and not edits else []
            for each in rewordings:
                edits.setdefault(each.span.path, set()).add(each.edit)
            if not edits:
                break
            saved = _save(checked.files, edits)
            if reworded is not None and rewordings:
                reworded += (each for each in rewordings if each.span.path in saved)
            else:
                made += sum(saved.values())
            checked = check(root, scope, every_language=True)
    return checked, made


def _save(files: ProjectFiles, edits: dict[str, set[Edit]]) -> dict[str, int]:
    """All at once, giving the count by file. One that was saved since it was read waits for the next pass."""
    writes, made = transaction.Writes(), dict[str, int]()
    for path, fixes in edits.items():
        file, source = files.locate(path).resolve(), files.sources[path]
        if file.read_bytes() == source.encode(source.saved):
            writes[file.relative_to(files.root).as_posix()], made[path] = _edited(source, fixes)
    transaction.commit(files.root, writes)
    return made


def _edited(source: Source, edits: set[Edit]) -> tuple[bytes, int]:
    """Of two edits that overlap, the second waits for the next pass."""
    saved = source.saved.removeprefix("\ufeff")
    endings = re.findall(r"\r\n?|\n", saved) or ["\n"]
    breaks = [each.start() for each in re.finditer("\n", source.text)]

    def as_saved(text: str, offset: int) -> str:
        """Each line keeps its own ending, even in a file that mixes them."""
        line, *rest = text.split("\n")
        first = bisect_left(breaks, offset)
        return line + "".join(endings[min(at, len(endings) - 1)] + each for at, each in enumerate(rest, first))

    pieces, at = [], 0
    for edit in sorted(edits):
        if edit.start >= at:
            pieces.append(as_saved(source.text[at : edit.start] + edit.replacement, at))
            at = edit.end
    mark = source.saved.removesuffix(saved)
    return source.encode(mark + "".join(pieces) + as_saved(source.text[at:], at)), len(pieces)
