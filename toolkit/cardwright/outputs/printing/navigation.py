"""What a PDF has besides its pages: bookmarks, links, and the settings that a print dialog starts from."""

from cardwright.drawing.face import Box, Pt
from cardwright.drawing.render.pdf_file import PdfFile, PdfObject, text
from cardwright.outputs.printing.book.flow import Anchor
from cardwright.outputs.printing.settings import PrintSettings
from cardwright.pack.definition import Meta

_DUPLEX = {"duplex-long": "/DuplexFlipLongEdge", "duplex-short": "/DuplexFlipShortEdge"}


class Navigation:
    """Places are measured down from the top of their page."""

    def __init__(self, pdf: PdfFile) -> None:
        self._pdf = pdf
        self._anchors: dict[str, tuple[Anchor, list[object]]] = {}
        self._links: list[tuple[PdfObject, Box, str]] = []

    def add_anchor(self, anchor: Anchor, page: PdfObject, y: Pt = 0) -> None:
        """The first with each key counts."""
        if anchor.key not in self._anchors:
            self._anchors[anchor.key] = anchor, [page, "/XYZ", 0, round(_height(page) - y, 1), 0]

    def add_link(self, page: PdfObject, box: Box, key: str) -> None:
        self._links.append((page, box, key))

    def finish(self, meta: Meta, title: str, settings: PrintSettings) -> None:
        pdf = self._pdf
        for page, box, key in self._links:
            corners = [round(each, 1) for each in (box.x, _height(page) - box.bottom, box.right, _height(page) - box.y)]
            link = pdf.add(Type="/Annot", Subtype="/Link", Rect=corners, Border=[0, 0, 0], Dest=self._anchors[key][1])
            page.setdefault("Annots", []).append(link)
        pdf.info.update(Title=text(": ".join(filter(None, (meta.name, title)))), Creator=text("Cardwright"))
        preferences = {"PrintScaling": "/None", "DisplayDocTitle": True}
        if not settings.one_per_page:
            preferences |= {"Duplex": _DUPLEX.get(settings.sides, "/Simplex"), "PickTrayByPDFSize": True}
        pdf.catalog.update(Lang=text(meta.language), ViewerPreferences=preferences)
        pdf.catalog.update(Outlines=self._bookmarks(), PageMode="/UseOutlines")

    def _bookmarks(self) -> PdfObject:
        branch = [self._pdf.add(Type="/Outlines")]
        for anchor, destination in self._anchors.values():
            del branch[anchor.level + 1 :]
            parent = branch[-1]
            item = self._pdf.add(Title=text(anchor.title), Dest=destination, Parent=parent)
            if "Last" in parent:
                item["Prev"], parent["Last"]["Next"] = parent["Last"], item
            parent.setdefault("First", item)
            parent["Last"] = item
            for ancestor in branch:
                ancestor["Count"] = ancestor.get("Count", 0) + 1
            branch.append(item)
        return branch[0]


def _height(page: PdfObject) -> Pt:
    return float(page["MediaBox"][3])
