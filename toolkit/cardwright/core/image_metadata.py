"""Copies a JPEG, PNG or WebP file part by part, keeping only the parts that are known to draw it.

Each function takes the colour profile and the EXIF block to put in place of the file's own. Either may be empty.
"""

import re
import struct
import zlib
from collections.abc import Iterator

JPEG_MARKER = re.compile(rb"\xff([^\x00\x01\xd0-\xd8\xff])")
_JPEG_DRAWING = {*range(0xC0, 0xD0), 0xDA, 0xDB, 0xDC, 0xDD}
START_OF_SCAN, END_OF_IMAGE, _JFIF, _EXIF, _PROFILE, _ADOBE = 0xDA, 0xD9, 0xE0, 0xE1, 0xE2, 0xEE
_PROFILE_SEGMENT_BYTES = 65_000
_PNG_DRAWING = {b"PLTE", b"tRNS", b"IDAT", b"gAMA", b"cHRM", b"sRGB", b"cICP", b"pHYs"}
_WEBP_DRAWING = {b"ALPH", b"VP8 ", b"VP8L"}
_WEBP_HAS_PROFILE, _WEBP_HAS_ALPHA, _WEBP_HAS_EXIF = 0x20, 0x10, 0x08
_COLOUR_TAG = re.compile(rb"[rgb]XYZ|[rgbk]TRC|wtpt|bkpt|chad|cicp|(A2B|B2A|D2B|B2D)\d")


def jpeg(data: bytes, profile: bytes, exif: bytes) -> bytes:
    def segment(marker: int, body: bytes) -> bytes:
        return struct.pack(">BBH", 0xFF, marker, len(body) + 2) + body

    head, drawing, at = [b"\xff\xd8"], [], 2
    while (found := JPEG_MARKER.search(data, at)) and (marker := found[1][0]) != END_OF_IMAGE:
        at = found.end() + int.from_bytes(data[found.end() : found.end() + 2])
        body = data[found.end() + 2 : at]
        if marker == START_OF_SCAN:
            following = JPEG_MARKER.search(data, at)
            at = following.start() if following else len(data)
        if marker in _JPEG_DRAWING:
            drawing.append(data[found.start() : at])
        elif marker == _JFIF and body.startswith(b"JFIF\0"):
            head.append(segment(marker, body[:12] + b"\0\0"))  # The last two bytes are the size of a thumbnail.
        elif marker == _ADOBE and body.startswith(b"Adobe"):
            drawing.append(segment(marker, body[:12]))  # Says how the colours are stored.
    if exif:
        head.append(segment(_EXIF, b"Exif\0\0" + exif))
    parts = [
        profile[start : start + _PROFILE_SEGMENT_BYTES] for start in range(0, len(profile), _PROFILE_SEGMENT_BYTES)
    ]
    head += [segment(_PROFILE, b"ICC_PROFILE\0" + bytes((n, len(parts))) + part) for n, part in enumerate(parts, 1)]
    return b"".join((*head, *drawing, b"\xff\xd9"))


def png_chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """The kind and body of each."""
    at = 8
    while (kind := data[at + 4 : at + 8]) not in (b"IEND", b""):
        size = int.from_bytes(data[at : at + 4])
        yield kind, data[at + 8 : at + 8 + size]
        at += size + 12


def png(data: bytes, profile: bytes, exif: bytes) -> bytes:
    def chunks() -> Iterator[tuple[bytes, bytes]]:
        yield b"IHDR", data[16:29]
        if profile:
            yield b"iCCP", b"Profile\0\0" + zlib.compress(profile)
        if exif:
            yield b"eXIf", exif
        yield from (chunk for chunk in png_chunks(data) if chunk[0] in _PNG_DRAWING)
        yield b"IEND", b""

    return data[:8] + b"".join(
        len(body).to_bytes(4) + kind + body + zlib.crc32(body, zlib.crc32(kind)).to_bytes(4) for kind, body in chunks()
    )


def webp(data: bytes, profile: bytes, exif: bytes) -> bytes:
    found: dict[bytes, bytes] = {}
    at, end = 12, min(len(data), 8 + int.from_bytes(data[4:8], "little"))
    while at + 8 <= end:
        size = int.from_bytes(data[at + 4 : at + 8], "little")
        found.setdefault(data[at : at + 4], data[at + 8 : at + 8 + size])
        at += 8 + size + size % 2
    chunks = [(kind, body) for kind, body in found.items() if kind in _WEBP_DRAWING]
    if header := found.get(b"VP8X"):  # Only a file with this header can have a profile or EXIF.
        flags = header[0] & _WEBP_HAS_ALPHA | _WEBP_HAS_PROFILE * bool(profile) | _WEBP_HAS_EXIF * bool(exif)
        chunks = [(b"VP8X", bytes((flags, 0, 0, 0)) + header[4:10]), (b"ICCP", profile), *chunks, (b"EXIF", exif)]
    riff = b"WEBP" + b"".join(
        kind + len(body).to_bytes(4, "little") + body + bytes(len(body) % 2) for kind, body in chunks if body
    )
    return b"RIFF" + len(riff).to_bytes(4, "little") + riff


def anonymous_profile(profile: bytes) -> bytes:
    """An ICC profile with the same colours, and without its maker's name, device or dates. Empty if it is damaged."""
    count = int.from_bytes(profile[128:132])
    if profile[36:40] != b"acsp" or len(profile) < 132 + 12 * count:
        return b""
    listed = struct.iter_unpack(">4sII", profile[132 : 132 + 12 * count])
    places = {name: (start, start + size) for name, start, size in listed if _COLOUR_TAG.fullmatch(name)}
    tags = {name: profile[start:end] for name, (start, end) in places.items()}
    # Strict readers want a description and a copyright, whose types changed in version 4.
    if profile[8] >= 4:
        tags[b"desc"] = tags[b"cprt"] = b"mluc" + struct.pack(">III4sII", 0, 1, 12, b"enUS", 2, 28) + b"\0-"
    else:
        tags[b"desc"], tags[b"cprt"] = b"desc" + struct.pack(">II", 0, 2) + b"-" + bytes(79), b"text\0\0\0\0-\0"
    table, starts, at = len(tags).to_bytes(4), dict[bytes, int](), 132 + 12 * len(tags)
    for name, body in tags.items():
        if body not in starts:
            starts[body] = at
            at += len(body) + -len(body) % 4
        table += struct.pack(">4sII", name, starts[body], len(body))
    # The version and colour spaces; a fixed date; the rendering intent and the illuminant.
    date = struct.pack(">6H", 2000, 1, 1, 0, 0, 0)
    header = at.to_bytes(4) + bytes(4) + profile[8:24] + date + b"acsp" + bytes(24) + profile[64:80] + bytes(48)
    return header + table + b"".join(body + bytes(-len(body) % 4) for body in starts)
