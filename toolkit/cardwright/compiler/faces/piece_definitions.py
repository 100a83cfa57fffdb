"""Reads games/<game>/pieces.yaml: which markers, tiles and dice a game has, and the frames that draw them."""

from typing import Any

from msgspec import Struct

from cardwright.compiler.model.game import Game
from cardwright.compiler.model.source import Document, KeyPath
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.game import read_game_file, title_of
from cardwright.core.diagnostic import Diagnostic
from cardwright.core.messages import suggest
from cardwright.drawing.face import Pt, Size

_POINTS = {"pt": 1, "in": 72, "mm": 72 / 25.4, "cm": 72 / 2.54}
_SMALLEST_SIDE, _LARGEST_SIDE, _WIDEST_BLEED = 18, 12 * 72, 72


class MarkerDesign(Struct, frozen=True):
    frame: str
    back: str
    size: Size
    label: str
    """An expression over a card's fields."""
    facing: bool


class TileDesign(Struct, frozen=True):
    frame: str
    bleed: Pt


class DieDesign(Struct, frozen=True):
    name: str
    description: str
    frame: str
    size: Size
    faces: tuple[dict[str, str], ...]
    """Each face's `name` and `description`."""


class PieceDefinitions(Struct, frozen=True):
    document: Document
    markers: dict[str, MarkerDesign]
    """By card type."""
    tiles: TileDesign | None
    dice: dict[str, DieDesign]


def read_piece_definitions(files: ProjectFiles, game: Game, found: list[Diagnostic]) -> PieceDefinitions | None:
    """None if the game declares no pieces, or after reporting its mistakes."""
    if not (stated := read_game_file(files, game, "pieces", found)):
        return None
    (values, document), before = stated, len(found)

    def length(entry: dict[str, Any], at: KeyPath, field: str, least: Pt, most: Pt) -> Pt:
        points = round(float(entry[field][:-2]) * _POINTS[entry[field][-2:]], 3)
        if not least <= points <= most:
            message, hint = (
                f"`{field}` must be from {least / 72:g}in to {most / 72:g}in",
                "check the number and its unit",
            )
            found.append(Diagnostic("bad-definition", document.span(*at, field), message, hint))
        return points

    def size(entry: dict[str, Any], at: KeyPath, field: str, *, is_round: bool) -> Size:
        side = length(entry, at, field, _SMALLEST_SIDE, _LARGEST_SIDE)
        return Size(side, side, length(entry, at, "bleed", 0, _WIDEST_BLEED), side / 2 if is_round else 0)

    markers, dice, tiles = {}, {}, None
    for name, entry in values["markers"].items():
        if name not in game.types:
            span, hint = document.key_span("markers", name), suggest(name, game.types, "declare it in game.yaml")
            found.append(Diagnostic("bad-definition", span, f"the game has no type `{name}`", hint))
        disc = size(entry, ("markers", name), "diameter", is_round=True)
        markers[name] = MarkerDesign(entry["frame"], entry["back"], disc, entry["label"], entry["facing"])
    if entry := values.get("tiles"):
        tiles = TileDesign(entry["frame"], length(entry, ("tiles",), "bleed", 0, _WIDEST_BLEED))
    for name, entry in values["dice"].items():
        square, title = size(entry, ("dice", name), "size", is_round=False), entry.get("name", title_of(name))
        dice[name] = DieDesign(title, entry["description"], entry["frame"], square, tuple(entry["faces"]))
    return PieceDefinitions(document, markers, tiles, dice) if len(found) == before else None
