"""Writes on each tile what its frame may say only by colour, which a low-ink print loses."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, cycle

from msgspec import structs

from cardwright.core.messages import shortened
from cardwright.drawing.face import Asset, Box, Face, GlyphRun, Layer, Mark, Pt
from cardwright.drawing.typeset.fitting import typeset
from cardwright.drawing.typeset.lines import TextBox
from cardwright.drawing.typeset.words import StyledText, Typeface, ems_of
from cardwright.outputs.figures.maps import edge_path, solid_tags
from cardwright.outputs.figures.sketch import drawing
from cardwright.outputs.printing.print_list import PrintList
from cardwright.pack.boards import BoardTile
from cardwright.pack.contents import Pack

_WALL, _HATCH, _INSET, _NAME = 0.05, 0.005, 0.12, 0.1
_HATCHING = "m0 .5l.5-.5m-.5 1l1-1m-.5 1l.5-.5"
_DASHES = (".1 .2", ".01 .1", ".3 .1 .01 .1")
"""All of these are in squares."""


def with_plain_tiles(pack: Pack, print_list: PrintList) -> tuple[Pack, PrintList]:
    """Solid edges are bold, places with no square are hatched, and areas with no sign are named in every square."""
    typeface, assets, faces = (
        Typeface(list(pack.families.values()), pack.assets, pack.meta.language),
        dict[str, Asset](),
        {},
    )
    plans = {(board.id, plan.id): (board, plan) for board in pack.contents.boards for plan in board.tiles}
    dashes = _dashes(pack)
    for tile in pack.contents.tiles:
        face, (board, plan) = pack.pieces[tile.front.face], plans[tile.board, tile.tile]
        whole, names = face.canvas(False), list(_names(face, plan, board.square, typeface))
        lines = f'<g transform="scale({board.square:g})" fill="none" stroke="#000">{_lines(plan, dashes)}</g>'
        overlay = drawing(whole, lines + "".join(plate for plate, _ in names))
        assets[overlay.key] = overlay
        marks = (Layer(overlay.key, whole, whole, "text"), *face.marks, *(run for _, runs in names for run in runs))
        faces[tile.front.face] = structs.replace(face, marks=marks)
    parts_lines = [
        structs.replace(
            parts_line, pieces=[structs.replace(piece, front=faces[piece.key]) for piece in parts_line.pieces]
        )
        if parts_line.kind == "tile"
        else parts_line
        for parts_line in print_list.parts_lines
    ]
    plain = structs.replace(pack, pieces=pack.pieces | faces, assets=pack.assets | assets)
    return plain, structs.replace(print_list, parts_lines=parts_lines)


def _dashes(pack: Pack) -> dict[str, str]:
    """The game's commonest solid edge is an unbroken line, and the other kinds are told from it by their dashes."""
    uses = Counter[str]()
    for board in pack.contents.boards:
        solid = solid_tags(board)
        uses.update(tag for plan in board.tiles for edge in plan.edges for tag in edge.tags if tag in solid)
    return dict(zip((tag for tag, _ in uses.most_common()), chain(["none"], cycle(_DASHES)), strict=False))


def _lines(plan: BoardTile, dashes: dict[str, str]) -> str:
    squares, lines = {cell.at for cell in plan.cells}, []
    places = ((x, y) for y in range(plan.height) for x in range(plan.width))
    if rock := "".join(f"M{x} {y}{_HATCHING}" for x, y in places if (x, y) not in squares):
        lines.append(f'<path d="{rock}" stroke-width="{_HATCH}"/>')
    for tag, dash in dashes.items():
        if path := "".join(edge_path(edge) for edge in plan.edges if tag in edge.tags):
            lines.append(f'<path d="{path}" stroke-width="{_WALL}" stroke-linecap="square" stroke-dasharray="{dash}"/>')
    return "".join(lines)


def _names(face: Face, plan: BoardTile, square: Pt, typeface: Typeface) -> Iterator[tuple[str, tuple[Mark, ...]]]:
    """Each with a white plate that clears the outlines from behind it."""
    region_at = {cell.at: cell.region for cell in plan.cells}
    written: dict[str | None, str] = {}
    for run in (mark for mark in face.marks if isinstance(mark, GlyphRun)):
        region = region_at.get((int(run.x // square), int(run.y // square)))
        written[region] = written.get(region, "") + _letters(run.text)
    # The tile's own name is no sign, even if it holds an area's.
    signs = {region: text.replace(_letters(plan.name), "", 1) for region, text in written.items()}
    unsigned = {
        each.id: (StyledText(shortened(each.name, 20), italic=True),)
        for each in plan.regions
        if each.tags and _letters(each.name) not in signs.get(each.id, "")
    }
    size = _NAME * square
    for (x, y), region in region_at.items():
        if name := unsigned.get(region):
            ems = 0.4 + ems_of(typeface.prose(name).words)
            width = min(ems * size, (1 - 2 * _INSET) * square)
            box = Box((x + _INSET) * square, (y + _INSET) * square, width, 1.3 * size)
            plate = f'<path d="M{box.x:g} {box.y:g}h{box.width:g}v{box.height:g}H{box.x:g}z" fill="#fff"/>'
            text_box = TextBox(box, size, size / 3, align="center", valign="middle", max_lines=1)
            yield plate, typeset([name], typeface, text_box).marks


def _letters(text: str) -> str:
    return "".join(text.casefold().split())
