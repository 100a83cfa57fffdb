"""Writes a PDF's objects. Streams go straight to a temporary file, so a thousand pictures take no memory.

The libraries that can do this are native, and have no wheels for some of the systems that Cardwright runs on.
"""

import hashlib
import shutil
import struct
import tempfile
from pathlib import Path
from typing import Any

from deflate import zlib_compress

from cardwright.drawing.svg.tree import short

_OBJECTS_PER_STREAM = 200


class PdfObject(dict[str, Any]):
    """A dictionary that others refer to by its number. Unless it is a stream's, it may change until it is saved."""

    number: int


def text(words: str) -> str:
    """Words as a PDF string."""
    return f"<feff{words.encode('utf-16-be', 'replace').hex()}>"


def syntax(value: Any) -> str:
    """A str is PDF syntax already, such as the name `/Page`. Anybody's words must come through `text`."""
    match value:
        case str():
            return value
        case PdfObject():
            return f"{value.number} 0 R"
        case dict():
            return f"<<{''.join(f'/{key} {syntax(each)}' for key, each in value.items())}>>"
        case list() | tuple():
            return f"[{' '.join(map(syntax, value))}]"
        case bool():
            return "true" if value else "false"
        case float():
            return short(value, 6)
    return str(value)


class PdfFile:
    def __init__(self, version: str = "1.7") -> None:
        self._has_object_streams = version >= "1.5"
        self._file, self._digest = tempfile.TemporaryFile(), hashlib.sha256()  # noqa: SIM115 (`save` closes it)
        self._objects: list[PdfObject] = []
        self._offsets: dict[int, int] = {}
        self.pages: list[PdfObject] = []
        self._page_tree = self.add(Type="/Pages", Kids=self.pages)
        self.catalog, self.info = self.add(Type="/Catalog", Pages=self._page_tree), self.add()
        self._write(f"%PDF-{version}\n%\xe2\xe3\xcf\xd3\n".encode("latin-1"))

    def add(self, /, **entries: Any) -> PdfObject:
        self._objects.append(added := PdfObject(entries))
        added.number = len(self._objects)
        return added

    def add_page(self, /, **entries: Any) -> PdfObject:
        self.pages.append(self.add(Type="/Page", Parent=self._page_tree, **entries))
        return self.pages[-1]

    def add_stream(self, data: bytes, /, **entries: Any) -> PdfObject:
        """The data is compressed, unless a `Filter` says that it is already, or is None."""
        if "Filter" not in entries:
            data, entries["Filter"] = bytes(zlib_compress(data)), "/FlateDecode"
        elif entries["Filter"] is None:
            del entries["Filter"]
        stream = self.add(**entries, Length=len(data))
        self._offsets[stream.number] = self._file.tell()
        self._write(f"{stream.number} 0 obj\n{syntax(dict(stream))}\nstream\n".encode("latin-1"))
        self._write(data)
        self._write(b"\nendstream\nendobj\n")
        return stream

    def _write(self, data: bytes) -> None:
        self._file.write(data)
        self._digest.update(data)

    def save(self, path: Path) -> None:
        self._page_tree["Count"] = len(self.pages)
        start = self._write_compressed_index() if self._has_object_streams else self._write_plain_index()
        self._write(f"startxref\n{start}\n%%EOF\n".encode())
        with self._file, path.open("wb") as file:
            self._file.seek(0)
            shutil.copyfileobj(self._file, file)

    def _trailer(self) -> dict[str, Any]:
        return {"Root": self.catalog, "Info": self.info, "ID": [f"<{self._digest.hexdigest()[:32]}>"] * 2}

    def _write_plain_index(self) -> int:
        """PDF/X-1a allows no other kind. Returns where it starts."""
        for each in self._objects:
            if each.number not in self._offsets:
                self._offsets[each.number] = self._file.tell()
                self._write(f"{each.number} 0 obj\n{syntax(dict(each))}\nendobj\n".encode("latin-1"))
        start, size = self._file.tell(), len(self._objects) + 1
        rows = "".join(f"{self._offsets[number]:010} 00000 n \n" for number in range(1, size))
        trailer = syntax(self._trailer() | {"Size": size})
        self._write(f"xref\n0 {size}\n0000000000 65535 f \n{rows}trailer\n{trailer}\n".encode())
        return start

    def _write_compressed_index(self) -> int:
        places = self._write_dictionaries()
        start = self._offsets[len(self._objects) + 1] = self._file.tell()
        places |= {0: (0, 0, 0xFFFF)} | {number: (1, offset, 0) for number, offset in self._offsets.items()}
        table = b"".join(struct.pack(">BQH", *places[number]) for number in sorted(places))
        self.add_stream(table, Type="/XRef", Size=len(places), W=[1, 8, 2], **self._trailer())
        return start

    def _write_dictionaries(self) -> dict[int, tuple[int, int, int]]:
        """Compresses them together in object streams. Returns each one's row of the cross-reference table."""
        waiting = [each for each in self._objects if each.number not in self._offsets]
        places: dict[int, tuple[int, int, int]] = {}
        for start in range(0, len(waiting), _OBJECTS_PER_STREAM):
            group, index, body = waiting[start : start + _OBJECTS_PER_STREAM], "", ""
            for each in group:
                index += f"{each.number} {len(body)} "
                body += syntax(dict(each)) + "\n"
            stream = self.add_stream((index + body).encode("latin-1"), Type="/ObjStm", N=len(group), First=len(index))
            places |= {each.number: (2, stream.number, at) for at, each in enumerate(group)}
        return places
