"""Puts the parts together: the watcher, the previewer, the builder and the server."""

import tempfile
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NoReturn

from msgspec import Struct

from cardwright.compiler.sources.files import ProjectFiles
from cardwright.core.diagnostic import Diagnostic
from cardwright.core.errors import CardwrightError
from cardwright.pipeline.scope import Scope
from cardwright.pipeline.serve.content import SiteContent
from cardwright.pipeline.serve.live_state import LiveState
from cardwright.pipeline.serve.preview_service import PreviewService
from cardwright.pipeline.serve.server import listening
from cardwright.pipeline.serve.watching import watching_sources
from cardwright.pipeline.serve.worker_process import WorkerProcess


class Listener(Struct, frozen=True):
    ready: Callable[[str], None]
    """Told the address, once there is a site."""
    built: Callable[[list[Diagnostic], str], None]
    """Told the findings of each build, and why it failed, if it did."""


def serve(root: Path, scope: Scope, port: int | None, listener: Listener) -> NoReturn:
    """Runs on the main thread until it is interrupted. The site is in a temporary folder, clear of any build's."""
    scope.games(ProjectFiles(root))
    state = LiveState()
    with ExitStack() as stack:
        name = stack.enter_context(tempfile.TemporaryDirectory(prefix="cardwright-serve-", ignore_cleanup_errors=True))
        folder = Path(name).resolve()
        builds = _Builds(
            WorkerProcess("cardwright.pipeline.serve.rebuilding", "SiteRebuilder", root, scope, folder), state, listener
        )
        previews = PreviewService(root, scope, state, builds.want)

        server = stack.enter_context(listening(port, SiteContent(folder / "site", state), state))
        stack.enter_context(watching_sources(root, previews.saved))
        for stop in (builds.stop, state.close):
            stack.callback(stop)
        builds.start()
        previews.prepare()
        while not builds.has_built.wait(0.1):  # Without a limit, Windows would not hear Ctrl-C.
            pass
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        stack.callback(server.shutdown)
        listener.ready(server.url)
        while True:
            previews.work()


class _Builds(threading.Thread):
    """One build at a time. All the saves that are made during one are taken in by the next."""

    def __init__(self, builder: WorkerProcess, state: LiveState, listener: Listener) -> None:
        super().__init__(daemon=True)
        self._builder, self._state, self._listener = builder, state, listener
        self._wanted, self._stopped, self.has_built = threading.Event(), threading.Event(), threading.Event()
        self._changed, self._lock = set[str](), threading.Lock()
        self.want(0, set())

    def want(self, save: int, paths: set[str]) -> None:
        self._state.saved(save)
        with self._lock:
            self._save = save
            self._changed |= paths
            self._wanted.set()

    def stop(self) -> None:
        self._stopped.set()
        self._wanted.set()
        self._builder.close()

    def run(self) -> None:
        while self._wanted.wait() and not self._stopped.is_set():
            with self._lock:
                self._wanted.clear()
                save, changed, self._changed, failure = self._save, self._changed, set(), ""
            try:
                for news in self._builder.ask("build", changed):
                    self._state.built(news, save)
            except CardwrightError as error:
                failure = str(error)
            if self._stopped.is_set():
                return
            self._state.ended(save, failure)
            with suppress(OSError):  # Nobody is reading the terminal.
                self._listener.built(self._state.diagnostics(), failure)
            self.has_built.set()
            with suppress(CardwrightError):
                while not self._wanted.is_set() and [*self._builder.ask("catch_up")] == [True]:
                    pass
