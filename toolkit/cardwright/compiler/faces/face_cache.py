"""Faces and sanitised pictures that an earlier run made, each found by a hash of all that went into it."""

import hashlib
from typing import Any

from msgspec import Struct, msgpack

from cardwright.compiler.model.message import Message
from cardwright.drawing.face import Asset, Face
from cardwright.drawing.stored_faces import StoredFace, Word, WordTable


class CachedFace(Struct, frozen=True):
    face: Face
    frame_layers: tuple[Asset, ...]
    """The drawings that were cut from its frame. Its fonts and pictures are loaded before it is looked for."""


class _Encoded(Struct):
    words: list[Word]
    layers: dict[str, Asset]
    faces: dict[bytes, tuple[StoredFace, list[str]]]
    pictures: dict[bytes, Asset]
    messages: list[Message]


class FaceCache(Struct):
    faces: dict[bytes, CachedFace] = {}
    pictures: dict[bytes, Asset] = {}
    messages: list[Message] = []
    """The words of the frames, which a cached face does not read again."""

    def encode(self) -> bytes:
        table = WordTable()
        layers = {layer.key: layer for each in self.faces.values() for layer in each.frame_layers}
        faces = {
            key: (table.stored(each.face), [layer.key for layer in each.frame_layers])
            for key, each in self.faces.items()
        }
        return msgpack.encode(_Encoded(table.words, layers, faces, self.pictures, self.messages))

    @classmethod
    def decode(cls, data: bytes) -> "FaceCache":
        encoded = msgpack.decode(data, type=_Encoded)
        table = WordTable(encoded.words)
        faces = {
            key: CachedFace(table.restored(face), tuple(encoded.layers[name] for name in layers))
            for key, (face, layers) in encoded.faces.items()
        }
        return cls(faces, encoded.pictures, encoded.messages)


def key_of(*parts: object) -> bytes | None:
    """None for a value that cannot be written down, and so cannot be cached."""
    try:
        return hashlib.sha256(msgpack.encode(parts, enc_hook=_plain)).digest()[:16]
    except (NotImplementedError, TypeError, OverflowError, UnicodeError):
        return None


def _plain(value: Any) -> Any:
    """A vocabulary's values are strings with facts attached, and a number may be shown with its plus sign."""
    if isinstance(value, int | float):
        return "number", str(value)
    if isinstance(value, str):
        return "".join(value), vars(value)
    raise NotImplementedError
