"""HTTP on loopback."""

import errno
import os
import sys
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import parse_qs, quote

import msgspec

from cardwright.core.errors import CardwrightError
from cardwright.pipeline.serve.content import PREFIX, Response, SiteContent
from cardwright.pipeline.serve.guards import HEADERS, RequestRefused, path_in_site, refuse_strangers
from cardwright.pipeline.serve.live_state import LiveState

LOOPBACK = "127.0.0.1"
_USUAL_PORTS = range(8000, 8050)
_HEARTBEAT_SECONDS = 15


class Server(ThreadingTCPServer):
    daemon_threads, block_on_close, request_queue_size = True, False, 128
    # On Windows, this would let two servers take one port.
    allow_reuse_address = os.name == "posix"

    def __init__(self, port: int, content: SiteContent, state: LiveState) -> None:
        self.content, self.state = content, state
        super().__init__((LOOPBACK, port), _Handler)

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.server_address[1]}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError | TimeoutError):  # A page was closed.
            super().handle_error(request, client_address)


def listening(port: int | None, content: SiteContent, state: LiveState) -> Server:
    """With no port named, the first usual one that is free, or failing that, any."""
    for each in (*_USUAL_PORTS, 0) if port is None else (port,):
        try:
            return Server(each, content, state)
        except OSError as error:
            reason = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
    raise CardwrightError(f"port {each} {reason}; name another with --port, or leave that out to take a free one")


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 60
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self._guarded(self._get)

    def _other(self) -> None:
        self._guarded(lambda: _said(HTTPStatus.METHOD_NOT_ALLOWED, "Use GET or HEAD."))

    do_HEAD = do_GET
    do_OPTIONS = do_POST = do_PUT = do_PATCH = do_DELETE = _other

    def _guarded(self, work: Callable[[], Response | None]) -> None:
        try:
            refuse_strangers(self.headers)
            answer = work()
        except RequestRefused as refusal:
            answer = _said(refusal.status, str(refusal))
        except CardwrightError as error:
            answer = _said(HTTPStatus.INTERNAL_SERVER_ERROR, str(error))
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
        while news := self.server.state.since(tick, wait):
            self.wfile.write(b"data: " + msgspec.json.encode(news) + b"\n\n")
            tick, wait = news["tick"], _HEARTBEAT_SECONDS

    def log_message(self, format: str, *arguments: Any) -> None:
        pass


def _said(status: HTTPStatus, text: str) -> Response:
    return Response(f"{text}\n".encode(errors="replace"), "text/plain; charset=utf-8", status)
