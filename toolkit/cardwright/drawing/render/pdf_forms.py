"""Copies the page that Cairo drew into our own PDF, as a form that any page can show."""

import io
from typing import Any

from pypdf import PdfReader
from pypdf.generic import IndirectObject, StreamObject

from cardwright.drawing.render.pdf_file import PdfFile, PdfObject

_OF_ENCODING = ("/Filter", "/DecodeParms", "/Length")


def page_as_form(pdf: PdfFile, source: bytes, scale: float) -> PdfObject:
    copies: dict[int, Any] = {}

    def entries(dictionary: dict[str, Any]) -> dict[str, Any]:
        return {key[1:]: copy(each) for key, each in dict.items(dictionary) if key not in _OF_ENCODING}

    def copy(value: Any) -> Any:
        match value:
            case IndirectObject():
                if value.idnum not in copies:
                    copied = copy(value.get_object())
                    copies[value.idnum] = pdf.add(**copied) if type(copied) is dict else copied
                return copies[value.idnum]
            case StreamObject():
                is_jpeg = value.get("/Filter") == "/DCTDecode"  # Which pypdf leaves encoded.
                return pdf.add_stream(
                    value.get_data(), **entries(value), **({"Filter": "/DCTDecode"} if is_jpeg else {})
                )
            case dict():
                return entries(value)
            case list():
                return [copy(each) for each in value]
        value.write_to_stream(written := io.BytesIO())
        return written.getvalue().decode("latin-1")

    page = PdfReader(io.BytesIO(source)).pages[0]
    contents = page["/Contents"]
    assert isinstance(contents, StreamObject)
    return pdf.add_stream(
        contents.get_data(),
        Type="/XObject",
        Subtype="/Form",
        BBox=copy(page["/MediaBox"]),
        Matrix=[scale, 0, 0, scale, 0, 0],
        **entries({key: page[key] for key in ("/Resources", "/Group") if key in page}),
    )
