"""Stops printing the cards whose rows were deleted, and deletes their files when asked to."""

from collections.abc import Callable

from cardwright.authoring.importing.import_state import ImportState
from cardwright.authoring.importing.merging.existing_cards import ExistingFile
from cardwright.authoring.importing.merging.record import RecordedCard
from cardwright.authoring.importing.writing.changes import Outcome
from cardwright.authoring.importing.writing.pictures import ArtImporter
from cardwright.authoring.yaml.editing import edited, saved_like
from cardwright.authoring.yaml.writing import Inline


def remove_cards(
    state: ImportState,
    pictures: ArtImporter,
    present: set[str],
    hidden: set[str],
    is_covered: Callable[[RecordedCard, str], bool],
) -> None:
    """`present` has the ids that have rows, and `hidden` the texts in hidden rows, whose cards are never deleted."""
    cards, deleted = state.source.cards, list[ExistingFile]()
    for card_id, card in [each for each in cards.items() if each[0] not in present]:
        stored = state.existing.find(card_id)
        if not stored or card.is_borrowed or stored.id in present or _passes_to_another_file(state, card_id):
            del cards[card_id]
        elif not is_covered(card, stored.set):
            continue
        elif card.is_removed and not stored.is_removed:
            del cards[card_id]  # Someone took the mark out by hand, so the card is theirs now.
        elif state.request.prune and card.name not in hidden:
            deleted.append(stored)
            del cards[card_id]
        elif stored.mistake or not stored.document:
            state.report.problem(f"a deleted row's file must be corrected first: {stored.mistake or stored.path}")
        else:
            card.is_removed = True
            if not stored.is_removed:
                text = edited(stored.document, {"cardwright": Inline(removed=True)}, ())
                state.changes.writes[stored.path] = saved_like(stored.document.source, text)
                state.changes.outcomes.append(Outcome("remove", stored.path))
    _delete(state, pictures, deleted)


def _passes_to_another_file(state: ImportState, card_id: str) -> bool:
    """A row may have moved to another sheet."""
    for other in (each for each in state.record.files if each is not state.source and not each.is_export):
        if not state.source.is_export and (card := other.cards.get(card_id)) and not card.is_removed:
            card.is_borrowed = False
            return True
    return False


def _delete(state: ImportState, pictures: ArtImporter, deleted: list[ExistingFile]) -> None:
    """With each picture that the sheet brought for them, if it is unchanged and no other card has it."""

    def picture_of(card: ExistingFile) -> str | None:
        return pictures.current(f"{state.existing.folder}/{card.set}", card.id, card.cells.get("art"))

    gone = {card.id for card in deleted}
    kept = {picture_of(card) for card in state.existing.cards.values() if gone and card.id not in gone}
    for card in deleted:
        state.changes.writes[card.path] = None
        state.changes.outcomes.append(Outcome("delete", card.path))
        if (
            (path := picture_of(card))
            and path not in kept
            and pictures.is_as_brought(path)
            and not pictures.is_wanted(path)
        ):
            pictures.remove(path)
            state.changes.outcomes.append(Outcome("delete", path))
