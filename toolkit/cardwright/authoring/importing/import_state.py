"""What the merging and writing steps of one import share."""

from msgspec import Struct

from cardwright.authoring.importing.merging.existing_cards import ExistingCards
from cardwright.authoring.importing.merging.record import Record, RecordedFile
from cardwright.authoring.importing.options import ImportOptions
from cardwright.authoring.importing.sheets import ImportReport
from cardwright.authoring.importing.writing.changes import Changes
from cardwright.compiler.model.game import Game


class ImportState(Struct):
    request: ImportOptions
    game: Game
    existing: ExistingCards
    record: Record
    source: RecordedFile
    """This file's part of the record. It starts as it was last time, and is updated as the cards are written."""
    has_history: bool
    """Whether the record covers any sheet. Without one, a sheet may be where the game's cards came from."""
    dropped_fields: set[str]
    """Those whose columns now hold other fields."""
    changes: Changes
    report: ImportReport
