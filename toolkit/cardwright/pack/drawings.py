"""The private part of a pack on disk: its Faces, and the layers and fonts that they use."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct, json, structs

from cardwright.model.face import Asset, Face, Family, Glyph, GlyphRun, Layer, Mark, Pt, Role
from cardwright.model.pack import Contents, Pack
from cardwright.model.text import Run

FOLDER = "faces"
INDEX = f"{FOLDER}/index.json"
ENCODING = 1

_Key = Annotated[str, Meta(pattern="^[0-9a-f]{20}$")]
_Side = Annotated[float, Meta(gt=0, le=20_000)]
_Offset = Annotated[float, Meta(ge=-100_000, le=100_000)]
_Glyph = tuple[Annotated[int, Meta(ge=0, le=0xFFFF)], _Offset, _Offset, str]


class _Run(Struct, frozen=True, array_like=True, tag="word"):
    """A GlyphRun whose glyphs are in the table of words, since most words recur."""

    asset: str
    size: _Side
    fill: Annotated[str, Meta(pattern="^#[0-9a-f]{6}$")]
    x: _Offset
    y: _Offset
    word: Annotated[int, Meta(ge=0)]
    role: Role


class _Face(Struct, frozen=True):
    title: str
    width: _Side
    height: _Side
    bleed: Annotated[float, Meta(ge=0, le=72)]
    corner: Pt
    marks: list[Layer | _Run]


class Version(Struct, frozen=True):
    encoding: int


class _Index(Version, frozen=True):
    assets: dict[_Key, Asset]
    families: dict[str, Family]
    icons: dict[str, str]
    words: list[tuple[str, tuple[_Glyph, ...]]]
    faces: dict[str, _Face]
    backs: dict[str, _Face]
    markup: dict[str, tuple[Run, ...]]
    pieces: dict[str, _Face] = {}


def asset_path(asset: Asset) -> str:
    return f"{FOLDER}/{asset.kind}s/{asset.key}{asset.suffix}"


def encode_index(pack: Pack) -> bytes:
    words: dict[tuple[str, tuple[Glyph, ...]], int] = {}

    def stored_mark(mark: Mark) -> Layer | _Run:
        if isinstance(mark, Layer):
            return mark
        word = words.setdefault((mark.text, mark.glyphs), len(words))
        return _Run(mark.asset, mark.size, mark.fill, mark.x, mark.y, word, mark.role)

    def stored(faces: dict[str, Face]) -> dict[str, _Face]:
        return {
            name: _Face(
                face.title, face.width, face.height, face.bleed, face.corner, list(map(stored_mark, face.marks))
            )
            for name, face in faces.items()
        }

    faces, backs, pieces = stored(pack.faces), stored(pack.backs), stored(pack.pieces)
    assets = {
        key: structs.replace(asset, data=b"", path="", license="", scratch="") for key, asset in pack.assets.items()
    }
    index = _Index(ENCODING, assets, pack.families, pack.icons, list(words), faces, backs, pack.markup, pieces)
    return json.encode(index)


def decode_index(data: bytes, contents: Contents, attach: Callable[[Asset], Asset]) -> Pack:
    """`attach` finds an asset's bytes. Raises msgspec's errors, or LookupError, if the index is damaged."""
    index = json.decode(data, type=_Index)
    assets = {
        key: attach(structs.replace(asset, key=key, data=b"", path="", scratch=""))
        for key, asset in index.assets.items()
    }

    if any(min(asset.width, asset.height) <= 0 for asset in assets.values() if asset.kind != "font"):
        raise LookupError("a picture has no size")

    def mark(stored: Layer | _Run) -> Mark:
        if (assets[stored.asset].kind == "font") != isinstance(stored, _Run):
            raise LookupError(stored.asset)
        if isinstance(stored, _Run):
            text, glyphs = index.words[stored.word]
            return GlyphRun(stored.asset, stored.size, stored.fill, stored.x, stored.y, glyphs, text, stored.role)
        box, view = stored.box, stored.view
        if min(box.width, box.height, view.width, view.height) <= 0 or max(box.width, box.height) > 20_000:
            raise LookupError(stored.asset)
        return stored

    def restored(faces: dict[str, _Face]) -> dict[str, Face]:
        return {
            name: Face(face.title, face.width, face.height, face.bleed, face.corner, tuple(map(mark, face.marks)))
            for name, face in faces.items()
        }

    faces, backs, pieces = restored(index.faces), restored(index.backs), restored(index.pieces)
    return Pack(contents, faces, backs, assets, index.families, index.icons, index.markup, pieces)
