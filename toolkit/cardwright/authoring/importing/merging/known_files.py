"""Decides whether a file is one that was imported before, whatever it is called now."""

from cardwright.authoring.importing.merging.known_rows import RowIdentity
from cardwright.authoring.importing.merging.record import Record, RecordedFile
from cardwright.authoring.importing.names import key, slug
from cardwright.authoring.importing.options import ImportOptions
from cardwright.authoring.importing.sheets import Sheet
from cardwright.compiler.text.game_names import name_key


def file_with_these_cards(record: Record, tables: list[Sheet]) -> RecordedFile | None:
    """Before the columns are known: the file most of whose cards' names are among the cells."""
    cells = {cell for table in tables for row in table.rows for cell in row.cells.values() if isinstance(cell, str)}
    for earlier in reversed(record.files):
        names = [card.name for card in earlier.cards.values() if not card.is_removed]
        if not earlier.is_export and 2 * sum(name in cells for name in names) > len(names):
            return earlier
    return None


def earlier_version(
    record: Record, name: str, rows: list[RowIdentity], request: ImportOptions, *, is_export: bool
) -> RecordedFile | None:
    """A file of another name must have most of the cards. One of the same name must have a third of them."""
    names, unnamed = {name_key(row.name) for row in rows}, {row.unnamed for row in rows} - {""}
    digests = {row.row for row in rows}
    best: tuple[tuple[bool, float], RecordedFile] | None = None
    for earlier in (each for each in record.files if each.is_export == is_export):
        is_namesake = earlier.file == name
        cards = [card for card in earlier.cards.values() if not card.is_removed] or list(earlier.cards.values())
        is_for_other_set = bool(request.set) and key(slug(request.set or "")) not in map(key, earlier.sets.values())
        shared = sum(
            name_key(card.name) in names
            or card.row in digests
            or (is_namesake and not is_for_other_set and card.unnamed in unnamed)
            for card in cards
        )
        has_most = 2 * shared > len(cards)
        if not is_namesake:
            is_same = has_most and not is_for_other_set
        elif is_for_other_set:
            is_same = has_most or bool(request.sheet)
        else:
            is_same = (
                bool(request.sheet or earlier.sheets) or len(cards) < 2 or 3 * shared >= min(len(cards), len(rows))
            )
        rank = (is_namesake, shared / max(1, len(cards)))
        if is_same and (not best or rank > best[0]):
            best = (rank, earlier)
    return best[1] if best else None
