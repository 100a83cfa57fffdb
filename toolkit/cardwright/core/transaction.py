"""Changes a project's sources all at once, so that they are old or new, and never half of each."""

import errno
import os
import posixpath
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardwright.core.errors import CardwrightError
from cardwright.core.folder_swap import locked_folder, recover, refuse_links, swap, uninterrupted
from cardwright.core.output_files import write

AREA = ".cardwright-changes"

Writes = dict[str, bytes | Path | None]


@contextmanager
def exclusive(root: Path) -> Iterator[None]:
    """Waits for any other run that changes the sources, and clears up after one that was killed."""
    with locked_folder(root):
        recover(root, root / AREA)
        yield


def commit(root: Path, writes: Writes) -> None:
    """Builds each changed folder anew beside the old one, from hard links, and then swaps the two.

    No system swaps two folders at once. Definitions go first, since they only gain: the old cards still pass by them.
    """
    groups: dict[str, Writes] = {}
    # Names are UTF-8 on the disk, whatever the locale.
    writes = {os.fsdecode(path.encode()): content for path, content in writes.items()}
    for path in sorted(writes, key=lambda path: (not path.startswith("games/"), path)):
        refuse_links(root / path, root)
        _require_writable(root / path)
        groups.setdefault(path.partition("/")[0], {})[path] = writes[path]
    # A file is removed by swapping its folder.
    places = {path: posixpath.dirname(path) if content is None else path for path, content in writes.items()}
    units = {_unit(root, [places[path] for path in group]): group for group in groups.values()}
    try:
        for unit, group in units.items():
            _stage(root, unit, group)
        with uninterrupted():
            done: list[str] = []
            try:
                for unit in units:
                    _swap(root, unit)
                    done.append(unit)
            except OSError:
                for unit in done:
                    _swap(root, unit, undo=True)
                raise
            for unit, group in units.items():
                _flush((root / unit).parent)
                with suppress(OSError):
                    _restore_folder(root, unit, group)
    finally:
        with uninterrupted():
            recover(root, root / AREA)


def _require_writable(path: Path) -> None:
    """A swap would replace even a read-only file, which its owner did not mean to be changed."""
    nearest = next(each for each in (path, *path.parents) if each.exists())
    if nearest.is_dir() if nearest == path else not nearest.is_dir():
        raise CardwrightError(f"{nearest} is in the way of a file that has to be written; move it away")
    for each in (nearest, path.parent) if nearest == path else (nearest,):
        if not os.access(each, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(each))


def _unit(root: Path, paths: list[str]) -> str:
    """The smallest file or folder that holds all the paths, and whose own folder exists."""
    unit = posixpath.commonpath(paths)
    while not (root / unit).parent.is_dir():
        unit = posixpath.dirname(unit)
    return unit


def _stage(root: Path, unit: str, writes: Writes) -> None:
    new = root / AREA / "new"
    if (root / unit).is_dir():
        shutil.copytree(root / unit, new / unit, symlinks=True, copy_function=_link)
    for path, content in writes.items():
        (new / path).unlink(missing_ok=True)
        if content is not None:
            write(new / path, content.read_bytes() if isinstance(content, Path) else content)
            _flush(new / path)
            if (root / path).is_file():
                shutil.copymode(root / path, new / path)
    _flush_folders(new / unit)


def _flush(path: Path) -> None:
    """Waits until a file, or a folder's list of names, is on the disk. A power cut could otherwise leave it empty."""
    if path.is_dir() and sys.platform == "win32":
        return  # It cannot open a folder, and keeps a journal of names.
    handle = os.open(path, os.O_RDWR if sys.platform == "win32" else os.O_RDONLY)
    try:
        os.fsync(handle)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # Some network disks cannot.
            raise
    finally:
        os.close(handle)


def _flush_folders(top: Path) -> None:
    for folder, _, _ in os.walk(top):
        _flush(Path(folder))


def _link(source: str | Path, target: str | Path) -> None:
    try:
        os.link(source, target)
    except OSError:
        shutil.copyfile(source, target)
        _flush(Path(target))
        shutil.copystat(source, target)


def _swap(root: Path, unit: str, *, undo: bool = False) -> None:
    live, draft, aside = root / unit, root / AREA / "new" / unit, root / AREA / "old" / unit
    if undo and not draft.exists():
        live.rename(draft)
    elif not live.is_dir():
        draft.replace(live)
    else:
        swap(draft, live, aside)


def _restore_folder(root: Path, unit: str, writes: Writes) -> None:
    """Updates the original folder too and swaps it back, since shells and editors are standing in it."""
    old = root / AREA / "new"
    if not (old / unit).is_dir():
        return
    for path, content in writes.items():
        (old / path).unlink(missing_ok=True)
        if content is not None:
            (old / path).parent.mkdir(parents=True, exist_ok=True)
            _link(root / path, old / path)
    _flush_folders(old / unit)
    _swap(root, unit)
    _flush((root / unit).parent)
