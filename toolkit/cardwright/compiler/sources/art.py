"""Finds the picture that a card names, or the one that shares its id."""

import posixpath
import re
from typing import Any

from cardwright.compiler.model.card import Art
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.core.errors import ContentError
from cardwright.core.messages import nearest

_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp")


class ArtFinder:
    """For one set."""

    def __init__(self, files: ProjectFiles, folder: str) -> None:
        self._files, self._folders = files, (folder, f"{folder}/art")
        self._by_stem: dict[str, str] = {}
        for place in self._folders:
            for name in files.files(place):
                stem, suffix = posixpath.splitext(name)
                if suffix.lower() in _SUFFIXES:
                    self._by_stem.setdefault(stem, f"{place}/{name}")

    def find(self, card_id: str, field: Any) -> Art | None:
        """Raises ContentError if a named picture is not there."""
        named: dict[str, Any] = field if isinstance(field, dict) else {"file": field} if field else {}
        path = self._named(named["file"]) if "file" in named else self._by_stem.get(card_id)
        if path is None and named:
            hint = f"name the picture with `file:`, or call it `{card_id}.png`"
            raise ContentError("missing-art", "there is no picture for this focus", hint)
        if path is None:
            return None
        self._files.locate(path)
        x, y = focus_of(named["focus"]) if "focus" in named else (None, None)
        return Art(path, _share(named.get("x", x)), _share(named.get("y", y)), float(named.get("zoom", 1)))

    def _named(self, name: str) -> str:
        if name.startswith(("/", "\\")) or ":" in name:
            self._files.normalise(name)  # Raises with the name as it was typed.
        paths = [self._files.normalise(f"{folder}/{name}") for folder in self._folders]
        if path := next(filter(self._files.exists, paths), None):
            return path
        for path in paths:
            self._files.refuse_escape(path)
        similar = nearest(posixpath.basename(name), map(posixpath.basename, self._by_stem.values()))
        hint = (
            f"did you mean `{similar}`?" if similar else "add the picture there, or remove `art` to use a placeholder"
        )
        raise ContentError("missing-art", f"there is no picture `{name}` in {self._folders[0]} or its art folder", hint)


def _share(typed: str | float | None) -> float | None:
    if isinstance(typed, str):
        return min(1, float(typed.rstrip("% ")) / 100)
    return None if typed is None else float(typed)


def focus_of(text: str) -> tuple[float, float]:
    if "%" in text:
        across, down = (min(1, float(share) / 100) for share in re.findall(r"[\d.]+", text))
        return across, down
    return 0.5 + ("right" in text) / 2 - ("left" in text) / 2, 0.5 + ("bottom" in text) / 2 - ("top" in text) / 2
