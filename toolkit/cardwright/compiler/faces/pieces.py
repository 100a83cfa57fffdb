"""Composes the pieces that are not cards: markers, tokens, tracks, board tiles and the faces of dice."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, structs

from cardwright.compiler.faces.composer import FaceComposer
from cardwright.compiler.faces.face_content import FaceContent, Peers
from cardwright.compiler.faces.piece_definitions import DieDesign, PieceDefinitions, TileDesign
from cardwright.compiler.faces.shortening import short_labels
from cardwright.compiler.faces.summary_cards import summary_designs
from cardwright.compiler.faces.tile_values import tile_values
from cardwright.compiler.faces.token_designs import TokenDesign, built_in_frame
from cardwright.compiler.model.board import Board, Tile
from cardwright.compiler.model.card import CardSet
from cardwright.compiler.model.scenario import ScenarioTerms
from cardwright.compiler.rulebook.blocks import Rulebook
from cardwright.compiler.scenarios.boards_and_scenarios import BoardsAndScenarios
from cardwright.compiler.text.card_text import ParsedCard
from cardwright.core import limits
from cardwright.core.diagnostic import Diagnostic, Span, located
from cardwright.core.errors import ContentError
from cardwright.drawing.face import POINTS_PER_INCH, PRINT_DPI, Face, Size
from cardwright.pack.common import Images
from cardwright.pack.pieces import DieFace, PackDie, PackMarker, PackTile, PackToken, Side

_LONGEST_TILE = 200 * POINTS_PER_INCH
"""The longest side of a PDF page."""

Drawn = tuple[ParsedCard, int, CardSet]
"""A card, and the index and set of the printing that its marker shows."""


class Pieces(Struct):
    markers: list[PackMarker] = []
    tiles: list[PackTile] = []
    dice: list[PackDie] = []
    tokens: list[PackToken] = []
    faces: dict[str, Face] = {}
    """By the name of a side's face."""


def compose_pieces(
    kit: PieceDefinitions,
    composer: FaceComposer,
    cards: Iterable[Drawn],
    every_card: Iterable[Drawn],
    playbook: BoardsAndScenarios,
    book: Rulebook,
    found: list[Diagnostic],
) -> Pieces:
    """`cards` get markers. A narrowed run has fewer, which must still differ from those of `every_card`."""
    maker = _PieceMaker(kit, composer, found)
    maker.name_markers(every_card)
    backs = {type_id: maker.marker_back(type_id) for type_id in kit.markers}
    for reading, index, card_set in cards:
        if back := backs.get(reading.card.type):
            maker.add_marker(reading, index, card_set, back)
    if kit.tiles:
        maker.add_tiles(kit.tiles, playbook)
    for name, design in kit.dice.items():
        maker.add_die(name, design)
    for name, token in kit.tokens.items():
        maker.add_token(name, token, kit.document.key_span(f"{token.kind}s", name))
    for summary in summary_designs(book, kit.summaries):
        maker.add_token(*summary)
    return maker.pieces


class _PieceMaker:
    def __init__(self, kit: PieceDefinitions, composer: FaceComposer, found: list[Diagnostic]) -> None:
        self._kit, self._composer, self._found = kit, composer, found
        self.pieces = Pieces()
        self._peers, self._labels = Peers([]), dict[str, str]()

    def name_markers(self, cards: Iterable[Drawn]) -> None:
        names = {}
        for reading, index, card_set in cards:
            if index == 0 and reading.card.type in self._kit.markers:
                self._peers.values.append(values := self._composer.card_values.of(reading, index, card_set))
                names[reading.card.id] = self._label(reading.card.type, values)
        self._labels = short_labels(names)

    def _declare(self, frame: str, *named_at: str) -> None:
        self._composer.declare(frame, self._kit.document.span(*named_at))

    def _side(self, name: str, frame: str, size: Size, subject: FaceContent) -> Side | None:
        if not (face := self._composer.compose(frame, size, subject)):
            return None
        self.pieces.faces[name] = face
        return Side(name, Images.of(name))

    def marker_back(self, type_id: str) -> Side | None:
        design, values = self._kit.markers[type_id], self._composer.values
        self._declare(design.frame, "markers", type_id, "frame")
        self._declare(design.back, "markers", type_id, "back")
        subject = FaceContent(
            f"{values.types[type_id].name}: marker back", values.common | {"type": values.types[type_id]}
        )
        return self._side(f"backs/{type_id}.marker", design.back, design.size, subject)

    def add_marker(self, reading: ParsedCard, index: int, card_set: CardSet, back: Side) -> None:
        card, design = reading.card, self._kit.markers[reading.card.type]
        name, subject = f"{card.id}.marker", self._composer.subject(reading, index, card_set)
        for reprint in (each for each in card.printings if each.face.casefold() == name.casefold()):
            message = f"this reprint and the card's marker would both be named `{name}`"
            self._found.append(
                Diagnostic("duplicate-id", reprint.document.span(*reprint.at), message, "rename the set")
            )
        subject.title = f"{card.name}: marker"
        label, subject.peers = self._labels[card.id], self._peers
        subject.values["cardwright"] = {"label": label}
        if front := self._side(name, design.frame, design.size, subject):
            copies = reading.values[index].get("copies", 1)
            marker = PackMarker(name, card.id, "circle", design.size, copies, label, design.facing, front, back)
            self.pieces.markers.append(marker)

    def _label(self, type_id: str, values: dict[str, Any]) -> str:
        try:
            value = self._composer.frames.sandbox.evaluate(self._kit.markers[type_id].label, values)
        except ContentError as error:
            self._found.append(located(error, self._kit.document.span("markers", type_id, "label")))
            return ""
        return "" if value is None else str(value)

    def add_tiles(self, design: TileDesign, playbook: BoardsAndScenarios) -> None:
        self._declare(design.frame, "tiles", "frame")
        if terms := playbook.terms:
            for board in playbook.boards.values():
                for tile in board.tiles.values():
                    self._add_tile(design, board, tile, terms)

    def _add_tile(self, design: TileDesign, board: Board, tile: Tile, terms: ScenarioTerms) -> None:
        size = Size(round(tile.width * terms.square, 3), round(tile.height * terms.square, 3), design.bleed, 0)
        pixels = size.width * size.height * (PRINT_DPI / POINTS_PER_INCH) ** 2
        if pixels > limits.IMAGE_PIXELS or max(size.width, size.height) > _LONGEST_TILE:
            inches = f"{size.width / POINTS_PER_INCH:g} × {size.height / POINTS_PER_INCH:g} inches"
            span, message = board.document.key_span("tiles", tile.id), f"at {inches}, this tile is too large to draw"
            self._found.append(Diagnostic("too-large", span, message, "split it into tiles of 26 inches or less"))
            return
        values, name = self._composer.values.common | tile_values(board, tile, terms), f"{board.id}.{tile.id}"
        subject = FaceContent(f"{board.name}: {tile.name}", values, board.document)
        if front := self._side(f"tiles/{name}", design.frame, size, subject):
            uses = (sum(each.tile is tile for each in layout.placements) for layout in board.layouts.values())
            self.pieces.tiles.append(PackTile(name, board.id, tile.id, "rectangle", size, max([1, *uses]), front, None))

    def add_token(self, token_id: str, design: TokenDesign, entry: Span) -> None:
        frame, document = design.frame or f"built-in:{design.kind}", self._kit.document
        if design.frame:
            self._declare(frame, f"{design.kind}s", token_id, "frame")
        else:
            self._composer.frames.add_built_in(frame, built_in_frame(design.kind), document.source)
        sides, reported = [], len(self._found)
        for suffix, values in zip(("", ".back"), design.sides, strict=False):
            content = FaceContent(design.name, self._composer.values.common | {"token": values}, document)
            sides.append(self._side(f"tokens/{token_id}{suffix}", frame, design.size, content))
        if not design.frame:
            # A built-in frame has no file, so the entry answers for it.
            self._found[reported:] = [structs.replace(each, span=entry) for each in self._found[reported:]]
        if front := sides[0]:
            about = (design.kind, design.name, design.description, design.shape, design.size, design.copies)
            self.pieces.tokens.append(PackToken(token_id, *about, front, sides[1] if sides[1:] else None))

    def add_die(self, die_id: str, design: DieDesign) -> None:
        self._declare(design.frame, "dice", die_id, "frame")
        about, faces = {"id": die_id, "name": design.name, "description": design.description}, []
        for number, face in enumerate(design.faces, start=1):
            values = self._composer.values.common | {"die": about, "face": face | {"number": number}}
            subject = FaceContent(f"{design.name}: {face['name']}", values, self._kit.document)
            if not (side := self._side(f"dice/{die_id}.{number}", design.frame, design.size, subject)):
                return
            name, description = face["name"], str(face.get("description", ""))
            faces.append(DieFace(side.face, side.images, str(name), description, getattr(name, "source", name)))
        self.pieces.dice.append(PackDie(die_id, design.name, design.description, "square", design.size, tuple(faces)))
