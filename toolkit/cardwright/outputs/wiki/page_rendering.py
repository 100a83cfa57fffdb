"""Turns pages' Markdown into HTML on every core. It is over half of MkDocs's work, which it would do on one."""

import gc
import logging
from collections.abc import Iterable
from functools import partial
from itertools import count
from typing import Any

from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, get_toc
from msgspec import Struct

from cardwright.core.forked_map import map_forked

_PAGES_BETWEEN_COLLECTIONS = 50
_parsed = count(1)


class Rendered(Struct, array_like=True):
    """All that `Page.render` sets."""

    content: str
    headings: list[Any]
    title: str | None
    anchors: list[str]
    links: dict[str, dict[str, str]]

    @classmethod
    def of(cls, page: Page) -> "Rendered":
        links = {file.src_uri: each for file, each in (page.links_to_anchors or {}).items()}
        anchors = sorted(page.present_anchor_ids or ())
        return cls(page.content or "", _tokens(page.toc), page._title_from_render, anchors, links)

    def give_to(self, page: Page) -> None:
        """In place of its next rendering."""

        def restore(config: Any, files: Files) -> None:
            page.content, page.toc, page._title_from_render = self.content, get_toc(self.headings), self.title
            page.present_anchor_ids = set(self.anchors)
            page.links_to_anchors = {files.src_uris[uri]: links for uri, links in self.links.items()}
            del page.render

        page.render = restore  # type: ignore[method-assign]


def _tokens(links: Iterable[AnchorLink]) -> list[Any]:
    return [{"name": it.title, "id": it.id, "level": it.level, "children": _tokens(it.children)} for it in links]


def render_ahead(pages: list[Page], config: Any, files: Files) -> None:
    """They must have read their sources."""
    for page, rendered in zip(pages, map_forked(partial(_render, config, files), pages), strict=True):
        if rendered:
            rendered.give_to(page)


def _render(config: Any, files: Files, page: Page) -> Rendered | None:
    """None if MkDocs has a complaint, which it will make when it comes to the page itself."""
    complaints: list[logging.LogRecord] = []

    def withhold(record: logging.LogRecord) -> bool:
        complaints.extend([record] * (record.levelno >= logging.WARNING))
        return False

    logger = logging.getLogger(Page.__module__)
    logger.addFilter(withhold)
    try:
        page.render(config, files)
    finally:
        logger.removeFilter(withhold)
        collect_parsers()
    return None if complaints else Rendered.of(page)


def collect_parsers() -> None:
    """Each page leaves a whole parser behind as garbage, and the command line collects only rarely."""
    if next(_parsed) % _PAGES_BETWEEN_COLLECTIONS == 0:
        gc.collect(0)
