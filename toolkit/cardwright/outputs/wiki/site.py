"""Runs MkDocs in strict mode."""

import io
import logging
import os
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import BytecodeCache
from msgspec import Struct

from cardwright.core.cache import Cache
from cardwright.core.errors import CardwrightError
from cardwright.core.languages import base_of
from cardwright.core.ledger import Entries, Ledger
from cardwright.outputs.wiki.settings import SiteSettings, workflow_repository


class _MkDocsLog(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


@contextmanager
def _complaints_raised() -> Iterator[None]:
    from mkdocs.exceptions import MkDocsException

    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    logger, complaints = logging.getLogger("mkdocs"), _MkDocsLog()
    logger.addHandler(complaints)
    try:
        yield
    except (MkDocsException, UnicodeError) as error:
        causes = "".join(f"\n  {message}" for message in complaints.messages or [str(error)])
        raise CardwrightError(
            f"MkDocs could not build the wiki. Correct mkdocs.yml or the page in site/:{causes}"
        ) from None
    finally:
        logger.removeHandler(complaints)


def _source(configuration: Path) -> Any:
    """A project with no `configuration` file gets a plain one."""
    if configuration.is_file():
        return configuration.open("rb")
    return io.BytesIO(files(__package__).joinpath("mkdocs.yml").read_bytes())


def read_settings(configuration: Path) -> SiteSettings:
    written = _written_settings(configuration)
    return SiteSettings.of(_implied_settings(written) | written)


def _implied_settings(written: dict[str, Any]) -> dict[str, Any]:
    if "repo_url" in written:
        return {}
    return {name: value for name, value in workflow_repository().items() if name not in written}


def _written_settings(configuration: Path) -> dict[str, Any]:
    from mkdocs.utils.yaml import yaml_load

    with _complaints_raised(), _source(configuration) as source:
        config = yaml_load(source)
    return config if isinstance(config, dict) else {}


class SiteJob(Struct, frozen=True):
    configuration: Path
    pages: Path
    site: Path
    cache: Cache
    compiled: BytecodeCache
    ledger: Ledger
    written: Collection[str]
    language: str = ""
    """That of all its games, if they have only one."""
    is_translation: bool = False
    site_url: str = ""


def _speak(config: Any, job: SiteJob) -> None:
    """The theme's own words, its direction and its search follow the language, unless the project has chosen one."""
    if job.is_translation:
        # The project's own pages are in its own language, and are left out.
        config.nav, config.site_url = None, job.site_url or None
    if config.theme.name != "material" or (config.theme["language"] != "en" and not job.is_translation):
        return
    known = {each.stem for folder in config.theme.dirs for each in Path(folder).glob("partials/languages/*.html")}
    config.theme["language"] = next((each for each in (job.language, base_of(job.language)) if each in known), "en")
    if job.is_translation and (search := config.plugins.get("material/search")):
        search.config.lang = None


def build_site_with_cache(job: SiteJob) -> Entries:
    """Returns what it has added to the ledger, since it may run in another process."""
    from cardwright.outputs.wiki.page_cache import PageCachePlugin

    plugin = PageCachePlugin(job.cache, job.compiled, job.ledger, f"pages of {job.pages.name}", job.written)

    def adjust(config: Any) -> None:
        _speak(config, job)
        if plugin.suits(config):
            config.plugins["cardwright-cache"] = plugin

    def build() -> None:
        build_site(job.configuration, job.pages, job.site, adjust)
        plugin.save()

    return job.ledger.reporting(build)[1]


def build_site(configuration: Path, pages: Path, site: Path, adjust: Callable[[Any], None] | None = None) -> None:
    """`adjust` may change MkDocs's settings before it runs."""
    from mkdocs.commands.build import build
    from mkdocs.config import load_config

    from cardwright.outputs.wiki.mkdocs_plugin import LeanBuildPlugin

    implied = _implied_settings(_written_settings(configuration))
    with _complaints_raised(), _source(configuration) as source:
        config = load_config(
            source, config_file_path=str(configuration), docs_dir=str(pages), site_dir=str(site), strict=True, **implied
        )
        config.plugins["cardwright"] = LeanBuildPlugin()
        if adjust:
            adjust(config)
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()
