"""Finds a data file of an installed package without importing the package, which may be slow or need compiled code."""

from collections.abc import Callable
from importlib import metadata
from pathlib import Path

download: Callable[[str], bytes] | None = None
"""Set by the wiki's editor, whose page fetches each of these large files only when it is needed."""


def package_data(package: str, path: str) -> bytes:
    """Write both arguments as plain text in the call: that is how the editor finds which files to publish."""
    return download(path) if download else Path(str(metadata.distribution(package).locate_file(path))).read_bytes()
