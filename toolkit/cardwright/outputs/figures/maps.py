"""An assembled board as one picture, with or without a scenario's set-up.

A map needs drawings that its pack lacks, so draw it with its own assets: `to_svg(map, map.assets)`.
"""

from collections import ChainMap, Counter
from collections.abc import Iterable, Iterator
from typing import Literal, TypeVar

from msgspec import Struct

from cardwright.core.errors import CardwrightError
from cardwright.core.images import content_key
from cardwright.core.messages import shortened
from cardwright.drawing.face import Asset, Assets, Box, Face, Layer, Mark, Pt
from cardwright.drawing.render.vector import to_svg
from cardwright.drawing.svg.tree import NAMESPACE
from cardwright.drawing.typeset.fitting import typeset
from cardwright.drawing.typeset.lines import TextBox
from cardwright.drawing.typeset.words import StyledText, Typeface
from cardwright.outputs.figures.map_pins import Pin, setup_pins
from cardwright.pack.boards import PackBoard, PackEdge, PackLayout
from cardwright.pack.contents import Pack
from cardwright.pack.scenarios import PackScenario

_Named = TypeVar("_Named", PackBoard, PackLayout)

_ROOM = (504.0, 672.0)
_LARGEST_SQUARE = 36
_KEY_ROW, _KEY_COLUMN, _NAME_HEIGHT, _NAME_SIZE = 17, 150, 11, 7.5
_INK = "#1b1d1f"
_SIDES = {"players": "#1559b7", "foes": "#c2201b", "neutral": "#8a5a00"}


class MapTile(Struct, frozen=True):
    face: Face
    box: Box
    turn: int
    """Degrees clockwise."""


class Map(Face, frozen=True):
    assets: Assets
    """The pack's assets and the map's own."""
    tiles: tuple[MapTile, ...]
    overlay: tuple[Mark, ...]
    """With `tiles`, the same picture as `marks`, for a back end that can turn a tile without copying it."""


def board_map(pack: Pack, board: PackBoard, layout: str | None = None, room: tuple[Pt, Pt] = _ROOM) -> Map:
    """`layout` is the id of one of the board's layouts; the usual one by default. The board fits in `room`."""
    plan = _named(board.layouts, layout or board.layouts[0].id)
    return _MapDrawer(pack, board, plan, [], room).draw(board.name)


def scenario_map(pack: Pack, scenario: PackScenario, layout: str | None = None, room: tuple[Pt, Pt] = _ROOM) -> Map:
    """Each square that set-up fills carries the number of its step. The scenario must have a board."""
    board = _named(pack.contents.boards, scenario.board)
    plan = _named(board.layouts, layout or (scenario.layouts or [board.layouts[0].id])[0])
    return _MapDrawer(pack, board, plan, setup_pins(scenario, plan), room).draw(scenario.name)


def drawing(box: Box, body: str) -> Asset:
    """SVG shapes, in points from the corner of a page as large as `box`."""
    size = f'width="{box.width:g}" height="{box.height:g}" viewBox="0 0 {box.width:g} {box.height:g}"'
    data = f'<svg xmlns="{NAMESPACE}" {size}>{body}</svg>'.encode()
    return Asset(content_key(data), "drawing", ".svg", box.width, box.height, data=data)


def solid_tags(board: PackBoard) -> set[str]:
    return {tag.id for tag in board.legend.edges if tag.solid}


def edge_path(edge: PackEdge) -> str:
    """In squares."""
    (_, top), (x, y) = edge.between
    return f"M{x} {y}{'v1' if top == y else 'h1'}"


def _named(choices: Iterable[_Named], wanted: str | None) -> _Named:
    found = next((each for each in choices if each.id == wanted), None)
    if found is None:
        raise CardwrightError(f"the pack has no board or layout `{wanted}` to draw")
    return found


class _MapDrawer:
    def __init__(self, pack: Pack, board: PackBoard, layout: PackLayout, pins: list[Pin], room: tuple[Pt, Pt]) -> None:
        self._pack, self._board, self._layout = pack, board, layout
        self._square = min(_LARGEST_SQUARE, room[0] / layout.width, room[1] / layout.height)
        across, self._pins = layout.width * self._square, pins
        self._key_columns = max(1, min(len(pins), int(room[0] // _KEY_COLUMN)))
        self._width = max(across, self._key_columns * _KEY_COLUMN if pins else 0)
        self._area = Box((self._width - across) / 2, 0, across, layout.height * self._square)
        self._typeface = Typeface(list(pack.families.values()), pack.assets)
        self._own: dict[str, Asset] = {}

    def draw(self, title: str) -> Map:
        faces = {tile.tile: tile.front.face for tile in self._pack.contents.tiles if tile.board == self._board.id}
        drawn = {tile.id: tile for tile in self._board.tiles}
        tiles: list[MapTile] = []
        overlay: list[Mark] = [] if faces else [self._drawing(self._area, self._plain_plan())]
        for each in self._layout.tiles:
            tile = drawn[each.tile]
            across, down = (tile.height, tile.width) if each.turn % 180 else (tile.width, tile.height)
            box = self._squares(each.x, each.y, across, down)
            if each.tile in faces:
                tiles.append(MapTile(self._pack.pieces[faces[each.tile]], box, each.turn))
            overlay += self._tile_name(tile.name, box, each.turn)
        pins, columns, width = self._pins, self._key_columns, self._width
        overlay += self._badges(pins)
        for index, pin in enumerate(pins):
            row, column = divmod(index, columns)
            overlay += self._key(pin, column * width / columns, self._area.bottom + 7 + row * _KEY_ROW)
        height = self._area.height + (7 + -(-len(pins) // columns) * _KEY_ROW if pins else 0)
        marks = (*map(self._flattened, tiles), *overlay)
        assets = ChainMap(self._own, self._pack.assets)
        return Map(f"{title}: {self._layout.name}", width, height, 0, 0, marks, assets, tuple(tiles), tuple(overlay))

    def _squares(self, x: float, y: float, across: float, down: float) -> Box:
        return Box(self._area.x + x * self._square, y * self._square, across * self._square, down * self._square)

    def _drawing(self, box: Box, body: str) -> Layer:
        asset = drawing(box, body)
        self._own[asset.key] = asset
        return Layer(asset.key, box, Box(0, 0, box.width, box.height), "emblem")

    def _flattened(self, tile: MapTile) -> Layer:
        face, box = tile.face, tile.box
        whole = to_svg(face, self._pack.assets).partition("\n")[2]
        scale = max(box.width, box.height) / max(face.width, face.height)
        place = f"translate({box.width / 2:g} {box.height / 2:g}) rotate({tile.turn}) scale({scale:g})"
        frame = f'x="{-face.width / 2:g}" y="{-face.height / 2:g}" width="{face.width:g}" height="{face.height:g}"'
        return self._drawing(box, f'<g transform="{place}"><svg {frame}>{whole}</g>')

    def _plain_plan(self) -> str:
        """For a game that does not draw its tiles."""
        cells = "".join(f"M{cell.at[0]} {cell.at[1]}h1v1h-1z" for cell in self._layout.cells)
        solid = solid_tags(self._board)
        lines = [f'<path d="{cells}" fill="#f1ede2" stroke="#c4bfb0" stroke-width=".03"/>']
        for edge in (edge for edge in self._layout.edges if edge.tags):
            colour = _INK if solid & {*edge.tags} else "#d9822b"
            lines.append(f'<path d="{edge_path(edge)}" stroke="{colour}" stroke-width=".14"/>')
        return f'<g transform="scale({self._square:g})">{"".join(lines)}</g>'

    def _text(self, text: str, box: Box, size: Pt, fill: str, align: Literal["start", "center"]) -> tuple[Mark, ...]:
        text_box = TextBox(box, size, min(size, 2), fill, align, "middle", max_lines=1)
        return typeset([(StyledText(text, bold=align == "center"),)], self._typeface, text_box).marks

    def _tile_name(self, name: str, box: Box, turn: int) -> Iterator[Mark]:
        text = shortened(name, 30) + {90: ", turned right", 180: ", upside down", 270: ", turned left"}.get(turn, "")
        words = self._typeface.prose((StyledText(text, bold=True),)).words
        width = min(box.width, 8 + _NAME_SIZE * sum(word.width + word.space for word in words))
        corners = [
            Box(x, y, width, _NAME_HEIGHT)
            for y in (box.y, box.bottom - _NAME_HEIGHT)
            for x in (box.x, box.right - width)
        ]
        pinned = [self._squares(*square, 1, 1) for pin in self._pins for square in pin.squares]
        tag = next((corner for corner in corners if not any(map(corner.overlap, pinned))), corners[0])
        outline = f'<path d="M0 0h{box.width:g}v{box.height:g}H0z" fill="none" stroke="#fff" stroke-width="1.2"/>'
        ground = f'<path d="M{tag.x - box.x:g} {tag.y - box.y:g}h{width:g}v{_NAME_HEIGHT}h{-width:g}z" fill="#fff"/>'
        yield self._drawing(box, outline + ground)
        yield from self._text(text, Box(tag.x + 2, tag.y, width - 4, _NAME_HEIGHT), _NAME_SIZE, _INK, "center")

    def _badges(self, pins: list[Pin]) -> Iterator[Mark]:
        sharing, placed = Counter(square for pin in pins for square in pin.squares), Counter[tuple[int, int]]()
        for pin in pins:
            for square in pin.squares:
                side = 1 / sharing[square]
                x, y = square[0] + placed[square] * side, square[1] + (1 - side) / 2
                placed[square] += 1
                yield from self._badge(pin, self._squares(x, y, side, side))

    def _badge(self, pin: Pin, box: Box) -> Iterator[Mark]:
        """Filled for a piece that lies face down and hollow for one face up, so that colour alone says nothing."""
        colour, middle = _SIDES.get(pin.side, _INK), box.width / 2
        fill, ink = (colour, "#ffffff") if pin.is_face_down else ("#ffffff", colour)
        circle = f'<circle cx="{middle:g}" cy="{middle:g}"'
        ring = f'{circle} r="{middle * 0.8:g}" fill="{fill}" stroke="{colour}" stroke-width="{middle * 0.18:g}"/>'
        yield self._drawing(box, f'{circle} r="{middle:g}" fill="#fff"/>{ring}')
        yield from self._text(str(pin.step), box, round(box.width * 0.6, 2), ink, "center")

    def _key(self, pin: Pin, x: Pt, y: Pt) -> Iterator[Mark]:
        yield from self._badge(pin, Box(x, y, 15, 15))
        text = f"Step {pin.step}: {shortened(pin.role, 30)}, face {'down' if pin.is_face_down else 'up'}"
        yield from self._text(text, Box(x + 19, y, _KEY_COLUMN - 22, 15), 9, _INK, "start")
