"""What is served at each address: the site's files, newer faces, and the script that keeps a page live."""

import json
import mimetypes
import re
from html import escape
from http import HTTPStatus
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote

from msgspec import Struct

from cardwright.pipeline.serve.editor_files import SharedEditorFiles
from cardwright.pipeline.serve.guards import read_within
from cardwright.pipeline.serve.live_state import LiveState, addresses_of
from cardwright.pipeline.serve.moved_cards import new_address

PREFIX = "/_cardwright/"
_EDITOR = "assets/editor/"
_ASSETS = files(__package__) / "assets"
_SVG, _HTML = "image/svg+xml", "text/html; charset=utf-8"
# Not the system's table, in which Windows often calls a script plain text.
_TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".html": _HTML,
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webp": "image/webp",
}
_FACE = re.compile(r"([^/]+)/(?:faces/([^/]+)\.svg|thumbnails/([^/]+)\.webp)")


class Response(Struct, frozen=True):
    body: bytes
    media_type: str
    status: HTTPStatus = HTTPStatus.OK
    location: str = ""


class SiteContent:
    def __init__(self, site: Path, state: LiveState) -> None:
        self._site, self._state = site, state
        self._editor = SharedEditorFiles()
        self._own = {f"{PREFIX[1:]}{each.name}": each.read_bytes() for each in _ASSETS.iterdir()}

    def at(self, path: str) -> Response:
        tick = self._state.tick  # Taken first, so that the page hears of any change made while it is being read.
        media_type = _TYPES.get(Path(path).suffix.lower(), "application/octet-stream")
        if path.startswith(_EDITOR) and (body := self._editor.read(path.removeprefix(_EDITOR))) is not None:
            return Response(body, media_type)
        if picture := self._picture(path, media_type):
            return picture
        if (body := self._own.get(path) or read_within(self._site, path)) is not None:
            return Response(self._live(body, [path], tick) if media_type == _HTML else body, media_type)
        if (moved := new_address(self._site.parent, path)) and read_within(self._site, moved):
            return Response(b"", "text/plain", HTTPStatus.FOUND, f"/{quote(moved.removesuffix('index.html'))}")
        page = read_within(self._site, "404.html") or self._own[f"{PREFIX[1:]}no-page.html"]
        return Response(self._live(page, [path, f"{path}/index.html", "404.html"], tick), _HTML, HTTPStatus.NOT_FOUND)

    def is_folder(self, path: str) -> bool:
        return read_within(self._site, f"{path}/index.html") is not None

    def _picture(self, path: str, media_type: str) -> Response | None:
        """A face stands in for its thumbnail until that has been drawn."""
        if not (named := _FACE.fullmatch(path)):
            return None
        face, _ = addresses_of(named[1], named[2] or named[3])
        if named[2]:
            self._state.viewed(named[1], named[2].partition(".")[0])
        if newer := self._state.face(face):
            return Response(newer, _SVG)
        if body := read_within(self._site, path):
            return Response(body, media_type)
        return Response(body, _SVG) if (body := read_within(self._site, face)) else None

    def _live(self, page: bytes, paths: list[str], tick: int) -> bytes:
        """The page reloads when any of `paths` changes."""
        facts = f'data-paths="{escape(json.dumps(paths))}" data-run="{self._state.run}" data-tick="{tick}"'
        script = f'<script type="module" id="cardwright-live" src="{PREFIX}live.js" {facts}></script>'
        at = end.start() if (end := re.search(rb"(?i)</head\s*>", page)) else len(page)
        return page[:at] + f'<meta name="cardwright-serve" content="{PREFIX}">{script}'.encode() + page[at:]
