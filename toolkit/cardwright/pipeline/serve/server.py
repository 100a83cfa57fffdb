"""HTTP on loopback."""

import base64
import errno
import os
import select
import socket
import sys
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import parse_qs, quote

import msgspec

from cardwright.core.diagnostic import entry_of
from cardwright.core.errors import CardwrightError, UsageError
from cardwright.pipeline.serve.content import PREFIX, Response, SiteContent
from cardwright.pipeline.serve.drafts import CardDraft, DraftResult
from cardwright.pipeline.serve.guards import HEADERS, RequestRefused, length_of_json, path_in_site, refuse_strangers
from cardwright.pipeline.serve.live_state import LiveState

LOOPBACK = "127.0.0.1"
_USUAL_PORTS = range(8000, 8050)
_HEARTBEAT_SECONDS = 15

Preview = Callable[[CardDraft, Callable[[], bool]], DraftResult]
"""Given a draft, and a way to tell that nobody is waiting for the answer any more."""


class Server(ThreadingTCPServer):
    daemon_threads, block_on_close, request_queue_size = True, False, 128
    # On Windows, this would let two servers take one port.
    allow_reuse_address = os.name == "posix"

    def __init__(self, port: int, content: SiteContent, board: LiveState, preview: Preview) -> None:
        self.content, self.board, self.preview = content, board, preview
        super().__init__((LOOPBACK, port), _Handler)

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.server_address[1]}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError | TimeoutError):  # A page was closed.
            super().handle_error(request, client_address)


def listening(port: int | None, content: SiteContent, board: LiveState, preview: Preview) -> Server:
    """With no port named, the first usual one that is free, or failing that, any."""
    for each in (*_USUAL_PORTS, 0) if port is None else (port,):
        try:
            return Server(each, content, board, preview)
        except OSError as error:
            reason = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
    raise CardwrightError(f"port {each} {reason}; name another with --port, or leave that out to take a free one")


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 60
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self._guarded(self._get)

    def do_POST(self) -> None:
        self._guarded(self._post)

    def _other(self) -> None:
        self._guarded(lambda: _said(HTTPStatus.METHOD_NOT_ALLOWED, "Use GET, HEAD or POST."))

    do_HEAD = do_GET
    do_OPTIONS = do_PUT = do_PATCH = do_DELETE = _other

    def _guarded(self, work: Callable[[], Response | None]) -> None:
        try:
            refuse_strangers(self.headers)
            answer = work()
        except RequestRefused as refusal:
            answer = _said(refusal.status, str(refusal))
        except CardwrightError as error:
            is_callers = isinstance(error, UsageError)
            answer = _said(HTTPStatus.BAD_REQUEST if is_callers else HTTPStatus.INTERNAL_SERVER_ERROR, str(error))
        if answer:
            location = {"Location": answer.location} if answer.location else {}
            self._begin(answer.status, answer.media_type, {"Content-Length": str(len(answer.body)), **location})
            self.wfile.write(b"" if self.command == "HEAD" else answer.body)

    def _begin(self, status: HTTPStatus, media_type: str, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in (HEADERS | {"Content-Type": media_type} | headers).items():
            self.send_header(name, value)
        self.end_headers()

    def _get(self) -> Response | None:
        address, _, query = self.path.partition("?")
        if address == f"{PREFIX}events" and self.command == "GET":
            since = parse_qs(query).get("since", ["0"])[0]
            self._stream(int(since) if since.isascii() and since.isdigit() and len(since) < 20 else 0)
            return None
        path = path_in_site(address)
        if self.server.content.is_folder(path):
            return Response(b"", "text/plain", HTTPStatus.FOUND, f"/{quote(path)}/")
        return self.server.content.at(path)

    def _stream(self, tick: int) -> None:
        """Server-sent events: the state at once, and again whenever it changes."""
        self._begin(HTTPStatus.OK, "text/event-stream", {})
        wait = 0
        while state := self.server.board.since(tick, wait):
            self.wfile.write(b"data: " + msgspec.json.encode(state) + b"\n\n")
            tick, wait = state["tick"], _HEARTBEAT_SECONDS

    def _post(self) -> Response:
        if self.path.partition("?")[0] != f"{PREFIX}preview":
            raise RequestRefused(HTTPStatus.NOT_FOUND, "There is nothing to post to here.")
        try:
            draft = msgspec.json.decode(self.rfile.read(length_of_json(self.headers)), type=CardDraft)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise RequestRefused(HTTPStatus.BAD_REQUEST, f"This is not a card to preview: {error}") from None
        verdict = self.server.preview(draft.normalised(), self._has_hung_up)
        reply = {
            "face": verdict.face and f"data:image/svg+xml;base64,{base64.b64encode(verdict.face).decode()}",
            "diagnostics": list(map(entry_of, verdict.diagnostics)),
            "complete": draft.lint and verdict.can_be_linted,
        }
        return Response(msgspec.json.encode(reply), "application/json")

    def _has_hung_up(self) -> bool:
        return bool(select.select([self.connection], [], [], 0)[0]) and not self.connection.recv(1, socket.MSG_PEEK)

    def log_message(self, format: str, *arguments: Any) -> None:
        pass


def _said(status: HTTPStatus, text: str) -> Response:
    return Response(f"{text}\n".encode(errors="replace"), "text/plain; charset=utf-8", status)
