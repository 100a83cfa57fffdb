"""Plays both versions of a game, and says which of its edited cards the games cannot have tried."""

from msgspec import structs

from cardwright.core.messages import listed
from cardwright.core.workers import Progress
from cardwright.outputs.compare.changes import Change, GameChanges, GameVersion
from cardwright.outputs.compare.version_index import VersionIndex
from cardwright.outputs.playtest.installed_engines import open_engine
from cardwright.outputs.playtest.win_rate_changes import compare_win_rates
from cardwright.pack.json_form import encode_contents


def playtested(
    changes: GameChanges, old: GameVersion | None, new: GameVersion, games: int, seed: str, progress: Progress
) -> GameChanges:
    head = encode_contents(new.pack.contents)
    rows, notes = compare_win_rates(encode_contents(old.pack.contents) if old else None, head, games, seed, progress)
    in_play, reasons = VersionIndex(new).cards_in_play(), open_engine(head).unplayable()
    if idle := [card.id for card in changes.cards if card.status != "removed" and card.id not in in_play]:
        notes += (
            f"No deck or scenario holds {listed(idle)}. To see what a card does to the win rates, put it in one.",
        )

    def marked(card: Change) -> Change:
        """House wording can be unplayable too, where it means nothing on such a card."""
        unsaid = (reason for reason in reasons.get(card.id, ()) if not any(reason in note for note in card.notes))
        return structs.replace(card, notes=(*card.notes, *(f"The engine cannot play this: {each}" for each in unsaid)))

    return structs.replace(changes, cards=tuple(map(marked, changes.cards)), shifts=rows, playtest_notes=notes)
