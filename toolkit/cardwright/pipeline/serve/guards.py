"""Keeps other sites' pages away from the server, and its answers within the site."""

from email.message import Message
from http import HTTPStatus
from pathlib import Path
from re import fullmatch
from urllib.parse import unquote

HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


class RequestRefused(Exception):
    def __init__(self, status: HTTPStatus, reason: str) -> None:
        super().__init__(reason)
        self.status = status


def refuse_strangers(headers: Message) -> None:
    """A site that points its own name at 127.0.0.1 is the same origin to a browser, but still gives that name."""
    hosts = headers.get_all("Host", [])
    # Any port, since a tunnel may forward another one.
    if len(hosts) != 1 or not fullmatch(r"(?i)(127\.0\.0\.1|localhost)(:\d+)?", hosts[0]):
        raise RequestRefused(HTTPStatus.FORBIDDEN, "This server answers only to 127.0.0.1 and localhost.")
    is_own = all(origin == f"http://{hosts[0]}" for origin in headers.get_all("Origin", []))
    if not is_own or not {"same-origin", "none"}.issuperset(headers.get_all("Sec-Fetch-Site", [])):
        raise RequestRefused(
            HTTPStatus.FORBIDDEN, "Other sites cannot use this server. Type its address into a new tab."
        )


def path_in_site(address: str) -> str:
    """The file that an address names, relative to the site."""
    path = unquote(address) + ("index.html" if address.endswith("/") else "")
    first, *parts = path.split("/")
    if first or not parts or any(part in ("", ".", "..") or {"\\", ":", "\0"} & set(part) for part in parts):
        raise RequestRefused(HTTPStatus.NOT_FOUND, "There is no such page.")
    return "/".join(parts)


def read_within(site: Path, path: str) -> bytes | None:
    try:
        file = (site / path).resolve()
        return file.read_bytes() if file.is_relative_to(site) and file.is_file() else None
    except OSError:
        return None
