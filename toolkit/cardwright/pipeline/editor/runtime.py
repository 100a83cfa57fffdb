"""Fetches Pyodide and the compiled libraries that the compiler needs, once, into the user's cache folder.

npm and pip do the fetching, so whatever registry or proxy they are set up with is used. Nothing fetched is run here.
"""

import hashlib
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from msgspec import Struct
from platformdirs import user_cache_path

from cardwright.core.errors import CardwrightError


class Pinned(Struct, frozen=True):
    name: str
    version: str
    sha256: str


PYODIDE = Pinned("pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb")
WHEELS = (
    Pinned("msgspec", "0.23.0", "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"),
    Pinned("rpds-py", "2026.12.2", "6fc6708368acfc35278c267228c1276ad9de9e00dcc4900771984c2a4bf6f7fd"),
    Pinned("uharfbuzz", "0.57.0", "430b78efc0cff3365461ff79e0d0a944cda17253171d5a4f8cf4615ebde08541"),
)
"""Built for that Pyodide. Every other library is plain Python, and is copied from those that are installed."""

_FOR_PYODIDE = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32", "--only-binary=:all:", "--no-deps")
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
_MOST_SECONDS = 300


class RuntimeUnavailable(CardwrightError):
    pass


class Runtime(Struct, frozen=True):
    pyodide: Path
    wheels: tuple[Path, ...]

    def pyodide_files(self) -> Iterator[tuple[str, bytes]]:
        with tarfile.open(self.pyodide) as archive:
            for member in archive:
                name = member.name.removeprefix("package/")
                if name in _PYODIDE_FILES and (file := archive.extractfile(member)):
                    yield name, file.read()


def fetch_runtime() -> Runtime:
    """Raises RuntimeUnavailable."""
    npm = [shutil.which("npm") or "npm", "pack", "--ignore-scripts", "--fetch-retries=1"]
    # An environment that uv made has no pip of its own.
    client = [sys.executable, "-m", "pip"] if find_spec("pip") else [shutil.which("pip3") or "pip"]
    pip = [*client, "download", "--retries=1", *_FOR_PYODIDE]
    pyodide = _fetched(PYODIDE, "npm", [*npm, f"{PYODIDE.name}@{PYODIDE.version}"])
    return Runtime(pyodide, tuple(_fetched(each, "pip", [*pip, f"{each.name}=={each.version}"]) for each in WHEELS))


def _fetched(pinned: Pinned, client: str, command: list[str]) -> Path:
    kept = user_cache_path("cardwright", appauthor=False) / f"{pinned.name}-{pinned.version}"
    if kept.is_file() and _matches(kept, pinned):
        return kept
    wanted = f"{pinned.name} {pinned.version}"
    try:
        kept.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=kept.parent) as folder:
            subprocess.run(command, cwd=folder, capture_output=True, check=True, timeout=_MOST_SECONDS)
            file = next((each for each in Path(folder).iterdir() if _matches(each, pinned)), None)
            if file is None:
                raise RuntimeUnavailable(f"the {wanted} that {client} fetched does not have the expected checksum")
            return file.replace(kept)
    except FileNotFoundError:
        raise RuntimeUnavailable(f"{client} is needed to fetch {wanted}, and is not installed") from None
    except subprocess.CalledProcessError as error:
        said = error.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise RuntimeUnavailable(f"{client} could not fetch {wanted} ({said})") from None
    except (OSError, subprocess.TimeoutExpired) as error:
        raise RuntimeUnavailable(f"{wanted} could not be fetched into {kept.parent} ({error})") from None


def _matches(file: Path, pinned: Pinned) -> bool:
    return file.is_file() and hashlib.sha256(file.read_bytes()).hexdigest() == pinned.sha256
