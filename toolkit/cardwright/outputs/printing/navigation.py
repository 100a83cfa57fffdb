"""What a PDF has besides its pages: bookmarks, links, and the settings that a print dialog starts from."""

import pikepdf
from pikepdf import Array, Dictionary, Name, OutlineItem

from cardwright.drawing.face import Box, Pt
from cardwright.outputs.printing.book.flow import Anchor
from cardwright.outputs.printing.settings import PrintSettings
from cardwright.pack.contents import Meta

_DUPLEX = {"duplex-long": Name.DuplexFlipLongEdge, "duplex-short": Name.DuplexFlipShortEdge}


class Navigation:
    """Places are measured down from the top of their page."""

    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self._pdf = pdf
        self._anchors: dict[str, tuple[Anchor, pikepdf.Object]] = {}
        self._links: list[tuple[pikepdf.Object, Box, str]] = []

    def add_anchor(self, anchor: Anchor, page: pikepdf.Object, y: Pt = 0) -> None:
        """The first with each key counts."""
        if anchor.key not in self._anchors:
            self._anchors[anchor.key] = anchor, Array([page, Name.XYZ, 0, round(_height(page) - y, 1), 0])

    def add_link(self, page: pikepdf.Object, box: Box, key: str) -> None:
        self._links.append((page, box, key))

    def finish(self, meta: Meta, title: str, settings: PrintSettings) -> None:
        pdf = self._pdf
        for page, box, key in self._links:
            corners = [round(each, 1) for each in (box.x, _height(page) - box.bottom, box.right, _height(page) - box.y)]
            link = Dictionary(
                Type=Name.Annot, Subtype=Name.Link, Rect=corners, Border=[0, 0, 0], Dest=self._anchors[key][1]
            )
            if Name.Annots not in page:
                page.Annots = Array()
            page.Annots.append(pdf.make_indirect(link))
        with pdf.open_outline() as outline:
            branches = [outline.root]
            for anchor, destination in self._anchors.values():
                del branches[anchor.level + 1 :]
                item = OutlineItem(anchor.title, Array(destination))
                branches[-1].append(item)
                branches.append(item.children)
        pdf.docinfo[Name.Title] = ": ".join(filter(None, (meta.name, title)))
        pdf.docinfo[Name.Creator] = "Cardwright"
        pdf.Root.Lang, pdf.Root.PageMode = meta.language, Name.UseOutlines
        preferences = Dictionary(PrintScaling=Name("/None"), DisplayDocTitle=True)
        if not settings.one_per_page:
            preferences.Duplex, preferences.PickTrayByPDFSize = _DUPLEX.get(settings.sides, Name.Simplex), True
        pdf.Root.ViewerPreferences = preferences


def _height(page: pikepdf.Object) -> Pt:
    return float(page.MediaBox[3])
