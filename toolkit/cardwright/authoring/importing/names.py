"""Compares names as people vary them, and makes ids and field names of them."""

import re
import unicodedata
from collections.abc import Container
from functools import lru_cache
from itertools import count

from anyascii import anyascii

from cardwright.compiler.sources.documents import check_id

_LONGEST_ID = 60


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """What `Object Class`, `objectClass` and `OBJECT_CLASS:` have in common."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return re.sub(r"[\W_]+", "", folded) or folded.strip()


def field_name(header: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", header))
    name = re.sub(r"[\W_]+", "_", spaced.lower()).strip("_")[:_LONGEST_ID]
    return name if name[:1].isalpha() else f"field_{name}".rstrip("_")


def slug(name: str, kind: str = "") -> str:
    """Small ASCII letters, figures and hyphens, which every file system and address keeps as they are."""
    spelt = anyascii(name[: 10 * _LONGEST_ID]).lower().replace("'", "").replace("`", "")
    text = re.sub(r"[^a-z0-9]+", "-", spelt).strip("-")[:_LONGEST_ID].strip("-")
    return text if not kind or is_id(text, kind) else f"{text}-{kind}".lstrip("-")


def is_id(text: str, kind: str) -> bool:
    """A card cannot be called `set`, since set.yaml describes its folder."""
    fits = len(text.encode()) < 200
    return fits and check_id(text, "", kind, []) and (kind, text.lower()) != ("card", "set")


def unused(wanted: str, taken: Container[str], first: int = 2) -> str:
    """`taken` is in small letters, since some file systems ignore capitals."""
    numbered = (f"{wanted}-{number}" for number in count(first))
    return wanted if wanted.casefold() not in taken else next(each for each in numbered if each.casefold() not in taken)
