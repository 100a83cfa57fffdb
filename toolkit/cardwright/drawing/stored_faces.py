"""Faces in a compact form for files. Most words recur, so each is kept once, in a table."""

from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta, Struct

from cardwright.drawing.face import Face, Glyph, GlyphRun, Layer, Pt, Role

_Side = Annotated[float, Meta(gt=0, le=20_000)]
_Offset = Annotated[float, Meta(ge=-100_000, le=100_000)]
_Glyph = tuple[Annotated[int, Meta(ge=0, le=0xFFFF)], _Offset, _Offset, str]

Word = tuple[str, tuple[_Glyph, ...]]


class StoredRun(Struct, frozen=True, array_like=True, tag="word", gc=False):
    """A GlyphRun whose glyphs are in the table of words."""

    asset: str
    size: _Side
    fill: Annotated[str, Meta(pattern="^#[0-9a-f]{6}$")]
    x: _Offset
    y: _Offset
    word: Annotated[int, Meta(ge=0)]
    role: Role
    turn: Annotated[float, Meta(ge=-360, le=360)] = 0.0


class StoredFace(Struct, frozen=True):
    title: str
    width: _Side
    height: _Side
    bleed: Annotated[float, Meta(ge=0, le=72)]
    corner: Pt
    marks: list[Layer | StoredRun]


class WordTable:
    def __init__(self, words: Iterable[Word] = ()) -> None:
        self.words = list(words)
        self._shared: dict[Any, Any] = {}
        """One copy of each name and measure, since a large game has millions."""
        self._numbers: dict[Word, int] = {}
        self._seen: dict[int, tuple[tuple[Glyph, ...], str, int]] = {}
        """Typesetting shares a word's glyphs, and their identity is quicker to look up than their value."""

    def _number(self, run: GlyphRun) -> int:
        seen = self._seen.get(id(run.glyphs))
        if seen and seen[1] == run.text:
            return seen[2]
        number = self._numbers.setdefault((run.text, run.glyphs), len(self.words))
        if number == len(self.words):
            self.words.append((run.text, run.glyphs))
        self._seen[id(run.glyphs)] = (run.glyphs, run.text, number)
        return number

    def stored(self, face: Face) -> StoredFace:
        marks = [
            StoredRun(mark.asset, mark.size, mark.fill, mark.x, mark.y, self._number(mark), mark.role, mark.turn)
            if isinstance(mark, GlyphRun)
            else mark
            for mark in face.marks
        ]
        return StoredFace(face.title, face.width, face.height, face.bleed, face.corner, marks)

    def restored(self, face: StoredFace) -> Face:
        """Raises LookupError if the table lacks one of its words."""
        marks, words, once = list[Layer | GlyphRun](), self.words, self._shared.setdefault
        for mark in face.marks:
            if isinstance(mark, StoredRun):
                text, glyphs = words[mark.word]
                asset, fill = once(mark.asset, mark.asset), once(mark.fill, mark.fill)
                x, y = mark.x and once(mark.x, mark.x), mark.y and once(mark.y, mark.y)  # Zero has two signs.
                size = once(mark.size, mark.size)
                marks.append(GlyphRun(asset, size, fill, x, y, glyphs, text, mark.role, mark.turn))
            else:
                marks.append(mark)
        return Face(face.title, face.width, face.height, face.bleed, face.corner, tuple(marks))
