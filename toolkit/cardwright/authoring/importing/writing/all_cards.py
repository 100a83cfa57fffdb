"""Takes every row through matching, merging and writing."""

from typing import Any

from cardwright.authoring.importing.import_state import ImportState
from cardwright.authoring.importing.merging.card_values import CardValues
from cardwright.authoring.importing.merging.matching import Match, Matcher
from cardwright.authoring.importing.merging.record import RecordedCard
from cardwright.authoring.importing.merging.three_way import conflict
from cardwright.authoring.importing.names import key, slug
from cardwright.authoring.importing.sheets import Sheet
from cardwright.authoring.importing.understanding.card_types import TypeFinder
from cardwright.authoring.importing.writing.card_files import CardWriter
from cardwright.authoring.importing.writing.pictures import ArtImporter
from cardwright.authoring.importing.writing.removed_cards import remove_cards
from cardwright.authoring.importing.writing.set_files import SetWriter
from cardwright.compiler.sources.game import is_inferred
from cardwright.compiler.text.game_names import name_key

_FIRST_SET = "core"


def write_cards(state: ImportState, matches: list[Match], tables: list[Sheet]) -> None:
    existing, report = state.existing, state.report
    # A first import that was killed leaves the definition and no cards, and the next one must finish it.
    is_new = is_inferred(state.game) and not existing.cards
    pictures, types = ArtImporter(state), TypeFinder(state.game, is_new, report)
    sets = SetWriter(state, pictures)
    for entry in (match.entry for match in matches):
        types.restore_title(entry)
        if entry.set:
            sets.place(entry)
    _match(state, matches, sets)
    names = {card.id: card.text("name") or card.id for card in existing.cards.values()}
    card_values = CardValues(state.game, names | {each.id: each.entry.name for each in matches if not each.stored})
    cards = CardWriter(state, is_new, card_values, pictures)
    originals: dict[str, dict[str, Any]] = {}
    for match in sorted(matches, key=lambda each: each.is_reprint):
        stored, original = match.stored, originals.get(match.id)
        current = original.get("type", "") if original else stored.text("type") if stored else ""
        if match.recorded and _stays_deleted(state, match, match.recorded):
            state.source.cards[match.id] = match.recorded
        elif not (stored or match.is_reprint or match.entry.name):
            report.problem(f"no card has the id `{match.id}`, and a new one needs a name", match.entry.place)
        elif not (
            card_type := types.settle(
                match.entry, match.recorded.fields.get("type", current) if match.recorded else current
            )
        ):
            continue
        elif not match.is_reprint:
            originals[match.id] = cards.write(match, card_type)
        elif original or (stored and stored.document and (original := card_values.read(stored.document, card_type)[0])):
            sets.reprint(match, cards.values(match, card_type), original)
    if tables[0].kind == "sheet":
        _remove_missing(state, matches, tables, pictures, sets)
    sets.write()
    pictures.folder.list_leftovers()


def _match(state: ImportState, matches: list[Match], sets: SetWriter) -> None:
    existing, request = state.existing, state.request
    names = {name_key(card.text("name")) for card in existing.cards.values()}
    has_most = 2 * sum(name_key(match.entry.name) in names for match in matches) > len(matches)
    trusts_names = not state.has_history or state.source.is_export or request.overwrite
    new_set = (
        sets.set_id(request.set, creates=False) if request.set and not (has_most and not state.has_history) else None
    )
    Matcher(existing, state.source, state.report, new_set, trusts_names).match(matches)
    for match in matches:
        match.entry.set = _set_of(state, match, sets)
        state.source.cards.pop(match.recorded_id, None)
        if match.stored and match.stored.id != match.id:
            sets.renamed[match.stored.id] = match.id


def _set_of(state: ImportState, match: Match, sets: SetWriter) -> str:
    """A card stays in its set unless its row names another than last time."""
    entry, stored, was, request = match.entry, match.stored, match.recorded, state.request
    chosen = entry.set
    is_unchanged = key(was.set) == key(match.identity.set) if was and not entry.stamp else entry.is_as_exported("set")
    if stored and not match.is_reprint and (not chosen or is_unchanged):
        chosen = stored.set
    elif (
        stored
        and was
        and was.set
        and stored.set not in (chosen, sets.set_id(was.set, creates=False))
        and not request.overwrite
    ):
        state.report.problem(conflict("set", chosen, stored.set, stored.path), entry.place)
    elif not chosen:
        only = next(iter(state.existing.sets)) if len(state.existing.sets) == 1 else _FIRST_SET
        chosen = sets.set_id(request.set or state.source.sets.get(match.identity.sheet, only))
    if request.set and key(chosen) not in (key(request.set), key(slug(request.set))):
        state.report.note(
            f"this card is in the set `{chosen}`; --set is only for new cards that name none", entry.place
        )
    if not match.identity.set and (not stored or match.identity.sheet not in state.source.sets):
        state.source.sets[match.identity.sheet] = chosen
    return chosen


def _stays_deleted(state: ImportState, match: Match, was: RecordedCard) -> bool:
    """Deleting a card's file is an edit like any other."""
    if match.stored or was.is_removed or state.request.overwrite or state.source.is_export:
        return False
    if was.row == match.identity.row:
        state.report.note(
            "this card's file was deleted, so it stays out; --overwrite brings it back", match.entry.place
        )
    else:
        remedy = "delete the row too, or add --overwrite to bring the card back"
        state.report.problem(f"this row has changed, and its card's file was deleted; {remedy}", match.entry.place)
    return True


def _remove_missing(
    state: ImportState, matches: list[Match], tables: list[Sheet], pictures: ArtImporter, sets: SetWriter
) -> None:
    source, listed = state.source, {match.entry.set for match in matches}
    present = {each for match in matches for each in (match.id, match.stored.id if match.stored else "")}
    read = {table.name for table in tables}

    def is_covered(card: RecordedCard, set_id: str) -> bool:
        """An export may be of one set, and `--sheet` reads one sheet."""
        return (not source.is_export or set_id in listed) and (not state.request.sheet or card.sheet in read)

    recorded = {card_id for each in state.record.files for card_id in each.cards}
    remove_cards(state, pictures, present, {cell for table in tables for cell in table.hidden_cells}, is_covered)
    sets.remove_reprints(lambda set_id: set_id in listed or not (source.is_export or state.request.sheet))
    if not state.has_history:
        strays = (card for card in state.existing.cards.values() if card.set in listed and not card.is_removed)
        state.changes.vanished = [card.path for card in strays if card.id not in present and card.id not in recorded]
