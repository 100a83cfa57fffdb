"""The quick half: redraws a card as soon as it is saved. It works on the main thread, since only
there can a runaway template be stopped.
"""

import gc
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue

from cardwright.compiler.sources.files import ProjectFiles
from cardwright.core.time_limit import watching
from cardwright.pipeline.scope import Scope
from cardwright.pipeline.serve.card_previewer import CardPreviewer
from cardwright.pipeline.serve.live_state import LiveState

_IDLE_SECONDS = 1


class PreviewService:
    def __init__(self, root: Path, scope: Scope, state: LiveState, rebuild: Callable[[int, set[str]], None]) -> None:
        """`rebuild` is told the number and paths of each save, once its faces are drawn."""
        self._root, self._scope, self._state, self._rebuild = root, scope, state, rebuild
        self._previewers: dict[str, CardPreviewer] = {}
        self._work: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._saves, self._is_tidy = 0, False

    def saved(self, paths: set[str]) -> None:
        """From any thread."""
        self._work.put(partial(self._redraw, paths))

    def prepare(self) -> None:
        for game in self._games():
            with suppress(Exception), watching():  # The builder meets the same failure, and reports it.
                self._previewer(game).prepare()

    def work(self) -> None:
        """Does the next thing, if any comes soon."""
        try:
            work = self._work.get(timeout=_IDLE_SECONDS)
        except Empty:
            if not self._is_tidy:
                self.prepare()
                gc.collect()
            self._is_tidy = True
        else:
            self._is_tidy = False
            with watching():
                work()

    def _games(self) -> list[str]:
        return [game for game in ProjectFiles(self._root).folders("games") if self._scope.game in (None, game)]

    def _previewer(self, game: str) -> CardPreviewer:
        if game not in self._previewers:
            self._previewers[game] = CardPreviewer(self._root, game, self._scope.set)
        return self._previewers[game]

    def _redraw(self, paths: set[str]) -> None:
        self._saves += 1
        games = self._games()
        self._previewers = {game: previewer for game, previewer in self._previewers.items() if game in games}
        for game in games:
            try:
                self._redraw_game(game, paths)
            except Exception:  # Such as a file that went as it was being read. The builder has the last word.
                self._previewers.pop(game, None)
        self._rebuild(self._saves, paths)

    def _redraw_game(self, game: str, paths: set[str]) -> None:
        own, cards = (
            [path for path in paths if path == folder or f"{path}/".startswith(f"{folder}/{game}/")]
            for folder in ("games", "cards")
        )
        if not own and not cards:
            return
        previewer = self._previewer(game)
        if own:
            previewer.reload()
        for preview in previewer.redraw(own + cards, self._state.in_view(game)):
            self._state.previewed(game, preview, self._saves)
