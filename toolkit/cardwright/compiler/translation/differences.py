"""What a translation must keep of its source: numbers, icons, references and placeholders."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator

from msgspec import Struct

from cardwright.compiler.model.message import Message
from cardwright.core.messages import NUMBER_WORDS, listed

_TOKEN = re.compile(
    r"""\\.
    |(?P<expression>\{\{[^{}]*\}\})
    |(?P<icon>\{[^{}\n]*\})
    |\[\[(?P<reference>[^|\n]*?)(?:\|[^\n]*?)?\]\]
    |(?P<ruling>\^\[)
    |(?P<slot><[a-z]+\d*>)
    |(?P<number>(?:(?<![\d)])[-+−–＋－](?=[\dX]))?(?:\d+(?:[.,٫٬\u00a0\u202f]\d+)*|X(?![A-Za-z])(?<![A-Za-z]X)))""",
    re.VERBOSE,
)
_THOUSANDS = re.compile(r"(?<=\d)[.,٬\u00a0\u202f](?=\d{3}(?!\d))")
_SIGNS = str.maketrans("−–＋－,٫", "--+-..")
_IN_WORDS = NUMBER_WORDS | {"twice": 2, "double": 2, "both": 2, "second": 2, "third": 3, "no": 0}
_OF_MARKUP = ("icon", "reference", "number")
_KEPT = {
    "plain": ("number",),
    "frame": ("icon", "number"),
    "markup": _OF_MARKUP,
    "rules": _OF_MARKUP,
    "book": (*_OF_MARKUP, "expression", "ruling"),
    "sentence": (*_OF_MARKUP, "slot"),
}


class Difference(Struct, frozen=True):
    noun: str
    lost: list[str]
    added: list[str]

    @property
    def contradicts(self) -> bool:
        """Whether it says something else. A number that is only missing may have been written as a word."""
        return self.noun not in ("number", "ruling", "keyword") or bool(self.lost and self.added)

    @property
    def message(self) -> str:
        lost, added = listed(self.lost, "and"), listed(self.added, "and")
        if self.lost and self.added:
            return f"the translation has the {self.noun} {added} where the source has {lost}"
        if self.lost:
            return f"the translation lacks the source's {self.noun} {lost}"
        return f"the translation has the {self.noun} {added}, which the source lacks"


def differences(message: Message, translation: str, name_of: Callable[[str], str]) -> Iterator[Difference]:
    """`name_of` gives one name for a card, however a reference to it is typed."""
    ours = _tokens(message.text, name_of, Counter())
    theirs = _tokens(translation, name_of, ours.get("number", Counter()))
    for kind in _KEPT.get(message.kind, ()):
        source, own = ours.get(kind, Counter()), theirs.get(kind, Counter())
        if kind in ("reference", "expression"):  # Grammar may need a name twice, or let a pronoun stand for it.
            source, own = Counter(set(source)), Counter(set(own))
        lost, added = source - own, own - source
        if kind == "number" and not lost:
            # "Draw a card" is "1枚引く", and "twice" is "2回".
            spelt = {str(_IN_WORDS.get(word, 1)) for word in re.findall(r"\w+", message.text.lower())}
            added = Counter(each for each in added if each not in spelt)
        if lost or added:
            noun = "placeholder" if message.kind == "frame" and kind == "icon" else kind
            yield Difference(noun, sorted(lost), sorted(added))


def _tokens(text: str, name_of: Callable[[str], str], numbers: Counter[str]) -> dict[str, Counter[str]]:
    """`numbers` are the source's. They settle whether a dash after a letter is a hyphen, as in `Site-19`, or a sign."""
    found: dict[str, Counter[str]] = {}
    for match in _TOKEN.finditer(text):
        if kind := match.lastgroup:
            typed = match[kind]
            if kind == "number":
                digits = (str(unicodedata.decimal(each, each)) for each in _THOUSANDS.sub("", typed))
                typed = "".join(digits).translate(_SIGNS)
                if typed[0] == "-" and text[: match.start()][-1:].isalpha() and typed not in numbers:
                    typed = typed[1:]
            elif kind == "reference":
                typed = f"[[{name_of(typed.strip())}]]"
            found.setdefault(kind, Counter())[typed if kind == "reference" else "".join(typed.split())] += 1
    return found
