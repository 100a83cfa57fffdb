"""Runs MkDocs in strict mode."""

import io
import logging
import os
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

from cardwright.core.cache import Cache
from cardwright.core.errors import CardwrightError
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


def build_site_with_cache(configuration: Path, pages: Path, site: Path, cache: Cache, written: Collection[str]) -> None:
    from cardwright.outputs.wiki.page_cache import PageCachePlugin

    plugin = PageCachePlugin(cache, f"pages of {site.name}", written)
    build_site(configuration, pages, site, lambda config: config.plugins.__setitem__("cardwright-cache", plugin))
    plugin.save()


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
