"""All that an open page needs to know: the newest faces, the findings, and which files changed when."""

import secrets
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import Struct

from cardwright.core.diagnostic import Diagnostic, Severity, entry_of
from cardwright.pipeline.serve.build_events import Drawn, Findings, News, Written
from cardwright.pipeline.serve.card_previewer import CardPreview

_MOST_FINDINGS, _CARDS_IN_VIEW = 200, 4


class _Face(Struct, frozen=True):
    svg: bytes
    card: tuple[str, str]
    save: int


class LiveState:
    """Saves are numbered. What the previewer says of one stands until a build that began after it says otherwise."""

    def __init__(self) -> None:
        self.run = secrets.token_hex(8)
        """Tells a page that it came from an earlier server."""
        self.tick = 0
        self._news, self._is_closed = threading.Condition(), False
        self._changed: dict[str, int] = {}
        self._faces: dict[str, _Face] = {}
        self._checked: list[Diagnostic] = []
        self._previewed: dict[str, tuple[int, list[Diagnostic]]] = {}
        self._last_save, self._last_built, self._failure = 0, -1, ""
        self._viewed: dict[tuple[str, str], None] = {}

    @contextmanager
    def _telling(self, changed: Iterable[str] = ()) -> Iterator[None]:
        with self._news:
            yield
            self.tick += 1
            self._changed.update(dict.fromkeys(changed, self.tick))
            self._news.notify_all()

    def previewed(self, game: str, preview: CardPreview, save: int) -> None:
        """A card with an error keeps its last good face."""
        errors = [each for each in preview.diagnostics if each.severity is Severity.ERROR]
        faces = {} if errors else preview.faces
        with self._telling(path for name in faces for path in addresses_of(game, name)):
            self._faces |= {addresses_of(game, name)[0]: _Face(faces[name], (game, preview.id), save) for name in faces}
            self._previewed |= dict.fromkeys(preview.paths, (save, errors))

    def built(self, news: News, save: int) -> None:
        with self._telling(news.paths if isinstance(news, Written) else ()):
            if isinstance(news, Findings):
                self._checked = news.diagnostics
                self._previewed = {path: each for path, each in self._previewed.items() if each[0] > save}
            elif isinstance(news, Drawn):
                self._faces = {
                    path: face
                    for path, face in self._faces.items()
                    if face.save > save or {face.card, (face.card[0], None)} & news.stale
                }

    def saved(self, save: int) -> None:
        with self._telling():
            self._last_save = save

    def ended(self, save: int, failure: str) -> None:
        """Of the build that began after this save."""
        with self._telling():
            self._last_built, self._failure = save, failure

    def close(self) -> None:
        with self._telling():
            self._is_closed = True

    def face(self, path: str) -> bytes | None:
        """A face that is newer than the site's."""
        return face.svg if (face := self._faces.get(path)) else None

    def viewed(self, game: str, card_id: str) -> None:
        with self._news:
            others = [each for each in self._viewed if each != (game, card_id)]
            self._viewed = dict.fromkeys([(game, card_id), *others][:_CARDS_IN_VIEW])

    def in_view(self, game: str) -> list[str]:
        """The cards whose faces were last asked for."""
        return [card_id for each, card_id in self._viewed if each == game]

    def diagnostics(self) -> list[Diagnostic]:
        with self._news:
            found = [each for each in self._checked if each.span.path not in self._previewed]
            found += (each for _, errors in self._previewed.values() for each in errors)
        return sorted(set(found), key=lambda each: (each.severity is not Severity.ERROR, each.span, each.rule))

    def since(self, tick: int, seconds: float) -> dict[str, Any] | None:
        """The state of things, as soon as it is later than `tick` or after `seconds`. None once the server stops."""
        with self._news:
            self._news.wait_for(lambda: self.tick > tick or self._is_closed, seconds)
            if self._is_closed:
                return None
            found = self.diagnostics()
            errors = sum(each.severity is Severity.ERROR for each in found)
            return {
                "run": self.run,
                "tick": self.tick,
                "changed": [path for path, at in self._changed.items() if at > tick],
                "building": self._last_built < self._last_save,
                "failure": self._failure,
                "errors": errors,
                "warnings": len(found) - errors,
                "diagnostics": [
                    entry_of(each) | {"source": each.span.source_line, "length": each.span.length}
                    for each in found[:_MOST_FINDINGS]
                ],
            }


def addresses_of(game: str, face: str) -> tuple[str, str]:
    """Where the wiki has a face, and its thumbnail."""
    return f"{game}/faces/{face}.svg", f"{game}/thumbnails/{face}.webp"
