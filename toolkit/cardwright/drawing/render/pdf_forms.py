"""Copies the page that Cairo drew into our own PDF, as a form that any page can show."""

import io
import zlib
from typing import Any

from msgspec import Struct

from cardwright.drawing.render.pdf_file import PdfFile, PdfObject

_OF_ENCODING = ("/Filter", "/DecodeParms", "/Length")


class _Part(Struct, frozen=True, array_like=True):
    entries: dict[str, Any]
    """A text is PDF syntax, and an int is the place of an earlier part."""
    stream: bytes | None = None


class Form(Struct, frozen=True):
    """Its objects, the form itself last. Reading them is slow, so this is what is cached."""

    parts: list[_Part]

    def add_to(self, pdf: PdfFile) -> PdfObject:
        added: list[PdfObject] = []

        def linked(value: Any) -> Any:
            if isinstance(value, dict):
                return {key: linked(each) for key, each in value.items()}
            if isinstance(value, list):
                return list(map(linked, value))
            return added[value] if isinstance(value, int) else value

        for part in self.parts:
            entries = linked(part.entries)
            added.append(pdf.add(**entries) if part.stream is None else pdf.add_stream(part.stream, **entries))
        return added[-1]


def page_as_form(source: bytes, scale: float) -> Form:
    from pypdf import PdfReader
    from pypdf.generic import IndirectObject, StreamObject

    copies, parts = dict[int, Any](), list[_Part]()

    def add(entries: dict[str, Any], stream: Any = None) -> int:
        if stream is None:
            parts.append(_Part(entries))
        elif stream.get("/Filter") == "/DCTDecode":  # Which pypdf leaves encoded.
            parts.append(_Part(entries | {"Filter": "/DCTDecode"}, stream.get_data()))
        else:
            parts.append(_Part(entries | {"Filter": "/FlateDecode"}, zlib.compress(stream.get_data())))
        return len(parts) - 1

    def entries(dictionary: dict[str, Any]) -> dict[str, Any]:
        return {key[1:]: copy(each) for key, each in dict.items(dictionary) if key not in _OF_ENCODING}

    def copy(value: Any) -> Any:
        match value:
            case IndirectObject():
                if value.idnum not in copies:
                    copied = copy(value.get_object())
                    copies[value.idnum] = add(copied) if type(copied) is dict else copied
                return copies[value.idnum]
            case StreamObject():
                return add(entries(value), value)
            case dict():
                return entries(value)
            case list():
                return [copy(each) for each in value]
        value.write_to_stream(written := io.BytesIO())
        return written.getvalue().decode("latin-1")

    page = PdfReader(io.BytesIO(source)).pages[0]
    form = {"Type": "/XObject", "Subtype": "/Form", "BBox": copy(page["/MediaBox"])}
    form["Matrix"] = f"[{scale} 0 0 {scale} 0 0]"
    add(form | entries({key: page[key] for key in ("/Resources", "/Group") if key in page}), page["/Contents"])
    return Form(parts)
