"""Finds the parts of an XLSX file through their relationships, and the pictures among them."""

import posixpath
import zipfile
from collections.abc import Iterator
from functools import cache

from cardwright.authoring.importing.reading.workbooks.worksheets import attribute, elements


class Parts:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive = archive
        self._names = {name.lower(): name for name in archive.namelist()}
        self._read = cache(archive.read)

    def links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and name of each part that this one points to, by the link's id."""
        folder, name = posixpath.split(part)
        links = {}
        for link in elements(self.archive, posixpath.join(folder, "_rels", f"{name}.rels"), "{*}Relationship"):
            target = posixpath.normpath(posixpath.join("/", folder, link.get("Target", ""))).lstrip("/").lower()
            if target in self._names:
                links[link.get("Id")] = (link.get("Type", "").rpartition("/")[2], self._names[target])
        return links

    def linked(self, part: str, kind: str) -> str:
        return next((name for each, name in self.links(part).values() if each == kind), "")

    def pictures_in_cells(self) -> dict[str, bytes]:
        """By the `vm` of the cells that hold them. Excel leads there through four lists, each indexing the next."""
        archive, listing = self.archive, "xl/richData/richValueRel.xml"
        links = self.links(listing)
        files = [links.get(attribute(each, "id")) for each in elements(archive, listing, "{*}rel")]
        structures = elements(archive, "xl/richData/rdrichvaluestructure.xml", "{*}s")
        keys = [[key.get("n") for key in each] for each in structures]
        values = [
            dict(zip(keys[int(each.get("s", 0))], (value.text for value in each.iterfind("{*}v")), strict=False))
            for each in elements(archive, "xl/richData/rdrichvalue.xml", "{*}rv")
        ]
        blocks = [int(each.get("i")) for each in elements(archive, "xl/metadata.xml", "{*}rvb")]
        pictures = {}
        for records in elements(archive, "xl/metadata.xml" if blocks else "", "{*}valueMetadata"):
            for number, record in enumerate(records.iter("{*}rc"), 1):
                index = values[blocks[int(record.get("v"))]].get("_rvRel:LocalImageIdentifier")
                if index and (file := files[int(index)]):
                    pictures[str(number)] = self._read(file[1])
        return pictures

    def pictures_over_cells(self, sheet: str) -> Iterator[tuple[int, int, bytes]]:
        """Each with the row and column of its top left corner."""
        drawing = self.linked(sheet, "drawing")
        links = self.links(drawing) if drawing else {}
        for anchor in elements(self.archive, drawing, "{*}oneCellAnchor", "{*}twoCellAnchor"):
            image = anchor.find("{*}pic//{*}blip")
            if image is not None and (file := links.get(attribute(image, "embed"))):
                top, left = (int(anchor.findtext(f"{{*}}from/{{*}}{each}")) for each in ("row", "col"))
                yield top, left, self._read(file[1])
