"""A PNG encoder that takes a tenth of the time of Pillow's, for files slightly larger.

Pillow tries every row filter and compresses with zlib. Cards do nearly as well with the Up filter alone and ISA-L.
"""

import struct

import numpy as np
from isal import isal_zlib
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_UP_FILTER, _TRUE_COLOUR, _METRES_PER_INCH = 2, 2, 0.0254


def to_png(image: Image.Image, *, dpi: float) -> bytes:
    """Encodes an RGB image."""
    rows = np.frombuffer(image.tobytes(), np.uint8).reshape(image.height, -1)
    filtered = np.empty((image.height, rows.shape[1] + 1), np.uint8)
    filtered[:, 0] = _UP_FILTER
    filtered[0, 1:] = rows[0]
    np.subtract(rows[1:], rows[:-1], out=filtered[1:, 1:])
    per_metre = round(dpi / _METRES_PER_INCH)
    chunks = (
        (b"IHDR", struct.pack(">IIBBBBB", image.width, image.height, 8, _TRUE_COLOUR, 0, 0, 0)),
        (b"sRGB", b"\0"),
        (b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)),
        (b"IDAT", isal_zlib.compress(filtered.data, 2)),
        (b"IEND", b""),
    )
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(data, isal_zlib.crc32(kind)))
