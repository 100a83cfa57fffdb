"""What an import will do: the files to write, and what that means card by card."""

import hashlib
import shutil
import tempfile
import weakref
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from cardwright.compiler.sources.files import ProjectFiles
from cardwright.core.output_files import write


class Outcome(Struct, frozen=True):
    action: Literal["create", "update", "keep", "remove", "delete"]
    """A removed card keeps its file, and a deleted one does not."""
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
        """The cards that no row stands for, and that no sheet is known to have brought. They are left alone."""
        self._pictures: Path | None = None

    def write(
        self, path: str, data: bytes | Path, fields: tuple[tuple[str, Any, Any], ...] = (), *, is_card: bool = False
    ) -> None:
        if path not in self.writes:
            self.outcomes.append(
                Outcome("update" if fields or self._files.exists(path) else "create", path, fields, is_card)
            )
        self.writes[path] = data

    def write_picture(self, path: str, data: bytes) -> None:
        """It waits on the disk, so that a thousand pictures need no more memory than one."""
        if self._pictures is None:
            self._pictures = Path(tempfile.mkdtemp(prefix="cardwright-"))
            weakref.finalize(self, shutil.rmtree, self._pictures, ignore_errors=True)
        write(file := self._pictures / hashlib.sha256(data).hexdigest(), data)
        self.write(path, file)
