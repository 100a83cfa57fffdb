"""Saves time, memory and disk in the builds that Cardwright runs itself. MkDocs and Zensical need none of it."""

import os
from pathlib import Path
from typing import Any

from jinja2 import FileSystemLoader
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import TableOfContents

from cardwright.outputs.wiki.page_rendering import collect_parsers


class _LinkedFile(File):
    def copy_file(self, dirty: bool = False) -> None:
        Path(self.abs_dest_path).parent.mkdir(parents=True, exist_ok=True)
        try:
            os.link(str(self.abs_src_path), self.abs_dest_path)
        except OSError:
            super().copy_file(dirty)


def _is_spare(theme_file: str, config: Any) -> bool:
    """Only the theme's developers need its source maps, and a search in English loads no other language's scripts."""
    search = config.plugins.get("material/search")
    is_english = search and search.config.lang == ["en"]
    return theme_file.endswith(".map") or bool(is_english and theme_file.startswith("assets/javascripts/lunr/"))


class _ThemeLoader(FileSystemLoader):
    def list_templates(self) -> list[str]:
        """Not those in hidden folders, which MkDocs never publishes. Material has over ten thousand icons in one."""
        names = set[str]()
        for theme in self.searchpath:
            for folder, folders, files in os.walk(theme):
                folders[:] = [each for each in folders if not each.startswith(".")]
                names.update(Path(folder, name).relative_to(theme).as_posix() for name in files)
        return sorted(names)


class LeanBuildPlugin(BasePlugin):  # type: ignore[type-arg,no-untyped-call]
    def on_config(self, config: Any) -> None:
        get_env = config.theme.get_env
        config.theme.get_env = lambda: get_env().overlay(loader=_ThemeLoader(config.theme.dirs))

    def on_files(self, files: Files, /, *, config: Any) -> Files:
        """Pictures and downloads are most of a site's bytes, so it shares them with the wiki's folder."""
        for file in files:
            if file.src_dir == config.docs_dir and file.src_uri.endswith(
                (".svg", ".webp", ".pdf", ".zip", ".jpg", ".vtt", ".wasm", ".bin")
            ):
                file.__class__ = _LinkedFile
        for file in [each for each in files if each.src_dir != config.docs_dir and _is_spare(each.src_uri, config)]:
            files.remove(file)
        return files

    def on_page_content(self, html: str, /, **_: Any) -> str:
        if html:
            collect_parsers()
        return html

    @event_priority(-100)
    def on_post_page(self, output: str, /, *, page: Page, config: Any) -> str:
        """MkDocs would hold every page to the end, while the search index grows beside them."""
        if page.file.inclusion is InclusionLevel.NOT_IN_NAV:
            page.markdown, page.content, page.toc = "", "", TableOfContents([])
        return output

    def on_post_template(self, output: str, /, *, template_name: str, config: Any) -> str:
        """Without `site_url`, the theme's 404 page takes the site to be at its host's root, so ours stands in."""
        if template_name == "404.html" and not config.site_url and not config.theme.custom_dir:
            return Path(__file__).with_name("not-found.html").read_text(encoding="utf-8")
        # What theme.js does for the other pages.
        return output.replace(' data-md-component="source"', "")
