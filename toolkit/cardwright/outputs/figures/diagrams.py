"""A part of a board with pieces, arrows and lines of sight, and the names of its rows and columns."""

import math

from cardwright.core.translated_messages import say, to_say
from cardwright.drawing.face import Box, Pt
from cardwright.outputs.figures.maps import lay_board, with_id
from cardwright.outputs.figures.sketch import Figure, Sketch
from cardwright.pack.boards import Square, column_name
from cardwright.pack.contents import Pack
from cardwright.pack.rulebook import DiagramBlock, DiagramLine

_LARGEST_SQUARE, _RULER, _KEY = 40, 11, 15
_TURNS = {None: 0, "north": 0, "east": 90, "south": 180, "west": 270}
_LINES = {
    "move": ("#1559b7", to_say("Move")),
    "sight": ("#0b7a3b", to_say("In sight")),
    "no sight": ("#c2201b", to_say("Not in sight")),
}
_Point = tuple[float, float]


def board_diagram(pack: Pack, block: DiagramBlock, room: tuple[Pt, Pt]) -> Figure:
    board = with_id(pack.contents.boards, block.board)
    layout, sketch = with_id(board.layouts, block.layout), Sketch(pack)
    columns, rows = (range(first, last + 1) for first, last in zip(block.first, block.last, strict=True))
    kinds = list(dict.fromkeys(line.kind for line in block.lines))
    side = min(_LARGEST_SQUARE, (room[0] - _RULER) / len(columns), (room[1] - _RULER - _KEY) / len(rows))
    shown = Box(_RULER, _RULER, len(columns) * side, len(rows) * side)
    area = Box(shown.x - columns[0] * side, shown.y - rows[0] * side, layout.width * side, layout.height * side)
    page = Box(0, 0, max(shown.right, 72 * len(kinds)), shown.bottom + _KEY * bool(kinds))

    def box_of(square: Square) -> Box:
        return Box(area.x + square[0] * side, area.y + square[1] * side, side, side)

    lay_board(sketch, pack, board, layout, area, shown)
    outside = f"M-9-9H{page.right + 9:g}V{page.bottom + 9:g}H-9z"
    outside += f"M{shown.x:g} {shown.y:g}V{shown.bottom:g}H{shown.right:g}V{shown.y:g}z"
    sketch.shapes(page, f'<path d="{outside}" fill="#fff"/>')
    for x in columns:
        sketch.text(column_name(x), Box(box_of((x, 0)).x, 0, side, _RULER), min(7, side * 0.6), "#555555")
    for y in rows:
        sketch.text(str(y + 1), Box(0, box_of((0, y)).y, _RULER - 1, side), min(7, side * 0.6), "#555555")
    if block.lines:
        sketch.shapes(page, "".join(_board_line(line, block, area, side) for line in block.lines))
    markers = {marker.card: pack.pieces[marker.front.face] for marker in pack.contents.markers}
    for piece in block.pieces:
        box, turn = box_of(piece.at), _TURNS[piece.facing]
        if piece.card in markers:
            sketch.shapes(box, f'<circle cx="{side / 2:g}" cy="{side / 2:g}" r="{side * 0.47:g}" fill="#fff"/>')
            sketch.face(markers[piece.card], box.grown(-side * 0.06), turn)
        else:
            sketch.badge(piece.label, box.grown(-side * 0.12), "#1b1d1f")
        if piece.facing:
            place = f"translate({side:g} {side:g}) rotate({turn}) scale({side:g})"
            pointer = '<path d="M0-.7l.17 .26h-.34z" fill="#ffd21f" stroke="#000" stroke-width=".025"/>'
            sketch.shapes(box.grown(side / 2), f'<g transform="{place}">{pointer}</g>')
    for index, kind in enumerate(kinds):
        left, middle = 72 * index + 2, page.bottom - 6
        sketch.shapes(page, _line(kind, [(left, middle), (left + 20, middle)], 20))
        sketch.text(say(_LINES[kind][1]), Box(left + 24, middle - 6, 46, 12), 7.5, align="start")
    return sketch.finish(block.caption.plain if block.caption else board.name, page.width, page.height)


def _board_line(line: DiagramLine, block: DiagramBlock, area: Box, side: Pt) -> str:
    points = [(area.x + (x + 0.5) * side, area.y + (y + 0.5) * side) for x, y in line.squares]
    if any(piece.at == line.squares[-1] for piece in block.pieces):  # Its head would be hidden.
        (from_x, from_y), (x, y) = points[-2:]
        share = 1 - 0.47 * side / math.dist(*points[-2:])
        points[-1] = (from_x + (x - from_x) * share, from_y + (y - from_y) * share)
    return _line(line.kind, points, side)


def _line(kind: str, points: list[_Point], side: Pt) -> str:
    """Solid for a move, dashed for sight, and ending in a cross for none, so that colour alone says nothing."""
    (from_x, from_y), (x, y) = points[-2:]
    angle, unit = math.degrees(math.atan2(y - from_y, x - from_x)), side / 12
    path = "M" + "L".join(f"{across:g} {down:g}" for across, down in points)
    head = "M-3-1.5l3 3m0-3l-3 3" if kind == "no sight" else "M-2-1.7L0 0l-2 1.7"
    dashes = "" if kind == "move" else f'stroke-dasharray="{unit * 1.4:g} {unit * 1.8:g}"'
    place = f"translate({x:g} {y:g}) rotate({angle:g}) scale({unit:g})"
    strokes = (
        f'<g stroke="{colour}"><path d="{path}" stroke-width="{width * unit:g}" {pattern}/>'
        f'<path d="{head}" transform="{place}" stroke-width="{width}"/></g>'
        for colour, width, pattern in (("#fff", 1.9, ""), (_LINES[kind][0], 1, dashes))
    )
    return f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{"".join(strokes)}</g>'
