"""PDF operators for the lines, shapes and moves that pages are made of. y points down."""

from collections.abc import Iterable

from cardwright.drawing.face import Box, Face, Pt
from cardwright.drawing.render.pdf import fill_colour, numbers, outline
from cardwright.drawing.svg.tree import short

Point = tuple[Pt, Pt]
Segment = tuple[Pt, Pt, Pt, Pt]

BLACK, WHITE = "#000000", "#ffffff"
_TURNS = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}


def path_of(segments: Iterable[Segment]) -> str:
    return " ".join(f"{numbers(*each[:2])} m {numbers(*each[2:])} l" for each in segments)


def polyline(*points: Point) -> str:
    return " ".join(f"{numbers(*point)} {'l' if index else 'm'}" for index, point in enumerate(points))


def stroked(path: str, colour: str = BLACK, width: Pt = 0.35, *, dashed: bool = False) -> str:
    return f"q {fill_colour(colour).upper()} {width:g} w {'[4 3] 0 d ' if dashed else ''}{path} S Q" if path else ""


def on_any_colour(path: str) -> str:
    """A line that shows on dark art as well as on light."""
    return f"{stroked(path, WHITE, 0.8)} {stroked(path)}"


def filled(path: str, colour: str) -> str:
    return f"q {fill_colour(colour)} {path} f Q"


def block(box: Box, colour: str, radius: Pt = 0) -> str:
    return filled(outline(box, radius), colour)


def clipped(box: Box, operators: str, radius: Pt = 0) -> str:
    return f"q {outline(box, radius)} W n {operators} Q"


def moved(x: Pt, y: Pt, operators: str, scale: float = 1) -> str:
    return f"q {short(scale, 5)} 0 0 {short(scale, 5)} {numbers(x, y)} cm {operators} Q"


def turned_into(box: Box, turn: int, face: Face, operators: str, scale: float = 1) -> str:
    """Centres what draws a face in `box`, turned clockwise."""
    cosine, sine = (scale * each for each in _TURNS[turn % 360])
    x = box.x + (box.width - cosine * face.width + sine * face.height) / 2
    y = box.y + (box.height - sine * face.width - cosine * face.height) / 2
    matrix = " ".join(short(each, 5) for each in (cosine, sine, -sine, cosine))
    return f"q {matrix} {numbers(x, y)} cm {operators} Q"


def tint(colour: str, strength: float) -> str:
    return "#" + bytes(round(255 - (255 - channel) * strength) for channel in bytes.fromhex(colour[1:])).hex()
