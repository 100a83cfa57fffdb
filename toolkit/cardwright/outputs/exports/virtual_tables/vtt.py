"""A VirtualTabletop.io file: a zip of one variant for each table, and the images that they share."""

import html
import json
import zipfile
import zlib
from pathlib import Path

from cardwright.core.output_files import write
from cardwright.drawing.face import POINTS_PER_INCH, Face
from cardwright.outputs.exports.archive import add_file
from cardwright.outputs.exports.cards import Values, with_backs
from cardwright.outputs.exports.job import ExportJob, UnsupportedGame
from cardwright.outputs.exports.pictures import CompositeImage, alone, pixels_of, write_pictures
from cardwright.outputs.exports.virtual_tables.contents import stacks_of
from cardwright.outputs.exports.virtual_tables.setups import TableSetup, setups_of
from cardwright.outputs.exports.virtual_tables.vtt_table import VttTable
from cardwright.pack.contents import Pack

_VERSION, _LARGEST_VARIANT = 16, 20 * 2**20
"""Servers migrate an older version, and refuse a newer one."""
_DPI, _LEAST_PIXELS, _MOST_PIXELS, _COVER_PIXELS = 180, 300, 1400, 300


def write_vtt(pack: Pack, request: ExportJob) -> None:
    pack, assets, pictures = with_backs(pack), dict(pack.assets), dict[str, CompositeImage]()
    stacks, ready = stacks_of(pack), dict[str, Path]()
    if not stacks.cards:
        raise UnsupportedGame("it has no cards.")

    def picture(key: str, face: Face, most: int = _MOST_PIXELS) -> Path:
        if request.options.thumbnails and pack.faces.get(key) is face:
            return ready.setdefault(key, request.options.thumbnails / f"{key}.webp")
        if key not in pictures:
            dpi = max(_DPI, _LEAST_PIXELS * POINTS_PER_INCH / max(face.width, face.height))
            pictures[key] = alone(face, request.scratch / f"{len(pictures)}.jpg", *pixels_of(face, dpi, most))
        return Path(pictures[key].path)

    cover = picture("", stacks.cards[0].back, _COVER_PIXELS)
    variants = [
        {"_meta": {"version": _VERSION, "info": _about(pack, setup) | {"image": cover}}}
        | VttTable(pack, stacks, setup, picture).widgets()
        for setup in setups_of(pack, assets)
    ]
    write_pictures(list(pictures.values()), assets, request.progress, f"{pack.meta.game}: images")
    paths = [*(Path(each.path) for each in pictures.values()), *ready.values()]
    names = {path: _asset_name(path.read_bytes()) for path in paths}
    files = {name: path for path, name in names.items()}
    for index, variant in enumerate(variants):
        data = json.dumps(variant, ensure_ascii=False, separators=(",", ":"), default=lambda path: "/" + names[path])
        if len(data.encode()) >= _LARGEST_VARIANT:
            raise UnsupportedGame("it has more cards than one table can hold. Export a set at a time, with --set.")
        files[f"{index}.json"] = request.scratch / f"{index}.json"
        write(files[f"{index}.json"], data)
    with zipfile.ZipFile(request.draft, "w") as archive:
        for name in sorted(files):
            add_file(archive, name, files[name])


def _asset_name(data: bytes) -> str:
    """The server works this out again from the bytes, with the checksum as a signed number."""
    checksum = zlib.crc32(data)
    return f"assets/{checksum - 2**32 if checksum >= 2**31 else checksum}_{len(data)}"


def _about(pack: Pack, setup: TableSetup) -> Values:
    meta, (least, most) = pack.meta, setup.players
    credits = [meta.credit, *(origin.title + origin.details for origin in meta.origins), meta.license]
    return {
        "name": meta.name,
        "description": meta.description,
        "players": f"{least}-{most}" if least < most else str(most),
        "language": "en-US" if meta.language == "en" else meta.language,
        "variant": setup.name if setup.id else "",
        "attribution": _paragraphs(credits),
        "helpText": _paragraphs(setup.steps()),
    }


def _paragraphs(texts: list[str]) -> str:
    return "".join(f"<p>{html.escape(text)}</p>" for text in texts if text)
