"""Faces and pictures that need not be made again: an earlier run made them, or a process that is working ahead.

Each is found by a hash of all that went into it, and is kept only if making it raised no finding. So whatever has a
finding is always made afresh, and reported.
"""

import hashlib
from collections import deque
from collections.abc import Iterator
from typing import Any

from msgspec import Struct, msgpack

from cardwright.drawing.face import Asset, Assets, Face
from cardwright.drawing.stored_faces import StoredFace, Word, WordTable

_SHEAF = 40


class _Sheaf(Struct):
    words: list[Word]
    faces: dict[bytes, StoredFace]
    pictures: dict[bytes, str]
    assets: dict[str, Asset]


def _plain(value: Any) -> Any:
    """A frame's terms are strings with facts attached."""
    if isinstance(value, str):
        return "".join(value), vars(value)
    raise NotImplementedError


_encode = msgpack.Encoder(enc_hook=_plain).encode


def key_of(*parts: object) -> bytes | None:
    """None for a value that cannot be written down, and so cannot be remembered."""
    try:
        return hashlib.sha256(_encode(parts)).digest()[:16]
    except (NotImplementedError, TypeError, OverflowError, UnicodeError):
        return None


class FaceCache:
    """Passed around as sheaves: a few dozen faces each, encoded."""

    def __init__(self, inbox: deque[bytes] | None = None) -> None:
        self.inbox = deque() if inbox is None else inbox
        """Sheaves that have arrived, and are yet to be opened."""
        self.hits = 0
        self._opened: list[tuple[bytes, set[bytes]]] = []
        self._faces: dict[bytes, Face] = {}
        self._pictures: dict[bytes, Asset] = {}
        self._assets: dict[str, Asset] = {}
        self._shared: dict[Any, Any] = {}
        self._loaded: set[str] = set()
        """The asset keys of the pictures that this run has used."""
        self._used: set[bytes] = set()
        self._unsent: dict[bytes, Face | Asset] = {}

    def _open_arrivals(self) -> None:
        while self.inbox:
            sheaf = msgpack.decode(encoded := self.inbox.popleft(), type=_Sheaf)
            table = WordTable(sheaf.words, self._shared)
            self._assets.update((name, asset) for name, asset in sheaf.assets.items() if name not in self._assets)
            self._faces.update((key, table.restored(face)) for key, face in sheaf.faces.items())
            self._pictures.update((key, self._assets[name]) for key, name in sheaf.pictures.items())
            self._opened.append((encoded, {*sheaf.faces, *sheaf.pictures}))

    def face(self, key: bytes | None, assets: dict[str, Asset]) -> Face | None:
        """Adds the face's drawings to `assets`."""
        self._open_arrivals()
        if key is None or not (face := self._faces.get(key)):
            return None
        lacking = {mark.asset for mark in face.marks}.difference(assets)
        if not all(name in self._assets for name in lacking):
            return None
        assets.update((name, self._assets[name]) for name in lacking)
        self._used.add(key)
        self.hits += 1
        return face

    def picture(self, key: bytes | None) -> Asset | None:
        self._open_arrivals()
        if key is None or not (asset := self._pictures.get(key)):
            return None
        self._used.add(key)
        self._loaded.add(asset.key)
        return asset

    def keep(self, key: bytes | None, made: Face | Asset) -> None:
        if key is not None:
            self._unsent[key] = made
            self._loaded.update([made.key] if isinstance(made, Asset) else [])

    def new_sheaves(self, assets: Assets, *, whole_only: bool = False) -> Iterator[bytes]:
        """What has been made since this was last called."""
        entries = list(self._unsent.items()) if len(self._unsent) >= _SHEAF or not whole_only else []
        for start in range(0, len(entries), _SHEAF):
            self._unsent = {}
            yield self._bound(dict(entries[start : start + _SHEAF]), assets)

    def worth_saving(self, assets: Assets) -> list[bytes] | None:
        """Sheaves that hold all that this run used and little else; None if those that it was given will do."""
        kept = [(encoded, keys) for encoded, keys in self._opened if 2 * len(keys & self._used) > len(keys)]
        for key in self._used.difference(*(keys for _, keys in kept)):
            self.keep(key, self._faces.get(key) or self._pictures[key])
        if not self._unsent and len(kept) == len(self._opened) and not self.inbox:
            return None
        return [*(encoded for encoded, _ in kept), *self.new_sheaves(assets)]

    def _bound(self, entries: dict[bytes, Face | Asset], assets: Assets) -> bytes:
        table = WordTable()
        faces = {key: face for key, face in entries.items() if isinstance(face, Face)}
        pictures = {key: asset for key, asset in entries.items() if isinstance(asset, Asset)}
        # A face's picture is loaded before the face is looked for, so only its frame has to come with it.
        layers = {mark.asset for face in faces.values() for mark in face.marks} - self._loaded
        held = {name: assets[name] for name in layers if assets[name].kind == "drawing"}
        held |= {asset.key: asset for asset in pictures.values()}
        stored = {key: table.stored(face) for key, face in faces.items()}
        return msgpack.encode(_Sheaf(table.words, stored, {key: asset.key for key, asset in pictures.items()}, held))
