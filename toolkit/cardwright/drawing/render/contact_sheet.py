"""Lays faces out in labelled rows, as one picture."""

from collections.abc import Sequence
from math import fsum

from PIL import Image

from cardwright.drawing.face import POINTS_PER_INCH, Assets, Box, Face
from cardwright.drawing.render.layers import round_corners
from cardwright.drawing.render.raster import to_image

_GAP = 9
"""In points."""


def contact_sheet(rows: Sequence[Sequence[Face]], assets: Assets, dpi: float) -> Image.Image:
    scale = dpi / POINTS_PER_INCH
    width = _GAP + max(fsum(face.width + _GAP for face in row) for row in rows)
    height = _GAP + fsum(max(face.height for face in row) + _GAP for row in rows)
    sheet, y = Image.new("RGB", (round(width * scale), round(height * scale)), "white"), float(_GAP)
    for row in rows:
        x = float(_GAP)
        for face in row:
            image = to_image(face, assets, dpi=dpi)
            image = round_corners(image, Box(0, 0, *image.size), face.corner * scale)
            sheet.paste(image, (round(x * scale), round(y * scale)), image)
            x += face.width + _GAP
        y += max(face.height for face in row) + _GAP
    return sheet
