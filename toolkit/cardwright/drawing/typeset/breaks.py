"""Where Unicode lets a line break, and which characters belong together.

uniseg decides. It runs in a browser too, but takes 26 ms for a card, so it is asked only about unusual words, once.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, pairwise

_LETTER = "A-Za-z0-9À-ÖØ-öø-ɏ"
_SURE_BREAK = re.compile(rf"(?<=[{_LETTER}.,:;!?)\]%”’\ufffc|·] )(?=[{_LETTER}(\[+−|\ufffc])(?<![)\]”’] )|"
                         rf"(?<=[)\]”’] )(?=[{_LETTER}])")  # fmt: skip
_UNBREAKABLE = re.compile(rf"[(“]?(?:\+?[0-9]+|[{_LETTER}]+(?:’[a-z]+)?|\ufffc)[.,:;!?)”]* *|\| ")
_PIECE = re.compile("([A-Za-zÀ-ÖØ-öø-ɏ]+)|([0-9]+)|(.)", re.DOTALL)


def line_break_units(text: str) -> Iterator[str]:
    """The stretches between the places where a line may break."""
    for part in _SURE_BREAK.split(text):
        if _UNBREAKABLE.fullmatch(part):
            yield part
        else:
            yield from _units(part)


def _units(text: str) -> Iterator[str]:
    """Any run of plain letters breaks as one letter does, and so does a run of figures."""
    pieces = _PIECE.findall(text)
    shape = "".join("a" if letters else "1" if figures else other for letters, figures, other in pieces)
    for start, end in pairwise((0, *_ends(shape))):
        yield "".join(map("".join, pieces[start:end]))


@lru_cache(maxsize=10_000)
def _ends(text: str) -> tuple[int, ...]:
    from uniseg import linebreak

    return tuple(accumulate(map(len, linebreak.line_break_units(text))))


def graphemes(text: str) -> Iterable[str]:
    if max(text, default="") < "\u0300":  # Combining marks start here.
        return text
    from uniseg.graphemecluster import grapheme_clusters

    return list(grapheme_clusters(text))
