"""Cardwright's own words on cards, in PDFs and in the wiki, in the language of the game that is being made.

As with gettext, `say` looks in the catalogue that `speaking` has made current.
"""

import gettext
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from cardwright.core.languages import base_of

if TYPE_CHECKING:
    import polib

CATALOGUES = Path(__file__).parent / "catalogues"
PLACEHOLDER = re.compile(r"\{(\w+)\}")
_ONE_OR_MANY = "n != 1"


class OwnWords(Struct, frozen=True, omit_defaults=True):
    """A project's own versions of the words that Cardwright adds to a game, such as `Parts list`."""

    entries: dict[str, tuple[str, ...]] = {}
    """By the English, each plural form."""
    plural: str = ""
    """Gives the form for the number `n`, in gettext's notation."""


def plural_rule(catalogue: "polib.POFile") -> str:
    return catalogue.metadata.get("Plural-Forms", "").partition("plural=")[2].strip("; ") or _ONE_OR_MANY


def plural_form(forms: tuple[str, ...], rule: str, number: int) -> str:
    try:
        return forms[_compiled(rule or _ONE_OR_MANY)(number)]
    except (ValueError, LookupError, ArithmeticError):
        return forms[-1]


_compiled = cache(gettext.c2py)


def forms_of(entry: "polib.POEntry") -> tuple[str, ...]:
    """Empty unless every form has been translated."""
    forms = tuple(text for _, text in sorted(entry.msgstr_plural.items())) or (entry.msgstr,)
    return forms if all(text.strip() for text in forms) else ()


def words_in(catalogue: "polib.POFile") -> OwnWords:
    current = (entry for entry in catalogue if not entry.obsolete and not entry.fuzzy)
    return OwnWords({entry.msgid: forms for entry in current if (forms := forms_of(entry))}, plural_rule(catalogue))


def shipped_file(language: str) -> Path | None:
    return next((each for each in CATALOGUES.glob("*.po") if each.stem == base_of(language)), None)


@cache
def _shipped(language: str) -> OwnWords:
    if base_of(language) == "en" or not (file := shipped_file(language)):
        return OwnWords()
    import polib

    return words_in(polib.pofile(str(file), encoding="utf-8"))


class Speaker(Struct, frozen=True):
    language: str = "en"
    project: OwnWords = OwnWords()

    def lookup(self, english: str, number: int = 1) -> str | None:
        for words in (self.project, _shipped(self.language)):
            if forms := words.entries.get(english):
                return plural_form(forms, words.plural, number) if len(forms) > 1 else forms[0]
        return None


_SPEAKER = ContextVar("speaker", default=Speaker())  # noqa: B039 - it is frozen


@contextmanager
def speaking(speaker: Speaker) -> Iterator[None]:
    token = _SPEAKER.set(speaker)
    try:
        yield
    finally:
        _SPEAKER.reset(token)


def current_language() -> str:
    return _SPEAKER.get().language


def filled(pattern: str, values: dict[str, object]) -> str:
    """Not `str.format`, which would let a catalogue read the attributes of a value."""
    return PLACEHOLDER.sub(lambda gap: str(values.get(gap[1], gap[0])), pattern)


def say(english: str, /, **values: object) -> str:
    return filled(_SPEAKER.get().lookup(english) or english, values)


def say_count(one: str, many: str, number: int, /, **values: object) -> str:
    """The number fills `{n}`."""
    speaker = _SPEAKER.get()
    shown = f"{number:,}"
    if number >= 1000 and base_of(speaker.language) != "en":
        shown = shown.replace(",", "\u00a0")  # The one separator that no language takes for a decimal sign.
    return filled(speaker.lookup(one, number) or (one if number == 1 else many), {"n": shown} | values)


def to_say(english: str) -> str:
    """Marks a text for the catalogues, where it is kept in a table and said later."""
    return english


def say_series(phrases: list[str]) -> str:
    if len(phrases) < 2:
        return "".join(phrases)
    return say("{first} and {last}", first=", ".join(phrases[:-1]), last=phrases[-1])
