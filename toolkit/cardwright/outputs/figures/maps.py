"""An assembled board as one picture, with or without a scenario's set-up."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TypeVar

from cardwright.core.errors import CardwrightError
from cardwright.core.messages import shortened
from cardwright.core.translated_messages import say
from cardwright.drawing.face import Box, Pt
from cardwright.drawing.typeset.words import StyledText, ems_of
from cardwright.outputs.figures.map_pins import Pin, setup_pins
from cardwright.outputs.figures.sketch import INK, Figure, Sketch
from cardwright.pack.boards import PackBoard, PackEdge, PackLayout, TilePlace
from cardwright.pack.contents import Pack
from cardwright.pack.scenarios import PackScenario

_Named = TypeVar("_Named", PackBoard, PackLayout)

_ROOM = (504.0, 672.0)
_LARGEST_SQUARE = 36
_KEY_ROW, _KEY_COLUMN, _NAME_HEIGHT, _NAME_SIZE = 17, 150, 11, 7.5
_SIDES = {"players": "#1559b7", "foes": "#c2201b", "neutral": "#8a5a00"}


def board_map(pack: Pack, board: PackBoard, layout: str | None = None, room: tuple[Pt, Pt] = _ROOM) -> Figure:
    """`layout` is the id of one of the board's layouts; the usual one by default. The board fits in `room`."""
    plan = with_id(board.layouts, layout or board.layouts[0].id)
    return _MapDrawer(pack, board, plan, [], room).draw(board.name)


def scenario_map(pack: Pack, scenario: PackScenario, layout: str | None = None, room: tuple[Pt, Pt] = _ROOM) -> Figure:
    """Each square that set-up fills carries the number of its step. The scenario must have a board."""
    board = with_id(pack.contents.boards, scenario.board)
    plan = with_id(board.layouts, layout or (scenario.layouts or [board.layouts[0].id])[0])
    return _MapDrawer(pack, board, plan, setup_pins(scenario, plan), room).draw(scenario.name)


def solid_tags(board: PackBoard) -> set[str]:
    return {tag.id for tag in board.legend.edges if tag.solid}


def edge_path(edge: PackEdge) -> str:
    """In squares."""
    (_, top), (x, y) = edge.between
    return f"M{x} {y}{'v1' if top == y else 'h1'}"


def with_id(choices: Iterable[_Named], wanted: str | None) -> _Named:
    found = next((each for each in choices if each.id == wanted), None)
    if found is None:
        raise CardwrightError(f"the pack has no board or layout `{wanted}` to draw")
    return found


def lay_board(sketch: Sketch, pack: Pack, board: PackBoard, layout: PackLayout, area: Box, shown: Box) -> None:
    """Draws those of the layout's tiles that reach into `shown`. The whole layout fills `area`."""
    faces = {tile.tile: tile.front.face for tile in pack.contents.tiles if tile.board == board.id}
    if not faces:
        sketch.shapes(area, _plain_plan(board, layout, area.width / layout.width))
    for place, box in _tile_boxes(board, layout, area):
        if place.tile in faces and box.overlap(shown.grown(-0.1)):
            sketch.face(pack.pieces[faces[place.tile]], box, place.turn)


def _tile_boxes(board: PackBoard, layout: PackLayout, area: Box) -> Iterator[tuple[TilePlace, Box]]:
    tiles, whole = {tile.id: tile for tile in board.tiles}, Box(0, 0, layout.width, layout.height)
    for place in layout.tiles:
        tile = tiles[place.tile]
        across, down = (tile.height, tile.width) if place.turn % 180 else (tile.width, tile.height)
        yield place, Box(place.x, place.y, across, down).mapped(whole, area)


def _plain_plan(board: PackBoard, layout: PackLayout, square: Pt) -> str:
    """For a game that does not draw its tiles."""
    cells, solid = "".join(f"M{cell.at[0]} {cell.at[1]}h1v1h-1z" for cell in layout.cells), solid_tags(board)
    lines = [f'<path d="{cells}" fill="#f1ede2" stroke="#c4bfb0" stroke-width=".03"/>']
    for edge in (edge for edge in layout.edges if edge.tags):
        colour = INK if solid & {*edge.tags} else "#d9822b"
        lines.append(f'<path d="{edge_path(edge)}" stroke="{colour}" stroke-width=".14"/>')
    return f'<g transform="scale({square:g})">{"".join(lines)}</g>'


class _MapDrawer:
    def __init__(self, pack: Pack, board: PackBoard, layout: PackLayout, pins: list[Pin], room: tuple[Pt, Pt]) -> None:
        self._pack, self._board, self._layout, self._sketch = pack, board, layout, Sketch(pack)
        self._square = min(_LARGEST_SQUARE, room[0] / layout.width, room[1] / layout.height)
        across, self._pins = layout.width * self._square, pins
        self._key_columns = max(1, min(len(pins), int(room[0] // _KEY_COLUMN)))
        self._width = max(across, self._key_columns * _KEY_COLUMN if pins else 0)
        self._area = Box((self._width - across) / 2, 0, across, layout.height * self._square)

    def draw(self, title: str) -> Figure:
        lay_board(self._sketch, self._pack, self._board, self._layout, self._area, self._area)
        names = {tile.id: tile.name for tile in self._board.tiles}
        for place, box in _tile_boxes(self._board, self._layout, self._area):
            self._tile_name(names[place.tile], box, place.turn)
        pins, columns, width = self._pins, self._key_columns, self._width
        self._badges(pins)
        for index, pin in enumerate(pins):
            row, column = divmod(index, columns)
            self._key(pin, column * width / columns, self._area.bottom + 7 + row * _KEY_ROW)
        height = self._area.height + (7 + -(-len(pins) // columns) * _KEY_ROW if pins else 0)
        return self._sketch.finish(f"{title}: {self._layout.name}", width, height)

    def _squares(self, x: float, y: float, across: float, down: float) -> Box:
        return Box(self._area.x + x * self._square, y * self._square, across * self._square, down * self._square)

    def _tile_name(self, name: str, box: Box, turn: int) -> None:
        turned = {90: say("turned right"), 180: say("upside down"), 270: say("turned left")}.get(turn)
        text = ", ".join(filter(None, (shortened(name, 30), turned)))
        words = self._sketch.typeface.prose((StyledText(text, bold=True),)).words
        width = min(box.width, 8 + _NAME_SIZE * ems_of(words))
        corners = [
            Box(x, y, width, _NAME_HEIGHT)
            for y in (box.y, box.bottom - _NAME_HEIGHT)
            for x in (box.x, box.right - width)
        ]
        pinned = [self._squares(*square, 1, 1) for pin in self._pins for square in pin.squares]
        tag = next((corner for corner in corners if not any(map(corner.overlap, pinned))), corners[0])
        outline = f'<path d="M0 0h{box.width:g}v{box.height:g}H0z" fill="none" stroke="#fff" stroke-width="1.2"/>'
        ground = f'<path d="M{tag.x - box.x:g} {tag.y - box.y:g}h{width:g}v{_NAME_HEIGHT}h{-width:g}z" fill="#fff"/>'
        self._sketch.shapes(box, outline + ground)
        self._sketch.text(text, Box(tag.x + 2, tag.y, width - 4, _NAME_HEIGHT), _NAME_SIZE)

    def _badges(self, pins: list[Pin]) -> None:
        sharing, placed = Counter(square for pin in pins for square in pin.squares), Counter[tuple[int, int]]()
        for pin in pins:
            for square in pin.squares:
                side = 1 / sharing[square]
                x, y = square[0] + placed[square] * side, square[1] + (1 - side) / 2
                placed[square] += 1
                self._badge(pin, self._squares(x, y, side, side))

    def _badge(self, pin: Pin, box: Box) -> None:
        """Filled for a piece that lies face down and hollow for one face up, so that colour alone says nothing."""
        self._sketch.badge(str(pin.step), box, _SIDES.get(pin.side, INK), is_filled=pin.is_face_down)

    def _key(self, pin: Pin, x: Pt, y: Pt) -> None:
        self._badge(pin, Box(x, y, 15, 15))
        side = say("face down") if pin.is_face_down else say("face up")
        text = say("Step {step}: {role}, {side}", step=pin.step, role=shortened(pin.role, 30), side=side)
        self._sketch.text(text, Box(x + 19, y, _KEY_COLUMN - 22, 15), 9, align="start")
