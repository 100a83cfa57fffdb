"""A pack as one versioned file, with the same bytes every time."""

import re
import stat
import zipfile
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from deflate import deflate_compress

from cardwright.pack.definition import Meta

_CHECKSUMS = "SHA256SUMS"
_EARLIEST_DATE, _UNIX = (1980, 1, 1, 0, 0, 0), 3
_ALREADY_COMPRESSED = (".png", ".jpg", ".jpeg", ".webp")


def zip_name(meta: Meta) -> str:
    """`<game>-<version>.zip`. A pack of one set is `<game>.<set>-<version>.zip`, and never replaces the whole game."""
    version = re.sub(r"[^\w.+-]", "-", meta.version)[:40]
    return f"{meta.stem}-{version}.zip"


def write_zip(pack_folder: Path, target: Path) -> None:
    """Takes only the files that the checksums list, so nothing that a user keeps in the folder is published."""
    lines = (pack_folder / _CHECKSUMS).read_text(encoding="utf-8", errors="replace").splitlines()
    names = {_CHECKSUMS, *(line.partition("  ")[2] for line in lines)} - {""}
    target.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(target, "w") as archive:
        for name in sorted(names):
            add_file(archive, name, pack_folder / name)


def add_file(archive: zipfile.ZipFile, name: str, file: Path) -> None:
    """Leaves out the time, the owner and the system, which would make two builds differ."""
    entry = zipfile.ZipInfo(name, _EARLIEST_DATE)
    entry.create_system, entry.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
    entry.compress_type = zipfile.ZIP_STORED if name.endswith(_ALREADY_COMPRESSED) else zipfile.ZIP_DEFLATED
    data = file.read_bytes()
    entry.file_size = len(data)
    with archive.open(entry, "w") as member:
        if entry.compress_type == zipfile.ZIP_DEFLATED:
            # An embedded photograph has no repeats to search for.
            compress = partial(deflate_compress, compresslevel=1 if b";base64," in data else 6)
            # zlib would take most of the zip's time. If Python renames this, it is used after all.
            member._compressor = SimpleNamespace(compress=compress, flush=bytes)  # type: ignore[attr-defined]
        member.write(data)
