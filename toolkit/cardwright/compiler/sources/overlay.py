"""A project's files as they would be with a few added, replaced or taken away."""

import os
import posixpath
from pathlib import Path

from msgspec import Struct

from cardwright.compiler.sources.files import ProjectFiles


class Overlay(Struct, frozen=True):
    folder: Path
    """Laid out like a project. Its files are read in place of the project's own."""
    hidden: tuple[str, ...] = ()


class OverlaidFiles(ProjectFiles):
    def __init__(self, root: Path, overlay: Overlay) -> None:
        super().__init__(root)
        self._over, self._hidden = ProjectFiles(overlay.folder), overlay.hidden

    def _list(self, folder: str, place: str) -> dict[str, os.DirEntry[str]]:
        if folder in self._listings:
            return super()._list(folder, place)
        own = super()._list(folder, place)
        merged = {name: entry for name, entry in own.items() if posixpath.join(folder, name) not in self._hidden}
        for name, entry in self._over._entries(folder).items():
            if not (entry.is_dir() and name in merged and merged[name].is_dir(follow_symlinks=False)):
                merged[name] = entry
        self._listings[folder] = dict(sorted(merged.items()))
        return self._listings[folder]
