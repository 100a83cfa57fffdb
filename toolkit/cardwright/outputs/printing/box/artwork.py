"""Dresses a tuck box in the game's look: its card back or cover picture in front, and a few of its cards behind."""

import math
from collections.abc import Callable, Iterator

import numpy as np
from msgspec import structs

from cardwright.core.messages import shortened
from cardwright.core.translated_messages import say, say_count
from cardwright.drawing.face import Asset, Box, Clip, Face, GlyphRun, Layer, Mark, Pt
from cardwright.drawing.placing import placed
from cardwright.drawing.render.raster import to_image
from cardwright.drawing.svg.geometry import corners, rotation
from cardwright.drawing.typeset.fitting import typeset
from cardwright.drawing.typeset.lines import TextBox
from cardwright.drawing.typeset.words import StyledText, Typeface
from cardwright.outputs.figures.sketch import INK, drawing
from cardwright.outputs.pack_language import in_language_of_pack
from cardwright.outputs.printing.book.cover import cover_pictures
from cardwright.outputs.printing.box.net import BoxNet
from cardwright.outputs.printing.print_list import PrintList
from cardwright.pack.contents import Pack
from cardwright.pack.print_notes import notes_of

_LIGHT = 140
"""Of 255. On a lighter ground than this, the words are dark."""


@in_language_of_pack
def box_artwork(pack: Pack, print_list: PrintList, net: BoxNet, bleed: Pt) -> tuple[Face, dict[str, Asset]]:
    """With the assets that the pack lacks."""
    painter = _Painter(pack, print_list, net)
    # The glue holds better on bare card.
    marks = [painter.ground([panel.grown(bleed) for name, panel in net.panels if name != "glue"])]
    for name, panel in net.panels:
        marks += painter.panel(name, panel, bleed)
    return Face(f"{pack.meta.name}: box", net.width, net.height, bleed, 0, tuple(marks)), painter.assets


class _Painter:
    def __init__(self, pack: Pack, print_list: PrintList, net: BoxNet) -> None:
        self._pack, self._net, self._subtitle, notes = pack, net, print_list.title, notes_of(pack)
        self.assets: dict[str, Asset] = {}
        cards = [
            piece for parts_line in print_list.parts_lines if parts_line.kind == "card" for piece in parts_line.pieces
        ]
        # Where there are several backs, each is likely to name its type of card.
        backs = {piece.back for piece in cards if piece.back and any(map(_is_layer, piece.back.marks))}
        self._back = next((back for back in backs if len(backs) == 1 and back.width <= back.height), None)
        self._colour = _edge_colour(self._back, pack) if self._back else notes.accent
        self._ink = INK if np.dot(list(bytes.fromhex(self._colour[1:])), (0.3, 0.59, 0.11)) > _LIGHT else "#ffffff"
        fronts = {piece.key: piece.front for piece in cards}
        named = {card.id: card.cardwright.face for card in pack.contents.cards}
        chosen = (*map(named.get, notes.cover), *list(fronts)[:: max(1, len(fronts) // 3)])
        self._samples = [fronts[key] for key in dict.fromkeys(chosen) if key in fronts][:3]
        families = list(pack.families.values())
        self._body = Typeface(families, pack.assets)
        self._heading = Typeface([pack.families.get(notes.heading_font, families[0]), *families], pack.assets)

    def ground(self, areas: list[Box]) -> Mark:
        whole = Box(0, 0, self._net.width, self._net.height).grown(20)
        path = "".join(f"M{a.x - whole.x:g} {a.y - whole.y:g}h{a.width:g}v{a.height:g}h{-a.width:g}z" for a in areas)
        asset = drawing(whole, f'<path d="{path}" fill="{self._colour}"/>')
        self.assets[asset.key] = asset
        return Layer(asset.key, whole, Box(0, 0, whole.width, whole.height), "background")

    def panel(self, name: str, panel: Box, bleed: Pt) -> list[Mark]:
        if name in ("front", "rear"):
            return list(self._front(panel, bleed) if name == "front" else self._rear(panel))
        if name not in ("side", "top", "bottom"):
            return []
        turn = {"side": 90, "top": 180, "bottom": 0}[name]
        long, short = (panel.height, panel.width) if name == "side" else (panel.width, panel.height)
        x, y = panel.x + panel.width / 2, panel.y + panel.height / 2
        flat = Box(x - long / 2, y - short / 2, long, short).grown(-min(10, short / 5))
        return [_turned(word, turn, x, y) for word in self._title(flat, 18) if isinstance(word, GlyphRun)]

    def _front(self, panel: Box, bleed: Pt) -> Iterator[Mark]:
        shown = Box(panel.x, panel.y - bleed, panel.width, panel.height + bleed)
        if back := self._back:
            yield from placed(back.marks, back.canvas(False), _fitted(back.canvas(False), panel), (corners(shown),))
        elif pictures := cover_pictures(self._pack):
            art, window = structs.replace(pictures[0], radius=0, clips=()), _row(shown, 0, 0.68)
            yield from placed([art], art.box, _fitted(art.box, window, max), (corners(window),))
            yield from self._title(_row(shown, 0.68, 0.32).grown(-10), panel.width / 7)
        else:
            yield from self._title(panel.grown(-14), panel.width / 6, lines=4)

    def _rear(self, panel: Box) -> Iterator[Mark]:
        inner, meta = panel.grown(-panel.width / 16), self._pack.meta
        yield from self._title(_row(inner, 0, 0.13), panel.width / 12, 1 + bool(self._subtitle))
        row, size = _row(inner, 0.16, 0.46), panel.width / 25
        # The first stands in front of the other two.
        for face, (start, share) in reversed(
            list(zip(self._samples, ((0.25, 0.5), (0, 0.4), (0.6, 0.4)), strict=False))
        ):
            place = _fitted(face.canvas(False), Box(row.x + row.width * start, row.y, row.width * share, row.height))
            shape = _rounded(place, face.corner * place.width / face.width)
            yield from placed(face.marks, face.canvas(False), place, shape)
        yield from self._text(shortened(meta.description, 320), _row(inner, 0.64, 0.21), size, lines=8)
        contents = (
            say_count("{n} card", "{n} cards", self._net.box.cards)
            + " · "
            + say("Version {version}", version=meta.version)
        )
        yield from self._text(contents, _row(inner, 0.86, 0.05), size, is_heading=True)
        small_print = " · ".join(filter(None, (shortened(meta.credit, 200), shortened(meta.license, 60))))
        yield from self._text(small_print, _row(inner, 0.92, 0.08), size * 0.7, lines=3)

    def _title(self, box: Box, size: Pt, lines: int = 2) -> Iterator[Mark]:
        share = 0.6 if self._subtitle else 1
        height = min(box.height, size * 1.25 * lines)
        box = Box(box.x, box.y + (box.height - height) / 2, box.width, height)
        yield from self._text(shortened(self._pack.meta.name, 120), _row(box, 0, share), size, lines, is_heading=True)
        if self._subtitle:
            yield from self._text(shortened(self._subtitle, 120), _row(box, share, 1 - share), size * 0.6)

    def _text(self, text: str, box: Box, size: Pt, lines: int = 1, *, is_heading: bool = False) -> tuple[Mark, ...]:
        text_box = TextBox(box, size, 1, self._ink, "center", "middle", max_lines=lines)
        typeface = self._heading if is_heading else self._body
        return typeset([(StyledText(text, bold=is_heading),)], typeface, text_box).marks if text else ()


def _is_layer(mark: Mark) -> bool:
    return isinstance(mark, Layer)


def _edge_colour(face: Face, pack: Pack) -> str:
    pixels = np.asarray(to_image(face, pack.assets, dpi=50))
    return "#" + np.median(np.vstack((pixels[:, 0], pixels[:, -1])), axis=0).astype(np.uint8).tobytes().hex()


def _row(box: Box, start: float, share: float) -> Box:
    return Box(box.x, box.y + box.height * start, box.width, box.height * share)


def _fitted(shape: Box, room: Box, pick: Callable[[float, float], float] = min) -> Box:
    """Inside the room, or with `max`, covering it."""
    scale = pick(room.width / shape.width, room.height / shape.height)
    width, height = shape.width * scale, shape.height * scale
    return Box(room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width, height)


def _rounded(box: Box, radius: Pt) -> Clip:
    inner = box.grown(-radius)
    centres = ((inner.right, inner.bottom), (inner.x, inner.bottom), (inner.x, inner.y), (inner.right, inner.y))
    angles = [(x, y, (quarter + step / 4) * math.pi / 2) for quarter, (x, y) in enumerate(centres) for step in range(5)]
    return (tuple((x + radius * math.cos(angle), y + radius * math.sin(angle)) for x, y, angle in angles),)


def _turned(word: GlyphRun, degrees: int, x: Pt, y: Pt) -> GlyphRun:
    x, y = rotation(degrees, x, y).point(word.x, word.y)
    return structs.replace(word, x=x, y=y, turn=word.turn + degrees)
