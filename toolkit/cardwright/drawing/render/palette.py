"""Redraws a face in 256 colours, which makes its PNG less than half the size.

Each colour is mixed from the palette over two by two pixels, a grain that is too fine to see in print. Pillow's own
palettes show bands, and its dithering does not compress. The sums are of whole numbers, so every machine agrees.
"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Colours = NDArray[np.float32]

_SIZE, _CELLS, _REFINEMENTS, _SAMPLING, _BAND = 256, 64**3, 2, 7, 32
_PATTERN = np.array([[0, 2], [3, 1]], np.uint32)
_MOST_COLOURS = 9_000
"""In the sample. A picture with more is unlikely to pass the test below, so is not tried."""
_MOST_SHIFT, _SHIFTED_SHARE = 5, 0.02
"""No more than this share of the pixels may have a mix that is out by more than this, of 255."""


def with_palette(image: Image.Image) -> Image.Image | None:
    """An RGB image as a palette image. None if it has too many colours for that, as most photographs have."""
    pixels = np.frombuffer(image.tobytes("raw", "RGBX"), "<u4").reshape(image.height, -1)
    sample, counts = np.unique(pixels.reshape(-1)[::_SAMPLING], return_counts=True)
    is_used = np.zeros(_CELLS, bool)
    is_used[_cells(sample)] = True
    if np.count_nonzero(is_used) > _MOST_COLOURS:
        return None
    # Band by band, the work stays in the processor's cache and takes half the time.
    bands = [_cells(pixels[top : top + _BAND]) for top in range(0, image.height, _BAND)]
    for band in bands:
        is_used[band.astype(np.intp)] = True
    used = np.flatnonzero(is_used)
    colours, weights = _colours_and_weights(used, sample, counts)
    palette = _palette(colours, weights)
    mixes = _mixes(colours, palette)
    shifts = abs(palette[mixes].mean(axis=1) - colours).max(axis=1)
    if weights[shifts > _MOST_SHIFT].sum() > _SHIFTED_SHARE * weights.sum():
        return None
    table = np.zeros((_CELLS, _PATTERN.size), np.uint8)
    table[used] = mixes
    places = np.tile(_PATTERN, (_BAND // 2, image.width // 2 + 1))[:, : image.width]
    redrawn = Image.fromarray(np.vstack([table.take(band * _PATTERN.size + places[: len(band)]) for band in bands]))
    redrawn.putpalette(palette.astype(np.uint8).tobytes())
    return redrawn


def _cells(pixels: NDArray[np.uint32]) -> NDArray[np.integer]:
    """Colours that agree in the top six bits of each channel count as one."""
    return (pixels >> 2 & 0x3F) | (pixels >> 4 & 0xFC0) | (pixels >> 6 & 0x3F000)


def _colours_and_weights(
    cells: NDArray[np.intp], sample: NDArray[np.uint32], times: NDArray[np.intp]
) -> tuple[Colours, NDArray[np.intp]]:
    """Each cell's mean, so that a flat colour stays as it is, and about how many pixels have it."""
    middles, own = (cells[:, None] >> [0, 6, 12] & 0x3F) * 4 + 2, np.searchsorted(cells, _cells(sample))
    counts = np.bincount(own, times, len(cells)).astype(np.intp)[:, None]
    sums = np.stack([np.bincount(own, (sample >> shift & 0xFF) * times, len(cells)) for shift in (0, 8, 16)], axis=1)
    means = np.where(counts, np.rint(sums / np.maximum(counts, 1)), middles)
    return means.astype(np.float32), np.maximum(1, counts[:, 0] * _SAMPLING)


def _palette(colours: Colours, weights: NDArray[np.intp]) -> Colours:
    """Takes the worst served colour again and again, then moves each to the middle of those that it serves."""
    importance, squares = np.sqrt(weights).astype(np.float32), (colours**2).sum(axis=1)
    distances, palette = np.full(len(colours), 1e6, np.float32), np.empty((_SIZE, 3), np.float32)
    for entry in palette:
        entry[:] = colours[np.argmax(distances * importance)]
        np.minimum(distances, squares - 2 * (colours @ entry) + entry @ entry, out=distances)
    for _ in range(_REFINEMENTS):
        nearest = _nearest(colours, palette)
        served = np.bincount(nearest, weights, _SIZE)
        sums = np.stack([np.bincount(nearest, weights * channel, _SIZE) for channel in colours.T], axis=1)
        palette[served > 0] = np.rint(sums[served > 0] / served[served > 0, None])
    return palette


def _nearest(colours: Colours, palette: Colours) -> NDArray[np.intp]:
    distances = colours @ (-2 * palette.T)
    distances += (palette**2).sum(axis=1)
    return distances.argmin(axis=1)  # type: ignore[no-any-return]


def _mixes(colours: Colours, palette: Colours) -> NDArray[np.intp]:
    """For each colour, the entries that add up to it, darkest first."""
    owed, entries = np.zeros_like(colours), []
    for _ in range(_PATTERN.size):
        entries.append(_nearest(colours + owed, palette))
        owed += colours - palette[entries[-1]]
    mixes = np.stack(entries, axis=1)
    return np.take_along_axis(mixes, palette.sum(axis=1)[mixes].argsort(axis=1, kind="stable"), axis=1)
