"""Keeps a page of the last site if nothing that it is made from has changed."""

import hashlib
from collections.abc import Collection
from typing import Any

from jinja2 import BytecodeCache, ChoiceLoader, DictLoader, Environment
from mkdocs.commands.build import _build_page
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from msgspec import Struct, msgpack, structs

from cardwright.core.cache import Cache
from cardwright.core.forked_map import map_forked
from cardwright.core.ledger import Ledger
from cardwright.outputs.wiki.page_rendering import Rendered, render_ahead

_SEARCH, _NOTHING = "material/search", "cardwright-nothing.html"
_PAGES_WORTH_SHARING = 30
_NOT_ON_PAGES = ("plugins", "docs_dir", "site_dir", "not_in_nav", "exclude_docs", "draft_docs")


class _PageFacts(Struct, array_like=True):
    """What the rest of a site needs of a page."""

    rendered: Rendered
    """Without its content and headings."""
    search: list[dict[str, Any]]


class _Site(Struct):
    files: set[str] = set()
    pages: dict[bytes, _PageFacts] = {}


class PageCachePlugin(BasePlugin):  # type: ignore[type-arg,no-untyped-call]
    def __init__(
        self, cache: Cache, compiled: BytecodeCache, ledger: Ledger, entry: str, written: Collection[str]
    ) -> None:
        self._cache, self._ledger, self._entry, self._written = cache, ledger, entry, written
        self._compiled = compiled
        self._earlier = msgpack.decode(stored, type=_Site) if (stored := cache.get(entry)) else _Site()
        self._site = _Site()
        self._keys: dict[str, bytes] = {}
        self._done: dict[str, _PageFacts] = {}
        """These two are by each page's file in the site. MkDocs passes over a page that is done."""
        self._new: list[Page] = []
        self._searched = 0

    @staticmethod
    def suits(config: Any) -> bool:
        """Other plug-ins and templates may put anything on any page."""
        is_plain = config.theme.name == "material" and not (config.theme.custom_dir or config.hooks)
        return is_plain and config.plugins.keys() <= {_SEARCH, "cardwright"}

    def on_nav(self, nav: Navigation, /, *, config: Any, files: Files) -> Navigation:
        self._site.files = {file.src_uri for file in files}
        if not self._earlier.files <= self._site.files:  # Links are only checked while a page is made.
            self._earlier = _Site()
        pages = [file.page or Page(None, file, config) for file in files.documentation_pages()]
        for page in pages:
            page.read_source(config)
            page.read_source = lambda config: None  # type: ignore[method-assign]  # MkDocs would read it again.
        basis, self._nav = _basis(nav, config), nav
        # Those that people have written are never kept, since they may include other files.
        for page in (each for each in pages if each.file.src_uri not in self._written):
            path, recipe = page.file.abs_dest_path, ascii((page.url, page.meta, page.markdown)).encode()
            key = self._keys[path] = hashlib.sha256(basis + recipe).digest()
            if key in self._earlier.pages and self._ledger.reuse({path: key}):
                self._earlier.pages[key].rendered.give_to(page)
                self._done[path] = self._earlier.pages[key]
            else:
                self._new.append(page)
        if len(self._new) >= _PAGES_WORTH_SHARING:
            render_ahead(self._new, config, files)
        return nav

    def on_env(self, env: Environment, /, *, config: Any, files: Files) -> Environment:
        """Writes the new pages on every core. MkDocs then writes no file for a page that comes out empty."""
        env.loader = ChoiceLoader([*filter(None, [env.loader]), DictLoader({_NOTHING: ""})])
        env.bytecode_cache, listed = self._compiled, files.documentation_pages()

        def write(page: Page) -> tuple[str, _PageFacts]:
            _build_page(page, config, listed, self._nav, env)
            del _search_entries(config)[:]  # They are added in the pages' order, below.
            return page.file.abs_dest_path, self._site.pages[self._keys[page.file.abs_dest_path]]

        if len(self._new) >= _PAGES_WORTH_SHARING:
            self._done.update(map_forked(write, self._new))
        for file in listed:
            if file.page and file.abs_dest_path in self._done:
                file.page.meta["template"], file.page.meta["search"] = _NOTHING, {"exclude": True}
        return env

    @event_priority(100)
    def _before_search(self, context: Any, /, *, config: Any, **_: Any) -> None:
        self._searched = len(_search_entries(config))

    @event_priority(-100)
    def _after_search(self, context: Any, /, *, page: Page, config: Any, **_: Any) -> None:
        path, entries = page.file.abs_dest_path, _search_entries(config)
        if facts := self._done.get(path):
            self._site.pages[self._keys[path]] = facts
            entries += facts.search
        elif path in self._keys:
            rendered = structs.replace(Rendered.of(page), content="", headings=[])
            self._site.pages[self._keys[path]] = _PageFacts(rendered, entries[self._searched :])

    on_page_context = CombinedEvent(_before_search, _after_search)

    def save(self) -> None:
        """Only after a build with no complaint, since a page that is kept would not complain again."""
        for path in (page.file.abs_dest_path for page in self._new):
            if self._ledger.covers(path):
                self._ledger.record_file(path, self._keys[path])
        self._cache.put(self._entry, msgpack.encode(self._site))


def _basis(nav: Navigation, config: Any) -> bytes:
    """A hash of what every page shows, or may depend on."""
    # A title that is not in a page's front matter comes from its opening heading.
    listed = [
        (page.meta, page.meta.get("title") or (page.markdown or "").strip().split("\n")[:2]) for page in nav.pages
    ]
    settings = {name: value for name, value in config.items() if name not in _NOT_ON_PAGES}
    search = {name: each.config for name, each in config.plugins.items() if name == _SEARCH}
    return hashlib.sha256(ascii((settings | {"theme": dict(config.theme)}, search, str(nav), listed)).encode()).digest()


def _search_entries(config: Any) -> list[dict[str, Any]]:
    search = config.plugins.get(_SEARCH)
    return search.search_index.entries if search and search.config.enabled else []
