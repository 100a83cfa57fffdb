"""Knows the columns that a designer keeps for their own use, and would not want on a card."""

import re

DATE = re.compile(r"\d{4}-\d\d-\d\d(?:[ T][\d:.]+Z?)?|\d\d?[/.]\d\d?[/.]\d{4}")

_REMARKS = re.compile(r"(^|_)(notes|remarks|comments?|todo)$")
_HISTORY = re.compile(r"changed|updated|modified|edited|created|added|timestamp")
_ID = re.compile(r"(^|_)(uu|gu)?id$")
_ADDRESS = re.compile(r"(?i)(?:https?://|www\.)\S+|[\w.+-]+@[\w-]+\.[\w.]+|\S+\.(?:png|jpe?g|webp|svg)")
_OPAQUE = re.compile(r"(?=.*\d)[\w-]{16,}", re.ASCII)


def is_private(name: str, cells: list[str]) -> bool:
    """Remarks, the dates of changes, addresses, and other programs' ids."""
    if _REMARKS.search(name) or (_ID.search(name) and 1 < len(set(cells)) == len(cells)):
        return True
    patterns = (_ADDRESS, _OPAQUE, DATE) if _HISTORY.search(name) else (_ADDRESS, _OPAQUE)
    return 2 * sum(any(each.fullmatch(cell[:2000]) for each in patterns) for cell in cells) > len(cells)
