"""What a comparison finds. The page, the summary and the release notes are all written from these."""

from typing import Literal

from msgspec import Struct

from cardwright.core.diagnostic import Diagnostic
from cardwright.drawing.face import Assets, Face
from cardwright.outputs.figures.win_rates import WinRateChange
from cardwright.pack.contents import Pack

Status = Literal["added", "removed", "renamed", "changed", "mended"]
"""A mended thing had errors in the base, so there is nothing to compare it with."""


class GameVersion(Struct, frozen=True):
    """A game on one side of a comparison."""

    pack: Pack
    unread: frozenset[tuple[str, str]] = frozenset()
    """The kind and id of each card, deck, scenario and board that exists, but is left out for its errors."""


class WordChange(Struct, frozen=True):
    kind: Literal["same", "removed", "added"]
    text: str


class FieldChange(Struct, frozen=True):
    label: str
    before: str
    after: str
    """Either is empty where there is no value."""


class FaceImage(Struct, frozen=True, eq=False):
    face: Face
    assets: Assets


class FaceChange(Struct, frozen=True):
    """A face that is new, gone or different."""

    label: str
    before: FaceImage | None
    after: FaceImage | None


class PeerRank(Struct, frozen=True):
    """Where one of a card's numbers lies among those of its peers."""

    label: str
    value: float
    peers: dict[float, int]
    """How many of them have each value, in order."""


class Change(Struct, frozen=True):
    """To a card, or to any other part of a game."""

    id: str
    name: str
    status: Status
    about: str = ""
    fields: tuple[FieldChange, ...] = ()
    notes: tuple[str, ...] = ()
    pictures: tuple[FaceChange, ...] = ()
    peers: str = ""
    standings: tuple[PeerRank, ...] = ()


class IndirectChange(Struct, frozen=True):
    """Things touched by one cause, such as the cards that use a keyword."""

    cause: str
    names: tuple[str, ...]


class AffectedItem(Struct, frozen=True):
    kind: Literal["deck", "scenario"]
    id: str
    name: str
    reasons: tuple[IndirectChange, ...]


class GameChanges(Struct, frozen=True):
    id: str
    name: str
    version: str = ""
    notes: tuple[str, ...] = ()
    """What limits this comparison."""
    warnings: tuple[str, ...] = ()
    cards: tuple[Change, ...] = ()
    parts: dict[str, tuple[Change, ...]] = {}
    """Everything but the cards, under its heading."""
    reached: tuple[IndirectChange, ...] = ()
    """Cards that are affected, although their own files did not change."""
    redrawn: tuple[FaceChange, ...] = ()
    """The faces of such cards, and backs and pieces."""
    affected: tuple[AffectedItem, ...] = ()
    shifts: tuple[WinRateChange, ...] = ()
    playtest_notes: tuple[str, ...] = ()
    """What limits the shifts, or why there are none."""

    @property
    def has_changes(self) -> bool:
        return bool(self.cards or self.parts or self.reached or self.redrawn)

    def with_status(self, status: Status) -> list[Change]:
        return [card for card in self.cards if card.status == status]


class Review(Struct, frozen=True):
    base: str
    games: tuple[GameChanges, ...]
    findings: tuple[Diagnostic, ...] = ()
    """Those that the base did not have, errors first."""
    old_errors: tuple[Diagnostic, ...] = ()
    resolved: int = 0
