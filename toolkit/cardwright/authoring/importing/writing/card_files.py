"""Turns each matched row into a new card file, or into the least change to the one that exists."""

from typing import Any

from cardwright.authoring.importing.import_state import ImportState
from cardwright.authoring.importing.merging.card_values import CardValues
from cardwright.authoring.importing.merging.existing_cards import ExistingFile
from cardwright.authoring.importing.merging.matching import Match
from cardwright.authoring.importing.merging.record import RecordedCard
from cardwright.authoring.importing.merging.three_way import Merged, as_recorded, conflict, merge_fields, shown
from cardwright.authoring.importing.names import key
from cardwright.authoring.importing.reading.typed import RULES
from cardwright.authoring.importing.sheets import leaves
from cardwright.authoring.importing.understanding.card_types import rules_fields, types_by_key
from cardwright.authoring.importing.understanding.cells import CellReader
from cardwright.authoring.importing.writing.changes import Outcome
from cardwright.authoring.importing.writing.pictures import ArtImporter
from cardwright.authoring.yaml.editing import edited, plain, saved_like
from cardwright.authoring.yaml.writing import card_yaml
from cardwright.compiler.model.game import CardType
from cardwright.compiler.sources.builtin_schemas import builtin_schema
from cardwright.compiler.sources.game import is_inferred
from cardwright.core import limits


class CardWriter:
    def __init__(self, state: ImportState, is_new: bool, card_values: CardValues, pictures: ArtImporter) -> None:
        self._state, self._is_new, self._card_values, self._pictures = state, is_new, card_values, pictures
        self._report, self._changes, self._types = state.report, state.changes, types_by_key(state.game)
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
        is_borrowed = match.recorded.is_borrowed if match.recorded else bool(stored) and not self._may_adopt(match)
        was = match.identity
        fields = {name: as_recorded(value) for name, value in (last_time | values).items() if value is not None}
        state.source.cards[match.id] = RecordedCard(
            was.name, was.row, was.unnamed, was.id, was.set, was.sheet, fields, is_borrowed
        )
        return self._update(match, stored, card_type, values) if stored else self._create(match, card_type, values)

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
        return self._checked(text, card_type, entry.place, {})

    def _may_adopt(self, match: Match) -> bool:
        """Whether a card that no record gives to this file may be treated as its own."""
        state, table = self._state, match.entry.table
        is_free = bool(match.stored and match.stored.is_removed) or not state.has_history
        return state.request.overwrite or table.is_export or (table.kind != "form" and is_free)

    def _update(
        self, match: Match, stored: ExistingFile, card_type: CardType, values: dict[str, Any]
    ) -> dict[str, Any]:
        assert stored.document
        entry, was = match.entry, match.recorded
        last_time, own_type = was.fields if was else {}, self._types.get(key(stored.text("type")))
        if was or not self._may_adopt(match):
            values = {name: value for name, value in values.items() if as_recorded(value) != last_time.get(name)}
        if was and "type" not in values:
            card_type = own_type or card_type
        order, (in_file, known) = (
            list(card_type.schema["properties"]),
            self._card_values.read(stored.document, card_type),
        )
        if "type" in values and own_type is not card_type and key(stored.text("type")) != key(values["type"]):
            # The mistakes were counted against the new type, and the old type's fields have no place in it.
            known, values = {}, values | {name: None for name in in_file if name not in (*order, "cardwright")}
        merged = Merged()
        if values:
            is_export = entry.table.is_export
            merged = merge_fields(values, last_time, stored, in_file, card_type, self._card_values, is_export=is_export)
        if not self._state.request.overwrite:
            self._refuse_conflicts(match, stored, merged, values)
        changes = merged.changes | self._bookkeeping(match, stored, values)
        fields = tuple((name, stored.cells.get(key(name)), value) for name, value in merged.changes.items())
        fields += (("removed", True, None),) * ("cardwright" in changes)
        fields += (("id", stored.id, match.id),) * (match.id != stored.id)
        fields += (("set", stored.set, entry.set),) * (entry.set != stored.set)
        if not fields:
            self._changes.outcomes.append(Outcome("keep", stored.path, is_card=True))
            return in_file
        path = self._moved(match, stored, changes.get("art", stored.cells.get("art")))
        text = edited(stored.document, changes, order)
        self._changes.write(path, saved_like(stored.document.source, text), fields, is_card=True)
        return self._checked(text, card_type, entry.place, known)

    def _refuse_conflicts(self, match: Match, stored: ExistingFile, merged: Merged, values: dict[str, Any]) -> None:
        entry, typed = match.entry, stored.cells
        if match.recorded:
            for name in merged.conflicts:
                self._report.problem(conflict(name, values[name], typed.get(key(name)), stored.path), entry.place)
            return
        names = list(merged.changes) if entry.table.kind == "form" else merged.conflicts
        if names and (not self._may_adopt(match) or self._is_another_card(match, names, values)):
            pairs = (
                f"`{name}` is {shown(values[name])} here and {shown(typed.get(key(name)))} there" for name in names
            )
            self._report.problem(
                f"{stored.path} is a card that this file did not bring, and {'; '.join(pairs)}. "
                "Give the new card another name, or add --overwrite to change that one",
                entry.place,
            )

    def _is_another_card(self, match: Match, replaced: list[str], values: dict[str, Any]) -> bool:
        """With no record to say, a row that shares only a name with a card written by hand is not that card."""
        if match.identity.id or is_inferred(self._state.game) or (match.stored and match.stored.is_removed):
            return False
        stated = {name for name, value in values.items() if value is not None} - {"name", "type"}
        return "type" in replaced or (len(stated) > 1 and stated <= set(replaced))

    def _bookkeeping(self, match: Match, stored: ExistingFile, values: dict[str, Any]) -> dict[str, Any]:
        changes: dict[str, Any] = {}
        if stored.is_removed and (not match.recorded or match.recorded.is_removed):
            changes["cardwright"] = None
        if match.id != stored.id:
            former = [*stored.items("former_ids"), *(values.get("former_ids") or ()), stored.id]
            changes["former_ids"] = [each for each in dict.fromkeys(map(str, former)) if each != match.id]
        return changes

    def _moved(self, match: Match, stored: ExistingFile, art: Any) -> str:
        """The card's path, under its new id and in its new set. Its picture goes with it."""
        if (match.id, match.entry.set) == (stored.id, stored.set):
            return stored.path
        old, new = (f"{self._state.existing.folder}/{each}" for each in (stored.set, match.entry.set))
        self._pictures.move((old, stored.id), (new, match.id), art, match.entry.place)
        self._changes.writes[stored.path] = None
        return f"{new}/{match.id}{stored.path.removeprefix(f'{old}/{stored.id}')}"

    def _checked(self, text: str, card_type: CardType, place: str, known: dict[str, str]) -> dict[str, Any]:
        """A mistake stops the import, unless the file had it already or a new game left it undeclared as a typo."""
        values, mistakes = self._card_values.read_text(text, card_type)
        for message, field in mistakes.items():
            is_left = self._is_new and field and (field == "type" or field not in map(key, builtin_schema("card")))
            if message not in known and not (is_left and _is_short(values, field)):
                self._report.problem(message, place)
        return values


def _is_short(values: dict[str, Any], field: str) -> bool:
    """A text past the limit is no typo."""
    texts = leaves(plain([value for name, value in values.items() if key(name) == field]))
    return all(len(text) <= limits.TEXT_CHARACTERS for text in texts)
