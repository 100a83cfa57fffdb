"""Cuts text down to a box that cannot refuse it, such as the name on a marker, but never into another's name."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator

from msgspec import structs

from cardwright.drawing.typeset.fitting import FittedText
from cardwright.drawing.typeset.words import Paragraph

Paragraphs = tuple[Paragraph, ...]
Typeset = Callable[[Paragraphs], FittedText]

_LABEL_LENGTH = 4
_MOST_GAPS_TRIED = 40


def shortened_to_fit(paragraphs: Paragraphs, typeset: Typeset, others: set[str]) -> FittedText:
    """The longest start of the text that fits with an ellipsis.

    If that could as well be one of the `others`, it leaves out part of the middle too. If nothing both fits and
    tells them apart, the text overflows.
    """
    whole = plain(paragraphs)
    others = others - {whole}
    for start, end in _gaps(whole):
        shorter = _longest_start(_without(paragraphs, start, end), typeset)
        parts = (re.escape(part.strip()) for part in plain(shorter).split("…"))
        could_be = re.compile(".*".join(parts), re.DOTALL).fullmatch
        if not (fitted := typeset(shorter)).overflow and not any(map(could_be, others)):
            return fitted
    return typeset(paragraphs)


def plain(paragraphs: Paragraphs) -> str:
    return "".join(piece.text for paragraph in paragraphs for piece in paragraph).lower()


def _gaps(text: str) -> Iterator[tuple[int, int]]:
    """What to leave out of the middle: at first nothing, then whole words, then letters."""
    yield 0, 0
    words = [each.span() for each in re.finditer(r"\w+", text)][:_MOST_GAPS_TRIED] or [(0, 1)]
    for start in dict.fromkeys((words[0][1], 3, 1, 0)):
        yield from ((start, end) for end, _ in words if end > start + 1)
    for start in (1, 0):
        yield from ((start, end) for end in range(start + 2, min(len(text), _MOST_GAPS_TRIED)))


def _longest_start(paragraphs: Paragraphs, typeset: Typeset) -> Paragraphs:
    if not typeset(paragraphs).overflow:
        return paragraphs
    length = len(plain(paragraphs))
    kept = bisect_left(range(1, length), True, key=lambda at: bool(typeset(_without(paragraphs, at, length)).overflow))
    return _without(paragraphs, kept, length)


def _without(paragraphs: Paragraphs, start: int, end: int) -> Paragraphs:
    """With an ellipsis in place of the characters from `start` to `end`."""
    if start >= end:
        return paragraphs
    result, at, is_marked = [], 0, False
    for paragraph in paragraphs:
        pieces = []
        for piece in paragraph:
            first, at = at, at + len(piece.text)
            if first >= end or at < start:
                pieces.append(piece)
                continue
            head = "" if piece.icon else piece.text[: max(0, start - first)].rstrip(" ,-…")
            tail = "" if piece.icon else piece.text[end - first :]
            if text := (tail if is_marked else f"{head}…{tail}"):
                pieces.append(structs.replace(piece, text=text, icon=None))
            is_marked = True
        result += [tuple(pieces)] if pieces else []
    return tuple(result)


def short_labels(names: dict[str, str]) -> dict[str, str]:
    """For each key, the first four letters and figures of its name, or others of them if those are another's too."""
    wholes = {key: "".join(filter(str.isalnum, name.upper())) for key, name in names.items()}
    distinct = sorted(set(wholes.values()))
    uses = Counter(whole[:_LABEL_LENGTH] for whole in distinct)
    labels, taken = {}, set(uses)
    for whole in distinct:
        labels[whole] = label = whole[:_LABEL_LENGTH]
        if label != whole and uses[label] > 1:
            choices = (
                whole[:kept] + whole[end - _LABEL_LENGTH + kept : end]
                for kept in reversed(range(_LABEL_LENGTH))
                for end in range(len(whole), _LABEL_LENGTH, -1)
            )
            numbered = (whole[: _LABEL_LENGTH - len(str(n))] + str(n) for n in range(1, len(taken) + 2))
            labels[whole] = next((each for each in (*choices, *numbered) if each not in taken), label)
            taken.add(labels[whole])
    return {key: labels[whole] for key, whole in wholes.items()}
