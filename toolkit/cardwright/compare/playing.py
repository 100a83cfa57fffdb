"""Plays both editions of a game, and says which of its edited cards the games cannot have tried."""

from msgspec import json, structs

from cardwright.compare.changes import Change, Edition, GameChanges
from cardwright.compare.sides import Side
from cardwright.playtest.engines import open_engine
from cardwright.playtest.shifts import shifts
from cardwright.support.wording import listed
from cardwright.support.workers import Progress


def playtested(
    changes: GameChanges, old: Edition | None, new: Edition, games: int, seed: str, progress: Progress
) -> GameChanges:
    head = json.encode(new.pack.contents)
    rows, notes = shifts(json.encode(old.pack.contents) if old else None, head, games, seed, progress)
    in_play, reasons = Side(new).cards_in_play(), open_engine(head).unplayable()
    if idle := [card.id for card in changes.cards if card.status != "removed" and card.id not in in_play]:
        notes += (
            f"No deck or scenario holds {listed(idle)}. To see what a card does to the win rates, put it in one.",
        )

    def marked(card: Change) -> Change:
        """House wording can be unplayable too, where it means nothing on such a card."""
        unsaid = (reason for reason in reasons.get(card.id, ()) if not any(reason in note for note in card.notes))
        return structs.replace(card, notes=(*card.notes, *(f"The engine cannot play this: {each}" for each in unsaid)))

    return structs.replace(changes, cards=tuple(map(marked, changes.cards)), shifts=rows, playtest_notes=notes)
