"""A PDF/X file of flattened faces, and a soft proof of it."""

import hashlib
from html import escape
from pathlib import Path

from cardwright.drawing.face import Assets, Box, Face, GlyphRun, Pt
from cardwright.drawing.render.cmyk import LARGEST_SMALL_TEXT, Separator
from cardwright.drawing.render.flattening import FlatFace
from cardwright.drawing.render.pdf import PdfCanvas, numbers, outline, unit_square_to
from cardwright.drawing.render.pdf_file import text
from cardwright.outputs.printing import pdf_operators

VERSIONS = {"X-1a": "PDF/X-1a:2003", "X-4": "PDF/X-4"}
# The standards demand dates. A fixed one lets the same game give the same bytes.
_DATE, _XMP_DATE = "(D:20000101000000Z)", "2000-01-01T00:00:00Z"
_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:xmp="http://ns.adobe.com/xap/1.0/"
 xmlns:xmpMM="http://ns.adobe.com/xap/1.0/mm/" xmlns:pdf="http://ns.adobe.com/pdf/1.3/"
 xmlns:pdfxid="http://www.npes.org/pdfx/ns/id/" pdfxid:GTS_PDFXVersion="PDF/X-4" pdf:Trapped="False"
 xmp:CreatorTool="Cardwright" xmp:CreateDate="{date}" xmp:ModifyDate="{date}" xmp:MetadataDate="{date}"
 xmpMM:DocumentID="xmp.did:{id}" xmpMM:VersionID="1" xmpMM:RenditionClass="default">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="w"?>"""


class _FlatCanvas(PdfCanvas):
    def __init__(self, assets: Assets, separator: Separator, bleed: Pt, version: str) -> None:
        super().__init__(assets, version)
        self._separator, self._bleed = separator, bleed
        self._colours: dict[tuple[str, bool], str] = {}

    def text_colour(self, word: GlyphRun) -> str:
        if (key := (word.fill, word.size <= LARGEST_SMALL_TEXT)) not in self._colours:
            self._colours[key] = self._colour(word)
        return self._colours[key]

    def _colour(self, word: GlyphRun) -> str:
        raise NotImplementedError

    def _drawn(self, flat: FlatFace, data: bytes, **encoding: object) -> str:
        size = {"Width": flat.width, "Height": flat.height, "BitsPerComponent": 8}
        picture = self.add_object(self.pdf.add_stream(data, Type="/XObject", Subtype="/Image", **size, **encoding))
        return f"q {unit_square_to(flat.box)} {picture} Do Q\n{self.marks(flat.words)}"

    def add_face(self, face: Face, operators: str, turn: int = 0) -> None:
        bleed = self._bleed
        trim = Box(bleed, bleed, *((face.height, face.width) if turn else (face.width, face.height)))
        media = trim.grown(bleed)
        page = self.add_page(media.width, media.height, [pdf_operators.turned_into(trim, turn, face, operators)])
        page["BleedBox"] = page["MediaBox"]
        page["TrimBox"] = [round(each, 3) for each in (trim.x, trim.y, trim.right, trim.bottom)]


class PressCanvas(_FlatCanvas):
    def __init__(self, assets: Assets, separator: Separator, bleed: Pt, standard: str) -> None:
        super().__init__(assets, separator, bleed, "1.4" if standard == "X-1a" else "1.6")
        self._standard = standard

    def _colour(self, word: GlyphRun) -> str:
        # Rounded down, to stay within the limit. Text does not overprint, which would add to the ink under it.
        return numbers(*(int(ink) * 1000 // 255 / 1000 for ink in self._separator.inks_of(word).flat)) + " k"

    def store(self, flat: FlatFace) -> str:
        """The operators that draw it."""
        differences = {"Predictor": 2, "Colors": 4, "Columns": flat.width}
        return self._drawn(flat, flat.inks, ColorSpace="/DeviceCMYK", Filter="/FlateDecode", DecodeParms=differences)

    def finish(self, path: Path, title: str, icc: bytes) -> None:
        pdf, name = self.pdf, text(self._separator.name)
        intent = pdf.add(Type="/OutputIntent", S="/GTS_PDFX", OutputConditionIdentifier="(Custom)", Info=name)
        intent.update(OutputCondition=name, DestOutputProfile=pdf.add_stream(icc, N=4))
        pdf.catalog["OutputIntents"] = [intent]
        pdf.info.update(Title=text(title), Creator=text("Cardwright"), CreationDate=_DATE, ModDate=_DATE)
        pdf.info.update(GTS_PDFXVersion=f"({VERSIONS[self._standard]})", Trapped="/False")
        if self._standard == "X-4":
            xmp = _XMP.format(date=_XMP_DATE, id=hashlib.sha256(title.encode()).hexdigest()[:32], title=escape(title))
            pdf.catalog["Metadata"] = pdf.add_stream(xmp.encode(), Type="/Metadata", Subtype="/XML", Filter=None)
        self.save(path)


class ProofCanvas(_FlatCanvas):
    """The same inks turned back into screen colours, with the line of the cut."""

    def __init__(self, assets: Assets, separator: Separator, bleed: Pt) -> None:
        super().__init__(assets, separator, bleed, "1.7")

    def _colour(self, word: GlyphRun) -> str:
        return numbers(*(int(each) / 255 for each in self._separator.proof(self._separator.inks_of(word)).flat)) + " rg"

    def show(self, face: Face, flat: FlatFace, cut: str) -> None:
        drawn = self._drawn(flat, flat.proof, ColorSpace="/DeviceRGB", Filter="/DCTDecode")
        self.add_face(face, f"{drawn} {pdf_operators.on_any_colour(cut or outline(face.canvas(False), face.corner))}")
