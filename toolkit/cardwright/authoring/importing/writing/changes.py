"""What an import will do: the files to write, and what that means card by card."""

from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from cardwright.compiler.sources.files import ProjectFiles
from cardwright.core.errors import ContentError


class Outcome(Struct, frozen=True):
    action: Literal["create", "update", "keep"]
    path: str
    fields: tuple[tuple[str, Any, Any], ...] = ()
    """Each field that is overwritten, with its old and new values; None where there is none."""
    is_card: bool = False


class Changes:
    def __init__(self, files: ProjectFiles) -> None:
        self._files = files
        self.writes: dict[str, bytes | Path | None] = {}
        """The bytes of each file, or the file to copy them from; None to remove it."""
        self.outcomes: list[Outcome] = []
        self.vanished: list[str] = []
        """The cards that no row stands for. They are kept."""

    def write(
        self, path: str, data: bytes | Path, fields: tuple[tuple[str, Any, Any], ...] = (), *, is_card: bool = False
    ) -> None:
        if path not in self.writes:
            self.outcomes.append(
                Outcome("update" if fields or self._files.exists(path) else "create", path, fields, is_card)
            )
        self.writes[path] = data

    def copy(self, path: str, source: Path, data: bytes) -> None:
        """Only the source's place is kept, so that a thousand pictures need no more memory than one."""
        with suppress(ContentError):
            if self._files.exists(path) and self._files.read(path) == data:
                return
        self.write(path, source)
