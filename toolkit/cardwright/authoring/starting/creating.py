"""Writes files that must not exist yet."""

from collections.abc import Mapping
from pathlib import Path

from cardwright.core.errors import CardwrightError, UsageError


def create_files(root: Path, contents: Mapping[str, bytes]) -> None:
    """All of them, or none. The names are relative to `root`."""
    made: list[Path] = []
    try:
        for name, data in contents.items():
            path = root / name
            _make_folders(path.parent, root, made)
            try:
                with path.open("xb") as file:
                    made.append(path)
                    file.write(data)
            except FileExistsError:
                raise UsageError(f"{name} already exists, and is never overwritten; move it away first") from None
    except BaseException:
        for path in reversed(made):
            (path.rmdir if path.is_dir() else path.unlink)()
        raise


def _make_folders(folder: Path, root: Path, made: list[Path]) -> None:
    for each in reversed((folder, *folder.parents)):
        if each.is_symlink() and root in each.parents:
            raise CardwrightError(f"{each} is a symbolic link, and nothing is written through one; remove it")
        if not each.is_dir():
            if each.exists():
                raise UsageError(f"{each} is a file, and a folder has to go there; move it away")
            each.mkdir()
            made.append(each)
