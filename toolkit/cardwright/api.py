"""The Python API: load a project, check it, build a pack, read a pack.

Every later release keeps these names, so they are plain dataclasses that hold none of the toolkit's own types.
Nothing here prints or exits. Each function imports its stages when it runs.
"""

import hashlib
import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal

from cardwright.core.errors import CardwrightError as CardwrightError

if TYPE_CHECKING:
    from cardwright.pipeline.checking import CheckResult


@dataclass(frozen=True, kw_only=True)
class Diagnostic:
    """One finding of a check. The path is relative to the project; lines and columns start at 1."""

    rule: str
    severity: Literal["error", "warning"]
    path: str
    line: int
    column: int
    message: str
    hint: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}: {self.severity}[{self.rule}] {self.message}"


@dataclass(frozen=True, kw_only=True)
class Report:
    """What a check found, and how many `cards`, `decks` and so on it looked at."""

    diagnostics: tuple[Diagnostic, ...]
    checked: Mapping[str, int]

    @property
    def errors(self) -> tuple[Diagnostic, ...]:
        return tuple(each for each in self.diagnostics if each.severity == "error")

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        return tuple(each for each in self.diagnostics if each.severity == "warning")

    @property
    def ok(self) -> bool:
        """Whether there is no error."""
        return not self.errors


class CheckError(CardwrightError):
    """Nothing was built, because of the errors in `report`."""

    def __init__(self, report: Report) -> None:
        super().__init__(report)
        self.report = report

    def __str__(self) -> str:
        return "\n".join(["nothing was built, because the game has errors:", *map(str, self.report.errors)])


@dataclass(frozen=True, kw_only=True)
class Card:
    """A card of a pack. `fields` is its whole entry in pack.json; `png` and `svg` name its face for `Pack.read`."""

    id: str
    name: str
    type: str
    set: str
    png: str
    svg: str
    fields: Mapping[str, Any] = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class Pack:
    """A pack on disk. `cards` is by id, and `contents` is the whole of pack.json."""

    path: Path
    game: str
    name: str
    version: str
    cards: Mapping[str, Card] = field(repr=False)
    contents: Mapping[str, Any] = field(repr=False)
    _checksums: Mapping[str, str] = field(repr=False)

    def read(self, name: str) -> bytes:
        """One of the pack's files, whether the pack is a folder or a zip."""
        from cardwright.pack.reading import read_file

        if name not in self._checksums:
            raise CardwrightError(f"the pack {self.path} has no file {name}")
        data = read_file(self.path, name)
        if hashlib.sha256(data).hexdigest() != self._checksums[name]:
            raise CardwrightError(f"{name} has changed since the pack {self.path} was read; read the pack again")
        return data


@dataclass(frozen=True, kw_only=True)
class Project:
    """A folder with games/ in it. Each call reads its files afresh."""

    root: Path

    @property
    def games(self) -> tuple[str, ...]:
        """The games' ids, in order."""
        from cardwright.compiler.sources.files import ProjectFiles

        return tuple(ProjectFiles(self.root).folders("games"))

    def check(self, game: str | None = None) -> Report:
        """What `cardwright check` finds in every game, or in one. It writes nothing."""
        from cardwright.pipeline.checking import check
        from cardwright.pipeline.scope import Scope

        return _report(check(self.root, Scope(game), every_language=True))

    def build_pack(self, game: str, language: str | None = None) -> Pack:
        """Writes build/packs/<game>/, as `cardwright pack` does. Raises CheckError if the game has errors.

        With a `language`, it writes that translation beside it.
        """
        from cardwright.core.workers import silent
        from cardwright.pipeline.building import build
        from cardwright.pipeline.checking import check
        from cardwright.pipeline.scope import Scope

        checked = check(self.root, Scope(game, language=language), warnings=False, cached=True)
        if not (report := _report(checked)).ok:
            raise CheckError(report)
        ((_, folder),) = build(checked, ["pack"], "a4", silent)
        return _describe(folder)


def load_project(path: str | os.PathLike[str] = ".") -> Project:
    """The project in a folder. Mistakes in its files are left for `Project.check` to report."""
    root = Path(path).resolve()
    if not (root / "games").is_dir():
        raise CardwrightError(f"{root} is not a Cardwright project, since it has no games/ folder")
    return Project(root=root)


def read_pack(path: str | os.PathLike[str]) -> Pack:
    """The pack in a folder or a zip. Raises CardwrightError if it is damaged, altered or of a newer format."""
    from cardwright.pack import reading
    from cardwright.pack.writing import CONTENTS

    place = Path(path).resolve()
    reading.read_pack(place)
    return _describe(place.parent if place.name == CONTENTS else place)


def _report(checked: "CheckResult") -> Report:
    diagnostics = (
        Diagnostic(
            rule=each.rule,
            severity="error" if each.severity == "error" else "warning",
            path=each.span.path,
            line=each.span.line,
            column=each.span.column,
            message=each.message,
            hint=each.hint,
        )
        for each in checked.diagnostics
    )
    return Report(diagnostics=tuple(diagnostics), checked=MappingProxyType(checked.counts))


def _describe(path: Path) -> Pack:
    from cardwright.pack.reading import read_file
    from cardwright.pack.writing import CHECKSUMS, CONTENTS, parse_checksums

    contents = json.loads(read_file(path, CONTENTS))
    meta = contents["meta"]
    return Pack(
        path=path,
        game=meta["game"],
        name=meta["name"],
        version=meta["version"],
        cards=MappingProxyType({entry["id"]: _card(entry, path) for entry in contents["cards"]}),
        contents=MappingProxyType(contents),
        _checksums=parse_checksums(read_file(path, CHECKSUMS)),
    )


def _card(entry: dict[str, Any], pack: Path) -> Card:
    try:
        named = {name: entry[name] for name in ("id", "name", "type", "set")}
        images = entry["cardwright"]["images"]
        return Card(**named, png=images["png"], svg=images["svg"], fields=MappingProxyType(entry))
    except (LookupError, TypeError):
        raise CardwrightError(f"the pack {pack} is damaged: a card is incomplete. Build it again") from None
