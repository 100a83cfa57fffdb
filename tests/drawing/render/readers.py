"""Independent readers of what Cardwright draws, and ways to compare their pictures."""

import io
import tempfile
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
import resvg_py
from PIL import Image, ImageFilter

from cardwright.drawing.face import GlyphRun, Layer
from cardwright.drawing.render.pdf import PdfCanvas
from cardwright.drawing.render.png import to_png
from cardwright.drawing.render.raster import to_image
from cardwright.drawing.render.vector import to_svg

DPI = 144
"""Two pixels to the point, so that every reader agrees on the size."""


def svg(body, view="0 0 100 100"):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} viewBox="{view}">{body}</svg>'


def encoded(image, kind="PNG", **options):
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()


def face_pdf(face, assets):
    canvas = PdfCanvas(assets)
    canvas.add_page(face.width, face.height, [canvas.face(face)])
    with tempfile.TemporaryDirectory() as folder:
        canvas.save(Path(folder, "face.pdf"))
        return Path(folder, "face.pdf").read_bytes()


def seen_in_png(face, assets, bleed=False):
    return Image.open(io.BytesIO(to_png(to_image(face, assets, dpi=DPI, bleed=bleed), dpi=DPI)))


def seen_in_svg(face, assets):
    png = resvg_py.svg_to_bytes(svg_string=to_svg(face, assets), skip_system_fonts=True, dpi=DPI)
    return Image.open(io.BytesIO(png)).convert("RGB")


def seen_in_pdf(face, assets):
    return pypdfium2.PdfDocument(face_pdf(face, assets))[0].render(scale=DPI / 72).to_pil().convert("RGB")


def seen_in_each(face, assets):
    return {"png": seen_in_png(face, assets), "svg": seen_in_svg(face, assets), "pdf": seen_in_pdf(face, assets)}


def colour_at(image, x, y):
    """At a place given in points."""
    return image.getpixel((int(x * DPI / 72), int(y * DPI / 72)))[:3]


def near(colour, tolerance=8):
    return pytest.approx(colour, abs=tolerance)


def unlike(first, second, levels=40):
    """How many pixels lie in patches that differ. Slivers are forgiven, since each reader smooths edges its own way."""
    assert first.size == second.size
    one, other = (np.asarray(each.convert("RGB"), int) for each in (first, second))
    apart = Image.fromarray(np.abs(one - other).max(axis=2).astype(np.uint8))
    return int((np.asarray(apart.filter(ImageFilter.MinFilter(3))) > levels).sum())


def inked_lines(image, top=0):
    """The left, top, right and bottom of each band of dark pixels below `top`, in points."""
    scale = DPI / 72
    ink = np.asarray(image.convert("L")) < 150
    ink[: int(top * scale)] = False
    edges = np.flatnonzero(np.diff(np.r_[0, ink.any(axis=1), 0])).reshape(-1, 2)
    columns = (np.flatnonzero(ink[start:end].any(axis=0)) for start, end in edges)
    return [
        (across[0] / scale, start / scale, (across[-1] + 1) / scale, end / scale)
        for (start, end), across in zip(edges, columns, strict=True)
    ]


def runs_of(marks):
    return [mark for mark in marks if isinstance(mark, GlyphRun)]


def layers_of(marks, role):
    return [mark for mark in marks if isinstance(mark, Layer) and mark.role == role]


def lines_of(marks):
    """The words on each baseline."""
    lines = {}
    for run in runs_of(marks):
        lines[run.y] = lines.get(run.y, "") + run.text
    return [line.strip() for line in lines.values()]


def pdf_text(source):
    """Each page's text as pdfium extracts it, with single spaces."""
    return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pypdfium2.PdfDocument(source)]
