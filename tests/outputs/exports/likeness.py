"""Tells which face an image shows."""

import numpy as np
from PIL import Image

from cardwright.drawing.render.raster import to_image


def _small(image):
    return np.asarray(image.convert("RGB").resize((90, 90), Image.Resampling.BOX), float)


class Gallery:
    def __init__(self, faces, assets):
        self._known = {name: _small(to_image(face, assets, dpi=200)) for name, face in faces.items()}

    def name_of(self, image):
        """That of the nearest face, which must be near."""
        seen = _small(image)
        distance, name = min((np.abs(known - seen).mean(), name) for name, known in self._known.items())
        assert distance < 4
        return name
