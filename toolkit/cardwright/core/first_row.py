"""Cuts a JPEG or PNG down to its first row, from which a decoder quickly learns all but the pixels."""

import math
import struct
from collections.abc import Iterator
from itertools import dropwhile, takewhile

from isal import igzip_lib, isal_zlib

from cardwright.core.image_metadata import END_OF_IMAGE, JPEG_MARKER, START_OF_SCAN, png_chunks

_BASELINE, _PROGRESSIVE = 0xC0, 0xC2
_CHANNELS, _LAST_FILTER = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}, 4
_BYTES_AT_ONCE = 250_000


def of_jpeg(data: bytes) -> bytes:
    """Damage within a scan never stops a decoder, so if this can be decoded, so can the whole. Empty if unsure."""
    at, kind, short = 2, 0, b""
    while (found := JPEG_MARKER.search(data, at)) and (marker := found[1][0]) != END_OF_IMAGE:
        at = found.end() + int.from_bytes(data[found.end() : found.end() + 2])
        if marker in (_BASELINE, _PROGRESSIVE):
            kind, short = marker, data[: found.end() + 3] + b"\0\1" + data[found.end() + 5 :]
        elif marker == START_OF_SCAN:
            # The decoder reads to the end of a progressive file, but would stop after a baseline one's row.
            is_whole = kind == _PROGRESSIVE or ((end := JPEG_MARKER.search(data, at)) and end[1][0] == END_OF_IMAGE)
            return short if is_whole else b""
    return b""


def of_png(data: bytes) -> bytes:
    """It says nothing of damage to the other rows."""
    header = data[12:20] + struct.pack(">I", 1) + data[24:29]
    return b"".join((data[:12], header, struct.pack(">I", isal_zlib.crc32(header)), memoryview(data)[33:]))


def png_has_every_row(data: bytes, size: tuple[int, int]) -> bool:
    """Each of the right length and with a known filter. Undoing the filters is the slow part of decoding."""
    kind, width, height, depth, colours, is_interlaced = struct.unpack(">4sIIBBxxB", data[12:29])
    if kind != b"IHDR" or (width, height) != size or is_interlaced or colours not in _CHANNELS:
        return False
    stride: int = 1 + math.ceil(width * depth * _CHANNELS[colours] / 8)
    length, wanted = 0, stride * size[1]
    try:
        for rows in _inflated(data):
            if max(rows[-length % stride :: stride], default=0) > _LAST_FILTER or length > wanted:
                return False
            length += len(rows)
    except (isal_zlib.error, EOFError):  # type: ignore[misc]
        return False
    return length == wanted


def _inflated(png: bytes) -> Iterator[bytes]:
    inflater = igzip_lib.IgzipDecompressor(igzip_lib.DECOMP_ZLIB)
    chunks = dropwhile(lambda chunk: chunk[0] != b"IDAT", png_chunks(png))
    for _, body in takewhile(lambda chunk: chunk[0] == b"IDAT", chunks):
        yield inflater.decompress(body, _BYTES_AT_ONCE)
        while not inflater.eof and (rows := inflater.decompress(b"", _BYTES_AT_ONCE)):
            yield rows
    if not inflater.eof:
        raise EOFError
