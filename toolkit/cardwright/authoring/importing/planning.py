"""Works out everything that an import would write, and writes nothing."""

from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from cardwright.authoring.importing.defining.game_files import defined_game, existing_game
from cardwright.authoring.importing.defining.unused_fields import without_unused_fields
from cardwright.authoring.importing.import_state import ImportState
from cardwright.authoring.importing.merging.existing_cards import ExistingCards
from cardwright.authoring.importing.merging.known_files import earlier_version, file_with_these_cards
from cardwright.authoring.importing.merging.known_rows import identity_of
from cardwright.authoring.importing.merging.matching import Match
from cardwright.authoring.importing.merging.record import Record, RecordedFile, file_name, read_record, record_path
from cardwright.authoring.importing.names import field_name, key
from cardwright.authoring.importing.options import ImportOptions
from cardwright.authoring.importing.reading.files import chosen_sheets, open_file, read_sheets
from cardwright.authoring.importing.reading.grids import TOTALS, Grid
from cardwright.authoring.importing.sheets import ImportRefused, ImportReport, Sheet
from cardwright.authoring.importing.understanding.card_rows import CardRow
from cardwright.authoring.importing.understanding.columns import ColumnChoices, Columns, game_fields, is_same_header
from cardwright.authoring.importing.understanding.copies import join_identical_rows
from cardwright.authoring.importing.writing.all_cards import write_cards
from cardwright.authoring.importing.writing.changes import Changes
from cardwright.authoring.yaml.editing import saved_like
from cardwright.compiler.model.game import Game
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.game import is_inferred
from cardwright.core.errors import UsageError


class ImportPlan(Struct, frozen=True):
    game: Game
    is_new: bool
    changes: Changes
    notes: list[str]


def plan_import(root: Path, request: ImportOptions, data: bytes) -> ImportPlan:
    """Raises ImportRefused with every problem in the file, or UsageError."""
    files, report, name = ProjectFiles(root), ImportReport(), file_name(root, request.file)
    found = existing_game(files, request, report)
    existing, record = ExistingCards(files, request.game), read_record(files, request.game) if found else Record()
    has_history = any(not each.is_export for each in record.files) and bool(existing.cards)

    remembered = next((each for each in reversed(record.files) if each.file == name), None)
    content = open_file(data, request.encoding or (remembered.encoding if remembered else None), report)
    remembered = remembered or _by_content(record, content, found, request) or RecordedFile(name)
    choices, sheets = remembered.choices(request), [request.sheet] if request.sheet else remembered.sheets
    if isinstance(content, str) and not request.sheet:
        sheets = []
    columns = Columns(found, choices, report)
    tables = read_sheets(chosen_sheets(content, sheets), request.file.stem, columns.recognise, report)
    entries = _cards_in(tables, columns, found, request, report)
    entries = join_identical_rows(entries, set() if has_history else existing.repeated_names(), report)

    matches = [
        Match(entry, identity_of(entry, "" if isinstance(content, str) else entry.table.name)) for entry in entries
    ]
    is_export, is_form = tables[0].is_export, tables[0].kind == "form"
    source = (
        None
        if is_form
        else earlier_version(record, name, [each.identity for each in matches], request, is_export=is_export)
    )
    if source and source.file != name:
        report.note(f"this was taken for a new version of {source.file}, since it has most of that file's cards")
    is_known, source = bool(source), source or RecordedFile(name, is_export)
    if not any(map(existing.find, source.cards)):  # Deleting every card is a fresh start.
        source.cards, source.reprints, source.set_details = {}, {}, {}

    game, definition = defined_game(found, entries, columns.titles, existing, request, report)
    dropped = _dropped_fields(source, columns.fields, found, request)
    state = ImportState(request, game, existing, record, source, has_history, dropped, Changes(files), report)
    source.columns = dict(sorted((source.columns | columns.fields).items()))
    for path, written in definition.items():
        state.changes.write(path, written)
    write_cards(state, matches, tables)
    report.stop_at_problems()
    own = game.document.source
    if dropped and (text := without_unused_fields(state, own.text)) != own.text:
        state.changes.write(own.path, saved_like(own, text))

    # An export that changes nothing leaves no trace, and a form is sent only once.
    if not is_form and (is_known or state.changes.writes or not is_export):
        source.file, source.mapped, source.ignored = name, choices.mapped, choices.ignored
        source.encoding = request.encoding or remembered.encoding
        used = {card.sheet for card in source.cards.values() if not card.is_removed}
        source.sheets = sorted({*used, *(table.name for table in tables)} - {""}) if sheets else []
        record.files += [] if is_known else [source]
        _write_record(state)
    return ImportPlan(game, not found, state.changes, report.notes)


def _by_content(
    record: Record, content: list[Grid] | str, game: Game | None, request: ImportOptions
) -> RecordedFile | None:
    """A file that has been renamed keeps its options."""
    for earlier in (each for each in reversed(record.files) if each.mapped or each.ignored or each.sheets):
        with suppress(ImportRefused, UsageError):
            recognise = Columns(game, ColumnChoices(earlier.mapped), ImportReport()).recognise
            tables = read_sheets(chosen_sheets(content, earlier.sheets), request.file.stem, recognise, ImportReport())
            if file_with_these_cards(record, tables) is earlier:
                return earlier
    return None


def _cards_in(
    tables: list[Sheet], columns: Columns, game: Game | None, request: ImportOptions, report: ImportReport
) -> list[CardRow]:
    for named in (table.game for table in tables if table.game):
        if key(named) not in (key(request.game), key(game.name if game else "")):
            report.problem(f"the form is for `{named}`, and --game is `{request.game}`; make them agree")
    entries = columns.entries(tables)
    for entry in (each for each in entries if not each.name and not (each.id and game)):
        report.problem("this has no name; give it one, or delete it", entry.place)
    for entry in (each for each in entries[-1:] if key(each.name) in TOTALS):
        report.note(f"`{entry.name}` was imported as a card; if it only sums the others, delete it", entry.place)
    if not entries:
        (report.note if game else report.problem)(
            "there are no cards in this file; put one on each row below the header"
        )
    report.stop_at_problems()
    return entries


def _dropped_fields(source: RecordedFile, now: dict[str, str], game: Game | None, request: ImportOptions) -> set[str]:
    """The fields whose columns now give others. With no record, a column gave the field that is named after it."""
    before = source.columns
    if not before and game and is_inferred(game):
        mapped = (each for each in now if any(is_same_header(each, column) for column in request.mapped.values()))
        before = {header: field_name(header) for header in mapped if field_name(header) in game_fields(game)}
    moved = {field for header, field in before.items() if now.get(header, field) != field}
    return moved - {*now.values(), "id", "set", "set.", "name", "type", "art"}


def _write_record(state: ImportState) -> None:
    files, path, data = state.existing.files, record_path(state.game.id), state.record.encode()
    if not files.exists(path) or files.locate(path).read_bytes().replace(b"\r\n", b"\n") != data:
        state.changes.writes[path] = data
