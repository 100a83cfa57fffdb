"""A PNG encoder that takes a tenth of the time of Pillow's, for files slightly larger.

Pillow tries every row filter and compresses with zlib. Cards do nearly as well with the Up filter alone and ISA-L.
"""

import struct
from collections.abc import Iterator

import numpy as np
from isal import isal_zlib
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_UP_FILTER, _TRUE_COLOUR, _METRES_PER_INCH = 2, 2, 0.0254
_STRIP_BYTES = 60_000


def to_png(image: Image.Image, *, dpi: float) -> bytes:
    """Encodes an RGB image."""
    per_metre = round(dpi / _METRES_PER_INCH)
    chunks = (
        (b"IHDR", struct.pack(">IIBBBBB", image.width, image.height, 8, _TRUE_COLOUR, 0, 0, 0)),
        (b"sRGB", b"\0"),
        (b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)),
        (b"IDAT", b"".join(_deflated_rows(image))),
        (b"IEND", b""),
    )
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks)


def _deflated_rows(image: Image.Image) -> Iterator[bytes]:
    """Works in strips that stay in the processor's cache. Whole images cost more in page faults than in arithmetic."""
    row_bytes = 3 * image.width
    height = max(1, _STRIP_BYTES // row_bytes)
    filtered = np.full((height, row_bytes + 1), _UP_FILTER, np.uint8)
    above, compressor = np.zeros(row_bytes, np.uint8), isal_zlib.compressobj(2)
    for top in range(0, image.height, height):
        strip = image.crop((0, top, image.width, min(top + height, image.height)))
        rows = np.frombuffer(strip.tobytes(), np.uint8).reshape(-1, row_bytes)
        np.subtract(rows[0], above, out=filtered[0, 1:])
        np.subtract(rows[1:], rows[:-1], out=filtered[1 : len(rows), 1:])
        above = rows[-1]
        yield compressor.compress(filtered[: len(rows)].data)
    yield compressor.flush()


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(data, isal_zlib.crc32(kind)))
