"""Where Unicode lets a line break, and which characters belong together.

uniseg decides. It runs in a browser too, but takes 26 ms for a card, so it is asked only about unusual words, once.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

_LETTER = "A-Za-z0-9À-ÖØ-öø-ɏ"
_SURE_BREAK = re.compile(rf"(?<=[{_LETTER}.,:;!?)\]%”’\ufffc|] )(?=[{_LETTER}(\[+−|\ufffc])(?<![)\]”’] )|"
                         rf"(?<=[)\]”’] )(?=[{_LETTER}])")  # fmt: skip
_UNBREAKABLE = re.compile(rf"[(“]?(?:\+?[0-9]+|[{_LETTER}]+(?:’[a-z]+)?|\ufffc)[.,:;!?)”]* *|\| ")


def line_break_units(text: str) -> Iterator[str]:
    """The stretches between the places where a line may break."""
    for part in _SURE_BREAK.split(text):
        if _UNBREAKABLE.fullmatch(part):
            yield part
        else:
            yield from _units(part)


@lru_cache(maxsize=10_000)
def _units(text: str) -> tuple[str, ...]:
    from uniseg import linebreak

    return tuple(linebreak.line_break_units(text))


def graphemes(text: str) -> Iterable[str]:
    if max(text, default="") < "\u0300":  # Combining marks start here.
        return text
    from uniseg.graphemecluster import grapheme_clusters

    return list(grapheme_clusters(text))
