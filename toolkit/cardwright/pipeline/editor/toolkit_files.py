"""The files that every game's editor shares: Pyodide, Cardwright's own code, and the libraries and data that it reads.

They are found by following imports, so a new module or library in the compiler needs no change here.
"""

import ast
import io
import re
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from cardwright.core.package_data import package_data
from cardwright.core.translated_messages import CATALOGUES
from cardwright.pipeline.editor.runtime import WHEELS, Runtime

FOLDER = "assets/editor"

_TOOLKIT = Path(__file__).parents[2]
_START = "cardwright.pipeline.editor.page.starting"
_STAND_INS = {"cardwright.core.images": _TOOLKIT / "pipeline/editor/page/images.py"}
_NEVER_REACHED = {"cardwright.api", "cardwright.drawing.render.layers"}
"""Imported only inside functions that the page does not call."""
_LEFT_OUT = re.compile(
    r".*\.(so|pyd|dll|pyc|pyi|c|h|hpp|pxd|pyx)|\.\..*|anyascii/_data/.*|(.*/)?(tests?|docs|benchmarks)/.*"
)
_HYPHENATION = re.compile(r"pyphen/dictionaries/hyph_.*")
"""Each game brings the patterns of its own language."""
_EMPTIED = {"bidi/__init__.py"}
"""It imports the package's compiled half, which the typesetter does not use."""
_PACKAGE_DATA = re.compile(r'package_data\(\s*"([^"]+)",\s*"([^"]+)"')


def toolkit_files(runtime: Runtime) -> Iterator[tuple[str, bytes]]:
    """By their paths in FOLDER."""
    yield from runtime.pyodide_files()
    modules, libraries = _reached()
    code = {_path_of(name): text.encode() for name, text in modules.items()}
    for file in (*(_TOOLKIT / "compiler").rglob("*"), *CATALOGUES.iterdir()):
        if file.is_file() and file.suffix not in (".py", ".pyc"):
            code[f"cardwright/{file.relative_to(_TOOLKIT).as_posix()}"] = file.read_bytes()
    for library in _distributions(libraries):
        for each in library.files or ():
            if (
                not _LEFT_OUT.fullmatch(name := each.as_posix())
                and _is_needed(name)
                and not _HYPHENATION.fullmatch(name)
            ):
                code[name] = b"" if name in _EMPTIED else each.read_binary()
    for wheel in runtime.wheels:
        with ZipFile(wheel) as archive:
            code |= {each.filename: archive.read(each) for each in archive.infolist() if not each.is_dir()}
    yield "toolkit.zip", zipped(code)
    for package, path in sorted({found for text in modules.values() for found in _PACKAGE_DATA.findall(text)}):
        # With their own suffixes, some servers would unpack them on the way.
        yield f"data/{path}.bin", package_data(package, path)


def zipped(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return buffer.getvalue()


def _is_needed(name: str) -> bool:
    """Of an installer's records, only the licences. The rest differ from one machine to the next."""
    return ".dist-info/" not in name or re.search("licen[cs]e|copying", name, re.IGNORECASE) is not None


def _file_of(module: str) -> Path | None:
    place = _TOOLKIT.parent.joinpath(*module.split("."))
    return next((each for each in (place / "__init__.py", place.with_suffix(".py")) if each.is_file()), None)


def _path_of(module: str) -> str:
    return (_file_of(module) or _TOOLKIT).relative_to(_TOOLKIT.parent).as_posix()


def _reached() -> tuple[dict[str, str], set[str]]:
    """The text of each of the toolkit's modules that the page can import, and the names of the other packages."""
    rules = (f"cardwright.compiler.lint.rules.{each.stem}" for each in _TOOLKIT.glob("compiler/lint/rules/[!_]*.py"))
    waiting, modules, libraries = [_START, *rules], dict[str, str](), set[str]()
    while waiting:
        name = waiting.pop()
        if (package := name.partition(".")[0]) != "cardwright":
            libraries.add(package)
        elif name not in modules and name not in _NEVER_REACHED and (file := _file_of(name)):
            modules[name] = _STAND_INS.get(name, file).read_text(encoding="utf-8")
            waiting += [name.rpartition(".")[0], *_imports(modules[name])]
    return modules, libraries


def _imports(code: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield from (node.module, *(f"{node.module}.{each.name}" for each in node.names))


def _distributions(packages: Iterable[str]) -> Iterator[metadata.Distribution]:
    """Those that hold the packages, and all that they require, except for the ones that come as Pyodide's wheels."""
    holders = metadata.packages_distributions()
    waiting, seen = [name for package in packages for name in holders.get(package, ())], {each.name for each in WHEELS}
    while waiting:
        if (name := re.sub("[._]", "-", waiting.pop().lower())) not in seen:
            seen.add(name)
            for found in metadata.distributions(name=name):
                yield found
                waiting += (re.split(r"[^\w.-]", each)[0] for each in found.requires or () if "extra" not in each)
                break
