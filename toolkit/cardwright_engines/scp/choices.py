"""What a player can choose to do in their turn."""

from msgspec import Struct

from cardwright_engines.scp.board import Door
from cardwright_engines.scp.card_effects import Choice
from cardwright_engines.scp.cards import Rule
from cardwright_engines.scp.state import Piece


class TurnToFace(Struct, frozen=True):
    facing: int


class Step(Struct, frozen=True):
    path: tuple[int, ...]
    """One square, after any that other characters hold."""


class Open(Struct, frozen=True):
    door: Door


class Close(Struct, frozen=True):
    door: Door


class Lock(Struct, frozen=True):
    door: Door


class Reveal(Struct, frozen=True):
    cell: int


class Take(Struct, frozen=True):
    equipment: Piece


class Drop(Struct, frozen=True):
    equipment: Piece


class Push(Struct, frozen=True):
    foe: Piece
    path: tuple[int, ...]
    facings: tuple[int, ...] = ()
    """To follow it, the way to face at each square."""


class Use(Struct, frozen=True):
    source: Piece
    rule: Rule
    choice: Choice = None


Action = TurnToFace | Step | Open | Close | Lock | Reveal | Take | Drop | Push | Use
