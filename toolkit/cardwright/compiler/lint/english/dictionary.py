"""Which words are English, from pyspellchecker's dictionary, and how common each is, from wordfreq's counts."""

import gzip
import re
from functools import cache

from msgspec import json, msgpack

from cardwright.core.package_data import package_data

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
    data = package_data("pyspellchecker", "spellchecker/resources/en.json.gz")
    return json.decode(gzip.decompress(data), type=dict[str, int])


@cache
def _commonness() -> dict[str, float]:
    """Read directly, since importing the package needs compiled libraries that a browser lacks."""
    data = package_data("wordfreq", "wordfreq/data/large_en.msgpack.gz")
    _, *steps = msgpack.decode(gzip.decompress(data))
    return {word: 9 - step / 100 for step, words in enumerate(steps) for word in words}


def commonness(word: str) -> float:
    """On the Zipf scale, where each step is ten times as common: 7 for `the`, 3 for `goblin`, 0 for a word never seen.

    The counts come from what people really write, so they hold slang and usual misspellings too.
    """
    return _commonness().get(word, 0)


def is_word(word: str) -> bool:
    """For a word in small letters. British spellings count, and so do plain coinages such as `redraw`."""
    if word in (known := frequencies()):
        return True
    stems = [word[len(prefix) :] for prefix in _PREFIXES if word.startswith(prefix)]
    stems += [word[: -len(suffix)] for suffix in _SUFFIXES if word.endswith(suffix)]
    forms = (re.sub(british, american, word) for british, american in _BRITISH)
    return any(form in known for form in forms) or any(len(stem) > 3 and stem in known for stem in stems)
