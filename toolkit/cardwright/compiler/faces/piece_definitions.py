"""Reads games/<game>/pieces.yaml: the pieces that are not cards, and the frames that draw them."""

from typing import Any

from msgspec import Struct, structs

from cardwright.compiler.faces.frame_words import FrameWords
from cardwright.compiler.faces.summary_cards import COLOUR, SummaryStyle
from cardwright.compiler.faces.token_designs import MOST_SPACES, TokenDesign, token_design, track_design, track_numbers
from cardwright.compiler.model.game import Game
from cardwright.compiler.model.source import Document, KeyPath
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.game import read_game_file, title_of
from cardwright.core.diagnostic import Diagnostic
from cardwright.core.messages import suggest
from cardwright.drawing.face import Pt, Size

_POINTS = {"pt": 1, "in": 72, "mm": 72 / 25.4, "cm": 72 / 2.54}
_SMALLEST_SIDE, _LARGEST_SIDE, _WIDEST_BLEED, _LARGEST_SPACE = 18, 12 * 72, 72, 2 * 72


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
    tokens: dict[str, TokenDesign]
    """With the tracks."""
    summaries: SummaryStyle


def read_piece_definitions(
    files: ProjectFiles, game: Game, words: FrameWords, found: list[Diagnostic]
) -> PieceDefinitions | None:
    """None after reporting its mistakes."""
    if not (stated := read_game_file(files, game, "pieces", found)):
        return PieceDefinitions(game.document, {}, None, {}, {}, SummaryStyle(game.size))
    (values, document), before = stated, len(found)
    for kind in ("tokens", "tracks", "dice"):
        for name, entry in values[kind].items():
            named = {"name": title_of(name)} | entry
            values[kind][name] = _translated(named, f"{kind}/{name}", (kind, name), document, words)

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
        square, title = size(entry, ("dice", name), "size", is_round=False), entry["name"]
        dice[name] = DieDesign(title, entry["description"], entry["frame"], square, tuple(entry["faces"]))
    tokens: dict[str, TokenDesign] = {}
    for name, entry in values["tokens"].items():
        outline = size(entry, ("tokens", name), "size", is_round=entry["shape"] == "circle")
        tokens[name] = token_design(entry["name"], entry, len(tokens), outline)
        for at, side in (((), entry), (("back",), entry.get("back", {}))):
            if (icon := side.get("icon")) and icon not in game.icons:
                span, hint = (
                    document.span("tokens", name, *at, "icon"),
                    suggest(icon, game.icons, "declare it in game.yaml"),
                )
                found.append(Diagnostic("unknown-icon", span, f"there is no icon `{icon}`", hint))
    for name, entry in values["tracks"].items():
        if mistake := _track_mistake(name, entry, tokens):
            found.append(Diagnostic("bad-definition", document.key_span("tracks", name), *mistake))
            continue
        space = length(entry, ("tracks", name), "space", _SMALLEST_SIDE, _LARGEST_SPACE)
        bleed = length(entry, ("tracks", name), "bleed", 0, _WIDEST_BLEED)
        tokens[name] = track_design(entry["name"], entry, len(tokens), space, bleed)
    entry = values.get("summaries", {})
    sides = {
        each: length(entry, ("summaries",), each, _LARGEST_SPACE, _LARGEST_SIDE)
        for each in ("width", "height")
        if each in entry
    }
    style = SummaryStyle(structs.replace(game.size, **sides), entry.get("copies", 1), entry.get("color", COLOUR))
    return PieceDefinitions(document, markers, tiles, dice, tokens, style) if len(found) == before else None


def _translated(value: Any, owner: str, at: KeyPath, document: Document, words: FrameWords) -> Any:
    if isinstance(value, dict):
        return {key: _translated(each, owner, (*at, key), document, words) for key, each in value.items()}
    if isinstance(value, list):
        return [_translated(each, owner, (*at, index), document, words) for index, each in enumerate(value)]
    if not isinstance(value, str) or (at[-1] not in ("name", "description", "text") and at[2] != "notes"):
        return value
    text = words.of_piece(f"{owner}/{at[2]}", value, document, at)
    # The frame of a die tells its faces apart by their names.
    return text if at[2] == "faces" else str(text)


def _track_mistake(name: str, entry: dict[str, Any], tokens: dict[str, TokenDesign]) -> tuple[str, str] | None:
    """A message and its remedy."""
    numbers = track_numbers(entry)
    if name in tokens:
        return f"a token has the id `{name}` too", "rename one of them"
    if len(numbers) > MOST_SPACES:
        return f"this track has {len(numbers):,} spaces, and may have {MOST_SPACES}", "split it into tens and units"
    if stray := sorted(set(map(str, entry["notes"])) - set(map(str, numbers))):
        return f"a note is for the space {stray[0]}, which this track lacks", "correct its number, `from` or `to`"
    return None
