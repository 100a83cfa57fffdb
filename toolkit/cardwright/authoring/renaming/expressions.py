"""Finds the Jinja expressions in a game's files, and the names and quoted words within them."""

import re
from collections.abc import Iterator

from cardwright.authoring.renaming.draft import Place
from cardwright.core.diagnostic import Edit

_KEYS = {"when", "each", "unsure", "where", "copies_from", "default_from", "label", "opens"}
_IN_A_TEMPLATE = re.compile(r"""\{\{(.*?)\}\}|\{%(.*?)%\}|\bdata-(?:text|icon)=(?:"([^"]*)"|'([^']*)')""", re.DOTALL)
_TOKEN = re.compile(r"""(?P<quote>['"])(?P<quoted>[^'"]*)(?P=quote)|(?P<name>[^\W\d]\w*)""")
_NOT_A_CARD = re.compile(r"(?:\b(?:data|vocabularies|game|set|loop|edge|deck)(?:\.\w+|\[[^\]]*\])*\.|\|\s*|\bis\s+)$")
"""What comes before a name that is a filter, a test, or a key of something other than a card."""


def is_an_expression(place: Place) -> bool:
    path = place.path
    if place.is_key or not path or place.file.startswith("cards/") or "flags" in path or "allows" in path:
        return False
    is_of_a_role = len(path) == 3 and path[0] == "roles" and path[2] not in ("name", "side")
    return path[-1] in _KEYS or path[-2:-1] == ("let",) or is_of_a_role


def expressions_in(place: Place) -> Iterator[tuple[int, str]]:
    """Each one's offset and text."""
    if is_an_expression(place):
        yield 0, place.text
    elif not place.file.startswith("cards/"):
        for match in _IN_A_TEMPLATE.finditer(place.text):
            yield match.start(match.lastindex or 0), match[match.lastindex or 0]


def quoted_word_edits(place: Place, old: str, new: str, *, near: str) -> Iterator[Edit]:
    """For `'old'`, where the words around it match the pattern `near`."""
    for offset, expression in expressions_in(place):
        for token in _TOKEN.finditer(expression):
            if token["quoted"] == old and re.search(near, expression[max(0, token.start() - 40) : token.end() + 16]):
                yield Edit(offset + token.start("quoted"), offset + token.end("quoted"), new)


def field_edits(place: Place, old: str, new: str) -> Iterator[Edit]:
    """For `old`, `card.old`, `selectattr('old')` and `card['old']`."""
    for offset, expression in expressions_in(place):
        for token in _TOKEN.finditer(expression):
            before, after = expression[: token.start()], expression[token.end() :]
            is_argument = re.match(r"\(|=(?!=)", after)
            if token["name"] == old and not (is_argument or _NOT_A_CARD.search(before)):
                yield Edit(offset + token.start(), offset + token.end(), new)
            elif re.match(rf"{re.escape(old)}(?:\.|$)", token["quoted"] or "") and _names_a_field(before, place):
                yield Edit(offset + token.start("quoted"), offset + token.start("quoted") + len(old), new)


def _names_a_field(before: str, place: Place) -> bool:
    is_a_lookup = re.search(
        r"(?:attr\(|attribute=|groupby\(|[\w\]]\[|\.get\(|\bfield == |'field', '\w+', )\s*$", before
    )
    return bool(is_a_lookup and not _NOT_A_CARD.search(before[:-1] + ".")) or place.path[-1:] == ("at",)
