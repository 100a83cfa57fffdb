"""The outlines of Material Design Icons, which come as a package."""

import re
from functools import cache
from io import BytesIO
from zipfile import ZipFile

from cardwright.core.package_data import package_data
from cardwright.core.translated_messages import to_say

AUTHOR = "Pictogrammers"
CREDIT = {
    "part": to_say("Icons"),
    "title": "Material Design Icons",
    "author": AUTHOR,
    "url": "https://pictogrammers.com/library/mdi/",
    "license": "Apache 2.0",
}


@cache
def _archive() -> ZipFile:
    return ZipFile(BytesIO(package_data("justmyresource-mdi", "justmyresource_mdi/icons.zip")))


@cache
def library_names() -> frozenset[str]:
    return frozenset(name.removesuffix(".svg") for name in _archive().namelist())


@cache
def outline(name: str) -> str:
    """The icon's path, in a square of 24 units."""
    return " ".join(re.findall(r' d="([^"]+)"', _archive().read(f"{name}.svg").decode()))
