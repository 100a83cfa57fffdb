"""Patterns that styles repeat, as SVG paths. A <pattern> would not stay vector in a PDF."""

import math
from random import Random


def rays(count: int, length: float) -> str:
    """Wedges about the origin."""
    angles = (math.pi * (step - 0.5) / count for step in range(2 * count))
    tips = [f"{length * math.sin(angle):.0f} {-length * math.cos(angle):.0f}" for angle in angles]
    return "".join(f"M0 0L{first} {second}z" for first, second in zip(tips[::2], tips[1::2], strict=True))


def tiled(motif: str, across: float, down: float, width: float, height: float) -> str:
    """A motif of relative steps, in staggered rows that are centred on the origin and cover that size."""
    columns, rows = math.ceil(width / across / 2), math.ceil(height / down / 2)
    return "".join(
        f"M{(column + row % 2 / 2) * across:.1f} {row * down:.1f}{motif}"
        for row in range(-rows, rows + 1)
        for column in range(-columns - row % 2, columns + 1)
    )


def flecks(count: int, length: float, width: float, height: float) -> str:
    """Short strokes, like the fibres of paper. They fall the same way every time."""
    chance = Random(count).random
    return "".join(
        f"M{chance() * width:.1f} {chance() * height:.1f}l{(chance() - 0.5) * length:.1f} {chance() * length / 4:.1f}"
        for _ in range(count)
    )
