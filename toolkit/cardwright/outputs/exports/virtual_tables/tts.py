"""Saved objects for Tabletop Simulator, each with a whole table."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterator
from math import fsum

from cardwright.core.output_files import write
from cardwright.core.translated_messages import say
from cardwright.core.workers import silent
from cardwright.drawing.face import POINTS_PER_INCH
from cardwright.outputs.exports.cards import Values, with_backs
from cardwright.outputs.exports.job import ExportJob, UnsupportedGame
from cardwright.outputs.exports.pictures import CompositeImage, PlacedFace, pixels_of, write_pictures
from cardwright.outputs.exports.virtual_tables.contents import Stack, Stacks, stacks_of
from cardwright.outputs.exports.virtual_tables.setups import Square, TableSetup, setups_of
from cardwright.outputs.exports.virtual_tables.tts_images import TtsImages
from cardwright.outputs.exports.virtual_tables.tts_objects import TtsObjects, bag, put, thing
from cardwright.pack.contents import Pack

_BLANK = ("GameMode", "Date", "Table", "Sky", "Note", "Rules", "XmlUI", "LuaScript", "LuaScriptState", "VersionNumber")
_PLAIN_DICE, _THUMBNAIL = (4, 6, 8, 10, 12, 20), 256
_GAP, _ROW_WIDTH, _SMALL = 0.5, 14, (2.5, 2.5)

Sized = tuple[Values, tuple[float, float], bool]
"""An object, the room that it needs, and whether it lies face up."""


def write_tts(pack: Pack, request: ExportJob) -> None:
    pack, images = with_backs(pack), TtsImages(request, pack.meta.game)
    stacks, assets = stacks_of(pack), dict(pack.assets)
    if not stacks.cards:
        raise UnsupportedGame("it has no cards.")
    workshop, saves, thumbnails = TtsObjects(images, images.sheets(stacks.cards)), {}, []
    for setup in setups_of(pack, assets):
        objects = list(_TtsTable(pack, workshop, stacks, setup).objects())
        stem = ".".join(filter(None, (pack.meta.game, setup.id)))
        saves[stem] = {"SaveName": setup.name, **dict.fromkeys(_BLANK, ""), "Gravity": 0.5, "PlayArea": 0.5}
        saves[stem] |= {"TabStates": {}, "ObjectStates": _identified(objects, stem, set())}
        width, height = pixels_of(stacks.cards[0].back, 300, _THUMBNAIL)
        part = PlacedFace(stacks.cards[0].back, (_THUMBNAIL - width) // 2, (_THUMBNAIL - height) // 2, width, height)
        thumbnails.append(CompositeImage(str(request.draft / f"{stem}.png"), _THUMBNAIL, _THUMBNAIL, (part,)))
    images.draw(assets)
    write_pictures(thumbnails, assets, silent, "")
    for stem, save in saves.items():
        text = json.dumps(save, indent=1, ensure_ascii=False, default=lambda url: images.urls[url.name])
        write(request.draft / f"{stem}.json", text + "\n")
    if base_url := request.options.base_url:
        request.notes.append(f"Upload the files in images/ to {base_url}")
    else:
        request.notes.append(
            "Only this computer can see the images. To play with others, load the object in the game, choose "
            'Modding > Cloud Manager, press "Upload All", and save it again. Or host images/ and add --base-url.'
        )
        if not re.fullmatch(r"[!-~]+", str(request.final)):
            advice = "If the images are missing, export with --out to a folder whose path is plain letters."
            request.notes.append(f"The program may not read a path with spaces or accents. {advice}")


def _identified(objects: list[Values], seed: str, taken: set[str]) -> list[Values]:
    """Copies of the objects, each with an id that is unique and the same in every export."""
    copies = []
    for item in objects:
        guid = f"{seed} {len(taken)}"
        while (guid := hashlib.sha256(guid.encode()).hexdigest()[:6]) in taken:
            pass
        taken.add(guid)
        copies.append({"GUID": guid} | item)
        if "ContainedObjects" in item:
            copies[-1]["ContainedObjects"] = _identified(item["ContainedObjects"], seed, taken)
    return copies


class _TtsTable:
    """The board lies in the middle, with the decks and small pieces to its left and the other cards to its right."""

    def __init__(self, pack: Pack, workshop: TtsObjects, stacks: Stacks, setup: TableSetup) -> None:
        self._pack, self._workshop, self._stacks, self._setup = pack, workshop, stacks, setup
        columns, rows = setup.squares
        self._square = setup.board.square / POINTS_PER_INCH if setup.board else 1
        self._width, self._height = columns * self._square, rows * self._square

    def objects(self) -> Iterator[Values]:
        yield from self._board()
        yield from self._placed_markers()
        decks = [[self._stack(f"{name}: {each.name}", each) for each in slots] for name, slots in self._stacks.decks]
        yield from _in_rows([*decks, list(self._small_pieces())], -self._width / 2 - 2 * _GAP, -1)
        yield from _in_rows(
            [[self._stack(each.name, each) for each in self._stacks.supply]], self._width / 2 + 2 * _GAP, 1
        )

    def _at(self, across: float, down: float) -> tuple[float, float]:
        return across * self._square - self._width / 2, self._height / 2 - down * self._square

    def _board(self) -> Iterator[Values]:
        for laid in self._setup.tiles:
            tile = self._workshop.tile(laid.key, laid.name, laid.face, [side * self._square for side in laid.size])
            yield put(tile, *self._at(*laid.middle), height=1, turn=laid.turn) | {"Locked": True, "Tooltip": False}

    def _placed_markers(self) -> Iterator[Values]:
        below = Counter[Square]()
        for pool in self._setup.pools:
            for marker, spot in zip(pool.markers, pool.spots, strict=False):
                place, height = self._at(spot.square[0] + 0.5, spot.square[1] + 0.5), 1.3 + 0.2 * below[spot.square]
                below[spot.square] += 1
                yield put(self._workshop.marker(marker), *place, height=height, is_face_up=spot.is_face_up)

    def _stack(self, name: str, stack: Stack) -> Sized:
        face = stack.cards[0].front
        room = (face.width / POINTS_PER_INCH, face.height / POINTS_PER_INCH)
        return self._workshop.stack(name, stack), room, stack.is_face_up

    def _small_pieces(self) -> Iterator[Sized]:
        pieces = [
            bag(say("{type} markers", type=pool.name), [self._workshop.marker(marker) for marker in left])
            for pool in self._setup.pools
            if (left := pool.markers[len(pool.spots) :])
        ]
        pieces += (self._workshop.die(self._pack, die) for die in self._pack.contents.dice)
        pieces += (thing(f"Die_{sides}", "") for sides in self._setup.dice if sides in _PLAIN_DICE)
        pieces.append(bag(say("Tokens"), [thing("go_game_piece_black", say("Token"))], "Infinite_Bag"))
        for counter in self._setup.scenario.counters:
            pieces.append(thing("Counter", counter.name, Counter={"value": counter.start}))
        yield from ((piece, _SMALL, True) for piece in pieces)
        if steps := self._setup.steps():
            yield thing("Notecard", self._setup.name, "\n".join(steps)), (7.5, 4.5), True


def _in_rows(groups: list[list[Sized]], edge: float, direction: int) -> Iterator[Values]:
    """Each group starts a row, and rows run from `edge` to the left (-1) or the right (1)."""
    rows: list[list[Sized]] = []
    for group in groups:
        used: float = _ROW_WIDTH
        for item in group:
            if used + item[1][0] > _ROW_WIDTH:
                rows.append([])
                used = 0
            rows[-1].append(item)
            used += item[1][0] + _GAP
    depths = [max(room[1] for _, room, _ in row) + _GAP for row in rows]
    top = fsum(depths) / 2
    for row, depth in zip(rows, depths, strict=True):
        x = edge
        for piece, (width, _), is_face_up in row:
            yield put(piece, x + direction * width / 2, top - depth / 2, height=1.5, is_face_up=is_face_up)
            x += direction * (width + _GAP)
        top -= depth
