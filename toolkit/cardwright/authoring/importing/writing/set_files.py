"""Puts each row in a set, and keeps each set.yaml's details and reprints."""

from typing import Any

from cardwright.authoring.importing.merging.existing_cards import ExistingCards, reprint_id
from cardwright.authoring.importing.merging.matching import Match
from cardwright.authoring.importing.names import is_id, key, slug, unused
from cardwright.authoring.importing.sheets import ImportReport
from cardwright.authoring.importing.understanding.cells import CellReader, whole
from cardwright.authoring.importing.understanding.columns import CardRow
from cardwright.authoring.importing.writing.changes import Changes
from cardwright.authoring.importing.writing.pictures import ArtImporter
from cardwright.authoring.yaml.editing import edited, parse, plain, saved_like
from cardwright.authoring.yaml.writing import schema_line, to_yaml
from cardwright.compiler.model.game import Game
from cardwright.compiler.sources.builtin_schemas import PRINTING_FIELDS
from cardwright.compiler.sources.game import title_of
from cardwright.compiler.sources.sets import set_schema
from cardwright.compiler.sources.validation import SchemaChecker
from cardwright.core.diagnostic import Diagnostic, Severity


class SetWriter:
    def __init__(
        self, game: Game, existing: ExistingCards, pictures: ArtImporter, changes: Changes, report: ImportReport
    ) -> None:
        self._game, self._existing, self._pictures, self._changes, self._report = (
            game,
            existing,
            pictures,
            changes,
            report,
        )
        self._schema, self._cells = set_schema(game), CellReader(game, report)
        self._ids = {
            key(spelling): set_id
            for field in ("code", "name", "")
            for set_id, details in existing.sets.items()
            if (spelling := (details.text(field) if details else "") if field else set_id)
        }
        self._details: dict[str, dict[str, Any]] = {}
        self._reprints: dict[str, dict[str, Any]] = {}

    def set_id(self, title: str, *, is_exact: bool = False) -> str:
        """An existing set is found by its folder, its name or its code. `is_exact` keeps a new id's capitals."""
        if title in self._existing.sets:
            return title
        if key(title) not in self._ids:
            wanted = title if is_id(title, "set") and (is_exact or title.islower()) else slug(title, "set")
            self._ids[key(title)] = set_id = unused(wanted, {each.casefold() for each in self._ids.values()})
            self._details[set_id] = {} if title == set_id else {"name": title}
        return self._ids[key(title)]

    def place(self, entry: CardRow) -> None:
        """For a row that names its set."""
        is_exact = any(header.startswith("set.") for header in entry.table.headers)
        entry.set = self.set_id(whole(entry.set), is_exact=is_exact)
        for name, cell in entry.set_details.items():
            value = self._cells.read(cell, self._schema["properties"][name], f"set.{name}", entry.place)
            self._details.setdefault(entry.set, {})[name] = value

    def reprint(self, match: Match, values: dict[str, Any], original: dict[str, Any]) -> None:
        """An empty cell inherits, and only a printing's own fields may differ from the original."""
        entry, changeable = match.entry, (*PRINTING_FIELDS, *self._game.printing_fields)
        details = self._existing.sets.get(entry.set)
        listed = (each for each in (details.items("reprints") if details else ()) if reprint_id(each) == match.id)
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
        if cell := entry.fields.get("art"):
            fields["art"] = self._pictures.settle(cell, typed.get("art"), folder, match.id, "", entry.place)
        fields = {name: value for name, value in fields.items() if value is not None}
        self._reprints.setdefault(entry.set, {})[match.id] = fields

    def write(self) -> None:
        for set_id in dict.fromkeys([*self._details, *self._reprints]):
            stored = self._existing.sets.get(set_id)
            cells = stored.cells if stored else {}
            now = {"name": title_of(set_id), "code": set_id.upper()} | cells
            changes = {name: each for name, each in self._details.get(set_id, {}).items() if each != now.get(name)}
            reprints = {reprint_id(each): each for each in (stored.items("reprints") if stored else ())}
            for card_id, fields in self._reprints.get(set_id, {}).items():
                if plain(fields) != reprints.get(card_id):
                    reprints[card_id] = fields if len(fields) > 1 else card_id
            if plain(list(reprints.values())) != (stored.items("reprints") if stored else []):
                changes["reprints"] = list(reprints.values())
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
