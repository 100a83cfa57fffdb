"""Makes the least change to a card that exists, and stops where that would replace somebody's work."""

from typing import Any

from cardwright.authoring.importing.import_state import ImportState
from cardwright.authoring.importing.merging.card_values import CardValues
from cardwright.authoring.importing.merging.existing_cards import ExistingFile
from cardwright.authoring.importing.merging.matching import Match
from cardwright.authoring.importing.merging.record import digest
from cardwright.authoring.importing.merging.three_way import Merged, as_recorded, conflict, merge_fields, shown
from cardwright.authoring.importing.names import key
from cardwright.authoring.importing.understanding.card_types import types_by_key
from cardwright.authoring.importing.writing.card_checks import CardChecker
from cardwright.authoring.importing.writing.changes import Outcome
from cardwright.authoring.importing.writing.pictures import ArtImporter
from cardwright.authoring.yaml.editing import edited, saved_like
from cardwright.compiler.model.game import CardType
from cardwright.compiler.sources.game import is_inferred


class CardUpdater:
    def __init__(
        self, state: ImportState, card_values: CardValues, checker: CardChecker, pictures: ArtImporter
    ) -> None:
        self._state, self._card_values, self._checker, self._pictures = state, card_values, checker, pictures
        self._report, self._changes, self._types = state.report, state.changes, types_by_key(state.game)

    def may_adopt(self, match: Match) -> bool:
        """Whether a card that no record gives to this file may be treated as its own."""
        state, table = self._state, match.entry.table
        is_free = bool(match.stored and match.stored.is_removed) or not state.has_history
        return state.request.overwrite or table.is_export or (table.kind != "form" and is_free)

    def update(self, match: Match, stored: ExistingFile, card_type: CardType, values: dict[str, Any]) -> dict[str, Any]:
        assert stored.document
        entry, was = match.entry, match.recorded
        last_time, own_type = was.fields if was else {}, self._types.get(key(stored.text("type")))
        # A fresh export says itself what was edited in it, which an earlier one's record cannot know.
        stamp = entry.stamp if entry.stamp and not (was and was.stamp == digest(entry.stamp.text)) else None
        if stamp:
            values = {name: value for name, value in values.items() if name in stamp.edited}
        elif was or not self.may_adopt(match):
            values = {name: value for name, value in values.items() if as_recorded(value) != last_time.get(name)}
        if (was or stamp) and "type" not in values:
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
            merged = merge_fields(
                values, {} if stamp else last_time, stored, in_file, card_type, self._card_values, is_export=is_export
            )
        if stamp:
            schemas = card_type.schema["properties"]
            merged.conflicts = [
                name
                for name in merged.changes
                if stamp.file_has_changed(name, in_file.get(name), schemas.get(name, {})) and name != "type"
            ]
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
        return self._checker.checked(text, card_type, entry.place, known)

    def _refuse_conflicts(self, match: Match, stored: ExistingFile, merged: Merged, values: dict[str, Any]) -> None:
        entry, typed = match.entry, stored.cells
        if match.recorded or entry.stamp:
            for name in merged.conflicts:
                self._report.problem(conflict(name, values[name], typed.get(key(name)), stored.path), entry.place)
            return
        names = list(merged.changes) if entry.table.kind == "form" else merged.conflicts
        if entry.set != stored.set:
            names, values, typed = [*names, "set"], values | {"set": entry.set}, typed | {"set": stored.set}
        if names and (not self.may_adopt(match) or self._is_another_card(match, names, values)):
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
