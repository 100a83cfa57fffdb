"""Flattens a Face for a press: one opaque CMYK picture, under the words that can stay sharp."""

import io
import math
import zlib

import numpy as np
from msgspec import Struct, structs
from PIL import Image

from cardwright.drawing.face import POINTS_PER_INCH, Assets, Box, Face, GlyphRun, Layer, Mark, Pt
from cardwright.drawing.placing import window
from cardwright.drawing.render.cmyk import LARGEST_SMALL_TEXT, Separator, coverage
from cardwright.drawing.render.raster import Stamp, painted, stamps_of

_PROOF_QUALITY = 85
_PLAIN_SHIFT = 48
"""Of 255: a change in a colour's strength that anyone would notice."""


class FlatFace(Struct, frozen=True):
    box: Box
    """Where the picture lies, from the face's trim corner."""
    width: int
    height: int
    inks: bytes
    """Deflated, with each pixel as its difference from the one on its left. JPEG would overshoot the ink limit."""
    proof: bytes
    """A JPEG of how those inks look."""
    words: tuple[GlyphRun, ...]
    most_ink: float
    dulled: float
    """The share of the picture whose colour is plainly brighter than the inks can be."""


def flatten(face: Face, assets: Assets, separator: Separator, bleed: Pt, dpi: int) -> FlatFace:
    """Where the face has less bleed than that, its outermost pixels are carried on."""
    drawn = face.canvas(False).grown(min(bleed, face.bleed))
    shown = window(face, drawn)
    (width, height), _ = stamps_of(structs.replace(shown, marks=()), assets, dpi=dpi, bleed=False)
    words, stamps, small_text = list[GlyphRun](), list[Stamp](), Image.new("L", (width, height))
    covered = Image.new("L", (width, height))
    # From the front, since a word has to be in the picture if anything there lies over it.
    for mark, moved in zip(reversed(face.marks), reversed(shown.marks), strict=True):
        found = stamps_of(structs.replace(shown, marks=(moved,)), assets, dpi=dpi, bleed=False)[1]
        places = [(image, (x, y, x + image.width, y + image.height)) for each in found for image, x, y in each.images]
        if isinstance(mark, GlyphRun) and not any(covered.crop(place).getbbox() for _, place in places):
            words.append(mark)
            continue
        for image, place in places:
            shape = None if image.mode == "RGB" else image.getchannel("a")
            covered.paste(255, place, shape)
            if _is_small_text(mark):
                small_text.paste(255, place, shape)
        stamps += (structs.replace(each, is_backdrop=False) for each in found)
    colours = np.asarray(painted(stamps[::-1], width, 0, height))
    inks = separator.inks(colours, np.asarray(small_text) > 0)
    looks = separator.proof(inks)
    dulled = np.ptp(colours[::4, ::4], axis=2).astype(np.int16) - np.ptp(looks[::4, ::4], axis=2) > _PLAIN_SHIFT
    extra = math.ceil(max(0, bleed - face.bleed) * dpi / POINTS_PER_INCH)
    inks, looks = (np.pad(each, ((extra, extra), (extra, extra), (0, 0)), "edge") for each in (inks, looks))
    proof = io.BytesIO()
    Image.fromarray(looks).save(proof, "JPEG", quality=_PROOF_QUALITY)
    return FlatFace(
        Box(0, 0, width, height).grown(extra).mapped(Box(0, 0, width, height), drawn),
        width + 2 * extra,
        height + 2 * extra,
        zlib.compress(np.diff(inks, axis=1, prepend=np.uint8(0)).tobytes(), 3),
        proof.getvalue(),
        tuple(words[::-1]),
        max(map(coverage, (inks, *(separator.inks_of(word) for word in {w.fill: w for w in words}.values())))),
        float(dulled.mean()),
    )


def _is_small_text(mark: Mark) -> bool:
    """A word, or an icon among words."""
    if isinstance(mark, Layer):
        return mark.role == "text" and mark.box.height <= LARGEST_SMALL_TEXT
    return mark.size <= LARGEST_SMALL_TEXT
