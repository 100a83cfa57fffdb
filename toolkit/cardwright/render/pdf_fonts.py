"""Embeds the glyphs that a PDF uses, with the characters that they stand for, so that its text can be searched."""

import re
from string import ascii_uppercase

import pikepdf
import uharfbuzz as hb
from pikepdf import Array, Dictionary, Name

from cardwright.model.errors import CardwrightError
from cardwright.model.face import Asset, Glyph
from cardwright.support.images import content_key
from cardwright.svg.tree import short
from cardwright.typeset.fonts import load_font

_SYMBOLIC, _POSTSCRIPT_NAME = 4, 6
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""
_MAPPINGS_PER_BLOCK = 100


def _utf16(text: str) -> str:
    return text.encode("utf-16-be").hex()


class EmbeddedFont:
    """A Type 0 font whose character codes are glyph ids."""

    def __init__(self, pdf: pikepdf.Pdf, asset: Asset) -> None:
        self._pdf, self._font = pdf, load_font(asset)
        self._meanings: dict[int, str] = {}
        self._shown: dict[tuple[Glyph, ...], str] = {}
        self.dictionary = pdf.make_indirect(Dictionary(Type=Name.Font, Subtype=Name.Type0))

    def show(self, glyphs: tuple[Glyph, ...]) -> str:
        """Operators that draw a run at size 1 from the current text position."""
        if glyphs not in self._shown:
            self._shown[glyphs] = self._operators(glyphs)
        return self._shown[glyphs]

    def _operators(self, glyphs: tuple[Glyph, ...]) -> str:
        parts, pen, rise, ambiguous = ["["], 0.0, 0.0, False
        for glyph, x, y, text in glyphs:
            ambiguous |= self._meanings.setdefault(glyph, text) != text or not text
            if y != rise:
                parts.append(f"]TJ {short(-(rise := y), 4)} Ts[")
            if abs(pen - x) > 0.0002:
                parts.append(short((pen - x) * 1000, 1))
            parts.append(f"<{glyph:04x}>")
            pen = x + self._font.advance(glyph)
        operators = "".join(parts).replace("><", "") + ("]TJ 0 Ts" if rise else "]TJ")
        if not ambiguous:
            return operators
        # A glyph can map to only one string, so a run in which it means another says its own text.
        return f"/Span<</ActualText<feff{_utf16(''.join(glyph[3] for glyph in glyphs))}>>>BDC {operators} EMC"

    def finish(self) -> None:
        font, used = self._font, sorted(self._meanings)
        is_cff = bool({"CFF ", "CFF2"} & set(font.face.table_tags))
        digest = bytes.fromhex(content_key(f"{font.asset.key}{used}".encode()))
        family = re.sub(r"[^A-Za-z0-9-]", "", font.face.get_name(_POSTSCRIPT_NAME) or "Font")
        name = Name("/" + "".join(ascii_uppercase[byte % 26] for byte in digest[:6]) + "+" + family)
        extents = font.harfbuzz.get_font_extents("ltr")
        ascent, descent = (round(1000 * measure / font.units) for measure in (extents.ascender, extents.descender))
        descriptor = Dictionary(
            Type=Name.FontDescriptor,
            FontName=name,
            Flags=_SYMBOLIC,
            FontBBox=[-500, descent, 1500, ascent],
            ItalicAngle=0,
            Ascent=ascent,
            Descent=descent,
            CapHeight=round(1000 * font.cap_height),
            StemV=80,
        )
        descendant = Dictionary(
            Type=Name.Font,
            Subtype=Name.CIDFontType0 if is_cff else Name.CIDFontType2,
            BaseFont=name,
            CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
            W=[entry for glyph in used for entry in (glyph, [round(1000 * font.advance(glyph), 2)])],
        )
        subset = self._subset(used)
        if is_cff:
            descriptor.FontFile3 = self._pdf.make_stream(subset.blob.data, Subtype=Name.OpenType)
        else:
            descriptor.FontFile2 = self._pdf.make_stream(subset.blob.data, Length1=len(subset.blob.data))
            descendant.CIDToGIDMap = Name.Identity
        descendant.FontDescriptor = self._pdf.make_indirect(descriptor)
        self.dictionary.BaseFont = name
        self.dictionary.Encoding = Name("/Identity-H")
        self.dictionary.DescendantFonts = Array([self._pdf.make_indirect(descendant)])
        self.dictionary.ToUnicode = self._pdf.make_stream(self._character_map().encode())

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

    def _character_map(self) -> str:
        pairs = [f"<{glyph:04x}> <{_utf16(text)}>" for glyph, text in sorted(self._meanings.items()) if text]
        blocks = (pairs[start : start + _MAPPINGS_PER_BLOCK] for start in range(0, len(pairs), _MAPPINGS_PER_BLOCK))
        return _CMAP.format("\n".join("\n".join((f"{len(each)} beginbfchar", *each, "endbfchar")) for each in blocks))
