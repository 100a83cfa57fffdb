"""The entries of a game's catalogue, each of which knows where it was typed."""

import re
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec import Struct

from cardwright.compiler.lint.waivers import Waiver, waivers_in
from cardwright.compiler.model.message import Key
from cardwright.compiler.model.source import Document, Scalar, Source
from cardwright.compiler.rulebook.excerpts import Excerpt
from cardwright.core.diagnostic import Span
from cardwright.core.translated_messages import forms_of, plural_rule

if TYPE_CHECKING:
    import polib

OFFERED = "Offered from the house sentences."
_TRANSLATION = re.compile(r'^[ \t]*msgstr(?:\[0\])?\s+((?:"(?:[^"\\\n]|\\.)*"\s*)+)', re.MULTILINE)
_STRING = re.compile(r'"((?:[^"\\\n]|\\.)*)"')
_CHARACTER = re.compile(r'\\[\\"ntrvbf]|.')


class Entry(Struct, frozen=True, dict=True, eq=False):
    key: Key
    forms: tuple[str, ...]
    """Empty until it has been translated. A house sentence has one for each plural form."""
    is_fuzzy: bool
    is_offer: bool
    was: str
    """In a fuzzy entry, the source that it was translated from."""
    source: Source
    start: int
    """The offset of its first line."""

    @property
    def text(self) -> str:
        return self.forms[0].strip()

    @cached_property
    def _quoted(self) -> tuple[int, int]:
        match = _TRANSLATION.search(self.source.text, self.start)
        return (match.start(1), match.start(1) + len(match[1].rstrip())) if match else (self.start, self.start)

    @cached_property
    def excerpt(self) -> Excerpt:
        typed, whole = self.source.text, self.forms[0]
        strings = _STRING.finditer(typed, *self._quoted)
        places = tuple(each.span() for string in strings for each in _CHARACTER.finditer(typed, *string.span(1)))
        excerpt = Excerpt(whole, places) if len(places) == len(whole) else Excerpt.standing_for(whole, *self._quoted)
        return excerpt.part(len(whole) - len(whole.lstrip()), len(whole.rstrip()))

    @property
    def document(self) -> Document:
        return _EntryDocument(self.source, Scalar(*self._quoted, self.text, "|"), entry=self)

    @property
    def span(self) -> Span:
        return self.excerpt.span(self.source) if self.forms else self.source.span(*self._quoted)

    @cached_property
    def waivers(self) -> list[Waiver]:
        """From its translator's comments, each of which covers the whole entry."""
        text, (_, end) = self.source.text, self._quoted
        if "cardwright:" not in (comments := text[self.start : end].partition("\nmsg")[0]):
            return []
        first = text.count("\n", 0, self.start)
        lines = range(first + 1, text.count("\n", 0, end) + 2)
        found = waivers_in(Source(self.source.path, "\n" * first + comments))
        return [Waiver(each.rule, each.reason, each.span, lines) for each in found]

    def waives(self, rule: str) -> bool:
        return any(each.rule == rule and each.reason for each in self.waivers)


class _EntryDocument(Document, frozen=True, kw_only=True):
    entry: Entry

    def offsets(self, node: Scalar, start: int, end: int) -> tuple[int, int]:
        return self.entry.excerpt.extent(start, end)


class Catalogue(Struct, frozen=True):
    language: str
    path: str
    entries: dict[Key, Entry] = {}
    plural: str = ""

    def current(self, key: Key) -> Entry | None:
        entry = self.entries.get(key)
        return entry if entry and entry.forms and not entry.is_fuzzy else None


def catalogue_of(language: str, file: "polib.POFile", source: Source) -> Catalogue:
    starts, entries = [0, *(each.end() for each in re.finditer("\n", source.text))], {}
    for each in (entry for entry in file if not entry.obsolete):
        key, start = (each.msgctxt or "", each.msgid), starts[min(max(each.linenum or 1, 1), len(starts)) - 1]
        was = (each.previous_msgid or "") if each.fuzzy else ""
        entry = Entry(key, forms_of(each), each.fuzzy, OFFERED in each.comment, was, source, start)
        if key not in entries or entry.forms:
            entries[key] = entry
    return Catalogue(language, source.path, entries, plural_rule(file))
