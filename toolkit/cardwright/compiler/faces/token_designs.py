"""Lays out tokens and tracks from their entries in pieces.yaml, as the values that their frames read."""

import math
from collections.abc import Iterator
from importlib.resources import files
from typing import Any, Literal

from msgspec import Struct

from cardwright.drawing.face import Pt, Size

MOST_SPACES = 120
_COLOURS = ("#a3271f", "#1d5c96", "#2c6e3f", "#6a3d8f", "#9a5b0b", "#17696f", "#8f2c5c", "#4a5058")
_MARGIN, _TITLE, _DESCRIPTION = 10, 24, 20


class TokenDesign(Struct, frozen=True):
    kind: Literal["token", "track", "summary"]
    name: str
    description: str
    shape: Literal["circle", "rectangle"]
    size: Size
    copies: int
    frame: str | None
    """None for the built-in one."""
    sides: tuple[dict[str, Any], ...]
    """What the frame reads as `token`, for the front and any back."""


def built_in_frame(kind: str) -> str:
    return files(__package__).joinpath(f"{kind}.svg.jinja").read_text("utf-8")


def token_design(name: str, entry: dict[str, Any], index: int, size: Size) -> TokenDesign:
    shape: Literal["circle", "rectangle"] = "circle" if entry["shape"] == "circle" else "rectangle"

    def side(own: dict[str, Any]) -> dict[str, Any]:
        text = str(own.get("text", "" if "icon" in own else name))
        shown = {"name": name, "text": text, "icon": own.get("icon", ""), "shape": entry["shape"]}
        return shown | look(own.get("color") or entry.get("color"), index, size)

    sides = (side(entry), *([side(entry["back"])] if "back" in entry else ()))
    return TokenDesign("token", name, entry["description"], shape, size, entry["copies"], entry.get("frame"), sides)


def track_numbers(entry: dict[str, Any]) -> range:
    step = 1 if entry["to"] >= entry["from"] else -1
    return range(entry["from"], entry["to"] + step, step)


def track_design(name: str, entry: dict[str, Any], index: int, space: Pt, bleed: Pt) -> TokenDesign:
    numbers = track_numbers(entry)
    rows = math.ceil(len(numbers) / entry["columns"])
    columns, top = math.ceil(len(numbers) / rows), _MARGIN + _TITLE + _DESCRIPTION * bool(entry["description"])
    size = Size(round(2 * _MARGIN + columns * space, 3), round(top + rows * space + _MARGIN, 3), bleed, 0)
    notes = {str(number): note for number, note in entry["notes"].items()}

    def spaces() -> Iterator[dict[str, Any]]:
        for at, number in enumerate(numbers):
            x, y = _MARGIN + at % columns * space, top + at // columns * space
            yield {"number": number, "note": notes.get(str(number), ""), "x": round(x, 3), "y": round(y, 3)}

    shown = {"name": name, "description": entry["description"], "space": space, "spaces": list(spaces())}
    sides = (shown | look(entry.get("color"), index, size),)
    return TokenDesign(
        "track", name, entry["description"], "rectangle", size, entry["copies"], entry.get("frame"), sides
    )


def look(colour: str | None, index: int, size: Size) -> dict[str, Any]:
    colour = colour or _COLOURS[index % len(_COLOURS)]
    red, green, blue = bytes.fromhex(colour[1:])
    ink = "#111111" if 0.3 * red + 0.59 * green + 0.11 * blue > 145 else "#ffffff"
    return {"color": colour, "ink": ink, "width": size.width, "height": size.height, "bleed": size.bleed}
