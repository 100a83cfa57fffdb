"""Keeps a PDF's pictures on disk until it is saved.

pikepdf holds in memory every stream that it is given, but not those of the file that it opened. So the pictures are
written as a PDF with no pages, and the document is built on that.
"""

from typing import IO

import pikepdf

from cardwright.drawing.render.pdf_layers import Pixels


class ImageSpool:
    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._offsets = file, list[int]()
        file.write(b"%PDF-1.7\n")
        self._add("<</Type/Catalog/Pages 2 0 R>>")
        self._add("<</Type/Pages/Kids[]/Count 0>>")

    def _add(self, dictionary: str, stream: bytes | None = None) -> int:
        self._offsets.append(self._file.tell())
        data = () if stream is None else (b"\nstream\n", stream, b"\nendstream")
        self._file.writelines((f"{len(self._offsets)} 0 obj\n{dictionary}".encode(), *data, b"\nendobj\n"))
        return len(self._offsets)

    def add(self, pixels: Pixels) -> int:
        """The number of its object."""

        def image(data: bytes, more: str) -> int:
            size = f"/Width {pixels.width}/Height {pixels.height}/BitsPerComponent 8/Length {len(data)}"
            return self._add(f"<</Type/XObject/Subtype/Image{size}{more}>>", data)

        if not pixels.alpha:
            return image(pixels.colour, "/ColorSpace/DeviceRGB/Filter/DCTDecode")
        mask = image(pixels.alpha, "/ColorSpace/DeviceGray/Filter/FlateDecode")
        return image(pixels.colour, f"/ColorSpace/DeviceRGB/Filter/FlateDecode/SMask {mask} 0 R")

    def opened(self) -> pikepdf.Pdf:
        start, count = self._file.tell(), len(self._offsets) + 1
        table = "".join(f"{offset:010} 00000 n \n" for offset in self._offsets)
        trailer = f"trailer\n<</Size {count}/Root 1 0 R>>\nstartxref\n{start}\n%%EOF\n"
        self._file.write(f"xref\n0 {count}\n0000000000 65535 f \n{table}{trailer}".encode())
        self._file.seek(0)
        return pikepdf.open(self._file)  # type: ignore[arg-type]
