"""Runs MkDocs in strict mode."""

import io
import logging
import os
from importlib.resources import files
from pathlib import Path
from typing import Any

from cardwright.model.errors import CardwrightError


class _Complaints(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


def build_site(configuration: Path, pages: Path, site: Path) -> None:
    """A project with no `configuration` file gets a plain one."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    from mkdocs.commands.build import build
    from mkdocs.config import load_config
    from mkdocs.exceptions import MkDocsException

    source: Any = str(configuration)
    if not configuration.is_file():
        source = io.BytesIO(files(__package__).joinpath("mkdocs.yml").read_bytes())
    logger, complaints = logging.getLogger("mkdocs"), _Complaints()
    logger.addHandler(complaints)
    try:
        config = load_config(
            source, config_file_path=str(configuration), docs_dir=str(pages), site_dir=str(site), strict=True
        )
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()
    except (MkDocsException, UnicodeError) as error:
        causes = "".join(f"\n  {message}" for message in complaints.messages or [str(error)])
        raise CardwrightError(
            f"MkDocs could not build the wiki. Correct mkdocs.yml or the page in site/:{causes}"
        ) from None
    finally:
        logger.removeHandler(complaints)
