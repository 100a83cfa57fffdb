"""Deflate by ISA-L, which is several times as fast as zlib."""

from isal import isal_zlib

LAST_BLOCK = b"\x03\x00"


def deflated(data: bytes | memoryview) -> bytes:
    """Deflate blocks that need nothing before them, and that others can follow."""
    compressor = isal_zlib.compressobj(1, wbits=-15)
    # When ISA-L's fast path begins a stream, about one in 4,000 comes out differently, by where it lies in memory.
    # A first piece this short takes the slow path.
    start = compressor.compress(data[:4]) + compressor.flush(isal_zlib.Z_SYNC_FLUSH)
    return start + compressor.compress(data[4:]) + compressor.flush(isal_zlib.Z_FULL_FLUSH)
