"""The Unicode bidirectional algorithm, for the paragraphs that need it."""

import re
import unicodedata
from collections.abc import Sequence

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]")
# python-bidi drops or refuses these classes, and we need a level for every character.
_UNHANDLED = {"", "B", "BN", "LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def embedding_levels(text: str, right_to_left: bool = False) -> tuple[int, list[int] | None]:
    """The paragraph's level and each character's (odd is right to left), or None if it all runs left to right.

    In a language that runs `right_to_left`, most of a paragraph's letters decide, and not its first. It may begin with
    a Latin name, or be untranslated but for one name.
    """
    # A bare number, such as that of a step, has no direction of its own.
    is_neutral = right_to_left and re.fullmatch(r"\d+\.", text)
    if not is_neutral and (text.isascii() or not _RIGHT_TO_LEFT.search(text)):
        return 0, None
    from bidi import algorithm

    text = "".join("\ufffc" if unicodedata.bidirectional(letter) in _UNHANDLED else letter for letter in text)
    storage = algorithm.get_empty_storage()
    base = algorithm.get_base_level(text)
    if right_to_left:
        base = int(3 * len(_RIGHT_TO_LEFT.findall(text)) >= sum(map(str.isalpha, text)))
    storage.update(base_level=base, base_dir="LR"[base])
    algorithm.get_embedding_levels(text, storage)
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return base, [character["level"] for character in storage["chars"]]


def visual_order(levels: Sequence[int]) -> list[int]:
    """The indexes of a line's fragments from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        start = 0
        for end in range(len(order) + 1):
            if end == len(order) or levels[order[end]] < level:
                order[start:end] = order[start:end][::-1]
                start = end + 1
    return order
