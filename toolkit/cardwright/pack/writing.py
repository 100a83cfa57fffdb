"""Writes a Pack as a folder."""

import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from msgspec import json

from cardwright.core.ledger import NO_LEDGER, Ledger
from cardwright.core.output_files import files_under, write
from cardwright.core.workers import Progress
from cardwright.drawing.face import Asset, Face
from cardwright.drawing.render.image_files import FaceJob, ImageFile, PngColours, write_faces
from cardwright.pack import face_files
from cardwright.pack.common import Images
from cardwright.pack.contents import Pack
from cardwright.pack.json_form import encode_contents
from cardwright.pack.schema import pack_schema

CONTENTS, SCHEMA, CHECKSUMS = "pack.json", "pack.schema.json", "SHA256SUMS"


def write_pack(
    pack: Pack, folder: Path, progress: Progress, ledger: Ledger = NO_LEDGER, other_images: Iterable[FaceJob] = ()
) -> None:
    """`folder` must be empty. `other_images` of its faces are quicker to draw together with its own."""
    write(folder / CONTENTS, json.format(encode_contents(pack.contents), indent=2) + b"\n")
    write(folder / SCHEMA, pack_schema())
    write(folder / face_files.INDEX, face_files.encode_index(pack))
    for asset in pack.assets.values():
        path = folder / face_files.asset_path(asset)
        ledger.make_or_keep(path, asset.key.encode(), partial(_write_asset, asset), digest=True)
        if asset.license:
            write(path.with_suffix(".license.txt"), asset.license)
    for icon in pack.contents.icons:
        write(folder / icon.image, pack.assets[pack.icons[icon.id]].published())
    faces = [(Images.of(name), face) for name, face in pack.faces.items()]
    faces += [(back.images, pack.backs[back.id]) for back in pack.contents.backs]
    faces += [(Images.of(name), face) for name, face in pack.pieces.items()]
    without_art = {printing.cardwright.images.png for _, printing in pack.all_printings() if not printing.art}
    jobs = [
        FaceJob(
            face,
            (
                ImageFile(
                    _within(folder, images.png), "png", colours=_colours(face, pack, images.png not in without_art)
                ),
                ImageFile(_within(folder, images.svg), "svg"),
            ),
        )
        for images, face in faces
    ]
    write_faces([*jobs, *other_images], pack.assets, progress, f"{pack.meta.game}: faces", ledger, digests=True)
    sums = (f"{ledger.digest_of(_within(folder, name))}  {name}\n" for name in files_under(folder))
    write(folder / CHECKSUMS, "".join(sums))


def _colours(face: Face, pack: Pack, has_own_art: bool) -> PngColours:
    """A palette takes ten times as long for cards that share their picture, and seldom suits a photograph."""
    has_photograph = any(pack.assets[key].suffix == ".jpg" for key in face.asset_keys())
    return "fewest" if has_own_art and not has_photograph else "rounded"


def _write_asset(asset: Asset, path: Path) -> None:
    write(path, asset.published())


def _within(folder: Path, name: str) -> str:
    """As `str(folder / name)`, in a twentieth of the time."""
    return f"{folder}{os.sep}{name.replace('/', os.sep)}"


def parse_checksums(data: bytes) -> dict[str, str]:
    """Each file's digest, by its path."""
    lines = (line.partition("  ") for line in data.decode(errors="replace").splitlines())
    return {name: digest for digest, _, name in lines if name}


def files_of_pack(folder: Path) -> set[str]:
    """What an earlier run wrote to a pack's folder."""
    listing = folder / CHECKSUMS
    return {CHECKSUMS, *(parse_checksums(listing.read_bytes()) if listing.is_file() else ())}
