"""A pack's PNG with a palette is much smaller, and looks the same from arm's length."""

import io
import random

import numpy as np
from PIL import Image, ImageDraw

from cardwright.drawing.render.png import to_png, to_smallest_png

SIZE = (301, 203)


def illustration():
    """Two gradients, with a flat disc over them."""
    glow, shade = (each.resize(SIZE) for each in (Image.radial_gradient("L"), Image.linear_gradient("L")))
    image = Image.merge("RGB", (glow, shade.point(lambda level: level // 2), glow.point(lambda level: level // 3)))
    ImageDraw.Draw(image).ellipse((100, 50, 200, 150), "#fbf6e1")
    return image


def shifts(one, other):
    return abs(np.asarray(one.convert("RGB"), int) - np.asarray(other.convert("RGB"), int))


def test_an_illustration_gets_a_palette_whose_mixes_are_true():
    exact = illustration()
    saved = Image.open(io.BytesIO(data := to_smallest_png(exact, dpi=300)))
    assert saved.mode == "P" and len(data) < 0.6 * len(to_png(exact, dpi=300))
    assert round(saved.info["dpi"][0]) == 300 and "srgb" in saved.info
    from_afar = shifts(saved.convert("RGB").reduce(2), exact.reduce(2))
    assert np.percentile(from_afar, 98) <= 4
    assert saved.convert("RGB").crop((130, 80, 170, 120)).getcolors() == [(1600, (0xFB, 0xF6, 0xE1))]


def test_a_picture_with_too_many_colours_stays_within_two_levels():
    for size in (SIZE, (900, 600)):
        exact = Image.frombytes("RGB", (18, 12), random.Random(1).randbytes(18 * 12 * 3)).resize(size)
        saved = Image.open(io.BytesIO(to_smallest_png(exact, dpi=300)))
        assert saved.mode == "RGB" and shifts(saved, exact).max() == 2


def test_a_picture_of_one_pixel():
    dot = Image.new("RGB", (1, 1), "#123456")
    assert not shifts(Image.open(io.BytesIO(to_smallest_png(dot, dpi=300))), dot).any()
