"""Embeds the glyphs that a PDF uses, with the characters that they stand for, so that its text can be searched."""

import re
from itertools import count
from string import ascii_uppercase

import uharfbuzz as hb

from cardwright.core.content_keys import content_key
from cardwright.core.errors import CardwrightError
from cardwright.drawing.face import Asset, Glyph
from cardwright.drawing.render.pdf_file import PdfFile, PdfObject
from cardwright.drawing.svg.tree import short
from cardwright.drawing.typeset.fonts import load_font

_SYMBOLIC, _POSTSCRIPT_NAME = 4, 6
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering ({ordering}) /Supplement 0 >> def
/CMapName /{name} def /CMapType {kind} def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{body}
endcmap CMapName currentdict /CMap defineresource pop end end"""
_MAPPINGS_PER_BLOCK = 100
_LAST_CODE = 0xFFFF

_Point = tuple[float, float]


def _utf16(text: str) -> str:
    return text.encode("utf-16-be").hex()


def _blocks(operator: str, pairs: list[str]) -> str:
    blocks = (pairs[start : start + _MAPPINGS_PER_BLOCK] for start in range(0, len(pairs), _MAPPINGS_PER_BLOCK))
    return "\n".join("\n".join((f"{len(each)} begin{operator}", *each, f"end{operator}")) for each in blocks)


class _PathPen:
    """Collects outlines as PDF path operators, in ems."""

    def __init__(self, units: int) -> None:
        self.steps: list[str] = []
        self.origin = self._last = (0.0, 0.0)
        self._units = units

    def _step(self, operator: str, *points: _Point) -> None:
        places = (
            start + along / self._units for point in points for start, along in zip(self.origin, point, strict=True)
        )
        self.steps += [*(short(place, 4) for place in places), operator]
        self._last = points[-1]

    def moveTo(self, point: _Point) -> None:
        self._step("m", point)

    def lineTo(self, point: _Point) -> None:
        self._step("l", point)

    def qCurveTo(self, control: _Point, end: _Point) -> None:
        controls = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._last, end))
        self._step("c", *controls, end)

    def curveTo(self, *points: _Point) -> None:
        self._step("c", *points)

    def closePath(self) -> None:
        self.steps.append("h")


class EmbeddedFont:
    """A Type 0 font whose character codes are glyph ids.

    A code has one meaning, so a glyph that stands for a second letter, as Arabic's dotless forms do, gets a second
    code. ActualText would be simpler, but readers disagree on its order in right-to-left text.
    """

    def __init__(self, pdf: PdfFile, asset: Asset) -> None:
        self._pdf, self._font = pdf, load_font(asset)
        self.name = f"/F{asset.key[:8]}"
        self._codes: dict[tuple[int, str], int] = {}
        self._glyphs: set[int] = set()
        self._spare_codes = count(self._font.face.glyph_count)
        self._shown: dict[tuple[Glyph, ...], str] = {}
        self.dictionary = pdf.add(Type="/Font", Subtype="/Type0")

    def show(self, glyphs: tuple[Glyph, ...]) -> str:
        """Operators that draw a run at size 1 from the origin, with y pointing up. Empty if a glyph is missing."""
        if not (shown := self._shown.get(glyphs, "")) and all(glyph[0] for glyph in glyphs):
            shown = self._shown[glyphs] = self._operators(glyphs)
        return shown

    def _operators(self, glyphs: tuple[Glyph, ...]) -> str:
        parts, pen, rise, marks, is_split = ["["], 0.0, 0.0, _PathPen(self._font.units), False
        for glyph, x, y, text in glyphs:
            if not text and not self._font.advance(glyph):
                # Dots and accents mean nothing alone, and as text they would break up the word for a search.
                marks.origin = (x, -y)
                self._font.harfbuzz.draw_glyph_with_pen(glyph, marks)
                continue
            is_split |= not text
            if y != rise:
                parts.append(f"]TJ {short(-(rise := y), 4)} Ts[")
            if abs(pen - x) > 0.0002:
                parts.append(short((pen - x) * 1000, 1))
            parts.append(f"<{self._code(glyph, text):04x}>")
            pen = x + self._font.advance(glyph)
        shown = "".join(parts).replace("><", "") + ("]TJ 0 Ts" if rise else "]TJ")
        if is_split:  # One syllable is drawn by several glyphs, as in Indic scripts.
            shown = f"/Span<</ActualText<feff{_utf16(''.join(glyph[3] for glyph in glyphs))}>>>BDC {shown} EMC"
        return f"BT{self.name} 1 Tf{shown} ET" + (f" {' '.join(marks.steps)} f" if marks.steps else "")

    def _code(self, glyph: int, text: str) -> int:
        if (glyph, text) not in self._codes:
            code = next(self._spare_codes) if glyph in self._glyphs else glyph
            self._codes[glyph, text] = code if code <= _LAST_CODE else glyph
            self._glyphs.add(glyph)
        return self._codes[glyph, text]

    def finish(self) -> None:
        font, used = self._font, sorted(self._glyphs)
        is_cff = bool({"CFF ", "CFF2"} & set(font.face.table_tags))
        digest = bytes.fromhex(content_key(f"{font.asset.key}{used}".encode()))
        family = re.sub(r"[^A-Za-z0-9-]", "", font.face.get_name(_POSTSCRIPT_NAME) or "Font")
        name = "/" + "".join(ascii_uppercase[byte % 26] for byte in digest[:6]) + "+" + family
        extents = font.harfbuzz.get_font_extents("ltr")
        ascent, descent = (round(1000 * measure / font.units) for measure in (extents.ascender, extents.descender))
        descriptor = self._pdf.add(
            Type="/FontDescriptor",
            FontName=name,
            Flags=_SYMBOLIC,
            FontBBox=[-500, descent, 1500, ascent],
            ItalicAngle=0,
            Ascent=ascent,
            Descent=descent,
            CapHeight=round(1000 * font.cap_height),
            StemV=80,
        )
        descendant = self._pdf.add(
            Type="/Font",
            Subtype="/CIDFontType0" if is_cff else "/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo={"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
            W=[entry for glyph in used for entry in (glyph, [round(1000 * font.advance(glyph), 2)])],
        )
        subset = self._subset(used)
        if is_cff:
            outlines = subset.reference_table("CFF ").data  # A whole OpenType file is too new for PDF/X-1a.
            descriptor["FontFile3"] = self._pdf.add_stream(outlines, Subtype="/CIDFontType0C")
        else:
            descriptor["FontFile2"] = self._pdf.add_stream(subset.blob.data, Length1=len(subset.blob.data))
            descendant["CIDToGIDMap"] = "/Identity"
        descendant["FontDescriptor"] = descriptor
        self.dictionary["BaseFont"] = name
        self.dictionary["Encoding"] = self._encoding(descendant["CIDSystemInfo"])
        self.dictionary["DescendantFonts"] = [descendant]
        self.dictionary["ToUnicode"] = self._pdf.add_stream(self._character_map().encode())

    def _subset(self, glyphs: list[int]) -> hb.Face:
        font, request, flags = self._font, hb.SubsetInput(), hb.SubsetFlags
        request.glyph_set.update(glyphs)
        request.flags = (
            flags.RETAIN_GIDS
            | flags.NO_HINTING
            | flags.NO_LAYOUT_CLOSURE
            | flags.NOTDEF_OUTLINE
            | flags.DOWNGRADE_CFF2
            | flags.CFF_IDENTITY_CHARSET
        )
        request.drop_table_tag_set.update(int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF"))
        if font.face.has_var_data:
            request.pin_all_axes_to_default(font.face)
            if font.asset.weight:
                request.pin_axis_location(font.face, "wght", font.asset.weight)
        try:
            return hb.subset(font.face, request)
        except RuntimeError:
            name = font.face.get_name(_POSTSCRIPT_NAME)
            raise CardwrightError(f"the font {name} cannot be embedded in a PDF; use another copy of it") from None

    def _encoding(self, system: dict[str, object]) -> PdfObject | str:
        glyphs = {code: glyph for (glyph, _), code in self._codes.items()}
        if len(glyphs) == len(self._glyphs):
            return "/Identity-H"
        body = _blocks("cidchar", [f"<{code:04x}> {glyph}" for code, glyph in sorted(glyphs.items())])
        name = f"Cardwright-{content_key(body.encode())[:8]}"
        program = _CMAP.format(ordering="Identity", name=name, kind=1, body=body)
        return self._pdf.add_stream(program.encode(), Type="/CMap", CMapName=f"/{name}", CIDSystemInfo=system)

    def _character_map(self) -> str:
        meanings = {code: text for (_, text), code in reversed(self._codes.items())}
        body = _blocks("bfchar", [f"<{code:04x}> <{_utf16(text)}>" for code, text in sorted(meanings.items())])
        return _CMAP.format(ordering="UCS", name="Adobe-Identity-UCS", kind=2, body=body)
