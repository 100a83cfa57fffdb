"""Work that one run leaves for the next, in build/.cache/.

Every entry is signed with a key that no file can carry: it comes from the moment at which the system made this very
copy of the folder, and from the code that is running. So an entry that is damaged, out of date, copied here or checked
out from a pull request is simply not found.

A folder outside the project can be named in CARDWRIGHT_CACHE instead. No pull request can bring files there, so its
entries are signed by the code alone, and a workflow can restore it.
"""

import hashlib
import hmac
import os
import stat
import sys
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from cardwright.core.errors import UsageError

FOLDER = ".cache"
MOST_BYTES = 2_000_000_000
_BIRTHMARK, _DRAFT = "CACHEDIR.TAG", ".draft"
# Backup programs skip a folder that is tagged like this.
_TAG = b"Signature: 8a477f597d28d172789f06886806bc55\n"
_SIGNATURE_BYTES = 32


@cache
def _code() -> bytes:
    """Changes with any file of Cardwright's, and with any installed library."""
    parts: list[object] = [sys.version]
    for folder, folders, names in os.walk(Path(__file__).parent.parent):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        parts += [(name, zlib.crc32(Path(folder, name).read_bytes())) for name in sorted(names)]
    for place in sorted(set(sys.path)):
        with suppress(OSError):
            parts += sorted(each.name for each in Path(place).glob("*.dist-info"))
    return hashlib.sha256(ascii(parts).encode()).digest()


def shared_folder() -> Path | None:
    return Path(named).resolve() if (named := os.environ.get("CARDWRIGHT_CACHE")) else None


class Cache:
    """It never fails: where it cannot be read or written, the work is just done again."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._is_shared = folder, folder == shared_folder()

    @classmethod
    def of_project(cls, root: Path) -> "Cache":
        if (shared := shared_folder()) and shared.is_relative_to(root.resolve()):
            raise UsageError(
                f"CARDWRIGHT_CACHE names {shared}, which a pull request could fill; name a folder outside the project"
            )
        return cls(shared) if shared else cls.in_build(root / "build")

    @classmethod
    def in_build(cls, build: Path) -> "Cache":
        """For what no workflow may restore, whatever CARDWRIGHT_CACHE says."""
        return cls(build / FOLDER)

    @classmethod
    def named(cls, folder: str) -> "Cache | None":
        """The one that an asset names, if it names any."""
        return cls(Path(folder)) if folder else None

    def _signature(self, name: str, data: bytes | memoryview) -> bytes:
        if self.folder.is_symlink() or self.folder.parent.is_symlink():
            raise OSError("nothing is read or written through a link")
        mark = (self.folder / _BIRTHMARK).lstat()
        birth = "" if self._is_shared else f"{mark.st_ino} {mark.st_ctime_ns}"
        key = _code() + f"{birth} {name}".encode()
        return hmac.digest(key, data, "sha256")

    def _path(self, name: str) -> Path:
        return self.folder / hashlib.sha256(name.encode()).hexdigest()[:32]

    def may_have(self, name: str) -> bool:
        """Without reading the entry, which may turn out to be no good."""
        return os.path.lexists(self._path(name))

    def get(self, name: str) -> bytes | None:
        path = self._path(name)
        with suppress(OSError):
            status = path.lstat()
            if stat.S_ISREG(status.st_mode) and status.st_size < MOST_BYTES:
                signed = memoryview(path.read_bytes())
                signature, data = signed[:_SIGNATURE_BYTES], signed[_SIGNATURE_BYTES:]
                if hmac.compare_digest(signature, self._signature(name, data)):
                    with suppress(OSError):
                        os.utime(path)
                    return bytes(data)
        return None

    def put(self, name: str, data: bytes) -> None:
        path = self._path(name)
        draft = path.with_suffix(f".{os.urandom(6).hex()}{_DRAFT}")
        with suppress(OSError):
            self._make()
            signature = self._signature(name, data)
            try:
                with draft.open("xb") as file:
                    file.writelines((signature, data))
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)

    def _make(self) -> None:
        mark = self.folder / _BIRTHMARK
        if not os.path.lexists(mark) and not self.folder.is_symlink() and not self.folder.parent.is_symlink():
            self.folder.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError), mark.open("xb") as file:
                file.write(_TAG)

    def trim(self) -> None:
        """Drops what has gone longest unused, once there is too much; and what a killed run left half written."""
        with suppress(OSError):
            self._signature("", b"")
            ours = [each for each in os.scandir(self.folder) if len(each.name.partition(".")[0]) == 32]
            room = MOST_BYTES
            for entry in sorted(ours, key=lambda each: -each.stat(follow_symlinks=False).st_mtime_ns):
                room -= entry.stat(follow_symlinks=False).st_size
                if room < 0 or entry.name.endswith(_DRAFT):
                    Path(entry.path).unlink()
