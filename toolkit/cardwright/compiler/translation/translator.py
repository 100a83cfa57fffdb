"""Looks each piece of a game's text up in a catalogue, and keeps the list of all that it was asked for."""

from collections.abc import Callable

from cardwright.compiler.model.message import Key, Kind, Message, has_words
from cardwright.compiler.translation.catalogue import Catalogue, Entry
from cardwright.compiler.translation.differences import Difference, differences
from cardwright.core.diagnostic import Span

MISMATCH = "translation-mismatch"


class Translator:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.messages: dict[Key, Message] = {}
        self.used: dict[Key, Entry] = {}
        self.differences: dict[Key, list[Difference]] = {}
        self.name_of: Callable[[str], str] = str

    def find(self, message: Message) -> Entry | None:
        """None if the source has to stand in: the entry is missing, outdated, unconfirmed, or says something else."""
        key = message.key
        if key not in self.messages:
            self.messages[key] = message
            if entry := self.catalogue.current(key):
                # Only the last plural form is sure to show the number.
                found = self.differences[key] = list(differences(message, entry.forms[-1], self.name_of))
                if entry.waives(MISMATCH) or not any(each.contradicts for each in found):
                    self.used[key] = entry
        return self.used.get(key)

    def plain(self, context: str, text: str, span: Span, note: str = "", kind: Kind = "plain") -> str:
        entry = self.find(Message(context, text, kind, span, note)) if has_words(text) else None
        return entry.text if entry else text
