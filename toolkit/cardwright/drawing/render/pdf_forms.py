"""Turns a drawing into vectors that any page of a PDF can show."""

import io
import re
from typing import Any

from deflate import zlib_compress
from msgspec import Struct

from cardwright.core.errors import ContentError
from cardwright.drawing.face import Asset, Box
from cardwright.drawing.render import svg_process
from cardwright.drawing.render.pdf_file import PdfFile, PdfObject, syntax
from cardwright.drawing.svg import tree
from cardwright.drawing.svg.assets import weigh
from cardwright.drawing.svg.tree import short

_MOST_WEIGHT, _PATH_CHARACTERS, _MOST_BYTES = 12_000, 100, 1_000_000
"""Past these, an image is smaller, and quicker to print."""
_SIDE = 1000
_LEFT_OUT = ("/Filter", "/DecodeParms", "/Length", "/ProcSet", "/AntiAlias")
_DEVICE_COLOURS = {1: "/DeviceGray", 3: "/DeviceRGB"}
_LINK = re.compile(r"\0(\d+)")


class _Part(Struct, frozen=True, array_like=True):
    entries: dict[str, str]
    """In PDF syntax, but a zero byte and a number stand for the part at that place."""
    stream: bytes | None = None


class Form(Struct, frozen=True):
    """Its objects, the form itself last. It fills the unit square."""

    parts: list[_Part]

    def add_to(self, pdf: PdfFile) -> PdfObject:
        added: list[PdfObject] = []

        def linked(link: re.Match[str]) -> str:
            return syntax(added[int(link[1])])

        for part in self.parts:
            entries = {key: _LINK.sub(linked, each) for key, each in part.entries.items()}
            added.append(pdf.add(**entries) if part.stream is None else pdf.add_stream(part.stream, **entries))
        return added[-1]


def suits_vectors(drawing: Asset) -> bool:
    """Filters and photographs can only be pixels, and a PDF weighs a mask's colours differently."""
    root = tree.parse(drawing.read())
    if any(each.tag in ("image", "mask") or each.get("filter", "none") != "none" for each in root.iter()):
        return False
    # Chrome misplaces a gradient that lies within a pattern.
    if any(any(tree.references(each)) for pattern in root.iter("pattern") for each in pattern.descendants()):
        return False
    try:
        return weigh(root, _PATH_CHARACTERS) <= _MOST_WEIGHT
    except ContentError:
        return False


def as_form(drawing: Asset, view: Box) -> Form | None:
    """None if it is better as an image."""
    page = svg_process.convert(drawing, view, _SIDE, _SIDE, "pdf") if suits_vectors(drawing) else b""
    return _copied(page) if 0 < len(page) <= _MOST_BYTES else None


def _copied(source: bytes) -> Form:
    """Only streams and their resources stay objects of their own, since a drawing has hundreds of tiny ones."""
    from pypdf import PdfReader
    from pypdf.generic import IndirectObject, NameObject, StreamObject

    copies, parts = dict[int, str](), list[_Part]()

    def add(dictionary: dict[str, Any], stream: Any = None) -> str:
        own = entries(dictionary)
        if stream is None:
            parts.append(_Part(own))
        else:
            parts.append(_Part(own | {"Filter": "/FlateDecode"}, bytes(zlib_compress(stream.get_data()))))
        return f"\0{len(parts) - 1}"

    def entries(dictionary: dict[str, Any]) -> dict[str, str]:
        kept = ((key, each) for key, each in dict.items(dictionary) if key not in _LEFT_OUT)
        return {key[1:]: add(each.get_object()) if key == "/Resources" else copy(each) for key, each in kept}

    def copy(value: Any) -> str:
        match value:
            case float() | int():
                return short(value, 9)
            case NameObject():
                return str(value)
            case IndirectObject():
                if value.idnum not in copies:
                    copies[value.idnum] = copy(value.get_object())
                return copies[value.idnum]
            case StreamObject():
                return add(value, value)
            case dict():
                return syntax(entries(value))
            case ["/ICCBased", profile]:  # The text and the photographs beside it have no profile either.
                return _DEVICE_COLOURS[profile["/N"]]
            case list():
                return syntax(list(map(copy, value)))
        return syntax(value.value)  # True or false.

    page = PdfReader(io.BytesIO(source)).pages[0]
    add({key: page[key] for key in ("/Resources", "/Group") if key in page}, page["/Contents"])
    side = float(page.mediabox.width)
    place = {"BBox": syntax([0, 0, side, side]), "Matrix": f"[{1 / side} 0 0 {1 / side} 0 0]"}
    parts[-1].entries.update(Type="/XObject", Subtype="/Form", **place)
    return Form(parts)
