"""Reads games/<game>/printing.yaml: what a printed copy of the game needs besides its faces."""

from typing import Any

from msgspec import Struct

from cardwright.compiler.model.game import Game
from cardwright.compiler.model.source import Document
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.game import read_game_file
from cardwright.core.diagnostic import Diagnostic


class PrintNotes(Struct, frozen=True):
    values: dict[str, Any]
    document: Document


def read_print_notes(files: ProjectFiles, game: Game, found: list[Diagnostic]) -> PrintNotes | None:
    """None if the game has none, or after reporting its mistakes."""
    stated = read_game_file(files, game, "printing", found)
    return PrintNotes(*stated) if stated else None
