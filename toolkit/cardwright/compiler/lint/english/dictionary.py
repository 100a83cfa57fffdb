"""English words and how common each is, from pyspellchecker's list."""

import gzip
import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from string import ascii_lowercase

from msgspec import json

_BRITISH = (
    (r"our(?=$|s$|ed$|ing|ful|less|able|ite|y$|ies$|er|hood)", "or"),
    (r"(?<=[iy])s(?=e[sdr]?$|ing$|ation)", "z"),
    (r"(?<=[tbcg])re(?=s?$)", "er"),
    (r"ll(?=ed$|ing$|ers?$|ous)", "l"),
    (r"ence(?=s?$|less)", "ense"),
    (r"grey", "gray"),
    (r"arte(?=fact)", "arti"),
    (r"ould(?=$|s$|y$|er|ed$|ing)", "old"),
)
_PREFIXES = ("un", "re", "non", "pre", "over", "under", "counter", "out", "anti", "multi")
_SUFFIXES = ("less", "like", "able", "ness", "folk")


@cache
def frequencies() -> dict[str, int]:
    """Read directly, since the package's own loader takes several times as long."""
    data = files("spellchecker").joinpath("resources", "en.json.gz").read_bytes()
    return json.decode(gzip.decompress(data), type=dict[str, int])


def is_word(word: str) -> bool:
    """For a word in small letters. British spellings count, and so do plain coinages such as `redraw`."""
    known = frequencies()
    stems = [word[len(prefix) :] for prefix in _PREFIXES if word.startswith(prefix)]
    stems += [word[: -len(suffix)] for suffix in _SUFFIXES if word.endswith(suffix)]
    forms = (word, *(re.sub(british, american, word) for british, american in _BRITISH))
    return any(form in known for form in forms) or any(len(stem) > 3 and stem in known for stem in stems)


def one_edit_from(word: str) -> Iterator[str]:
    for at in range(len(word) + 1):
        before, after = word[:at], word[at:]
        if after:
            yield before + after[1:]
        if len(after) > 1:
            yield before + after[1] + after[0] + after[2:]
        for letter in ascii_lowercase + "'":
            yield before + letter + after
            if after:
                yield before + letter + after[1:]
