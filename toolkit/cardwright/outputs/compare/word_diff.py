"""The difference between two texts, word by word."""

import re
from difflib import SequenceMatcher

from cardwright.outputs.compare.changes import WordChange

# Chinese and Japanese have no spaces, so each of their characters counts as a word.
_WORD = re.compile(
    r"\s+|[\u3040-\u30ff\u3400-\u9fff]|(?:[^\W\u3040-\u30ff\u3400-\u9fff]|(?<=\w)['’](?=\w))+|.", re.DOTALL
)
_MOST_WORDS = 3000
"""The comparison is quadratic at worst."""


def word_changes(before: str, after: str) -> list[WordChange]:
    """Without the added words they give `before`, and without the removed ones `after`."""
    old, new = _WORD.findall(before), _WORD.findall(after)
    matcher = SequenceMatcher(None, old, new, autojunk=max(len(old), len(new)) > _MOST_WORDS)
    pieces: list[WordChange] = []
    removed = added = ""
    for tag, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        was, now = "".join(old[old_start:old_end]), "".join(new[new_start:new_end])
        # A space that two rewritten words share would cut the phrase into shreds.
        if tag != "equal" or (was.isspace() and (removed or added)):
            removed, added = removed + was, added + now
        else:
            pieces += [WordChange("removed", removed), WordChange("added", added), WordChange("same", was)]
            removed = added = ""
    return [each for each in (*pieces, WordChange("removed", removed), WordChange("added", added)) if each.text]
