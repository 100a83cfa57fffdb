"""Spares MkDocs turning a page's Markdown into HTML again, which is over half of its work, if nothing has changed."""

import hashlib
from collections.abc import Collection, Iterable
from typing import Any

from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, get_toc
from msgspec import Struct, msgpack

from cardwright.core.cache import Cache

_SETTINGS = ("markdown_extensions", "mdx_configs", "use_directory_urls", "validation")


class _Rendered(Struct, array_like=True):
    """All that `Page.render` sets."""

    content: str
    headings: list[Any]
    title: str | None
    anchors: list[str]
    links: dict[str, dict[str, str]]


def _tokens(links: Iterable[AnchorLink]) -> list[Any]:
    return [{"name": it.title, "id": it.id, "level": it.level, "children": _tokens(it.children)} for it in links]


class PageCachePlugin(BasePlugin):  # type: ignore[type-arg,no-untyped-call]
    def __init__(self, cache: Cache, entry: str, written: Collection[str]) -> None:
        """Pages that people have `written` are not cached, since they may include other files."""
        self._cache, self._entry, self._written = cache, entry, written
        stored = cache.get(entry)
        self._earlier = msgpack.decode(stored, type=dict[bytes, _Rendered]) if stored else {}
        self._rendered: dict[bytes, _Rendered] = {}
        self._site = self._key = b""

    @event_priority(-100)
    def on_files(self, files: Files, /, *, config: Any) -> Files:
        """Links are checked as a page is rendered, so it depends on which files there are."""
        site = sorted(file.src_uri for file in files), [config[name] for name in _SETTINGS]
        self._site = hashlib.sha256(ascii(site).encode()).digest()
        return files

    @event_priority(-100)
    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        self._key = hashlib.sha256(self._site + f"{page.file.src_uri}\0{markdown}".encode()).digest()

        def restore(config: Any, files: Files) -> None:
            page.content, page.toc, page._title_from_render = found.content, get_toc(found.headings), found.title
            page.present_anchor_ids = set(found.anchors)
            page.links_to_anchors = {files.src_uris[uri]: links for uri, links in found.links.items()}

        if self._key in self._earlier:
            found, page.render = self._earlier[self._key], restore  # type: ignore[method-assign]
        return markdown

    @event_priority(100)
    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        if page.file.src_uri not in self._written:
            links = {file.src_uri: each for file, each in (page.links_to_anchors or {}).items()}
            anchors = sorted(page.present_anchor_ids or ())
            self._rendered[self._key] = _Rendered(html, _tokens(page.toc), page._title_from_render, anchors, links)
        return html

    def save(self) -> None:
        """Only after a build with no complaint, since a cached page would not complain again."""
        self._cache.put(self._entry, msgpack.encode(self._rendered))
