"""Replaces outputs atomically, and never removes a file that Cardwright did not write."""

import hashlib
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from cardwright.core import folder_swap
from cardwright.core.cache import Cache
from cardwright.core.errors import CardwrightError
from cardwright.core.folder_swap import locked_folder, refuse_links, uninterrupted
from cardwright.core.ledger import NO_LEDGER, Ledger

MANIFEST = ".cardwright-files"
_SCRATCH = ".cardwright-draft-"


def files_under(folder: Path) -> list[str]:
    """Every file and link below `folder`, as sorted relative paths with forward slashes."""

    def below(place: str, prefix: str) -> Iterator[str]:
        with os.scandir(place) as entries:
            for entry in entries:
                if entry.is_dir(follow_symlinks=False):
                    yield from below(entry.path, f"{prefix}{entry.name}/")
                else:
                    yield prefix + entry.name

    return sorted(below(str(folder), "")) if folder.is_dir() else []


def write(path: Path, data: bytes | str) -> None:
    """Writes a file that nobody is reading yet, with the same bytes on every system."""
    data = data.encode() if isinstance(data, str) else data
    try:
        path.write_bytes(data)
    except FileNotFoundError:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def write_or_keep(draft: Path, data: bytes, ledger: Ledger) -> None:
    """Removing the last build's file would take longer than keeping it."""
    draft.unlink(missing_ok=True)  # It may be a kept one, which is also the last build's.
    ledger.make_or_keep(draft, hashlib.sha256(data).digest(), partial(write, data=data))


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """A folder on the same disk as `parent`, from which a rename is atomic."""
    parent.mkdir(parents=True, exist_ok=True)
    for left in parent.glob(f"{_SCRATCH}*") if sys.platform != "win32" else ():
        # A killed run's folder is no longer locked. One that is only a moment old may not be locked yet.
        with suppress(OSError), locked_folder(left, wait=False):
            if any(left.iterdir()) or time.time() - left.stat().st_mtime > 60:
                shutil.rmtree(left)
    folder = tempfile.TemporaryDirectory(prefix=_SCRATCH, dir=parent, ignore_cleanup_errors=True)
    with folder as name, locked_folder(Path(name)):
        yield Path(name)


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yields a path to write, which becomes `target` only if the block finishes."""
    with scratch_folder(target.parent) as scratch:
        draft = scratch / target.name
        yield draft
        if target.is_file():
            shutil.copymode(target, draft)
        draft.replace(target)


def read_manifest(folder: Path) -> set[str]:
    manifest = folder / MANIFEST
    names = manifest.read_text(encoding="utf-8", errors="replace").splitlines() if manifest.is_file() else []
    return {*names, MANIFEST}


class Staging:
    """Collects the outputs of one run, then puts them all in place."""

    def __init__(self, build: Path, area: Path, ledger: Ledger = NO_LEDGER) -> None:
        self._build, self._area, self.ledger = build, area, ledger
        self.scratch = self._area / "scratch"
        """For working files, which last as long as the run."""
        self._files: list[Path] = []
        self._folders: dict[Path, Callable[[Path], set[str]]] = {}

    def file(self, target: Path) -> Path:
        self._files.append(target)
        return self._draft(target)

    def folder(self, target: Path, ours: Callable[[Path], set[str]] = read_manifest) -> Path:
        """An empty folder that will replace `target`. `ours` lists what an earlier run wrote there."""
        self._folders[target] = ours
        draft = self._draft(target)
        draft.mkdir()
        return draft

    def _draft(self, target: Path) -> Path:
        refuse_links(target, self._build)
        draft = self._area / "new" / target.relative_to(self._build)
        draft.parent.mkdir(parents=True, exist_ok=True)
        return draft

    def commit(self) -> list[Path]:
        """The folders that it has replaced."""
        for target, ours in self._folders.items():
            draft = self._draft(target)
            if ours is read_manifest:
                write(draft / MANIFEST, "".join(f"{name}\n" for name in files_under(draft)))
            if target.is_dir():
                _keep(set(files_under(target)) - ours(target), target, draft)
            elif target.exists():
                raise CardwrightError(f"{target} is a file, and a folder has to go there; move it away")
        for target in self._files:
            if target.is_dir():
                raise CardwrightError(f"{target} is a folder, and a file has to go there; move it away")
        targets = [*self._folders, *self._files]
        for target in targets:
            target.parent.mkdir(parents=True, exist_ok=True)
        with uninterrupted():
            for target in targets:
                draft = self._draft(target)
                if target not in self._folders or not target.exists():
                    draft.replace(target)
                else:
                    folder_swap.swap(draft, target, self._area / "old" / target.relative_to(self._build))
        return list(self._folders)

    def clear(self) -> None:
        """Puts back any folder that was moved aside and never replaced, then empties the staging area."""
        folder_swap.recover(self._build, self._area)


@contextmanager
def staging(build: Path) -> Iterator[Staging]:
    """Outputs made in this block appear only if it finishes. A second build waits for the first."""
    from filelock import FileLock

    refuse_links(build / ".lock", build)
    build.mkdir(parents=True, exist_ok=True)
    with FileLock(build / ".lock"):
        ledger = Ledger(build, build / ".staging" / "new", Cache.in_build(build))
        stage = Staging(build, build / ".staging", ledger)
        stage.clear()
        try:
            yield stage
            replaced = stage.commit()
        finally:
            stage.clear()
        ledger.save(replaced)
        Cache.of_project(build.parent).trim()


@contextmanager
def staging_in(folder: Path) -> Iterator[Staging]:
    """For a folder of the user's, where no lock, cache or working folder may stay behind."""
    with scratch_folder(folder) as area:
        stage = Staging(folder, area / "staging")
        try:
            yield stage
            stage.commit()
        finally:
            stage.clear()


def _keep(names: set[str], old: Path, new: Path) -> None:
    """Carries a user's files over. One that has the very name of an output is replaced by it."""
    for name in names:
        if (new / name).is_dir() or any(folder.is_file() for folder in (new / name).parents):
            raise CardwrightError(f"{old / name} is in the way of an output; move it away")
        if not os.path.lexists(new / name):
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(old / name, new / name, follow_symlinks=False)
