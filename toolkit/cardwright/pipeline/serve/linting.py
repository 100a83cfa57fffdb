"""Runs the whole linter on a draft, in a helper process."""

from collections.abc import Iterator
from pathlib import Path

from cardwright.core.diagnostic import Diagnostic
from cardwright.pipeline.serve.drafts import CardDraft, linted


class DraftLinter:
    def __init__(self, root: Path) -> None:
        self._root = root

    def lint(self, draft: CardDraft, rival: str | None) -> Iterator[Diagnostic]:
        yield from linted(self._root, draft, rival)
