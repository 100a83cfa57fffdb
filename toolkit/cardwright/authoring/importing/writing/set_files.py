"""Puts each row in a set, and keeps each set.yaml's details and reprints."""

from collections.abc import Callable
from typing import Any

from cardwright.authoring.importing.import_state import ImportState
from cardwright.authoring.importing.merging.existing_cards import ExistingFile, reprint_id
from cardwright.authoring.importing.merging.matching import Match
from cardwright.authoring.importing.merging.three_way import as_recorded, conflict
from cardwright.authoring.importing.names import is_id, key, slug, unused
from cardwright.authoring.importing.understanding.card_rows import CardRow
from cardwright.authoring.importing.understanding.cells import CellReader, whole
from cardwright.authoring.importing.writing.pictures import ArtImporter
from cardwright.authoring.yaml.editing import edited, parse, plain, saved_like
from cardwright.authoring.yaml.writing import schema_line, to_yaml
from cardwright.compiler.sources.builtin_schemas import PRINTING_FIELDS
from cardwright.compiler.sources.game import title_of
from cardwright.compiler.sources.sets import set_schema
from cardwright.compiler.sources.validation import SchemaChecker
from cardwright.core.diagnostic import Diagnostic, Severity

_REMOVED = "(removed)"


class SetWriter:
    def __init__(self, state: ImportState, pictures: ArtImporter) -> None:
        game, existing, report = state.game, state.existing, state.report
        self._game, self._existing, self._pictures, self._changes = game, existing, pictures, state.changes
        self._report, self._source, self._request = report, state.source, state.request
        self._schema, self._cells = set_schema(game), CellReader(game, report)
        self._ids = {
            key(spelling): set_id
            for field in ("code", "name", "")
            for set_id, details in existing.sets.items()
            if (spelling := (details.text(field) if details else "") if field else set_id)
        }
        self._details: dict[str, dict[str, Any]] = {}
        self._reprints: dict[str, dict[str, Any]] = {}
        self.renamed: dict[str, str] = {}
        """The new id of each card that has one."""

    def set_id(self, title: str, *, is_exact: bool = False, creates: bool = True) -> str:
        """An existing set is found by its folder, its name or its code. `is_exact` keeps a new id's capitals."""
        if title in self._existing.sets:
            return title
        if key(title) not in self._ids:
            wanted = title if is_id(title, "set") and (is_exact or title.islower()) else slug(title, "set")
            if not creates:
                return wanted
            self._ids[key(title)] = set_id = unused(wanted, {each.casefold() for each in self._ids.values()})
            self._details[set_id] = {} if title == set_id else {"name": title}
        return self._ids[key(title)]

    def place(self, entry: CardRow) -> None:
        """For a row that names its set."""
        is_exact = any(header.startswith("set.") for header in entry.table.headers)
        entry.set = self.set_id(whole(entry.set), is_exact=is_exact)
        for name, cell in entry.set_details.items():
            value = self._cells.read(cell, self._schema["properties"][name], f"set.{name}", entry.place)
            stored = self._existing.sets.get(entry.set)
            last_time = self._source.set_details.setdefault(entry.set, {})
            merged = self._merged({name: value}, last_time, stored.cells if stored else {}, entry, stored, "set.")
            self._details.setdefault(entry.set, {}).update(merged)
            last_time[name] = as_recorded(value)

    def _merged(
        self,
        values: dict[str, Any],
        last_time: dict[str, Any],
        typed: dict[str, Any],
        entry: CardRow,
        file: ExistingFile | None,
        prefix: str = "",
    ) -> dict[str, Any]:
        """Those of `values` that are to be taken. With no record of one, it is."""
        taken = {}
        for name, value in values.items():
            if file and name not in last_time and entry.is_as_exported(f"{prefix}{name}"):
                continue
            if name in last_time and file and as_recorded(value) == last_time[name]:
                continue
            is_edited = name in last_time and typed.get(name) not in (last_time[name], as_recorded(value))
            if file and is_edited and not self._request.overwrite:
                self._report.problem(conflict(name, value, typed.get(name), file.path), entry.place)
            taken[name] = value
        return taken

    def reprint(self, match: Match, values: dict[str, Any], original: dict[str, Any]) -> None:
        """An empty cell inherits, and only a printing's own fields may differ from the original."""
        entry, changeable = match.entry, (*PRINTING_FIELDS, *self._game.printing_fields)
        details = self._existing.sets.get(entry.set)
        listed = (each for each in (details.items("reprints") if details else ()) if self._id_of(each) == match.id)
        typed = next((each for each in listed if isinstance(each, dict)), {"id": match.id})
        fields = dict(typed)
        inherited = {"copies": 1, "license": self._game.license, "artist": self._game.artist} | original
        for name, value in values.items():
            is_same = value is None or (name != "number" and plain(value) == plain(inherited.get(name, "")))
            if name not in changeable and not is_same:
                message = f"a reprint of `{match.id}` cannot have another `{name}`; empty the cell, or use another id"
                self._report.problem(message, entry.place)
            elif not is_same:
                fields[name] = value
            elif name in fields and (name == "number" or fields[name] != plain(inherited.get(name, ""))):
                del fields[name]
        folder = f"{self._existing.folder}/{entry.set}"
        if entry.fields.get("art") or entry.picture:
            fields["art"] = self._pictures.settle(entry, typed.get("art"), folder, match.id, by_name=False)
        recorded = self._source.reprints.setdefault(entry.set, {})
        given = {name: fields.get(name) for name in (*changeable, "id") if name in values or name in entry.fields}
        last_time = recorded.get(match.id, {})
        is_listed = (entry.set, match.id.casefold()) in self._existing.reprints
        fields = typed | self._merged(given, last_time, typed, entry, details if is_listed else None) | {"id": match.id}
        if last_time.get(_REMOVED) and "copies" not in given:
            fields.pop("copies", None)
        recorded[match.id] = {name: as_recorded(value) for name, value in given.items()}
        self._reprints.setdefault(entry.set, {})[match.id] = {
            name: each for name, each in fields.items() if each is not None
        }

    def _id_of(self, reprint: Any) -> str:
        return self.renamed.get(reprint_id(reprint), reprint_id(reprint))

    def remove_reprints(self, is_covered: Callable[[str], bool]) -> None:
        """A reprint whose row was deleted gets no copies, until `--prune` deletes it."""
        for set_id, recorded in self._source.reprints.items():
            details, planned = self._existing.sets.get(set_id), self._reprints.setdefault(set_id, {})
            typed = {reprint_id(each): each for each in (details.items("reprints") if details else ())}
            for card_id in [each for each in recorded if each not in planned and is_covered(set_id)]:
                if card_id not in typed or card_id in self.renamed:
                    del recorded[card_id]
                elif self._request.prune or self._is_going(card_id):
                    planned[card_id] = None
                    del recorded[card_id]
                elif not recorded[card_id].get(_REMOVED):
                    fields = typed[card_id] if isinstance(typed[card_id], dict) else {"id": card_id}
                    planned[card_id], recorded[card_id] = fields | {"copies": 0}, {_REMOVED: True}

    def _is_going(self, card_id: str) -> bool:
        """A reprint of a removed card would be an error."""
        return card_id in self._source.cards and self._source.cards[card_id].is_removed

    def write(self) -> None:
        for set_id in dict.fromkeys([*self._details, *self._reprints, *(self._existing.sets if self.renamed else ())]):
            stored = self._existing.sets.get(set_id)
            cells = stored.cells if stored else {}
            now = {"name": title_of(set_id), "code": set_id.upper()} | cells
            changes = {name: each for name, each in self._details.get(set_id, {}).items() if each != now.get(name)}
            reprints = {
                self._id_of(each): each | {"id": self._id_of(each)} if isinstance(each, dict) else self._id_of(each)
                for each in (stored.items("reprints") if stored else ())
            }
            for card_id, fields in self._reprints.get(set_id, {}).items():
                if fields is None:
                    del reprints[card_id]
                elif plain(fields) != reprints.get(card_id):
                    reprints[card_id] = fields if len(fields) > 1 else card_id
            if plain(list(reprints.values())) != (stored.items("reprints") if stored else []):
                changes["reprints"] = list(reprints.values()) or None
            if not changes:
                continue
            path = stored.path if stored else f"{self._existing.folder}/{set_id}/set.yaml"
            if stored and stored.document and not stored.mistake:
                text = edited(stored.document, changes, list(self._schema["properties"]))
                fields = tuple((name, cells.get(name), value) for name, value in changes.items())
                self._changes.write(path, saved_like(stored.document.source, text), fields)
            elif stored:
                self._report.problem(f"this file must be corrected first: {stored.mistake or path}")
                continue
            else:
                text = schema_line(f"{self._game.id}.set") + to_yaml(changes)
                self._changes.write(path, text.encode())
            self._check(text, set_id)

    def _check(self, text: str, set_id: str) -> None:
        found: list[Diagnostic] = []
        if document := parse(text, found):
            SchemaChecker(self._schema, "set").check(document, found)
        for each in (each for each in found if each.severity is Severity.ERROR):
            self._report.problem(f"{each.message}; {each.hint}", f"the set `{set_id}`")
