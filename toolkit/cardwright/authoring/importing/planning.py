"""Works out everything that an import would write, and writes nothing."""

import tempfile
from pathlib import Path
from typing import Any

from msgspec import Struct

from cardwright.authoring.importing.defining.additions import extend_game
from cardwright.authoring.importing.defining.new_game import DRAWN_BACK, back_frame, define_game
from cardwright.authoring.importing.merging.card_values import CardValues
from cardwright.authoring.importing.merging.existing_cards import ExistingCards
from cardwright.authoring.importing.merging.matching import Match, match_entries
from cardwright.authoring.importing.names import is_id, key, slug
from cardwright.authoring.importing.reading.files import read_tables
from cardwright.authoring.importing.reading.grids import TOTALS
from cardwright.authoring.importing.sheets import ImportRefused, ImportReport
from cardwright.authoring.importing.understanding.card_types import TypeFinder
from cardwright.authoring.importing.understanding.columns import CardRow, Columns
from cardwright.authoring.importing.writing.card_files import CardWriter
from cardwright.authoring.importing.writing.changes import Changes
from cardwright.authoring.importing.writing.pictures import ArtImporter
from cardwright.authoring.importing.writing.set_files import SetWriter
from cardwright.compiler.model.game import Game
from cardwright.compiler.sources.documents import find_yaml, yaml_stem
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.game import is_inferred, load_game
from cardwright.core.diagnostic import Diagnostic, Severity
from cardwright.core.errors import UsageError
from cardwright.core.messages import nearest
from cardwright.core.output_files import write

_FIRST_SET = "core"


class ImportOptions(Struct, frozen=True):
    file: Path
    game: str
    set: str | None = None
    mapped: dict[str, str] = {}
    """The column of each field."""
    ignored: list[str] = []
    art: Path | None = None
    size: str | None = None
    back: Path | None = None
    encoding: str | None = None


class ImportPlan(Struct, frozen=True):
    game: Game
    is_new: bool
    changes: Changes
    notes: list[str]


def plan_import(root: Path, request: ImportOptions, data: bytes) -> ImportPlan:
    """Raises ImportRefused with every problem in the file, or UsageError."""
    files, report = ProjectFiles(root), ImportReport()
    changes, game = Changes(files), _existing_game(files, request, report)
    columns = Columns(game, request.mapped, request.ignored, report)
    tables = read_tables(data, request.file.stem, request.encoding, columns.recognise, report)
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
    is_new, existing, definition = game is None, ExistingCards(files, request.game), {}
    if game is None:
        definition = define_game(request.game, entries, columns.titles, request.size, request.back, report)
        game = _as_defined(request.game, definition, request.size)
        if DRAWN_BACK in definition:
            definition["back.svg"] = back_frame(game.size)
    elif is_inferred(game) and all(table.kind == "sheet" for table in tables):
        definition = extend_game(game, entries, columns.titles, existing, report)
        game = _as_defined(game.id, definition, None) if definition else game
    for name, content in sorted(definition.items()):
        changes.write(f"{game.folder}/{name}", content)
    # A first import that was killed leaves the definition and no cards, and the next one must finish it.
    _plan_cards(existing, game, is_inferred(game) and not existing.cards, entries, request, changes, report)
    report.stop_at_problems()
    return ImportPlan(game, is_new, changes, report.notes)


def _existing_game(files: ProjectFiles, request: ImportOptions, report: ImportReport) -> Game | None:
    if not is_id(request.game, "game"):
        raise UsageError(f"`{request.game}` cannot be the id of a game; use `--game {slug(request.game, 'game')}`")
    if not find_yaml(files, f"games/{request.game}", "game"):
        similar = nearest(request.game, (each for each in files.folders("games") if each != request.game))
        if similar and similar.casefold() == request.game.casefold():
            raise UsageError(f"there is no game `{request.game}`; did you mean `{similar}`?")
        if similar:
            report.note(f"`{request.game}` is a new game, beside `{similar}`")
        return None
    found: list[Diagnostic] = []
    if not (game := load_game(files, request.game, found)):
        errors = (each for each in found if each.severity is Severity.ERROR)
        raise ImportRefused(*(f"{each.span.path}:{each.span.line}: {each.message}; {each.hint}" for each in errors))
    if request.size or request.back:
        report.note(f"--size and --back are only for a new game; to change this one, edit {game.document.source.path}")
    return game


def _as_defined(game_id: str, definition: dict[str, bytes], size: str | None) -> Game:
    """Read like any other, so that its cards are imported as they would be next time."""
    found: list[Diagnostic] = []
    with tempfile.TemporaryDirectory(prefix="cardwright-") as folder:
        for name, content in definition.items():
            if yaml_stem(name) == "game":
                write(Path(folder, "games", game_id, name), content)
        if game := load_game(ProjectFiles(Path(folder)), game_id, found):
            return game
    if size and (wrong := next((each for each in found if each.span.source_line.startswith("card:")), None)):
        raise UsageError(f"--size {size}: {wrong.message}")
    raise ImportRefused(*(f"no game can be made of these columns: {each.message}; {each.hint}" for each in found))


def _plan_cards(
    existing: ExistingCards,
    game: Game,
    is_new: bool,
    entries: list[CardRow],
    request: ImportOptions,
    changes: Changes,
    report: ImportReport,
) -> None:
    pictures, types = ArtImporter(existing.files, request.art, changes, report), TypeFinder(game, is_new, report)
    sets = SetWriter(game, existing, pictures, changes, report)
    for entry in entries:
        types.restore_title(entry)
        if entry.set:
            sets.place(entry)
    matches = match_entries(entries, existing, report)
    _fill_sets(matches, existing, sets, request, report)
    names = {card.id: card.text("name") or card.id for card in existing.cards.values()}
    meanings = CardValues(game, names | {each.id: each.entry.name for each in matches if not each.stored})
    cards = CardWriter(game, is_new, existing, meanings, pictures, changes, report)
    originals: dict[str, dict[str, Any]] = {}
    for match in sorted(matches, key=lambda each: each.is_reprint):
        stored, original = match.stored, originals.get(match.id)
        current = original.get("type", "") if original else stored.text("type") if stored else ""
        if not (stored or match.is_reprint or match.entry.name):
            report.problem(f"no card has the id `{match.id}`, and a new one needs a name", match.entry.place)
        elif not (card_type := types.settle(match.entry, current)):
            continue
        elif not match.is_reprint:
            originals[match.id] = cards.write(match, card_type)
        elif original or (stored and stored.document and (original := meanings.read(stored.document, card_type)[0])):
            sets.reprint(match, cards.values(match, card_type), original)
    sets.write()
    pictures.list_leftovers()
    listed = {match.entry.set for match in matches if match.entry.table.kind == "sheet"}
    changes.vanished = [
        card.path for card in existing.cards.values() if card.set in listed and card.id not in originals
    ]


def _fill_sets(
    matches: list[Match], existing: ExistingCards, sets: SetWriter, request: ImportOptions, report: ImportReport
) -> None:
    """A card stays in its set unless its row names another."""
    usual = request.set or (next(iter(existing.sets)) if len(existing.sets) == 1 else _FIRST_SET)
    for match in matches:
        entry = match.entry
        entry.set = entry.set or (match.stored.set if match.stored else sets.set_id(usual))
        if request.set and entry.set != request.set and key(entry.set) != key(slug(request.set)):
            report.note(
                f"this card is in the set `{entry.set}`; --set is only for new cards that name none", entry.place
            )
