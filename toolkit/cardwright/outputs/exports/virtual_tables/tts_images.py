"""The images of a Tabletop Simulator object: sheets of cards, single faces and the net of a die."""

import math
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct, structs

from cardwright.core.content_keys import content_key
from cardwright.drawing.face import Assets, Face
from cardwright.outputs.exports.job import ExportJob
from cardwright.outputs.exports.pictures import CompositeImage, PlacedFace, alone, pixels_of, write_pictures
from cardwright.outputs.exports.virtual_tables.contents import TableCard

CARD_DPI, LARGEST = 200, 4096
_LIGHT_DPI = 160
"""A poker card is then about as wide as a cell of the program's own template."""
_COLUMNS, _ROWS, _MOST_CARDS = 10, 7, 69
"""The last cell of a full grid can be taken for the picture of a hidden card."""
_DIE_CELL, _DIE_FACE = 512, 440
_DIE_NET = ((0, 2, 180), (0, 1, 0), (1, 2, 0), (1, 1, 0), (2, 1, 0), (2, 2, 180))
"""The column, row and turn of faces 1 to 6."""


class CardSheet(Struct, frozen=True):
    number: int
    front: str
    back: str
    columns: int
    rows: int


class TtsImages:
    """Collects images by name, draws them, and then knows their addresses."""

    def __init__(self, request: ExportJob, game: str) -> None:
        self._request, self._game = request, game
        self._is_light = bool(request.options.thumbnails)
        self._pictures: dict[str, CompositeImage] = {}
        self.urls: dict[str, str] = {}

    def _path(self, name: str) -> Path:
        """Numbered, since an address with an id in it might need escapes, which the program may not read."""
        return self._request.scratch / f"{name.partition(' ')[0]}-{len(self._pictures) + 1}.jpg"

    def single(self, name: str, face: Face, dpi: int, *, is_square: bool = False) -> str:
        if name not in self._pictures:
            size = pixels_of(face, dpi, LARGEST)
            self._pictures[name] = alone(face, self._path(name), *((max(size),) * 2 if is_square else size))
        return name

    def sheets(self, cards: Sequence[TableCard]) -> dict[TableCard, tuple[CardSheet, int]]:
        """Each card's sheet and cell. A sheet has one back, and one size of card."""
        groups: dict[tuple[str, float, float], list[TableCard]] = {}
        for card in cards:
            groups.setdefault((card.back_id, card.front.width, card.front.height), []).append(card)
        cells, number = dict[TableCard, tuple[CardSheet, int]](), 0
        for group in groups.values():
            width, height = pixels_of(group[0].front, _LIGHT_DPI if self._is_light else CARD_DPI, LARGEST // 2)
            most_columns, most_rows = min(_COLUMNS, LARGEST // width), min(_ROWS, LARGEST // height)
            capacity = min(_MOST_CARDS, most_columns * most_rows)
            back = self.single(f"back {group[0].back_id}", group[0].back, CARD_DPI)
            for start in range(0, len(group), capacity):
                held, number = group[start : start + capacity], number + 1
                # A grid of one row or one column is not known to load, unless it is one cell.
                rows = max(min(2, len(held)), math.ceil(len(held) / most_columns))
                columns = max(min(2, len(held)), math.ceil(len(held) / rows))
                parts = tuple(
                    PlacedFace(card.front, cell % columns * width, cell // columns * height, width, height)
                    for cell, card in enumerate(held)
                )
                name = f"sheet {number}"
                self._pictures[name] = CompositeImage(str(self._path(name)), columns * width, rows * height, parts)
                sheet = CardSheet(number, name, back, columns, rows)
                cells |= {card: (sheet, cell) for cell, card in enumerate(held)}
        return cells

    def die(self, name: str, faces: Sequence[Face]) -> str:
        """Each face's edges flood its cell, so that the die's bevels take their colour."""
        margin = (_DIE_CELL - _DIE_FACE) // 2
        parts = [
            PlacedFace(face, x * _DIE_CELL + margin, y * _DIE_CELL + margin, _DIE_FACE, _DIE_FACE, turn, (margin,) * 4)
            for face, (x, y, turn) in zip(faces, _DIE_NET, strict=True)
        ]
        for index, part in enumerate(parts):
            if part.top < 2 * _DIE_CELL:
                parts[index] = structs.replace(part, margin=(margin, part.top, margin, margin))
        self._pictures[name] = CompositeImage(str(self._path(name)), 3 * _DIE_CELL, 3 * _DIE_CELL, tuple(parts))
        return name

    def draw(self, assets: Assets) -> None:
        """The program keeps what it has downloaded for ever, so each name carries a hash of the image."""
        request = self._request
        pictures = [structs.replace(each, is_light=self._is_light) for each in self._pictures.values()]
        write_pictures(pictures, assets, request.progress, f"{self._game}: images")
        folder = (request.final / "images").as_posix().lstrip("/")
        (request.draft / "images").mkdir()
        for name, picture in self._pictures.items():
            drawn = Path(picture.path)
            file = f"{name.partition(' ')[0]}-{content_key(drawn.read_bytes())}.jpg"
            drawn.replace(request.draft / "images" / file)
            self.urls[name] = (request.options.base_url or f"file:///{folder}/") + file
