"""A pack as one versioned file, with the same bytes every time."""

import re
import stat
import zipfile
from contextlib import nullcontext
from pathlib import Path

from deflate import crc32, deflate_compress

from cardwright.core.ledger import Ledger
from cardwright.pack.definition import Meta
from cardwright.pack.writing import CHECKSUMS, parse_checksums

_EARLIEST_DATE, _UNIX = (1980, 1, 1, 0, 0, 0), 3
_ALREADY_COMPRESSED = (".png", ".jpg", ".jpeg", ".webp")


def zip_name(meta: Meta) -> str:
    """`<game>-<version>.zip`. A pack of one set is `<game>.<set>-<version>.zip`, and never replaces the whole game."""
    version = re.sub(r"[^\w.+-]", "-", meta.version)[:40]
    return f"{meta.stem}-{version}.zip"


def stage_zip(pack_folder: Path, draft: Path, recipe: bytes, ledger: Ledger) -> None:
    ledger.make_or_keep(draft, recipe, lambda path: write_zip(pack_folder, path, ledger.earlier(path)))


def write_zip(pack_folder: Path, target: Path, earlier: Path | None = None) -> None:
    """Takes only the files that the checksums list, so nothing that a user keeps in the folder is published.

    A file that has not changed is copied, still compressed, from an `earlier` zip that this very code wrote.
    """
    digests = parse_checksums((pack_folder / CHECKSUMS).read_bytes())
    target.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(target, "w") as archive, zipfile.ZipFile(earlier) if earlier else nullcontext() as old:
        old_digests = parse_checksums(old.read(CHECKSUMS)) if old else {}
        for name in sorted({CHECKSUMS, *digests}):
            if old and (name, digests.get(name)) in old_digests.items():
                _copy_member(old, name, archive)
            else:
                add_file(archive, name, pack_folder / name)


def add_file(archive: zipfile.ZipFile, name: str, file: Path) -> None:
    entry, data = _entry(name), file.read_bytes()
    entry.CRC, entry.file_size = crc32(data), len(data)
    if entry.compress_type == zipfile.ZIP_DEFLATED:
        # An embedded photograph has no repeats to search for.
        data = bytes(deflate_compress(data, 1 if b";base64," in data else 6))
    _append(archive, entry, data)


def _copy_member(source: zipfile.ZipFile, name: str, archive: zipfile.ZipFile) -> None:
    entry, old = _entry(name), source.getinfo(name)
    entry.CRC, entry.file_size = old.CRC, old.file_size
    assert source.fp
    source.fp.seek(old.header_offset + len(entry.FileHeader()))
    _append(archive, entry, source.fp.read(old.compress_size))


def _entry(name: str) -> zipfile.ZipInfo:
    """Leaves out the time, the owner and the system, which would make two builds differ."""
    entry = zipfile.ZipInfo(name, _EARLIEST_DATE)
    entry.create_system, entry.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
    entry.compress_type = zipfile.ZIP_STORED if name.endswith(_ALREADY_COMPRESSED) else zipfile.ZIP_DEFLATED
    return entry


def _append(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, compressed: bytes) -> None:
    """ZipFile's own methods only take what is not compressed yet."""
    assert archive.fp
    entry.header_offset, entry.compress_size = archive.fp.tell(), len(compressed)
    archive.fp.writelines((entry.FileHeader(), compressed))
    archive.filelist.append(entry)
    archive.start_dir = archive.fp.tell()
