"""The editor of the served site. It is the one that `wiki --editor` publishes, made only as far as it is needed."""

import threading
from contextlib import suppress
from pathlib import Path

from cardwright.core.errors import CardwrightError
from cardwright.core.output_files import write
from cardwright.drawing.face import Family
from cardwright.pipeline.checking import CheckResult


class SharedEditorFiles:
    """Nothing is fetched until a form is opened."""

    def __init__(self) -> None:
        self._files: dict[str, bytes] = {}
        self._lock = threading.Lock()

    def read(self, name: str) -> bytes | None:
        """Raises RuntimeUnavailable."""
        from cardwright.pipeline.editor.runtime import fetch_runtime
        from cardwright.pipeline.editor.toolkit_files import toolkit_files

        with self._lock:
            self._files = self._files or dict(toolkit_files(fetch_runtime()))
        return self._files.get(name)


class GameEditorFiles:
    def __init__(self, site: Path) -> None:
        self._site = site
        self._fonts: dict[str, dict[str, Family]] = {}

    def update(self, checked: CheckResult) -> None:
        from cardwright.pipeline.editor.game_files import fonts_zip, game_files

        for loaded in checked.games:
            game, faces = loaded.game.id, checked.faces[loaded.game.id]
            files = game_files(loaded, faces)
            if self._fonts.get(game) != faces.families:
                self._put(f"{game}/editor/fonts.zip", fonts_zip(faces, loaded.game.language))
                self._fonts[game] = faces.families
            for name, make in files.items():
                if name.endswith(".zip") or not (self._site / name).exists():
                    with suppress(CardwrightError, OSError):  # A picture was saved meanwhile, so another build follows.
                        self._put(name, make())

    def _put(self, name: str, data: bytes) -> None:
        """In one step, so that a request never gets half a file."""
        write(draft := self._site / f"{name}.new", data)
        draft.replace(self._site / name)
