"""The private part of a pack on disk: its Faces, and the layers and fonts that they use."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from msgspec import Meta, Struct, json, structs

from cardwright.core.rich_text import Run
from cardwright.drawing.face import Asset, Face, Family, Layer
from cardwright.drawing.stored_faces import StoredFace, Word, WordTable
from cardwright.pack.contents import USUAL_SAFE_ZONE, Contents, Pack

FOLDER = "faces"
INDEX = f"{FOLDER}/index.json"
ENCODING = 1

_Key = Annotated[str, Meta(pattern="^[0-9a-f]{20}$")]


class Version(Struct, frozen=True):
    encoding: int


class _Index(Version, frozen=True, kw_only=True):
    assets: dict[_Key, Asset]
    families: dict[str, Family]
    icons: dict[str, str]
    faces: dict[str, StoredFace]
    backs: dict[str, StoredFace]
    markup: dict[str, tuple[Run, ...]]
    pieces: dict[str, StoredFace] = {}
    safe_zone: float = USUAL_SAFE_ZONE
    words: list[Word]
    """Last, since it fills while the faces are encoded."""


def asset_path(asset: Asset) -> str:
    return f"{FOLDER}/{asset.kind}s/{asset.key}{asset.suffix}"


def encode_index(pack: Pack) -> bytes:
    table = WordTable()

    def when_encoded(faces: dict[str, Face]) -> dict[str, Any]:
        """Converting each only then keeps a second copy of them all out of memory."""
        return {name: partial(table.stored, face) for name, face in faces.items()}

    index = _Index(
        ENCODING,
        assets={key: _described(asset) for key, asset in pack.assets.items()},
        families=pack.families,
        icons=pack.icons,
        faces=when_encoded(pack.faces),
        backs=when_encoded(pack.backs),
        markup=pack.markup,
        pieces=when_encoded(pack.pieces),
        safe_zone=pack.safe_zone,
        words=table.words,
    )
    return json.encode(index, enc_hook=lambda convert: convert())


def _described(asset: Asset) -> Asset:
    """A default is left out of the file only if it is the very same object, which a copied 0.0 is not."""
    measures: dict[str, Any] = {name: getattr(asset, name) for name in ("width", "height", "weight")}
    return Asset(asset.key, asset.kind, asset.suffix, **{name: value for name, value in measures.items() if value})


def decode_index(data: bytes, contents: Contents, attach: Callable[[Asset], Asset]) -> Pack:
    """`attach` finds an asset's bytes. Raises msgspec's errors, or LookupError, if the index is damaged."""
    index = json.decode(data, type=_Index)
    assets = {
        key: attach(structs.replace(asset, key=key, data=b"", path="", scratch="", source=""))
        for key, asset in index.assets.items()
    }

    if any(min(asset.width, asset.height) <= 0 for asset in assets.values() if asset.kind != "font"):
        raise LookupError("a picture has no size")

    table = WordTable(index.words)

    def restored(faces: dict[str, StoredFace]) -> dict[str, Face]:
        for mark in (mark for face in faces.values() for mark in face.marks):
            is_layer = isinstance(mark, Layer)
            if (assets[mark.asset].kind == "font") == is_layer or (isinstance(mark, Layer) and not _has_size(mark)):
                raise LookupError(mark.asset)
        return {name: table.restored(face) for name, face in faces.items()}

    faces, backs, pieces = restored(index.faces), restored(index.backs), restored(index.pieces)
    return Pack(contents, faces, backs, assets, index.families, index.icons, index.markup, pieces, index.safe_zone)


def _has_size(layer: Layer) -> bool:
    box, view = layer.box, layer.view
    return min(box.width, box.height, view.width, view.height) > 0 and max(box.width, box.height) <= 20_000
