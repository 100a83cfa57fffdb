"""Turns each matched row into a new card file, or into the least change to the one that exists."""

import posixpath
from typing import Any

from cardwright.authoring.importing.merging.card_values import CardValues
from cardwright.authoring.importing.merging.existing_cards import ExistingCards, ExistingFile
from cardwright.authoring.importing.merging.matching import Match
from cardwright.authoring.importing.names import key
from cardwright.authoring.importing.sheets import ImportReport, leaves
from cardwright.authoring.importing.understanding.cells import CellReader
from cardwright.authoring.importing.writing.changes import Changes, Outcome
from cardwright.authoring.importing.writing.pictures import ArtImporter
from cardwright.authoring.yaml.editing import edited, parse, plain, saved_like
from cardwright.authoring.yaml.writing import card_yaml
from cardwright.compiler.model.game import CardType, Game
from cardwright.compiler.model.source import Mapping
from cardwright.compiler.sources.builtin_schemas import builtin_schema
from cardwright.core import limits
from cardwright.core.diagnostic import Diagnostic


class CardWriter:
    def __init__(
        self,
        game: Game,
        is_new: bool,
        existing: ExistingCards,
        meanings: CardValues,
        pictures: ArtImporter,
        changes: Changes,
        report: ImportReport,
    ) -> None:
        self._game, self._is_new, self._existing, self._meanings = game, is_new, existing, meanings
        self._pictures, self._changes, self._report = pictures, changes, report
        self._cells = CellReader(game, report)

    def values(self, match: Match, card_type: CardType) -> dict[str, Any]:
        """The row's fields but its art; None where a cell is empty."""
        entry, schemas = match.entry, card_type.schema["properties"]
        return {
            name: self._cells.read(cell, schemas[name], name, entry.place) if cell else None
            for name, cell in entry.fields.items()
            if name != "art" and (cell or name != "name")
        }

    def write(self, match: Match, card_type: CardType) -> dict[str, Any]:
        """Returns the card's fields as they will be read."""
        entry, stored, values = match.entry, match.stored, self.values(match, card_type)
        if stored and (stored.mistake or not stored.document):
            self._report.problem(f"its file must be corrected first: {stored.mistake or stored.path}", entry.place)
            return {}
        folder = f"{self._existing.folder}/{stored.set if stored else entry.set}"
        typed = stored.cells.get("art") if stored else None
        art = self._pictures.settle(entry.fields.get("art", ""), typed, folder, match.id, entry.name, entry.place)
        if art != typed:
            values["art"] = art
        if stored:
            return self._update(match, stored, card_type, values)
        given = {name: value for name, value in values.items() if value is not None}
        # An exported sheet spells out what the game works out, and a file that did so would not follow the game.
        has_art = art or self._pictures.current(folder, match.id, None)
        for name in [name for name in given if name in card_type.fields or (name == "artist" and has_art)]:
            if given[name] == self._meanings.default(name, given, card_type):
                del given[name]
        text = card_yaml(self._game.id, given, card_type.schema["properties"], entry.row.remarks)
        self._changes.write(f"{folder}/{match.id}.yaml", text.encode(), is_card=True)
        return self.checked(text, card_type, entry.place, {})

    def _update(
        self, match: Match, stored: ExistingFile, card_type: CardType, values: dict[str, Any]
    ) -> dict[str, Any]:
        assert stored.document
        entry, meanings, order = match.entry, self._meanings, list(card_type.schema["properties"])
        before, known = meanings.read(stored.document, card_type)
        given = {name: value for name, value in values.items() if value is not None}
        row = self._read(card_yaml(self._game.id, given, order), card_type)[0]
        after = {name: value for name, value in before.items() if name not in values}
        after |= {name: value for name, value in row.items() if name in values}
        changes = {
            name: value
            for name, value in values.items()
            if (value is not None or key(name) in stored.cells)
            and before.get(name) != after.get(name)
            and meanings.of(name, before, card_type) != meanings.of(name, after, card_type)
        }
        if "type" in changes:
            # The mistakes were counted against the new type, and the old type's fields have no place in it.
            known = {}
            changes |= {name: None for name in before if name not in order}
        fields = tuple(
            (name, before.get(name) if key(name) in stored.cells else None, changes[name]) for name in changes
        )
        if "type" in changes:
            fields = tuple((name, stored.text(name) if name == "type" else old, new) for name, old, new in fields)
        path = stored.path
        if entry.set != stored.set:
            path, fields = self._move(stored, entry.set, values), (("set", stored.set, entry.set), *fields)
        if not fields:
            self._changes.outcomes.append(Outcome("keep", path, is_card=True))
            return before
        text = edited(stored.document, changes, order)
        self._changes.write(path, saved_like(stored.document.source, text), fields, is_card=True)
        return self.checked(text, card_type, entry.place, known)

    def _move(self, stored: ExistingFile, set_id: str, values: dict[str, Any]) -> str:
        """Its picture goes with it. One that other cards may name is left behind as well."""
        old, new = (f"{self._existing.folder}/{each}" for each in (stored.set, set_id))
        writes = self._changes.writes
        held = self._pictures.current(old, stored.id, values.get("art", stored.cells.get("art")))
        if held and held.startswith(f"{old}/"):
            self._changes.write(new + held.removeprefix(old), writes.get(held) or self._existing.files.locate(held))
            if posixpath.splitext(posixpath.basename(held))[0] == stored.id:
                writes[held] = None
        writes[stored.path] = None
        return new + stored.path.removeprefix(old)

    def _read(self, text: str, card_type: CardType) -> tuple[dict[str, Any], dict[str, str]]:
        found: list[Diagnostic] = []
        if len(text.encode()) > limits.CARD_BYTES:
            return {}, {f"this card has more than {limits.CARD_BYTES:,} bytes, which is the limit; shorten it": ""}
        document = parse(text, found)
        if found or not document or not isinstance(document.root, Mapping):
            return {}, {f"{each.message}; {each.hint}": "" for each in found}
        return self._meanings.read(document, card_type)

    def checked(self, text: str, card_type: CardType, place: str, known: dict[str, str]) -> dict[str, Any]:
        """A mistake stops the import, unless the file had it already or a new game left it undeclared as a typo."""
        values, mistakes = self._read(text, card_type)
        for message, field in mistakes.items():
            is_left = self._is_new and field and (field == "type" or field not in map(key, builtin_schema("card")))
            if message not in known and not (is_left and _is_short(values, field)):
                self._report.problem(message, place)
        return values


def _is_short(values: dict[str, Any], field: str) -> bool:
    """A text past the limit is no typo."""
    texts = leaves(plain([value for name, value in values.items() if key(name) == field]))
    return all(len(text) <= limits.TEXT_CHARACTERS for text in texts)
