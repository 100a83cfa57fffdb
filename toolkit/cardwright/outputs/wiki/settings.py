"""What the pages need to know of the project's mkdocs.yml."""

import os
import posixpath
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from msgspec import Struct


def workflow_repository() -> dict[str, str]:
    """MkDocs's settings for the repository whose GitHub workflow this is. Empty anywhere else."""
    if not (repository := os.environ.get("GITHUB_REPOSITORY")):
        return {}
    server = os.environ.get("GITHUB_SERVER_URL") or "https://github.com"
    # The first is set for a pull request, whose own branch may be in a fork.
    branch = os.environ.get("GITHUB_BASE_REF")
    if not branch and os.environ.get("GITHUB_REF_TYPE") == "branch":
        branch = os.environ.get("GITHUB_REF_NAME")
    return {"repo_url": f"{server}/{repository}", "edit_uri": f"edit/{quote(branch or 'main', safe='')}/site/"}


class SiteSettings(Struct, frozen=True):
    repo_url: str = ""
    """With no final slash. Empty if it is unset, and then no page links to the repository."""
    branch: str = "main"
    directory_urls: bool = False
    site_url: str = ""
    """With a final slash, if it is set."""

    @classmethod
    def of(cls, config: Mapping[str, Any]) -> "SiteSettings":
        url = str(config.get("repo_url") or "").rstrip("/").removesuffix(".git")
        branch = re.match(r"/?(?:-/)?(?:edit|blob|src)/([^/]+)", str(config.get("edit_uri") or ""))
        is_web = re.fullmatch(r"https?://\S+", url)
        return cls(
            url if is_web else "",
            branch[1].replace("%2F", "/") if branch else "main",
            bool(config.get("use_directory_urls", True)),
            f"{str(config['site_url']).rstrip('/')}/" if config.get("site_url") else "",
        )

    def edit_url(self, path: str) -> str:
        """Where to edit one of the project's files, or nothing."""
        return f"{self.repo_url}/edit/{self.branch}/{quote(path)}" if self.repo_url and path else ""

    def url(self, target: str, source: str) -> str:
        """The address of one page on another, for HTML and scripts: MkDocs rewrites only Markdown's links."""
        to, start = self._built(target), posixpath.dirname(self._built(source))
        path = posixpath.relpath(f"/{to}", f"/{start}")
        return quote((path.removesuffix("index.html") or "./") if self.directory_urls else path)

    def _built(self, page: str) -> str:
        folder, stem = posixpath.split(page.removesuffix(".md"))
        if stem in ("index", "README"):
            return posixpath.join(folder, "index.html")
        return posixpath.join(folder, stem + ("/index.html" if self.directory_urls else ".html"))
