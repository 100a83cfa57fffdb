"""A PNG encoder that takes a twentieth of the time of Pillow's, for files slightly larger.

Pillow tries every row filter and compresses with zlib. Cards do nearly as well with the Up filter alone and ISA-L.
Each strip of rows is compressed by itself, so a band that recurs from card to card is drawn and compressed only once.
"""

import struct
from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Iterable, Iterator
from itertools import pairwise

import numpy as np
from cachetools import LRUCache, cached
from deflate import zlib_compress
from isal import isal_zlib
from msgspec import Struct
from PIL import Image

from cardwright.drawing.face import Assets, Face
from cardwright.drawing.render.palette import with_palette
from cardwright.drawing.render.raster import Stamp, painted, stamps_of, strip_key

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_SUB_FILTER, _UP_FILTER, _TRUE_COLOUR, _PALETTE, _METRES_PER_INCH = 1, 2, 2, 3, 0.0254
_ROWS = 64
_ROUNDED = [min(255, (level + 2) // 4 * 4) for level in range(256)] * 3
_ZLIB_HEADER, _LAST_BLOCK, _ADLER_BASE = b"\x78\x01", b"\x03\x00", 65521


class _Strip(Struct, frozen=True):
    chunk: bytes
    checksum: int
    length: int
    """These two are of its bytes before compression."""


_bands = LRUCache[Hashable, list[_Strip]](16_000_000, lambda band: sum(len(strip.chunk) + 1_000 for strip in band))


def to_png(image: Image.Image, *, dpi: float) -> bytes:
    """Encodes an RGB image."""
    edges = ((0, top, image.width, min(top + _ROWS, image.height)) for top in range(0, image.height, _ROWS))
    return _file(image.size, _TRUE_COLOUR, dpi, _joined(_compressed(image.crop(each)) for each in edges))


def to_smallest_png(image: Image.Image, *, dpi: float) -> bytes:
    """With a palette where that does not show, and otherwise as `face_to_png` with `rounded`."""
    if not (redrawn := with_palette(image)):
        return to_png(image.point(_ROUNDED), dpi=dpi)
    rows = np.pad(np.asarray(redrawn), ((0, 0), (1, 0)))  # Each starts with its filter, which is none.
    parts = _chunk(b"PLTE", bytes(redrawn.getpalette() or ())), _chunk(b"IDAT", zlib_compress(rows.tobytes(), 7))
    return _file(image.size, _PALETTE, dpi, parts)


def face_to_png(face: Face, assets: Assets, *, dpi: float, bleed: bool = False, rounded: bool = False) -> bytes:
    """The same pixels as `to_png` gives for the face's image, sooner.

    A `rounded` one is a third smaller, and no channel of it is out by more than 2 in 255.
    """
    (width, height), stamps = stamps_of(face, assets, dpi=dpi, bleed=bleed)
    cuts = _cuts(stamps, height)
    touching = [list[Stamp]() for _ in cuts[1:]]
    for stamp in stamps:
        for each in touching[max(0, bisect_right(cuts, stamp.top) - 1) : bisect_left(cuts, stamp.bottom)]:
            each.append(stamp)
    strips = list[_Strip]()
    for (top, bottom), each in zip(pairwise(cuts), touching, strict=True):
        draw = _kept_band if all(stamp.may_recur for stamp in each) else _band
        strips += draw(each, width, top, bottom, rounded)
    return _file((width, height), _TRUE_COLOUR, dpi, _joined(strips))


def _cuts(stamps: list[Stamp], height: int) -> list[int]:
    """The rows that part a face into bands: a line of text, a picture, or the frame between two of those."""
    rows = sorted({row for stamp in stamps for row in (stamp.top, stamp.bottom) if 0 < row < height})
    for top, bottom in {(stamp.top, stamp.bottom) for stamp in stamps if stamp.is_line}:
        del rows[bisect_right(rows, top) : bisect_left(rows, bottom)]
    return [0, *rows, height]


def _band(stamps: list[Stamp], width: int, top: int, bottom: int, rounded: bool) -> list[_Strip]:
    strips = []
    for start, end in pairwise([*range(top, bottom, _ROWS), bottom]):
        strip = painted([each for each in stamps if each.shows_between(start, end)], width, start, end)
        strips.append(_compressed(strip.point(_ROUNDED) if rounded else strip))
    return strips


_kept_band = cached(_bands, key=lambda *given: (strip_key(*given[:-1]), given[-1]))(_band)


def _compressed(strip: Image.Image) -> _Strip:
    rows = np.frombuffer(strip.tobytes(), np.uint8).reshape(strip.height, -1)
    filtered = np.empty((strip.height, rows.shape[1] + 1), np.uint8)
    # The first row cannot lean on the one above it, which belongs to another strip.
    filtered[0, 0], filtered[1:, 0], filtered[0, 1:4] = _SUB_FILTER, _UP_FILTER, rows[0, :3]
    np.subtract(rows[0, 3:], rows[0, :-3], out=filtered[0, 4:])
    np.subtract(rows[1:], rows[:-1], out=filtered[1:, 1:])
    return _Strip(
        _chunk(b"IDAT", _deflated(filtered.reshape(-1).data)), isal_zlib.adler32(filtered.data), filtered.size
    )


def _deflated(data: memoryview) -> bytes:
    """Deflate blocks that need nothing before them, and that others can follow."""
    compressor = isal_zlib.compressobj(1, wbits=-9)  # The smallest window is a sixth quicker on photographs.
    # When ISA-L's fast path begins a stream, about one in 4,000 comes out differently, by where it lies in memory.
    # A first piece this short takes the slow path.
    start = compressor.compress(data[:4]) + compressor.flush(isal_zlib.Z_SYNC_FLUSH)
    return start + compressor.compress(data[4:]) + compressor.flush(isal_zlib.Z_FULL_FLUSH)


def _file(size: tuple[int, int], colours: int, dpi: float, chunks: Iterable[bytes]) -> bytes:
    per_metre = round(dpi / _METRES_PER_INCH)
    header = _chunk(b"IHDR", struct.pack(">IIBBBBB", *size, 8, colours, 0, 0, 0))
    about = _chunk(b"sRGB", b"\0") + _chunk(b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1))
    return b"".join((_SIGNATURE, header, about, *chunks, _chunk(b"IEND", b"")))


def _joined(strips: Iterable[_Strip]) -> Iterator[bytes]:
    yield _chunk(b"IDAT", _ZLIB_HEADER)
    low, high = 1, 0
    for strip in strips:
        yield strip.chunk
        # Adler-32 of the whole, from those of its parts (RFC 1950).
        high = (high + (strip.checksum >> 16) + strip.length * (low - 1)) % _ADLER_BASE
        low = (low + (strip.checksum & 0xFFFF) - 1) % _ADLER_BASE
    yield _chunk(b"IDAT", _LAST_BLOCK + struct.pack(">HH", high, low))


def _chunk(kind: bytes, data: bytes | bytearray) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(data, isal_zlib.crc32(kind)))
