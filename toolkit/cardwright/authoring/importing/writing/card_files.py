"""Turns each matched row into a new card file or an update, and records what it gave."""

from typing import Any

from cardwright.authoring.importing.import_state import ImportState
from cardwright.authoring.importing.merging.card_values import CardValues
from cardwright.authoring.importing.merging.matching import Match
from cardwright.authoring.importing.merging.record import RecordedCard, digest
from cardwright.authoring.importing.merging.three_way import as_recorded
from cardwright.authoring.importing.reading.typed import RULES
from cardwright.authoring.importing.understanding.card_types import rules_fields
from cardwright.authoring.importing.understanding.cells import CellReader
from cardwright.authoring.importing.writing.card_checks import CardChecker
from cardwright.authoring.importing.writing.card_updates import CardUpdater
from cardwright.authoring.importing.writing.pictures import ArtImporter
from cardwright.authoring.yaml.writing import card_yaml
from cardwright.compiler.model.game import CardType


class CardWriter:
    def __init__(self, state: ImportState, is_new: bool, card_values: CardValues, pictures: ArtImporter) -> None:
        self._state, self._card_values, self._pictures = state, card_values, pictures
        self._report, self._changes = state.report, state.changes
        self._checker = CardChecker(card_values, is_new, state.report)
        self._updater = CardUpdater(state, card_values, self._checker, pictures)
        self._cells = CellReader(state.game, state.report)

    def values(self, match: Match, card_type: CardType) -> dict[str, Any]:
        """The row's fields but its art; None where a cell is empty."""
        entry, schemas = match.entry, card_type.schema["properties"]
        return {
            name: self._cells.read(cell, schemas[name], name, entry.place) if cell else None
            for name, cell in entry.fields.items()
            if name != "art" and (cell or name != "name")
        }

    def write(self, match: Match, card_type: CardType) -> dict[str, Any]:
        """Returns the card's fields as they will be read; nothing if it has no file."""
        entry, stored, state = match.entry, match.stored, self._state
        if stored and (stored.mistake or not stored.document):
            self._report.problem(f"its file must be corrected first: {stored.mistake or stored.path}", entry.place)
            return {}
        values = self._emptied(match, card_type) | self.values(match, card_type)
        last_time = match.recorded.fields if match.recorded else {}
        folder = f"{state.existing.folder}/{stored.set if stored else entry.set}"
        typed = stored.cells.get("art") if stored else None
        art = self._pictures.settle(entry, typed, folder, stored.id if stored else match.id)
        if art != typed or (entry.fields.get("art") and not match.recorded):
            values["art"] = art
        is_borrowed = (
            match.recorded.is_borrowed if match.recorded else bool(stored) and not self._updater.may_adopt(match)
        )
        was, stamp = match.identity, digest(entry.stamp.text) if entry.stamp else ""
        fields = {name: as_recorded(value) for name, value in (last_time | values).items() if value is not None}
        state.source.cards[match.id] = RecordedCard(
            was.name, was.row, was.unnamed, was.id, was.set, was.sheet, fields, is_borrowed, stamp=stamp
        )
        return (
            self._updater.update(match, stored, card_type, values) if stored else self._create(match, card_type, values)
        )

    def _emptied(self, match: Match, card_type: CardType) -> dict[str, None]:
        """What the row gave through a column that now holds another field, or by being there twice."""
        dropped = self._state.dropped_fields
        names = {*dropped, *(rules_fields(card_type) if RULES in dropped else ())} - {RULES}
        if match.recorded and "copies" not in self._state.source.columns.values():
            names.add("copies")
        return dict.fromkeys(sorted(names))

    def _create(self, match: Match, card_type: CardType, values: dict[str, Any]) -> dict[str, Any]:
        entry, folder = match.entry, f"{self._state.existing.folder}/{match.entry.set}"
        given = {name: value for name, value in values.items() if value is not None}
        # An exported sheet spells out what the game works out, and a file that did so would not follow the game.
        has_art = "art" in given or self._pictures.current(folder, match.id, None)
        for name in [name for name in given if name in card_type.fields or (name == "artist" and has_art)]:
            if given[name] == self._card_values.default(name, given, card_type):
                del given[name]
        text = card_yaml(self._state.game.id, given, card_type.schema["properties"], entry.row.remarks)
        self._changes.write(f"{folder}/{match.id}.yaml", text.encode(), is_card=True)
        return self._checker.checked(text, card_type, entry.place, {})
