"""imports/<game>.json: what each file gave when it was last imported, and with which options."""

import hashlib
import re
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from cardwright.authoring.importing.options import ImportOptions
from cardwright.authoring.importing.sheets import ImportRefused
from cardwright.authoring.importing.understanding.columns import ColumnChoices, is_same_header
from cardwright.compiler.sources.files import ProjectFiles

_FORMAT = 1
_MOST_BYTES = 500_000_000


class RecordedCard(Struct, omit_defaults=True):
    name: str
    row: str
    """A digest of the row's cells."""
    unnamed: str = ""
    """A digest of its fields but the name, if they say enough to know it by."""
    id: str = ""
    set: str = ""
    """Both as the row gave them, if it did."""
    sheet: str = ""
    fields: dict[str, Any] = {}
    """The values that it gave, with every scalar as text."""
    is_borrowed: bool = False
    """Whether the card was there before this file named it, so that deleting the row leaves the card alone."""
    is_removed: bool = False
    stamp: str = ""
    """A digest of the row's stamp, which tells one export from the next."""


class RecordedFile(Struct, omit_defaults=True):
    file: str
    is_export: bool = False
    mapped: dict[str, str] = {}
    ignored: list[str] = []
    sheets: list[str] = []
    encoding: str | None = None
    sets: dict[str, str] = {}
    """What `--set` was, for each sheet of a workbook."""
    columns: dict[str, str] = {}
    """The field that each header gave."""
    cards: dict[str, RecordedCard] = {}
    reprints: dict[str, dict[str, dict[str, Any]]] = {}
    set_details: dict[str, dict[str, Any]] = {}
    pictures: dict[str, str] = {}
    """The digest of each picture that it brought, by its path."""

    def choices(self, request: ImportOptions) -> ColumnChoices:
        """What is said of a column now replaces what was remembered of it."""
        named = [*request.mapped.values(), *request.ignored]

        def is_free(column: str) -> bool:
            return not any(is_same_header(column, each) for each in named)

        mapped = {field: column for field, column in self.mapped.items() if is_free(column)} | request.mapped
        return ColumnChoices(
            dict(sorted(mapped.items())),
            sorted({*filter(is_free, self.ignored), *request.ignored}),
            named,
            list(self.columns),
        )


class Record(Struct):
    format: int = _FORMAT
    files: list[RecordedFile] = []

    def encode(self) -> bytes:
        for each in self.files:
            each.cards = dict(sorted(each.cards.items()))
        return msgspec.json.format(msgspec.json.encode(self), indent=1) + b"\n"


def record_path(game_id: str) -> str:
    return f"imports/{game_id}.json"


def read_record(files: ProjectFiles, game_id: str) -> Record:
    if not files.exists(path := record_path(game_id)):
        return Record()
    try:
        record = msgspec.json.decode(files.read(path, _MOST_BYTES), type=Record)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise ImportRefused(
            f"{path}, the record of earlier imports, is damaged ({error}); restore it from version control. "
            "If you delete it instead, the next import replaces what was edited by hand"
        ) from None
    if record.format > _FORMAT:
        raise ImportRefused(f"{path} was written by a newer Cardwright; upgrade this one")
    return record


def file_name(root: Path, file: Path) -> str:
    """Outside the project only its name counts, without the `(1)` that a browser adds to a second download."""
    place = file.resolve()
    name = place.relative_to(root.resolve()).as_posix() if place.is_relative_to(root.resolve()) else file.name
    return re.sub(r" ?\(\d+\)(?=\.\w+$)", "", name.encode(errors="replace").decode())


def digest(value: object) -> str:
    data = value if isinstance(value, bytes) else msgspec.json.encode(value, order="sorted")
    return hashlib.sha256(data).hexdigest()[:16]
