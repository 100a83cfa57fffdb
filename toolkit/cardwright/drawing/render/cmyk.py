"""Turns screen colours into a press's four inks, through its ICC profile and within its limit on ink."""

import io
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageCms, ImageColor

from cardwright.core.errors import CardwrightError
from cardwright.drawing.face import GlyphRun

Pixels = NDArray[np.uint8]
"""Rows of pixels, each with its red, green and blue, or its four inks, from 0 to 255."""

LARGEST_SMALL_TEXT = 24
"""In points. Up to this size, four inks that are slightly out of line blur a letter."""
_MOST_TINT = 32
"""A colour whose channels differ by no more than this is taken for a grey."""
_LIGHTEST_BLACK = 64


class Separator:
    def __init__(self, icc: bytes, ink_limit: float) -> None:
        """Raises a CardwrightError that says what the profile is not."""
        try:
            profile = ImageCms.ImageCmsProfile(io.BytesIO(icc))
        except OSError:
            raise CardwrightError("is not an ICC profile") from None
        facts, screen = profile.profile, ImageCms.createProfile("sRGB")
        if facts.xcolor_space != "CMYK" or facts.device_class != "prtr":
            raise CardwrightError("is not the profile of a CMYK printer")
        self.name, self.version = (facts.profile_description or "").strip() or "Custom", facts.version
        self._most = int(ink_limit * 255 / 100)
        intent = ImageCms.Intent.RELATIVE_COLORIMETRIC
        try:
            flags = ImageCms.Flags.BLACKPOINTCOMPENSATION
            self._to_inks = ImageCms.buildTransform(screen, profile, "RGB", "CMYK", intent, flags=flags)
            # With no compensation, the proof's black is as grey as the press's.
            self._to_screen = ImageCms.buildTransform(profile, screen, "CMYK", "RGB", intent)
        except ImageCms.PyCMSError:
            raise CardwrightError("is damaged") from None
        ramp = np.zeros((1, 256, 4), np.uint8)
        ramp[0, :, 3] = range(256)
        greys = self.proof(ramp)[0].mean(axis=1)
        self._black_for_grey = np.abs(np.arange(256)[:, None] - greys).argmin(axis=1).astype(np.uint8)
        self._black_for_grey[: _LIGHTEST_BLACK + 1], self._black_for_grey[255] = 255, 0

    def inks(self, colours: Pixels, is_small_text: NDArray[np.bool_] | None = None) -> Pixels:
        inks = np.array(self._to_inks.apply(Image.fromarray(colours)))
        inks[(colours == 255).all(axis=2)] = 0  # Some profiles put a faint dot on bare paper.
        over = inks.sum(axis=2, dtype=np.int16) > self._most
        inks[over] = self._limited(inks[over].astype(np.int32))
        if is_small_text is not None:
            is_grey = is_small_text & (np.ptp(colours, axis=2) <= _MOST_TINT)
            inks[is_grey] = 0
            inks[is_grey, 3] = self._black_for_grey[colours[is_grey].mean(axis=1).astype(np.uint8)]
        return inks

    def _limited(self, inks: NDArray[np.int32]) -> NDArray[np.int32]:
        """Black takes the place of the grey that the other three make together, so that shadows stay dark."""
        colour, black = inks[:, :3], inks[:, 3:]
        excess = inks.sum(axis=1, keepdims=True) - self._most
        grey = np.minimum(np.minimum(excess // 2, 255 - black), colour.min(axis=1, keepdims=True))
        colour, black = colour - grey, black + grey
        used = np.maximum(colour.sum(axis=1, keepdims=True), 1)
        return np.hstack((colour * np.minimum(used, self._most - black) // used, black))

    def inks_of(self, word: GlyphRun) -> Pixels:
        """As a single pixel."""
        colour = np.array([[ImageColor.getrgb(word.fill)]], np.uint8)
        return self.inks(colour, np.array([[word.size <= LARGEST_SMALL_TEXT]]))

    def proof(self, inks: Pixels) -> Pixels:
        """How those inks look on paper."""
        image = Image.frombytes("CMYK", (inks.shape[1], inks.shape[0]), inks.tobytes())
        return np.asarray(self._to_screen.apply(image))


separator_for = lru_cache(maxsize=1)(Separator)


def coverage(inks: Pixels) -> float:
    """The most ink on any spot, in percent."""
    return float(inks.sum(axis=2, dtype=np.int16).max()) * 100 / 255
