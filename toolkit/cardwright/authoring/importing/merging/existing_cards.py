"""The cards and sets that a game has already, as they were typed."""

import posixpath
from collections import Counter
from typing import Any

from msgspec import Struct

from cardwright.authoring.importing.names import key
from cardwright.authoring.yaml.editing import plain
from cardwright.compiler.model.source import Document
from cardwright.compiler.sources.documents import open_document, yaml_stem
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.sets import is_removed
from cardwright.core import limits
from cardwright.core.diagnostic import Diagnostic, Severity


class ExistingFile(Struct, frozen=True):
    """A card's file, or a set's."""

    id: str
    set: str
    path: str
    document: Document | None
    cells: dict[str, Any]
    """Its fields as text, by their `key`."""
    mistake: str
    """Why the file cannot be updated, if it cannot."""

    @property
    def is_removed(self) -> bool:
        return bool(self.document and is_removed(self.document))

    def text(self, field: str) -> str:
        value = self.cells.get(key(field), "")
        return value if isinstance(value, str) else ""

    def items(self, field: str) -> list[Any]:
        value = self.cells.get(key(field)) or []
        return value if isinstance(value, list) else [value]


class ExistingCards:
    def __init__(self, files: ProjectFiles, game_id: str) -> None:
        self.files, self.folder = files, f"cards/{game_id}"
        self.cards: dict[str, ExistingFile] = {}
        """By their ids in small letters."""
        self.sets: dict[str, ExistingFile | None] = {}
        for set_id in files.folders(self.folder):
            self.sets[set_id] = None
            for name in files.files(f"{self.folder}/{set_id}"):
                if (stem := yaml_stem(name)) == "set":
                    self.sets[set_id] = self._open(stem, set_id, name, limits.YAML_BYTES)
                elif stem is not None:
                    self.cards.setdefault(stem.casefold(), self._open(stem, set_id, name, limits.CARD_BYTES))
        self.reprints = {
            (set_id, reprint_id(each).casefold())
            for set_id, details in self.sets.items()
            for each in (details.items("reprints") if details else ())
        }
        self._former = {str(old).casefold(): card for card in self.cards.values() for old in card.items("former_ids")}

    def find(self, card_id: str) -> ExistingFile | None:
        """The card that has this id, or once had it."""
        return self.cards.get(card_id.casefold()) or self._former.get(card_id.casefold())

    def repeated_names(self) -> set[str]:
        return {name for name, times in Counter(card.text("name") for card in self.cards.values()).items() if times > 1}

    def taken_ids(self) -> set[str]:
        return {*self.cards, *self._former}

    def _open(self, stem: str, set_id: str, name: str, most: int) -> ExistingFile:
        path, found = posixpath.join(self.folder, set_id, name), list[Diagnostic]()
        document = open_document(self.files, path, found, may_be_empty=True, most_bytes=most)
        cells = {key(field): value for field, value in plain(document.root).items()} if document else {}
        errors = (f"{path}:{each.span.line}: {each.message}" for each in found if each.severity is Severity.ERROR)
        return ExistingFile(stem, set_id, path, document, cells, next(errors, ""))


def reprint_id(reprint: Any) -> str:
    return str(reprint.get("id", "") if isinstance(reprint, dict) else reprint)
