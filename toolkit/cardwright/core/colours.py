"""Reads a colour as CSS writes it."""

from functools import lru_cache

from tinycss2 import color4


@lru_cache(maxsize=1_000)
def rgb(colour: str) -> tuple[int, int, int]:
    """Red, green and blue from 0 to 255. Raises ValueError for what is not a colour."""
    parsed = color4.parse_color(colour) if len(colour) <= 100 and colour.lower() != "transparent" else None
    if not isinstance(parsed, color4.Color) or parsed.space not in ("srgb", "hsl", "hwb"):
        raise ValueError(f"{colour} is not a colour")
    red, green, blue = (int(min(1, max(0, each or 0)) * 255 + 0.5) for each in parsed.to("srgb").coordinates)
    return red, green, blue
